package picture

import (
	"strings"

	"splitlens/internal/explain"
)

// Boldness is how much wider bold text is than [TextWidth] says.
const Boldness = 1.1

// TextWidth estimates how wide a text is. It errs on the wide side, because the font depends on the reader's system.
func TextWidth(text string) (width float64) {
	for _, r := range text {
		width += characterWidth(r)
	}
	return width
}

func characterWidth(r rune) float64 {
	switch r {
	case ' ', '.', ',', ':', '·', 'i', 'l', 'j':
		return 3.9
	case 'M', 'm', 'w', '%', '…', '@', '×', '→', '+', '#', '≈':
		return 11.6
	}
	switch {
	case r >= 0x2e80, r == 'W':
		return FontSize
	case r >= '0' && r <= '9':
		return 8.2
	case r >= 'A' && r <= 'Z':
		return 8.8
	}
	return 7.5
}

// Fitting returns the first of labels that fits, or "".
func Fitting(width float64, labels ...string) string {
	for _, label := range labels {
		if TextWidth(label)+5 <= width {
			return label
		}
	}
	return ""
}

// shorten cuts a user's text, from the middle, until it fits.
func shorten(text string, width float64) string {
	for length := 120; ; length -= max(length/8, 1) {
		if short := explain.Legible(text, length); length <= 6 || TextWidth(short) <= width {
			return short
		}
	}
}

// Wrap breaks text into lines of at most that width: at its own line ends, at spaces, or between Chinese characters.
func Wrap(text string, width float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		start, breakAt := 0, 0
		for i, r := range paragraph {
			if r == ' ' || r >= '一' && r <= '鿿' {
				breakAt = i
			}
			if breakAt > start && TextWidth(paragraph[start:i]+string(r)) > width {
				lines = append(lines, strings.TrimSpace(paragraph[start:breakAt]))
				start = breakAt
			}
		}
		lines = append(lines, strings.TrimSpace(paragraph[start:]))
	}
	return lines
}
