package scan

import (
	"cmp"
	"slices"
	"strings"
)

// An Echo is what a command in the paste tells of the output that follows it.
type Echo struct {
	Format       string
	Dir          string // where its names are
	Listed       string // the directory that it lists, where its names do not show that
	Target       string // the one argument of ls, which may be a file
	Prefix       string
	StatFields   []string // before the name
	HasSnapshots bool     // -count -s
	Key          string   // getconf: the setting whose value follows
	IsOther      bool     // what follows lists no files, though it may look so: a job's result, a query's rows
}

// EchoOf describes a command that asks a file system about files. For any other, such as a job, ok is false.
func EchoOf(program string, args []string) (e Echo, ok bool) {
	var operands []string
	for _, arg := range args {
		if OneOf(arg, "|", ">", "2>", "&&", ";") {
			break
		}
		if !strings.HasPrefix(arg, "-") {
			operands = append(operands, arg)
		}
	}
	has := func(arg string) bool { return OneOf(arg, args...) }
	last := ""
	if len(operands) > 0 {
		last = operands[len(operands)-1]
	}
	e.Prefix, last = ReduceURI(last)
	switch isHadoop := OneOf(program, "hdfs", "hadoop"); {
	case isHadoop && (has("-ls") || has("-lsr")):
		return Echo{Format: FormatHDFSLs}, true
	case isHadoop && (has("-du") || has("-dus")):
		return Echo{Format: FormatDu}, true
	case isHadoop && has("-count") && !has("jar"):
		return Echo{Format: FormatCount, HasSnapshots: has("-s"), IsOther: true}, true
	case isHadoop && has("fsck"):
		return Echo{Format: FormatFsck}, true
	case isHadoop && has("-stat"):
		e.Format, e.IsOther = FormatStat, !strings.Contains(strings.Join(operands, " "), "%n")
		dir := ParentDir(AbsolutePath("/", last))
		if len(operands) > 2 && !strings.ContainsAny(dir, GlobCharacters) && dir != "/" {
			e.Dir = dir
		}
		for _, operand := range operands {
			if fields, ok := strings.CutSuffix(operand, " %n"); ok && OneOf("%b", strings.Fields(fields)...) {
				e.StatFields = strings.Fields(fields)
			}
		}
	case isHadoop && has("-confKey"):
		return Echo{Key: last, IsOther: true}, true
	case isHadoop && !has("jar") && slices.ContainsFunc(args, printsNoListing):
		return Echo{IsOther: true}, true
	case program == "aws" && has("ls"):
		e.Format = FormatS3
		if e.Prefix != "" {
			e.Dir = AbsolutePath("/", last[:strings.LastIndexByte(last, '/')+1])
		}
		if has("--recursive") { // the keys are whole
			e.Dir, e.Listed = "/", cmp.Or(e.Dir, "/")
		}
	case OneOf(program, "gsutil", "gcloud"):
		return Echo{Format: FormatGsutil}, true
	case OneOf(program, "ls", "ll"):
		e.Format = FormatLs
		if len(operands) == 1 && AbsolutePath("/", last) != "/" {
			e.Target = AbsolutePath("/", strings.TrimPrefix(last, "~"))
		}
	case program == "curl":
		return echoOfURL(args), true
	default:
		return Echo{}, false
	}
	return e, true
}

func printsNoListing(arg string) bool {
	return OneOf(arg, "-cat", "-text", "-head", "-tail", "-df", "dfsadmin")
}

func echoOfURL(args []string) Echo {
	for _, arg := range args {
		if _, rest, ok := strings.Cut(arg, "/webhdfs/v1"); ok {
			escaped, _, _ := strings.Cut(rest, "?")
			return Echo{Format: FormatWebHDFS, Dir: AbsolutePath("/", UnescapeURL(escaped))}
		}
	}
	return Echo{}
}
