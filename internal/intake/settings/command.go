package settings

import (
	"path"
	"strconv"
	"strings"

	"github.com/google/shlex"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// command reads a line typed at a shell: a job with its flags, the command before a listing, or any other.
func (r *Reader) command(line string) bool {
	prompt, typed := scan.CutPrompt(line)
	if shell := shellOf(prompt); engineOf(shell).IsProgram {
		r.StartCommand()
		r.Echo.IsOther = true
		r.enter(SQLQuery)
		r.see(model.Command, shell)
		r.recognise(scan.FormatCommand, shell)
		return true
	}
	if isSQLPrompt(prompt) || prompt != "" && startsSet(typed) {
		return false
	}
	typed = scan.PlainPunctuation(typed)
	isKnown := startsCommand(typed)
	switch {
	case !isKnown && prompt == ">": // a quotation, as in a mail
		r.Pending = strings.TrimLeft(typed, "> ")
		return true
	case !isKnown && (prompt == "" || prompt == "#"):
		return false
	}
	typed = r.UpTo(r.continued(typed), scan.StartsHDFSLs)
	if scan.ContainsAny(line, `:\`, ` .\`) { // on Windows a backslash escapes nothing
		typed = strings.ReplaceAll(typed, `\`, "/")
	}
	for _, command := range splitCommands(typed) {
		r.StartCommand()
		args, err := shlex.Split(withArithmetic(command))
		if err != nil && isKnown {
			r.FailIfUnknown(scan.FormatCommand, lang.M("intake.cause.quote"))
		}
		if err != nil || !r.Step() {
			return !isKnown
		}
		r.readCommand(args)
	}
	return true
}

func (r *Reader) readCommand(args []string) {
	if n := len(args); n > 2 && args[n-2] == "-c" && scan.StartsJobCommand(args[n-1]) { // su hdfs -c "…"
		r.Pending = args[n-1]
		return
	}
	program, own := cutProgram(args)
	if r.fileCommand(program, own) {
		return
	}
	if echo, ok := scan.EchoOf(program, own); ok {
		r.Echo = echo
	} else {
		r.launch(program, own)
	}
}

// splitCommands cuts a line at each && or ; that another command follows.
func splitCommands(line string) (commands []string) {
	const longestStart = 200
	start := 0
	findInCode(line, func(i, _ int) bool {
		next := line[i:min(i+longestStart, len(line))]
		if i >= start && scan.HasAnyPrefix(next, "&&", ";") {
			if command := strings.TrimLeft(next, "&; "); startsCommand(command) {
				commands = append(commands, line[start:i])
				start = i + len(next) - len(command)
			}
		}
		return false
	})
	return append(commands, line[start:])
}

// shellOf returns the program that a prompt such as "trino:sales>" or "hive (default)>" belongs to.
func shellOf(prompt string) string {
	name, isShell := strings.CutSuffix(strings.ToLower(prompt), ">")
	switch {
	case !isShell:
		return ""
	case strings.Contains(name, "jdbc:"):
		return "beeline"
	}
	return strings.TrimSpace(before(before(name, ":"), "("))
}

// engineOf returns the descriptor of the engine that a program starts, which is empty if it starts none.
func engineOf(program string) model.Engine {
	return model.Recognise(model.Command, program).Descriptor()
}

func isProgram(word string) bool {
	name := programName(word)
	return scan.OneOf(name, "hadoop", "hdfs", "yarn", "mapred", "aws", "gsutil", "gcloud", "ls", "ll", "curl") ||
		model.StartsJobs(name)
}

func programName(command string) string {
	name := strings.TrimSuffix(path.Base(strings.TrimPrefix(command, "!")), ".cmd") // a notebook has the !
	if scan.HasAnyPrefix(name, "$HADOOP", "${HADOOP") {
		return "hadoop"
	}
	return name
}

func startsCommand(text string) bool {
	const mostLeadingWords = 8 // sudo -u hdfs, time, VARIABLE=value, docker exec -it namenode
	first, rest := scan.Cut(text)
	isSettingFlag := scan.OneOf(first,
		"--conf", "-jobconf", "--jobconf", "--hiveconf", "-hiveconf", "--master", "-input")
	switch {
	case scan.HasAnyPrefix(text, "-D", "--conf=") || isSettingFlag && rest != "":
		return true
	case engineOf(programName(first)).IsProgram: // their names are words too
		return scan.HasAnyPrefix(rest, "-", "import", "export", "job ", "run") || strings.Contains(rest, ".pig")
	case isProgram(first):
		return first == "ll" || first == "ls" && rest == "" || rest != "" && !scan.IsDigit(rest[0])
	case first == "wc":
		return strings.HasPrefix(rest, "-l")
	case !runsAnother(first):
		return false
	}
	for range mostLeadingWords {
		first, rest = scan.Cut(rest)
		if isProgram(first) || strings.HasPrefix(first, "-D") {
			return true
		}
	}
	return false
}

// runsAnother is true of a word that can stand before a command: a wrapper, or VARIABLE=value.
func runsAnother(word string) bool {
	variable, _, isAssignment := strings.Cut(word, "=")
	return isAssignment && !strings.Contains(variable, ".") ||
		scan.OneOf(word, "sudo", "time", "nohup", "env", "export", "java", "docker", "docker-compose", "kubectl", "ssh")
}

func cutProgram(args []string) (program string, rest []string) {
	for i, arg := range args {
		if strings.HasPrefix(arg, "-D") || strings.HasPrefix(arg, "-") && i == 0 {
			break
		}
		isUserOrHost := i > 0 && args[i-1] == "-u" || i+1 < len(args) && scan.OneOf(args[i+1], "hadoop", "hdfs")
		if isProgram(arg) && !isUserOrHost {
			return programName(arg), args[i+1:]
		}
	}
	return "", args
}

// continued joins the lines of a command.
func (r *Reader) continued(text string) string {
	var joined strings.Builder
	for strings.HasSuffix(text, `\`) || strings.HasSuffix(text, " ^") || strings.HasSuffix(text, " `") {
		joined.WriteString(text[:len(text)-1] + " ")
		for text = ""; text == "" && r.Rest != ""; {
			text = scan.PlainPunctuation(strings.TrimPrefix(r.NextLine(), "> "))
		}
	}
	joined.WriteString(text)
	return strings.ReplaceAll(joined.String(), ` \ `, " ") // continued lines that were joined
}

// withArithmetic works out products such as $(( 8 * 1024 * 1024 )). Anything else stays a variable.
func withArithmetic(text string) string {
	var out strings.Builder
	for {
		product, rest, isClosed := strings.Cut(after(text, "$(("), "))")
		if !isClosed {
			return out.String() + text
		}
		value := "$_"
		if n, err := units.ParseCount(product); err == nil {
			value = strconv.FormatInt(n, 10)
		}
		out.WriteString(before(text, "$((") + value)
		text = rest
	}
}
