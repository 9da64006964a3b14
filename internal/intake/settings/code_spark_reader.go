package settings

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// build reads a call of DataFrameReader.
func (r *Reader) build(d *dataset, c call) {
	var positional []string
	for _, argument := range c.arguments {
		switch name, value := cutAssignment(argument); name {
		case "", "path", "paths":
			positional = append(positional, value)
		case "format", "source":
			r.useFormat(d, value)
		default:
			r.option(d, name, value)
		}
	}
	switch c.name {
	case "format":
		r.useFormat(d, c.argument(0))
	case "option":
		name, _ := r.valueOf(c.argument(0))
		r.option(d, name, c.argument(1))
	case "options":
		r.optionMap(d, strings.Join(positional, ","))
	case "jdbc":
		d.stage = reshaped
	case "table":
		r.sqlCall(c)
		d.stage = scanned
	case "load", "text", "textFile", "csv", "json", "xml", "parquet", "orc":
		if c.name != "load" {
			d.Format = core.Format(strings.TrimSuffix(c.name, "File"))
		}
		r.addPaths(&d.Input, positional...)
		d.stage = scanned
		if d.Format == notFiles {
			d.stage = reshaped
		}
	}
}

// notFiles stands for a source such as JDBC or Kafka.
const notFiles core.Format = "-"

func (r *Reader) useFormat(d *dataset, argument string) {
	if name, known := r.valueOf(argument); known {
		d.useFormat(name)
	}
}

func (d *dataset) useFormat(name string) {
	name = strings.ToLower(afterLast(name, ".")) // com.databricks.spark.avro
	format := core.Scenario{Format: core.Format(name)}.FileFormat()
	switch shown := model.Recognise(model.DataSource, name); {
	case shown.Engine != "":
		d.AddEvidence(shown)
	case slices.Contains(core.Formats(), format):
		d.Format = format
	default:
		d.Format = notFiles
	}
}

// option records an option of the reader, if a planner reads it.
func (r *Reader) option(d *dataset, name, argument string) {
	if name == "path" {
		r.addPaths(&d.Input, argument)
	}
	options := []string{core.OptionMultiLine, core.OptionWholeText, "recursiveFileLookup", OptionFilter, OptionBasePath}
	at := slices.IndexFunc(options, func(known string) bool { return strings.EqualFold(known, name) })
	if at < 0 {
		return
	}
	value, known := r.valueOf(argument)
	name = options[at]
	isSwitch := name != OptionFilter && name != OptionBasePath
	switch {
	case !known:
		r.Note(lang.M("intake.note.variable", name))
		return
	case isSwitch && !scan.OneOf(strings.ToLower(value), "true", "false", "yes", "no", "0", "1"):
		value = Withheld
	}
	d.Options = d.Options.With(name, strings.Clone(value))
}

// The options whose values are pasted text, and have to fit the files.
const (
	OptionFilter   = "pathGlobFilter"
	OptionBasePath = "basePath"
)

// optionMap reads Map("a" -> "b") and **{"a": "b"}.
func (r *Reader) optionMap(d *dataset, text string) {
	start := strings.IndexAny(text, "({")
	for _, entry := range splitCode(strings.TrimRight(text[start+1:], ")}"), ',') {
		key, value, ok := strings.Cut(entry, "->")
		if !ok {
			key, value, _ = strings.Cut(entry, ":")
		}
		name, _ := stringLiteral(strings.TrimSpace(key))
		r.option(d, name, value)
	}
}
