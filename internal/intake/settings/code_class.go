package settings

import (
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// A FormatClass is an input format whose code a paste shows.
type FormatClass struct {
	name, base string
	isWhole    bool // its isSplitable always returns false
	isOpaque   bool // it decides on splits by code of its own
}

// declarations reads the input formats that a line declares, and the methods that change their splits.
// It reports whether the line belongs to one.
func (r *Reader) declarations(line string) (understood bool) {
	if !scan.ContainsAny(line, "class ", "plit", "listStatus") {
		return false
	}
	for at := 0; at < len(line); {
		word := leadingName(line[at:], "")
		isMember := at > 0 && line[at-1] == '.'
		at += max(len(word), 1)
		switch {
		case isMember:
		case word == "class":
			understood = r.classHeader(r.codeFrom(line[at:])) || understood
		case scan.OneOf(word, "isSplitable", "getSplits", "listStatus", "computeSplitSize", "getFormatMinSplitSize"):
			understood = r.override(word, r.codeFrom(line[at:])) || understood
		}
	}
	return understood
}

// codeFrom returns the code that starts with the rest of a line, as far as a header or a short method goes.
func (r *Reader) codeFrom(restOfLine string) string {
	const length = 600
	var code strings.Builder
	text := restOfLine[:min(len(restOfLine), length)] + "\n" + r.Rest[:min(len(r.Rest), length)]
	for text != "" {
		for line := range strings.Lines(before(text, "/*")) {
			code.WriteString(before(line, "//") + " ")
		}
		text = after(after(text, "/*"), "*/")
	}
	return code.String()
}

func (r *Reader) classHeader(code string) bool {
	header := strings.TrimSpace(before(code, "{"))
	at := strings.LastIndex(header, "extends ")
	if at < 0 {
		return false
	}
	name := leadingName(header, "")
	base := leadingName(strings.TrimSpace(header[at+len("extends "):]), ".$")
	if !strings.Contains(base, "InputFormat") && classIndex(r.piece.Classes, base) < 0 {
		return false
	}
	r.addClass(FormatClass{name: strings.Clone(name), base: strings.Clone(base)})
	return true
}

func (r *Reader) addClass(class FormatClass) {
	r.recognise(scan.FormatCode, class.name)
	if len(r.piece.Classes) < mostVariables {
		r.piece.Classes = append(r.piece.Classes, class)
	}
}

// override takes a method's name, and the code that follows it in Java or Scala.
func (r *Reader) override(method, code string) bool {
	parameters, rest, _ := strings.Cut(code, ")")
	start := strings.IndexAny(rest, "{=;")
	if !strings.HasPrefix(strings.TrimSpace(parameters), "(") || start < 0 || rest[start] == ';' {
		return false
	}
	if r.piece.Classes == nil && method != "isSplitable" {
		return false
	}
	if r.piece.Classes == nil { // people quote the method alone
		r.addClass(FormatClass{base: "FileInputFormat"})
	}
	body := before(strings.TrimLeft(rest[start:], "{= \t\r\n"), "}")
	if first, last, returns := strings.Cut(body, "return"); returns && !scan.ContainsAny(first, "if (", "if(", "{") {
		body = last
	}
	result := leadingName(strings.TrimSpace(body), "")
	class := &r.piece.Classes[len(r.piece.Classes)-1]
	switch {
	case method == "isSplitable" && result == "false":
		class.isWhole = true
	case method != "isSplitable" || result != "true":
		class.isOpaque = true
	}
	return true
}

// InputFormat describes the class that the job names, or else the one whose code is shown.
// isWhole says that it cuts no file.
func (f *Facts) InputFormat() (format model.InputFormat, isWhole bool) {
	name := f.Class
	if name == "" && f.Classes == nil {
		return format, false
	}
	if name == "" {
		name = f.Classes[len(f.Classes)-1].name
	}
	left := slices.Clone(f.Classes)
	for {
		at := classIndex(left, afterLast(name, ".$"))
		if at < 0 && model.InputFormatNamed(name) == model.CustomInputFormat() {
			at = classIndex(left, "")
		}
		switch {
		case at < 0:
			return model.InputFormatNamed(name), isWhole
		case left[at].isOpaque:
			return model.CustomInputFormat(), false
		}
		name, isWhole = left[at].base, isWhole || left[at].isWhole
		left = slices.Delete(left, at, at+1)
	}
}

func classIndex(classes []FormatClass, name string) int {
	return slices.IndexFunc(classes, func(class FormatClass) bool { return class.name == name })
}

// classIn returns the class that an argument names: X.class, classOf[X], "a.b.X", or X before an anonymous body.
func classIn(argument string) string {
	argument = withoutName(argument)
	for _, prefix := range []string{"classOf[", "new ", `"`, "'"} {
		argument = strings.TrimPrefix(argument, prefix)
	}
	return strings.Clone(strings.TrimSuffix(leadingName(argument, ".$"), ".class"))
}
