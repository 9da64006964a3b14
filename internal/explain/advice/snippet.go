package advice

import (
	"fmt"
	"html"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"splitlens/core"
	"splitlens/internal/model"
)

// A Form is a way to give a job its settings.
type Form string

// The forms.
const (
	SetLines Form = "set"   // for Hive's prompt
	Flags    Form = "flags" // on one line, for a POSIX shell
	XML      Form = "xml"   // property elements for a *-site.xml
	Java     Form = "java"

	// Streaming is the flags for Hadoop streaming, beside those for a Java job, where the job could be either.
	Streaming Form = "streaming"
)

// A Snippet is a suggestion in one form. It holds every split setting in force, so it is whole without the scenario.
type Snippet struct {
	Form Form
	Text string
}

// Snippets returns the suggestion in each form that can carry any of it, the planner's most usual form first.
func (g Suggestion) Snippets() (all []Snippet) {
	add := func(form Form, parts []string, separator string) {
		if parts != nil {
			all = append(all, Snippet{form, strings.Join(parts, separator)})
		}
	}
	source, style := sourceOf(g.result), g.planner.Snippets
	isStreaming, namesFormat := source.API == core.StreamingAPI, style.MapredInputFormat != ""
	if isStreaming && namesFormat { // StreamJob overwrites an input format from any other source
		add(Flags, g.streamingFlags(), " ")
		return all
	}
	settings := append(g.inputFormat(), g.splitSettings()...)
	if style.SetLines {
		add(SetLines, setLines(settings), "\n")
	}
	add(Flags, g.flags(settings), " ")
	add(XML, properties(settings), "\n")
	if style.JavaConf != "" && (!isStreaming || !style.JobConf) { // a streaming job has no Java
		add(Java, g.java(settings), "\n")
	}
	if source.API == "" && namesFormat && source.Planner != g.planner.BuiltOn {
		add(Streaming, g.streamingFlags(), " ")
	}
	return all
}

// The settings that name a job's input format. Hadoop refuses a job of the old API that sets the new one's.
const (
	keyInputFormat       = "mapreduce.job.inputformat.class"
	keyMapredInputFormat = "mapred.input.format.class"
)

func decimal(n int64) string { return strconv.FormatInt(n, 10) }

// api returns the API of the pasted job. It is empty for the new API, and where nothing tells.
func (g *Suggestion) api() core.API {
	source := sourceOf(g.result)
	if source.API == "" && model.PlannerNamed(source.Planner).Snippets.JobConf {
		return core.MapredAPI
	}
	return source.API
}

// inputFormat returns the setting that names the job's input format, if the job has to name it.
func (g *Suggestion) inputFormat() []core.Setting {
	switch style := g.planner.Snippets; {
	case style.InputFormat == "":
		return nil
	case g.api() != "":
		return []core.Setting{{Key: keyMapredInputFormat, Value: style.MapredInputFormat}}
	default:
		return []core.Setting{{Key: keyInputFormat, Value: style.InputFormat}}
	}
}

// splitSettings returns the settings that the planner reads of the changed job. A job cannot unset what its site
// files set, so a knob that the suggestion unsets gets its neutral value.
func (g *Suggestion) splitSettings() (all []core.Setting) {
	d := &g.planner
	conf := d.Sees(g.result).Conf
	for _, key := range d.Snippets.Keys {
		value, isSet := conf.Expanded(key)
		value = strings.TrimSpace(value)
		if key == core.KeyRecursive || key == core.KeyIgnoreSubdirs {
			value = strconv.FormatBool(strings.EqualFold(value, "true")) // as Hadoop reads any text
		}
		if isSet && slices.Contains(d.Reads, key) {
			all = append(all, core.Setting{Key: key, Value: value})
		}
	}
	for _, k := range d.Knobs {
		value, isSet := conf.Expanded(k.Key)
		if !isSet && slices.Contains(g.Changes, model.Change{Knob: k, Unset: true}) {
			value, isSet = decimal(d.NeutralValue(k, g.result)), true
		}
		if isSet && k.IsSetting() {
			all = append(all, core.Setting{Key: k.Key, Value: strings.TrimSpace(value)})
		}
	}
	return all
}

func isSparks(key string) bool { return strings.HasPrefix(key, "spark.") }

func setLines(settings []core.Setting) (lines []string) {
	for _, s := range settings {
		lines = append(lines, "set "+s.Key+"="+s.Value+";")
	}
	return lines
}

