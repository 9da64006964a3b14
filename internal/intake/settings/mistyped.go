package settings

import (
	"strings"

	"splitlens/internal/model"
)

// NearestKey returns the setting that a key which nothing reads is probably a slip for.
func NearestKey(key string) (meant string, ok bool) {
	const lettersPerSlip, mostSlips = 12, 3
	typed := strings.ToLower(strings.TrimPrefix(key, model.SparkPrefix))
	// These are real settings whose names are near those of ours.
	isOfStore := strings.HasPrefix(typed, "fs.") &&
		(strings.HasSuffix(typed, ".block.size") || strings.HasSuffix(typed, ".impl"))
	if isOfStore || strings.Contains(typed, "reduce.tasks") {
		return "", false
	}
	fewest := min(len(typed)/lettersPerSlip, mostSlips) + 1
	for _, known := range readKeys() {
		if max(len(known)-len(typed), len(typed)-len(known)) < fewest {
			if n := EditDistance(typed, strings.ToLower(known)); n < fewest {
				meant, fewest = known, n
			}
		}
	}
	return meant, meant != ""
}

// EditDistance counts the letters to add, drop, change or swap to get from a to b.
func EditDistance(a, b string) int {
	older, old, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, old, row = old, row, older
		row[0] = i + 1
		for j := range len(b) {
			row[j+1] = min(old[j], old[j+1], row[j]) + 1
			if a[i] == b[j] {
				row[j+1] = min(row[j+1], old[j])
			} else if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
