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
	var prefix, last string // of the last operand
	for _, arg := range args {
		if OneOf(arg, "|", ">", "2>", "&&", ";") {
			break
		}
		if !strings.HasPrefix(arg, "-") {
			operands = append(operands, arg)
			prefix, last = ReduceURI(arg)
		}
	}
	has := func(arg string) bool { return OneOf(arg, args...) }
	switch isHadoop := OneOf(program, "hdfs", "hadoop"); {
	case isHadoop && (has("-ls") || has("-lsr")):
		e.Format = FormatHDFSLs
	case isHadoop && (has("-du") || has("-dus")):
		e.Format = FormatDu
	case isHadoop && has("-count") && !has("jar"):
		e = Echo{Format: FormatCount, HasSnapshots: has("-s"), IsOther: true}
	case isHadoop && has("fsck"):
		e.Format = FormatFsck
	case isHadoop && has("-stat"):
		e = echoOfStat(operands, last)
		e.Prefix = prefix
	case isHadoop && has("-confKey"):
		e = Echo{Key: last, IsOther: true}
	case isHadoop && !has("jar") && slices.ContainsFunc(args, printsNoListing):
		e.IsOther = true
	case program == "aws" && has("ls"):
		e = Echo{Format: FormatS3, Prefix: prefix}
		if prefix != "" {
			e.Dir = AbsolutePath("/", last[:strings.LastIndexByte(last, '/')+1])
		}
		if has("--recursive") { // the keys are whole
			e.Dir, e.Listed = "/", cmp.Or(e.Dir, "/")
		}
	case OneOf(program, "gsutil", "gcloud"):
		e.Format = FormatGsutil
	case OneOf(program, "ls", "ll"):
		e = Echo{Format: FormatLs, Prefix: prefix}
		if len(operands) == 1 && AbsolutePath("/", last) != "/" {
			e.Target = AbsolutePath("/", strings.TrimPrefix(last, "~"))
		}
	case program == "curl":
		e = echoOfURL(args)
	default:
		return e, false
	}
	return e, true
}

func echoOfStat(operands []string, target string) Echo {
	e := Echo{Format: FormatStat, IsOther: !strings.Contains(strings.Join(operands, " "), "%n")}
	dir := ParentDir(AbsolutePath("/", target))
	if len(operands) > 2 && !strings.ContainsAny(dir, GlobCharacters) && dir != "/" {
		e.Dir = dir
	}
	for _, operand := range operands {
		if fields, ok := strings.CutSuffix(operand, " %n"); ok && OneOf("%b", strings.Fields(fields)...) {
			e.StatFields = strings.Fields(fields)
		}
	}
	return e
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
