package listing

import (
	"path"
	"strings"

	"github.com/google/shlex"

	"splitlens/internal/intake/scan"
)

// toolCommand reads the command before the listing of a tool that runs no jobs. Of its arguments, among which may be
// an account's key, only the listed directory is kept.
func (r *Reader) toolCommand(line string) bool {
	prompt, typed := scan.CutPrompt(line)
	program, rest := scan.Cut(typed)
	program = strings.TrimSuffix(path.Base(scan.ForwardSlashes(strings.TrimPrefix(program, "!"))), ".exe")
	var format string
	switch lower := strings.ToLower(program); {
	case strings.HasPrefix(lower, "ossutil") && strings.Contains(rest, "ls "),
		lower == "aliyun" && strings.HasPrefix(rest, "oss ls "):
		format = scan.FormatOssutil
	case lower == "az" && strings.HasPrefix(rest, "storage "):
		format = scan.FormatAz
	case scan.OneOf(lower, "get-childitem", "gci"),
		strings.HasPrefix(prompt, "PS") && scan.OneOf(lower, "dir", "ls"):
		format = scan.FormatPowerShell
	case lower == "dir" && (prompt != "" || rest == "" || rest[0] == '/' || strings.Contains(rest, `\`)):
		format = scan.FormatDir
	case lower == "fs" && prompt == "%" || lower == "%fs" || isFsLsCall(typed):
		format = scan.FormatDbutils
	default:
		return false
	}
	// These continue a line in bash, PowerShell and cmd.
	for len(typed) > 2 && scan.OneOf(typed[len(typed)-2:], ` \`, " `", " ^") && r.Rest != "" {
		typed = typed[:len(typed)-1] + strings.TrimLeft(r.NextLine(), "> ")
	}
	r.StartCommand()
	r.Echo = scan.Echo{Format: format, Listed: listedPrefix(format, typed)}
	return true
}

func isFsLsCall(typed string) bool {
	call := strings.TrimPrefix(strings.TrimPrefix(typed, "display("), "print(")
	return scan.HasAnyPrefix(call, "dbutils.fs.ls(", "mssparkutils.fs.ls(", "notebookutils.fs.ls(")
}

// listedPrefix returns the directory that an object store's tool was asked for.
// A prefix without a last slash is none, since it may be the start of a name.
func listedPrefix(format, typed string) string {
	args, _ := shlex.Split(typed)
	for i, arg := range args {
		isAsked := format == scan.FormatOssutil && strings.HasPrefix(arg, "oss://") ||
			format == scan.FormatAz && i > 0 && args[i-1] == "--prefix"
		if isAsked && strings.HasSuffix(arg, "/") {
			_, dir := scan.ReduceURI(arg)
			return scan.AbsolutePath("/", dir)
		}
	}
	return ""
}

// tableFormat returns the format of az or PowerShell if one of them printed the table, as that tells the store.
func (r *Reader) tableFormat() string {
	if r.Forced == "" && scan.OneOf(r.Echo.Format, scan.FormatAz, scan.FormatPowerShell) {
		return r.Echo.Format
	}
	return r.Parsing
}

// isToolHeader tells the header that a tool prints from that of a CSV with the same columns.
func isToolHeader(line, first, later string) bool {
	return strings.HasPrefix(line, first) && strings.Contains(line, later) && !strings.ContainsAny(line, ",;|")
}
