package settings

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// A dataset is a reader of Spark's, or what it has read.
type dataset struct {
	Read
	stage stage
}

type stage int

const (
	unknown  stage = iota // it comes from code that was not pasted
	building              // a reader that has not loaded yet
	scanned               // its partitions are those of the files
	reshaped              // they no longer are
)

// sparkChain follows a chain from Spark's reader or from a variable, and reports whether it told anything.
func (r *Reader) sparkChain(variable string, chain []call) (understood bool) {
	d, understood := r.datasets[chain[0].name]
	for i, c := range chain {
		switch {
		case c.name == "read" || c.name == "readStream":
			d = dataset{Read{Evidence: model.Recognise(model.Call, "read")}, building}
		case c.name == "write" || c.name == "writeStream" || c.name == "writeTo":
			return understood
		case d.stage == building:
			r.build(&d, c)
			if d.stage == scanned {
				r.seeRead(d.Read)
			}
			understood = understood || d.stage != building
		case r.readByContext(&d, chain[:i], c):
			r.seeRead(d.Read)
			understood = true
		case c.name == "SparkConf":
			r.sparkConfs = append(r.sparkConfs[:min(len(r.sparkConfs), mostVariables)], variable)
			fallthrough
		case c.name == "SparkSession":
			r.seeSpark()
			understood = true
		case i > 0 && scan.OneOf(c.name, "sql", "table") && isSession(chain[i-1].name):
			d, understood = r.sqlCall(c), true
		case scan.OneOf(c.name, "filter", "where") && d.stage == scanned && d.ReadsDataFrame():
			understood = r.filter(&d, c.argument(0)) || understood
		case r.ask(d, chain, i):
			return true
		case reshapes(c.name):
			d.stage = reshaped
		}
	}
	_, isKnown := r.datasets[variable]
	if variable != "" && (d.stage != unknown || isKnown) && len(r.datasets) < mostVariables {
		r.datasets[variable] = d
	}
	return understood
}

func isSession(name string) bool { return scan.OneOf(name, "spark", "sqlContext", "hiveContext") }

func reshapes(method string) bool {
	return scan.HasAnyPrefix(method, "repartition", "group", "sort", "union", "drop_dup") ||
		scan.ContainsAny(method, "ByKey", "Join") ||
		scan.OneOf(method, "coalesce", "partitionBy", "join", "agg", "orderBy", "distinct", "dropDuplicates", "limit",
			"cogroup", "parallelize", "createDataFrame", "range", "makeRDD")
}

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

// readByContext reads a call of SparkContext, or a table library's own.
func (r *Reader) readByContext(d *dataset, receiver []call, c call) bool {
	read := Read{Evidence: model.Recognise(model.Call, c.name)}
	path := withoutName(c.argument(0))
	if len(receiver) > 0 && c.name == "forPath" {
		read.Evidence = model.Recognise(model.Call, receiver[len(receiver)-1].name+"."+c.name)
		path = c.argument(1)
	}
	if !read.IsSpark() || read.Planner == "" {
		return false
	}
	namesFormat := func(argument string) bool { return strings.Contains(argument, "InputFormat") }
	switch at := slices.IndexFunc(c.arguments, namesFormat); {
	case strings.HasSuffix(c.name, "adoopRDD"): // it takes no path, and in Python the class comes first
		read.Class, path = classIn(c.argument(max(at, 0))), ""
	case strings.HasSuffix(c.name, "adoopFile"):
		read.Class = classIn(cmp.Or(c.argument(1), c.lastType))
	}
	value, _ := r.valueOf(withoutName(c.argument(1)))
	if n, ok := scan.Natural(value); ok && read.Engine == "" {
		read.MinPartitions = &n
		read.Class = classIn(c.lastType)
	}
	r.addPaths(&read.Input, path)
	*d = dataset{read, scanned}
	return true
}

// seeRead adds a read to the job's. A count that was printed before is of another.
func (r *Reader) seeRead(read Read) {
	const mostReads = 100
	r.seeSpark()
	r.piece.Title = ""
	r.setTitle(read.Paths...)
	if r.piece.Count != nil {
		r.piece.Count, r.piece.IsStale, r.piece.Reads = nil, false, nil
	}
	r.piece.Reads = append(r.piece.Reads[max(len(r.piece.Reads)-mostReads, 0):], read)
}
