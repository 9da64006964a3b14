package settings

import (
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// readArguments takes the settings and the input from a program's flags, and returns its other arguments.
func (r *Reader) readArguments(program string, args []string) (own jobArguments) {
	for len(args) > 0 && !endsCommand(args[0]) {
		var f flag
		f, args = cutFlag(args)
		if f.name == "" {
			own.operands = append(own.operands, f.value)
			if own.script == "" && scan.OneOf(path.Ext(f.value), ".py", ".jar", ".pig", ".R") {
				own.script = path.Base(f.value)
			}
			continue
		}
		switch {
		case program == "jar":
			f.isLate = f.name == "-D" && own.haveBegun()
		case strings.HasSuffix(program, "-submit"): // it hands what follows the application to that
			f.isLate = own.script != ""
		}
		own.addFlag(f.name, f.value)
		r.readFlag(program, f)
	}
	return own
}

// A flag is an option and its value, or an operand if it has no name.
type flag struct {
	name, value string
	isLate      bool
}

func cutFlag(args []string) (flag, []string) {
	name, attached, hasEquals := strings.Cut(args[0], "=")
	switch {
	case !strings.HasPrefix(args[0], "-"):
		return flag{value: args[0]}, args[1:]
	case strings.HasPrefix(args[0], "-D") && args[0] != "-D":
		return flag{name: "-D", value: strings.TrimSpace(args[0][len("-D"):])}, args[1:]
	case strings.HasPrefix(name, "-m") && scan.IsDigits(name[len("-m"):]):
		return flag{name: "-m", value: name[len("-m"):]}, args[1:]
	case hasEquals, len(args) == 1, strings.HasPrefix(args[1], "-"), scan.OneOf(name, "--verbose", "--supervise"):
		return flag{name: name, value: attached}, args[1:]
	}
	return flag{name: name, value: args[1]}, args[2:]
}

func endsCommand(arg string) bool {
	return scan.HasAnyPrefix(arg, "|", ">", "1>", "2>", "&", "<") || arg == ";"
}

func (r *Reader) readFlag(program string, f flag) {
	engine := engineOf(program)
	r.see(model.Command, f.name)
	if f.name == "-D" && model.Recognise(model.Command, program).IsSpark() {
		f.name = "--conf" // Spark takes only its own keys from Java's system properties
	}
	switch f.name {
	case "-D", "-jobconf", "--jobconf", "--hiveconf", "-hiveconf":
		r.flagSetting(f, f.value)
	case "--conf", "-c":
		key := before(f.value, "=")
		if strings.HasPrefix(key, "spark.") {
			r.flagSetting(f, f.value)
		} else if (r.piece.IsSpark() || f.name == "--conf") && Matters(key) {
			r.recognise(scan.FormatCommand)
			r.noteSetting("intake.note.notSpark", key)
		}
	case "-input", "--input", engine.InputFlag:
		r.recognise(scan.FormatCommand)
		r.piece.AddInput(f.value)
	case "-inputformat":
		r.set(keyInputFormat, f.value, place{Format: scan.FormatCommand, rank: inCode})
	case "-e":
		if r.piece.IsHive() || r.piece.IsSpark() {
			r.statements(f.value, stayInPiece)
		}
	case "--master":
		r.flagSetting(f, keyMaster+"="+f.value)
	case "--num-executors":
		r.flagSetting(f, keyExecutors+"="+f.value)
	case "--executor-cores":
		r.flagSetting(f, keyExecutorCores+"="+f.value)
	case "--total-executor-cores":
		r.flagSetting(f, keyTotalCores+"="+f.value)
	}
	if slices.Contains(engine.MapsFlags, f.name) {
		r.flagSetting(f, core.KeyMaps+"="+f.value)
	}
}

func (r *Reader) flagSetting(f flag, assignment string) {
	r.recognise(scan.FormatCommand)
	if f.isLate {
		r.assume(model.AssumedLateFlags)
	}
	key, value, ok := strings.Cut(assignment, "=")
	switch {
	case !ok:
		r.noteSetting("intake.note.noEquals", key)
	case hasShellVariable(value):
		r.noteSetting("intake.note.variable", key)
	default:
		at := place{Format: scan.FormatCommand, rank: onCommandLine, isGeneric: f.name == "-D", isLate: f.isLate}
		r.set(strings.TrimSpace(key), value, at)
	}
}

// hasShellVariable takes ${lower.case} for a reference to another setting, and ${UPPER_CASE} for the shell's.
func hasShellVariable(value string) bool {
	name := before(after(value, "$"), "}")
	return strings.Contains(before(value, "$"), "`") || name != "" && (name[0] != '{' || name == strings.ToUpper(name))
}
