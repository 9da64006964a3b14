package core

import "strings"

func setUpSparkSQL(p Planner, s Scenario) Planner {
	format := s.FileFormat()
	p.Class = "spark.read." + string(format)
	if format == Avro || format == BinaryFile { // these have no method of their own
		p.Class = `spark.read.format("` + string(format) + `")`
	}
	keptWhole := format == XML
	_ = catch(func() { keptWhole = s.Options.flag(format.WholeOption(), keptWhole) }) // planning reports it
	switch {
	case format == Parquet, format == ORC, format == Avro:
		p.Whole = WholeNever
	case format == BinaryFile, keptWhole:
		p.Whole = WholeAlways
	}
	return p
}

// WholeOption returns the option that, when true, keeps every file of this format whole, or "" if there is none.
// It is true by default for XML only.
func (f Format) WholeOption() string {
	switch f {
	case Text:
		return OptionWholeText
	case CSV, JSON, XML:
		return OptionMultiLine
	}
	return ""
}

// flag is Scala's toBoolean, which allows any letter case but no space.
func (o Options) flag(name string, fallback bool) bool {
	value, ok := o.Get(name)
	if !ok || name == "" {
		return fallback
	}
	isTrue := strings.EqualFold(value, "true")
	if !isTrue && !strings.EqualFold(value, "false") {
		throw(&Exception{illegalArgument, `For input string: "` + value + `"`, BadOption, name, value})
	}
	return isTrue
}
