package settings

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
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
