package settings

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"splitlens/internal/intake/scan"
)

// A Query is what SQL tells of the tables and partitions that it reads. None of its text may reach a scenario.
type Query struct {
	Tables []string // in lower case, without their databases

	databases  map[string]string // by table, where the query or its session names one
	conditions [][]string        // the tokens of each; all must hold
	unread     []string          // the tokens of a query on several tables, whose conditions are not understood
}

func startsQuery(text string) bool {
	first, rest := scan.Cut(text)
	if strings.EqualFold(first, "from") { // Hive lets FROM come first
		return scan.ContainsAny(strings.ToLower(rest), " insert ", " select ")
	}
	return scan.OneOf(strings.ToLower(first), "select", "insert", "with", "create", "alter", "explain", "load")
}

// tokens cuts SQL into names in lower case, signs, and strings, which keep one quotation mark at their start.
func tokens(sql string) (all []string) {
	for sql = strings.TrimSpace(sql); sql != ""; sql = strings.TrimSpace(sql) {
		if quote := sql[:1]; quote == "'" || quote == `"` {
			all, sql = append(all, "'"+before(sql[1:], quote)), after(sql[1:], quote)
			continue
		}
		rest := strings.TrimLeftFunc(sql, func(c rune) bool {
			return c > '~' || isNameByte(byte(c)) || c == '.' || c == '`'
		})
		if len(rest) == len(sql) {
			rest = strings.TrimLeft(sql, "<>=!")
		}
		end := max(len(sql)-len(rest), 1)
		name := strings.ToLower(strings.ReplaceAll(sql[:end], "`", ""))
		if !scan.IsDigit(sql[0]) {
			name = afterLast(name, ".")
		}
		all, sql = append(all, strings.Clone(name)), sql[end:]
	}
	return all
}

// parseQuery returns nil for a statement that reads no table.
func (r *Reader) parseQuery(sql string) *Query {
	all := tokens(sql)
	from, where := slices.Index(all, "from"), slices.Index(all, "where")
	if from < 0 || from == len(all)-1 {
		return nil
	}
	q, reads := &Query{databases: map[string]string{}}, 0
	for i, name := range all[1:] {
		if !scan.OneOf(all[i], "from", "join") {
			continue
		}
		reads++
		if name != "" && name != "(" && reads <= mostConditions {
			q.Tables = scan.Including(q.Tables, name)
			q.databases[name] = strings.Clone(cmp.Or(databaseOf(sql, name), r.database))
		}
	}
	if reads > 1 {
		q.unread = all[from:]
	} else if where > from {
		clause := all[where+1:]
		if end := slices.IndexFunc(clause, endsWhere); end >= 0 {
			clause = clause[:end]
		}
		q = q.withCondition(clause)
	}
	return q
}

// databaseOf returns the name before "." + table, which [tokens] drops.
func databaseOf(sql, table string) string {
	start, _, found := strings.Cut(strings.ToLower(strings.ReplaceAll(sql, "`", "")), "."+table)
	if !found {
		return ""
	}
	return afterLast(start, " \t.")
}

func endsWhere(token string) bool {
	return scan.OneOf(token, "group", "order", "sort", "distribute", "cluster", "limit", "having")
}

// TableDir returns the directory of a table that the job queries, if p is that directory or lies in it, or else "".
// A table's directory is the one in its definition, or else any that has its name.
func (q *Query) TableDir(p string, definitions []Table) string {
	for _, name := range cmp.Or(q, &Query{}).Tables {
		at := slices.IndexFunc(definitions, func(t Table) bool { return t.Name == name && t.Location != "" })
		if at >= 0 && scan.Within(p, definitions[at].Location) {
			return definitions[at].Location
		}
		for dir := p; at < 0 && dir != "/"; dir = scan.ParentDir(dir) {
			database, isInDatabase := strings.CutSuffix(path.Base(scan.ParentDir(dir)), ".db")
			isOtherDatabase := isInDatabase && !strings.EqualFold(database, cmp.Or(q.databases[name], database))
			if strings.EqualFold(path.Base(dir), name) && !isOtherDatabase {
				return dir
			}
		}
	}
	return ""
}
