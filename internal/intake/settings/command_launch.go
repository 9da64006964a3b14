package settings

import (
	"path"
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// launch reads a command that may start a job. Flags without a program are settings on their own.
func (r *Reader) launch(program string, args []string) {
	isHadoop := scan.OneOf(program, "hadoop", "yarn", "mapred") && len(args) > 1
	switch {
	case len(args) > 0 && scan.OneOf(args[0], "--version", "-version", "--help"):
	case isHadoop && scan.OneOf(args[0], "--config", "--loglevel"):
		r.launch(program, args[2:])
	case isHadoop && runsClass(args):
		r.launch(program, append([]string{"jar", ""}, args...))
	case isHadoop && scan.OneOf(args[0], "jar", "streaming"):
		r.startCommand("jar")
		r.jar(args)
	case isHadoop && model.StartsJobs(args[0]):
		r.launch(args[0], args[1:])
	case model.StartsJobs(program):
		r.startCommand(program)
		arguments := r.readArguments(program, args)
		r.setTitle(program, arguments.script, strings.Join(r.piece.Paths, " "))
	case program == "":
		r.enter(SetLines)
		r.readArguments("", args)
	}
}

// runsClass reports whether the arguments of `hadoop` are a job's main class and its own. The compiler is no job.
func runsClass(args []string) bool {
	name := afterLast(args[0], ".")
	return len(args) > 2 && name != "" && 'A' <= name[0] && name[0] <= 'Z' && !strings.Contains(args[0], "javac")
}

func (r *Reader) startCommand(program string) {
	r.start(Command)
	r.see(model.Command, program)
	r.recognise(scan.FormatCommand)
}

// jar reads "jar FILE …" and "streaming …".
func (r *Reader) jar(args []string) {
	p, name := r.piece, args[0]
	if name == "jar" {
		name, args = path.Base(args[1]), args[1:]
	}
	if strings.Contains(name, "streaming") {
		name, p.IsBuiltIn = "streaming", true
		r.see(model.Command, name)
	}
	own := r.readArguments("jar", args[1:])
	if p.Paths == nil {
		p.Input = own.input()
	}
	if len(own.operands) > 0 && isClassName(own.operands[0]) && !p.IsBuiltIn {
		name = own.operands[0]
		p.IsBuiltIn = isExample(name)
	}
	// An argument that is no path may be a password.
	paths := slices.DeleteFunc(slices.Clone(p.Paths), func(arg string) bool {
		return p.IsGuess && !strings.Contains(arg, "/")
	})
	r.setTitle(name, strings.Join(paths, " "))
}
