package units

import (
	"slices"

	"splitlens/core"
)

// Distinct writes sizes that are read together, like [Size], but so that different ones never read the same,
// nor as "128 MiB" and "128.0 MiB". Those that would are given more decimals, or else written in full.
func Distinct(sizes ...core.Bytes) []string {
	sorted := slices.Compact(slices.Sorted(slices.Values(sizes)))
	figures := make([]figure, len(sorted))
	start := 0
	for end := 1; end <= len(sorted); end++ {
		if end == len(sorted) || !confusable(sorted[end-1], sorted[end], 1) {
			separate(sorted[start:end], figures[start:end])
			start = end
		}
	}
	texts := make([]string, len(sizes))
	for i, size := range sizes {
		at, _ := slices.BinarySearch(sorted, size)
		texts[i] = figures[at].String()
	}
	return texts
}

// confusable reports whether two sizes round to the same number, in the unit of the larger.
func confusable(a, b core.Bytes, decimals int) bool {
	power := max(rounded(a, decimals).power, rounded(b, decimals).power)
	if power == 0 {
		return a == b
	}
	bothExact := rounded(a, decimals).equals(a) && rounded(b, decimals).equals(b)
	return !bothExact && nearest(a, decimals, power) == nearest(b, decimals, power)
}

// separate writes ascending sizes with the fewest decimals that tell them apart.
func separate(sizes []core.Bytes, figures []figure) {
	for decimals := 1; decimals <= mostDecimals; decimals++ {
		apart := true
		for i, size := range sizes {
			figures[i] = rounded(size, decimals)
			apart = apart && (i == 0 || !confusable(sizes[i-1], size, decimals))
		}
		if apart {
			return
		}
	}
	// All in bytes: beside "134,217,729 B", "128 MiB" would not show which is the larger.
	for i, size := range sizes {
		figures[i] = figure{digits: int64(size)}
	}
}

// A Part is a size that occurs some number of times in a sum.
type Part struct {
	Size  core.Bytes
	Times int64
}

// Sum writes parts and then their total, so that the shown parts add up to the shown total and different parts differ.
// Every figure is rounded correctly: where they would not add up, they get more decimals or are written in full.
// The parts must not be negative, and their total must fit a size.
func Sum(leastDecimals int, parts ...Part) (texts []string) {
	var sizes []core.Bytes
	var total, largest core.Bytes
	for _, part := range parts {
		sizes = append(sizes, part.Size)
		total += part.Size * core.Bytes(part.Times)
		largest = max(largest, part.Size)
	}
	for _, f := range addends(append(sizes, total), parts, leastDecimals, powerOf(largest)) {
		texts = append(texts, f.String())
	}
	return texts
}

// addends writes the sizes, of which the last is the total of the parts. sharedPower is that of the largest part.
func addends(sizes []core.Bytes, parts []Part, leastDecimals, sharedPower int) []figure {
	figures := make([]figure, len(sizes))
	for decimals := leastDecimals; decimals <= mostDecimals; decimals++ {
		// Each in its own unit reads best. Rounded figures seldom add up across units, so next try one unit for all.
		for _, power := range []int{-1, sharedPower} {
			for i, size := range sizes {
				figures[i] = roundedIn(size, decimals, power)
			}
			if addsUp(figures, parts) && allDiffer(figures, sizes) {
				return figures
			}
		}
	}
	for i, size := range sizes {
		figures[i] = exact(size)
	}
	return figures
}

// roundedIn is like rounded, in a given unit. A size that is exact in its own keeps it, as all do for a negative power.
func roundedIn(b core.Bytes, decimals, power int) figure {
	own := rounded(b, decimals)
	if power < 0 || own.equals(b) {
		return own
	}
	if f, ok := exactIn(b, decimals, power); ok {
		return f
	}
	return nearest(b, decimals, power)
}

func addsUp(figures []figure, parts []Part) bool {
	var sum amount
	for i, part := range parts {
		each := figures[i].amount()
		sum.thousandths += each.thousandths * uint64(part.Times)
		sum.bytes += each.bytes*uint64(part.Times) + sum.thousandths/1000
		sum.thousandths %= 1000
	}
	return sum == figures[len(parts)].amount()
}

// allDiffer reports whether only equal sizes show the same amount, and only 0 shows as 0.
func allDiffer(figures []figure, sizes []core.Bytes) bool {
	shown := map[amount]core.Bytes{{}: 0}
	for i, f := range figures {
		if other, seen := shown[f.amount()]; seen && other != sizes[i] {
			return false
		}
		shown[f.amount()] = sizes[i]
	}
	return true
}
