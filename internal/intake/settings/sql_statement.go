package settings

import (
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// stayInPiece is for SQL that a command or code quotes, which belongs to the piece of that command or code.
func stayInPiece(Kind) {}

// statements reads SQL, and reports whether it understood any. Before each statement, enter picks its piece.
func (r *Reader) statements(text string, enter func(Kind)) (understood bool) {
	for statement := range strings.SplitSeq(before(text, " --"), ";") {
		statement = strings.TrimSpace(statement)
		switch {
		case scan.HasAnyPrefix(statement, "--", "#") || !r.Step():
			return understood
		case startsSet(statement):
			enter(SetLines)
			understood = r.setStatement(statement) || understood
		case r.sessionStatement(statement + ";"):
			understood = true
		case startsQuery(statement):
			understood = r.queryStatement(statement, enter) || understood
		}
	}
	return understood
}

// sessionStatement reads USE and RESET, and reports whether text starts with one.
func (r *Reader) sessionStatement(text string) bool {
	statement, _, isEnded := strings.Cut(text, ";")
	verb, name := scan.Cut(statement)
	switch {
	case !isEnded || strings.Contains(name, " "):
		return false
	case strings.EqualFold(verb, "use"):
		r.database = strings.Trim(name, "`")
	case strings.EqualFold(statement, "reset"):
		isOfSession := func(s Setting) bool { return s.Format == scan.FormatHive }
		for _, piece := range r.pieces[r.piecesAtReset:] {
			piece.Settings = slices.DeleteFunc(piece.Settings, isOfSession)
		}
		r.piecesAtReset, r.open[SetLines] = len(r.pieces), nil
	default:
		return false
	}
	return true
}

// queryStatement reads a query, a table's definition, or LOAD DATA LOCAL INPATH '…' INTO TABLE t.
func (r *Reader) queryStatement(statement string, enter func(Kind)) bool {
	all, query := tokens(statement), r.parseQuery(statement)
	switch name := tableNameAt(all); {
	case name > 5 && slices.Equal(all[:4], []string{"load", "data", "local", "inpath"}):
		enter(CopyToHDFS)
		from := []string{strings.TrimPrefix(all[4], "'")}
		to := "/user/hive/warehouse/" + all[name]
		r.piece.Copies = append(r.piece.Copies, Copy{From: from, To: to, IntoDir: true})
		r.recogniseSQL(from...)
	case query != nil:
		enter(SQLQuery)
		r.piece.Query = query
		r.recogniseSQL(query.Tables...)
		if d := r.datasetOf(statement); d.Paths != nil && d.Format != notFiles {
			r.seeRead(d.Read)
		}
	case name > 0 && startsTable(statement):
		enter(TableDefinition)
		r.defineTable(all, name)
	default:
		return false
	}
	return true
}

func (r *Reader) recogniseSQL(title ...string) {
	r.setTitle(title...)
	if r.piece.Kind != Code {
		r.recognise(scan.FormatHive)
	}
}

func (r *Reader) setStatement(statement string) bool {
	_, assignment := scan.Cut(statement)
	assignment = before(strings.TrimPrefix(assignment, "hiveconf:"), " #")
	switch key := firstWord(assignment); {
	case scan.HasAnyPrefix(assignment, "hivevar:", "system:", "env:"):
		r.Count("intake.note.leftOut", 1)
	case r.assignment(assignment, bySet):
		if strings.HasPrefix(key, "spark.sql.") {
			r.see(model.Call, "sql")
		}
	case scan.IsKey(key): // it asks for the value, or is Pig's, which has no equals sign
		r.see(model.Key, key)
	default:
		return false
	}
	r.recogniseSQL()
	return true
}
