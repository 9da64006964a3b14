package output

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf16"

	"splitlens/core"
)

// The Java file's name and media type, and the command that its comment gives.
const (
	JavaFileName = "Splits.java"
	JavaType     = "text/x-java"
	JavaCommand  = `java -cp "$(hadoop classpath)" ` + JavaFileName
)

// javaTemplate is the program, and after it one "@CLASS class method" section for each class that it can call.
// It is in English and ASCII only, since Java before 18 refuses a source file that is not in the system's encoding.
//
//go:embed java_template.txt
var javaTemplate string

const javaSection = "@CLASS "

// javaMethod returns the name and the text of the method that calls a planner's class, or nothing.
func javaMethod(p core.Planner) (name, text string) {
	_, rest, _ := strings.Cut(javaTemplate, javaSection+p.Class+" ")
	rest, _, _ = strings.Cut(rest, javaSection)
	name, text, _ = strings.Cut(rest, "\n")
	return name, text
}

// WriteJava writes a Java program that has real Hadoop split the job's files, and prints the splits beside ours.
// If it cannot, it writes nothing, and the error is a [lang.Msg] that says why, or a planner's refusal.
func WriteJava(ctx context.Context, w io.Writer, job *core.Job) error {
	local, plans, err := proofOf(ctx, job)
	if err != nil {
		return err
	}
	var comparisons, methods string
	for _, plan := range plans {
		name, text := javaMethod(plan.Planner)
		comparisons += javaComparison(local.InputPaths(), plan, name)
		methods += "\n" + text
	}
	program, _, _ := strings.Cut(javaTemplate, javaSection)
	_, err = strings.NewReplacer(
		"@VERSION@", cmp.Or(local.Hadoop, "3.4"),
		"@FILES@", javaFiles(local.Files),
		"@SETTINGS@", javaSettings(local, plans),
		"@COMPARISONS@", comparisons,
		"@METHODS@", methods,
	).WriteString(w, program)
	return err
}

const javaIndent = "            "

// javaLine is a line of the program's main method.
func javaLine(format string, args ...any) string {
	return javaIndent + fmt.Sprintf(format, args...) + "\n"
}

func javaFiles(files []core.File) string {
	var out strings.Builder
	for _, f := range files {
		line := javaLine("create(%s, %s);", javaString(f.Path), javaSize(f.Size()))
		if f.Dir {
			line = javaLine("onDisk(%s).mkdirs();", javaString(f.Path))
		}
		out.WriteString(line)
	}
	return out.String()
}

func javaSettings(local *core.Scenario, plans []*core.Plan) string {
	out := javaLine(`conf.setLong("fs.local.block.size", %s); // blockSize`, javaSize(*local.BlockSize))
	readsMaps := func(plan *core.Plan) bool { return slices.Contains(plan.Planner.Reads, core.KeyMaps) }
	if _, isSet := local.Conf.Get(core.KeyMaps); !isSet && slices.ContainsFunc(plans, readsMaps) {
		out += javaLine(`conf.set("%s", "2"); // as in mapred-default.xml`, core.KeyMaps)
	}
	for _, s := range local.Conf {
		out += javaLine("conf.set(%s, %s);", javaString(s.Key), javaString(s.Value))
	}
	return out
}

// javaComparison gives Hadoop the listed files one by one where their order matters, which a local disk does not keep,
// and in place of globs, which would not match the names on the disk.
func javaComparison(input string, plan *core.Plan, method string) string {
	const next = ",\n" + javaIndent + "    "
	remark, paths, separator := "", strings.Split(input, ","), ", "
	if plan.Len() > 0 && (plan.Planner.Packs || !isPlainInput(input)) {
		remark = javaLine("// The files are named one by one, in the order in which HDFS would list them.")
		paths, separator = nil, next+"    "
		for i := range plan.Len() {
			paths = append(paths, plan.File(i).Path)
		}
	}
	call := "() -> " + method + "(conf, inputs(" + strings.Join(javaStrings(paths), separator) + "))"
	arguments := append([]string{javaString(plan.Planner.Class), call}, javaStrings(splitsOf(plan))...)
	return remark + javaLine("compare(%s);", strings.Join(arguments, next))
}

func javaStrings(texts []string) (literals []string) {
	for _, text := range texts {
		literals = append(literals, javaString(text))
	}
	return literals
}

// javaSize writes a long as a student would: 130L * 1024 * 1024.
func javaSize(size core.Bytes) string {
	factors := ""
	for size > 0 && size%1024 == 0 {
		size /= 1024
		factors += " * 1024"
	}
	return decimal(size) + "L" + factors
}

// javaString writes a literal in ASCII. Control characters are octal, since Java reads \u000a as a line break.
func javaString(text string) string {
	out := []byte{'"'}
	for _, c := range utf16.Encode([]rune(text)) {
		switch {
		case c == '"' || c == '\\':
			out = append(out, '\\', byte(c))
		case c < ' ':
			out = fmt.Appendf(out, `\%03o`, c)
		case c > '~':
			out = fmt.Appendf(out, `\u%04x`, c)
		default:
			out = append(out, byte(c))
		}
	}
	return string(out) + `"`
}
