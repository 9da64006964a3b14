package settings

import (
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// sqlState is what the statements so far have told of an SQL shell.
type sqlState struct {
	isSQLShell    bool   // the text has had a statement of Hive or Spark SQL
	lastSQL       string // the latest statement typed at a prompt
	database      string // the one that the prompt shows, or that USE chose
	piecesAtReset int    // how many there were at the latest RESET
}

// isSQLPrompt is true of the prompts of Hive's and Spark's shells, and of Beeline's for a further line.
func isSQLPrompt(prompt string) bool {
	shown := model.Recognise(model.Command, shellOf(prompt))
	return shown.IsHive() || shown.IsSpark() || strings.HasPrefix(prompt, ". . .")
}

func startsSet(text string) bool {
	first, rest := scan.Cut(text)
	return strings.EqualFold(first, "set") && rest != ""
}

// sql reads the statements that Hive and Spark SQL take, and what their shells reply.
func (r *Reader) sql(line string) bool {
	prompt, typed := scan.CutPrompt(line)
	hasPrompt := isSQLPrompt(prompt)
	switch {
	case r.sqlReply(line):
		return true
	case hasPrompt:
		r.StartCommand()
		r.isSQLShell, r.lastSQL = true, typed
		if database := after(prompt, "("); database != "" {
			r.database = strings.TrimSuffix(strings.TrimSuffix(database, "default)>"), ")>")
		}
	case prompt == "#" || !startsSet(typed) && !startsQuery(typed) && !r.sessionStatement(typed):
		return false
	}
	if startsQuery(typed) {
		typed = r.wholeQuery(typed)
		if prompt == "" && !r.isSQLShell && !strings.Contains(typed, ";") && !startsTable(typed) {
			return false
		}
	}
	understood := r.statements(scan.PlainPunctuation(typed), func(kind Kind) {
		if kind == SetLines {
			r.enter(kind)
		} else {
			r.start(kind)
		}
		r.piece.AddEvidence(model.OfSQL())
		r.see(model.Command, shellOf(prompt))
	})
	r.isSQLShell = r.isSQLShell || understood
	return understood || hasPrompt
}

// wholeQuery joins the lines of a statement, up to its semicolon.
func (r *Reader) wholeQuery(text string) string {
	for !strings.Contains(text, ";") && len(text) < longestJoined && r.Rest != "" {
		prompt, typed := scan.CutPrompt(r.Peek())
		if prompt != ">" && !strings.HasPrefix(prompt, ". . .") && (prompt != "" || !continuesQuery(text, typed)) {
			break
		}
		_, typed = scan.CutPrompt(r.NextLine())
		text = before(strings.TrimSpace(text+" "+typed), " --")
	}
	return text
}

func continuesQuery(text, next string) bool {
	first, last := strings.ToLower(firstWord(next)), strings.ToLower(afterLast(text, " "))
	isOpen := strings.Count(text, "(") > strings.Count(text, ")") || strings.HasSuffix(text, ",")
	isTableClause := scan.HasAnyPrefix(next, "(", "'") || scan.OneOf(first, "row", "fields", "lines", "stored",
		"inputformat", "outputformat", "location", "using", "partitioned", "clustered", "comment", "with",
		"tblproperties", "options")
	return isOpen || isTableClause && startsTable(text) ||
		hasAny([]string{last, first}, "select", "from", "where", "and", "or") ||
		scan.OneOf(first, "group", "order", "join", "left", "inner", "on", "limit")
}

// sqlReply reads a table of one column, as Beeline draws it, and the remarks around a query's job and its rows.
func (r *Reader) sqlReply(line string) bool {
	if cell := strings.Trim(line, "| "); line[0] == '|' && !strings.Contains(cell, "|") {
		if scan.StartsHDFSLs(cell) {
			r.Pending = cell
			return true
		}
		r.enter(SetLines)
		return scan.OneOf(cell, "set", "DFS Output") || r.assignment(cell, bySet)
	}
	endsRows := scan.HasAnyPrefix(line, "Time taken:", "No rows affected") ||
		scan.ContainsAny(line, " row selected", " rows selected")
	switch {
	case r.isSQLShell && line == "OK":
		r.Echo = scan.Echo{IsOther: true}
	case r.isSQLShell && endsRows:
		r.Echo = scan.Echo{}
	default:
		return isHiveRemark(line)
	}
	return true
}

func isHiveRemark(line string) bool {
	return strings.HasSuffix(line, " is undefined") || strings.HasSuffix(line, "=<number>") ||
		scan.ContainsAny(line, "%,  reduce = ", "%, reduce = ") ||
		scan.HasAnyPrefix(line, "Query ID = ", "Total jobs = ", "Launching Job ", "Number of reduce tasks ",
			"In order to ", "Starting Job = ", "Kill Command = ", "Ended Job = ", "MapReduce Total ", "MapReduce Jobs ",
			"Total MapReduce ", "Stage-", "Status: ", "VERTICES", "Reducer ", "Loading data to ")
}
