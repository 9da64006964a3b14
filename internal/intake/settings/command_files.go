package settings

import (
	"path"
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// A Copy is a command that puts local files into the job's file system.
type Copy struct {
	From      []string // paths or globs, as they were typed
	To        string   // a path or a URI
	IntoDir   bool     // To is known to be a directory
	BlockSize string   // the value of the command's own dfs.blocksize, if it has one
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
