package settings

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// A Table is what CREATE TABLE or ALTER TABLE says of one.
type Table struct {
	Name       string // in lower case, without its database; empty if it may be any
	Location   string
	Format     core.Format // empty if the statement does not say
	IsHiveText bool        // Hive's own definition reads it through one of Hadoop's input formats
	Class      string      // of that input format, if the statement names it
	model.Evidence
}

func startsTable(text string) bool {
	first, rest := scan.Cut(strings.ToLower(text[:min(len(text), 40)]))
	return scan.OneOf(first, "create", "alter") && strings.Contains(rest, "table ")
}

// tableNameAt returns the place of the name among the tokens of CREATE TABLE or ALTER TABLE, or -1.
func tableNameAt(all []string) int {
	for at := slices.Index(all, "table") + 1; at > 0 && at < len(all); at++ {
		if !scan.OneOf(all[at], "if", "not", "exists") {
			return at
		}
	}
	return -1
}

// defineTable reads the tokens of CREATE TABLE or ALTER TABLE, with the table's name at that place.
func (r *Reader) defineTable(all []string, at int) {
	table := Table{Name: all[at]}
	for i := at + 1; i < len(all); i++ {
		word, isString := strings.CutPrefix(all[i], "'")
		switch previous := all[i-1]; {
		case previous == "location" && isString:
			table.Location = scan.AbsolutePath("/", pathOf(word))
		case previous == "inputformat" && model.FormatOfHiveClass(word) != "":
			table.Format = model.FormatOfHiveClass(word)
		case previous == "inputformat" && isString:
			table.Class, table.IsHiveText = word, true
		case word == "delimited",
			scan.OneOf(word, "textfile", "sequencefile") && scan.OneOf(previous, "as", "fileformat"):
			table.IsHiveText = true
		case scan.OneOf(previous, "using", "by", "as") && slices.Contains(core.Formats(), core.Format(word)):
			table.Format, table.IsHiveText = core.Format(word), false
		case scan.OneOf(previous, "using", "by"):
			table.see(model.DataSource, word)
			table.see(model.Class, word)
		case isString:
			table.see(model.Key, word)
		}
	}
	if all[0] == "create" && !hasAny(all, "stored", "using", "like", "serde") && r.piece.IsHive() {
		table.IsHiveText = true // which is Hive's default
	}
	r.addTable(table)
}

// see records the table format that a word shows.
func (t *Table) see(clue model.Clue, word string) {
	if shown := model.Recognise(clue, word); shown.Descriptor().IsTableFormat {
		t.AddEvidence(shown)
	}
}

func (r *Reader) addTable(table Table) {
	r.piece.Tables = append(r.piece.Tables, table)
	r.piece.AddEvidence(table.Evidence)
	r.recogniseSQL(table.Name)
}

// textSerDe reads a line of a query's plan or of DESCRIBE that shows the table to be one of Hive's text tables.
func (r *Reader) textSerDe(line string) bool {
	if !strings.Contains(line, scan.TextSerDe) {
		return false
	}
	if r.lastSQL == "" && r.open[TableDefinition] != nil { // a plan names the class several times
		return true
	}
	r.start(TableDefinition)
	table, statement := Table{IsHiveText: true}, before(r.lastSQL, ";")
	r.lastSQL = ""
	if query := r.parseQuery(statement); query != nil && len(query.Tables) == 1 {
		table.Name = query.Tables[0]
	} else if words := tokens(statement); len(words) == 3 && strings.HasPrefix(words[0], "desc") {
		table.Name = words[2] // DESCRIBE FORMATTED t
	}
	r.addTable(table)
	return true
}

// QueriedTable returns all that the definitions say of the one table that the job queries.
func (f *Facts) QueriedTable() (table Table) {
	for _, defined := range f.Tables {
		if f.Query != nil && len(f.Query.Tables) == 1 && scan.OneOf(defined.Name, f.Query.Tables[0], "") {
			defined.AddEvidence(table.Evidence)
			if defined.Format != "" || defined.IsHiveText || table.Name == "" {
				table = defined
			}
			table.Evidence = defined.Evidence
		}
	}
	return table
}