func (g *Suggestion) flags(settings []core.Setting) (words []string) {
	for _, s := range settings {
		if !isSparks(s.Key) {
			s.Key = g.planner.Snippets.KeyPrefix + s.Key
		}
		words = append(words, g.planner.Snippets.Flag, shellWord(s.Key+"="+s.Value))
	}
	return words
}

// streamingFlags names the input format by -inputformat, which must follow every -D.
func (g *Suggestion) streamingFlags() []string {
	words := g.flags(g.splitSettings())
	if sourceOf(g.result).Planner != g.planner.Name {
		// With any format but TextInputFormat, streaming would start each line of the mapper's input with its offset.
		words = append(words, "-D stream.map.input.ignoreKey=true")
	}
	return append(words, "-inputformat", g.planner.Snippets.MapredInputFormat)
}

// properties leaves out Spark's own keys, which are not read from a site file.
func properties(settings []core.Setting) (elements []string) {
	for _, s := range settings {
		if value := html.EscapeString(s.Value); !isSparks(s.Key) {
			elements = append(elements, "<property>\n  <name>"+s.Key+"</name>\n  <value>"+value+"</value>\n</property>")
		}
	}
	return elements
}

// java writes statements for a program whose variables have the usual names: conf for a JobConf, job for a Job,
// sc for a JavaSparkContext, sparkConf for its SparkConf, and spark for a SparkSession.
func (g *Suggestion) java(settings []core.Setting) (lines []string) {
	conf, class := g.planner.Snippets.JavaConf, g.planner.Snippets.JavaSetters
	for _, s := range settings {
		if s.Key == keyMapredInputFormat { // it comes first, and means that the job is written with JobConf
			conf, class = "conf", ""
		}
		lines = append(lines, javaCall(conf, class, s)+";")
	}
	if g.sets(model.MinPartitionsKnob) {
		input := javaString(inputAsPasted(g.result))
		lines = append(lines, "JavaRDD<String> lines = sc.textFile("+input+", "+decimal(*g.result.MinPartitions)+");")
	}
	return lines
}

// inputAsPasted puts the scheme and authority that an import cut off back before each input path.
func inputAsPasted(s core.Scenario) string {
	var out strings.Builder
	braces, atStart := 0, true
	for _, r := range s.InputPaths() {
		switch {
		case r == '/' && atStart:
			out.WriteString(sourceOf(s).Prefix)
		case r == '{':
			braces++
		case r == '}':
			braces--
		}
		atStart = r == ',' && braces == 0
		out.WriteRune(r)
	}
	return out.String()
}

// javaCall sets s by a static setter of class, if it has one, and else on the object conf.
func javaCall(conf, class string, s core.Setting) string {
	n, err := strconv.ParseInt(s.Value, 10, 64)
	number, hasSetter := decimal(n), err == nil && class != ""
	switch {
	case s.Key == keyMapredInputFormat:
		return conf + ".setInputFormat(" + s.Value + ".class)"
	case s.Key == keyInputFormat:
		return "job.setInputFormatClass(" + class + ".class)"
	case hasSetter && s.Key == core.KeyMinSize:
		return class + ".setMinInputSplitSize(job, " + number + "L)"
	case hasSetter && s.Key == core.KeyMaxSize:
		return class + ".setMaxInputSplitSize(job, " + number + "L)"
	case hasSetter && s.Key == core.KeyLinesPerMap:
		return class + ".setNumLinesPerSplit(job, " + number + ")"
	case err == nil && s.Key == core.KeyMaps:
		return conf + ".setNumMapTasks(" + number + ")"
	case s.Key == core.KeyIgnoreEmptySplits:
		conf = "sparkConf"
	}
	return conf + ".set(" + javaString(s.Key) + ", " + javaString(s.Value) + ")"
}

func shellWord(word string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.=_+-"
	if strings.Trim(word, plain) == "" {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}

// javaString differs from strconv.Quote in its escapes: Java has no \x, and reads \u000a as a line end.
func javaString(text string) string {
	out := []byte{'"'}
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out = append(out, '\\', byte(r))
		case r < ' ':
			out = fmt.Appendf(out, `\%03o`, r)
		case strconv.IsPrint(r):
			out = append(out, string(r)...)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				out = fmt.Appendf(out, `\u%04x`, unit)
			}
		}
	}
	return string(append(out, '"'))
}
