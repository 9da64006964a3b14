package settings

import (
	"math"
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A Copy is a command that puts local files into the job's file system.
type Copy struct {
	From      []string // paths or globs, as they were typed
	To        string   // a path or a URI
	IntoDir   bool     // To is known to be a directory
	BlockSize string   // the value of the command's own dfs.blocksize, if it has one
}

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

// fileCommand reads a command that copies, prints or measures files, and reports whether it is one.
func (r *Reader) fileCommand(program string, args []string) bool {
	isFsShell := scan.OneOf(program, "hadoop", "hdfs") && hasAny(args, "fs", "dfs") && !hasAny(args, "jar")
	if program == "" && len(args) > 0 {
		program = args[0]
	}
	operands := fileOperands(args)
	printsOneFile := len(operands) == 1 && !hasAny(args, "|")
	switch {
	case program == "du":
		if len(args) > 1 && (!strings.HasPrefix(args[1], "-") || !strings.Contains(args[1], "b")) {
			r.Note(lang.M("intake.note.localDu"))
		}
	case len(operands) == 0:
		return false
	case isFsShell && hasAny(args, "-mkdir"):
		r.madeDirs = append(r.madeDirs, operands...)
	case isFsShell && hasAny(args, "-put", "-copyFromLocal", "-moveFromLocal", "-appendToFile"):
		r.copyFiles(args, operands)
	case hasAny(args, "wc") && hasAny(args, "-l"):
		r.countedLines(operands)
	case printsOneFile && isFsShell && hasAny(args, "-cat", "-text"),
		printsOneFile && program == "cat" && r.LastListed > 0 && isDataFile(operands[0]):
		r.printedLines(operands[0])
	case scan.OneOf(program, "cat", "more", "less", "vi", "vim", "type"):
		r.shownFile = operands[0]
	default:
		return false
	}
	return true
}

// fileOperands returns the paths among the arguments of one command, which start with the program or its subcommand.
func fileOperands(args []string) (operands []string) {
	for i := 1; i < len(args) && (args[i] == "<" || !endsCommand(args[i])); i++ {
		switch {
		case scan.OneOf(args[i], "-D", "-fs", "-conf", "-t", "-q"):
			i++
		case !scan.HasAnyPrefix(args[i], "-", "<"):
			operands = append(operands, strings.Clone(args[i]))
		}
	}
	return operands
}

func isDataFile(name string) bool {
	return scan.OneOf(path.Ext(name), ".txt", ".csv", ".tsv", ".dat", "")
}

func (r *Reader) copyFiles(args, operands []string) {
	last := len(operands) - 1
	c := Copy{From: operands, To: ".", IntoDir: true}
	if last > 0 {
		c.From, c.To = operands[:last], operands[last]
		isMade := func(dir string) bool { return path.Clean(dir) == path.Clean(c.To) }
		c.IntoDir = last > 1 || strings.HasSuffix(c.To, "/") || c.To == "." || slices.ContainsFunc(r.madeDirs, isMade)
	}
	for _, arg := range args {
		if key, value, ok := strings.Cut(strings.TrimPrefix(arg, "-D"), "="); ok && isBlockSizeKey(key) {
			c.BlockSize = strings.Clone(value)
		}
	}
	r.start(CopyToHDFS)
	r.recognise(scan.FormatCommand, c.From...)
	r.piece.Copies = []Copy{c}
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
