package settings

import (
	"slices"
	"strings"

	"splitlens/internal/model"
)

// datasetOf returns what a query gives. One that names files, as in "FROM parquet.`/in`", is a read.
func (r *Reader) datasetOf(sql string) (d dataset) {
	if path := before(after(sql, ".`"), "`"); strings.Contains(path, "/") {
		d = dataset{Read{Evidence: model.Recognise(model.Call, "read"), Filter: r.parseQuery(sql)}, scanned}
		d.useFormat(afterLast(before(sql, ".`"), " \t"))
		d.AddInput(path)
	}
	all := tokens(sql)
	selectsFunction := slices.Contains(all[:max(slices.Index(all, "from"), 0)], "(")
	if selectsFunction ||
		hasAny(all, "group", "order", "sort", "distribute", "cluster", "distinct", "join", "union", "limit") {
		d.stage = reshaped
	}
	return d
}

// sqlCall reads sql("…") and table("…").
func (r *Reader) sqlCall(c call) dataset {
	text, isKnown := r.valueOf(c.argument(0))
	if c.name == "table" && isKnown {
		text = "select * from " + text
	}
	r.see(model.Call, "sql")
	r.statements(text, stayInPiece)
	return r.datasetOf(text)
}

// filter adds a condition, in SQL or on columns, to those that keep Spark from reading some partitions.
func (r *Reader) filter(d *dataset, argument string) (isCondition bool) {
	sql, isSQL := r.valueOf(argument)
	condition := tokens(sql)
	if !isSQL {
		condition = asSQL(argument)
	}
	if len(condition) == 0 {
		return false
	}
	d.Filter = d.Filter.withCondition(condition)
	r.seeRead(d.Read)
	return true
}

// asSQL returns the tokens of a condition on columns as SQL has them: col("dt"), df["dt"] and $"dt" become dt.
func asSQL(text string) (sql []string) {
	operators := strings.NewReplacer("&&", " and ", "&", " and ", "||", " or ", "|", " or ", "===", "=", "=!=", "!=")
	for code := tokens(operators.Replace(text)); len(code) > 0; {
		switch {
		case len(code) > 3 && (code[0] == "col" || code[1] == "[") && strings.HasPrefix(code[2], "'"):
			sql, code = append(sql, strings.ToLower(code[2][1:])), code[4:]
		case len(code) > 1 && code[0] == "$":
			sql, code = append(sql, strings.ToLower(strings.TrimPrefix(code[1], "'"))), code[2:]
		default:
			sql, code = append(sql, code[0]), code[1:]
		}
	}
	return sql
}
