package settings

import (
	"math"
	"path"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// A Sample is what -cat or wc -l printed of a file.
type Sample struct {
	Path    string // as it was typed, without a scheme and an authority
	Lines   int64
	lengths []int32 // of the lines, without their ends, if they were printed. Their text is not kept.
}

// Size returns the bytes of the printed lines, if each has this end.
func (s *Sample) Size(end string) (size core.Bytes) {
	for _, length := range s.lengths {
		size += core.Bytes(length) + core.Bytes(len(end))
	}
	return size
}

// MaskedText returns lines of the printed lengths if those make up a file of that size, and else "".
// Pasted text must not reach a link, so each character is an x.
func (s *Sample) MaskedText(size core.Bytes) string {
	for _, end := range []string{"\n", "\r\n"} {
		// The last line may have no end.
		if spare := int(s.Size(end) - size); size <= core.MaxContent && (spare == 0 || spare == len(end)) {
			var lines strings.Builder
			for _, length := range s.lengths {
				lines.WriteString(strings.Repeat("x", int(length)) + end)
			}
			return lines.String()[:size]
		}
	}
	return ""
}

// countedLines reads the output of wc -l: a number, or a number and a name for each file.
func (r *Reader) countedLines(operands []string) {
	r.start(FileLines)
	for r.Rest != "" {
		number, name := scan.Cut(r.Peek())
		lines, ok := scan.Natural(number)
		switch {
		case isLogLine(r.Peek()):
			r.NextLine()
			continue
		case !ok || lines > math.MaxUint32:
			return
		case name == "":
			name = operands[0]
		default:
			_, name = scan.Cut(scan.FirstLine(strings.TrimSpace(r.Rest)))
		}
		r.NextLine()
		r.addSample(Sample{Path: strings.Clone(strings.TrimSpace(name)), Lines: lines})
	}
}

// printedLines reads the output of cat, up to the next line that is plainly something else.
func (r *Reader) printedLines(name string) {
	r.start(FileLines)
	sample, printed := Sample{Path: name}, 0
	for r.Rest != "" && r.Step() {
		line := strings.TrimSuffix(scan.FirstLine(r.Rest), "\r")
		if scan.ContainsAny(line, "NativeCodeLoader", "SaslDataTransferClient") {
			r.NextLine() // the client's own log
			continue
		}
		if endsOutput(strings.TrimSpace(line)) {
			break
		}
		r.NextLine()
		sample.lengths = append(sample.lengths, int32(len(line)))
		if strings.TrimSpace(line) != "" {
			printed = len(sample.lengths)
		}
	}
	sample.lengths, sample.Lines = sample.lengths[:printed], int64(printed)
	if printed > 0 {
		r.addSample(sample)
	}
	r.shownFile = name
}

func endsOutput(line string) bool {
	if line == "" {
		return false
	}
	prompt, typed := scan.CutPrompt(line)
	key := before(line, "=")
	isPrompt := prompt != "" && prompt != "#" && prompt != ">"
	isOfLog := isLogLine(line) || model.Recognise(model.LogLine, line) != model.Evidence{}
	if startsSet(line) {
		_, key = scan.Cut(key)
	}
	return isPrompt || scan.StartsJobCommand(typed) || isOfLog || scan.StartsHDFSLs(line) || isCode(line) ||
		startsXML(line) || Matters(key) || scan.HasAnyPrefix(line, "```", "-D", "import org.", "public class ")
}

func (r *Reader) addSample(sample Sample) {
	r.recognise(scan.FormatCommand, path.Base(sample.Path))
	sample.Path = pathOf(sample.Path)
	r.piece.Samples = append(r.piece.Samples, sample)
}
