package listing

import (
	"cmp"
	"strings"

	"splitlens/internal/intake/scan"
)

// hdfsLs reads `hdfs dfs -ls`.
func (r *Reader) hdfsLs(line string) bool {
	if r.itemsHeader(line) {
		return true
	}
	if !scan.StartsLsRow(line) {
		return false
	}
	expectsLocal := r.expects(scan.FormatLs)
	row, ok := parseLsRow(line)
	if !ok {
		if expectsLocal {
			r.Parsing = scan.FormatLs
		}
		r.expectRows()
		return false
	}
	if r.Forced == "" && !row.hdfs {
		// With nothing to show which it is, go by what came before, then by the path: HDFS prints whole ones.
		name, _ := scan.Cut(row.rest)
		if row.local || expectsLocal || !r.isExpected() && !strings.Contains(name, "/") {
			return false
		}
	}
	r.addLsRow(line[0], row, r.UpTo(row.rest, scan.StartsHDFSLs))
	r.section.isFormatSure = r.section.isFormatSure || row.hdfs
	return true
}

func (r *Reader) addLsRow(kind byte, ls lsRow, path string) {
	switch kind {
	case '-':
		r.addWithLayout(path, ls.size, layout{dataUnits: ls.dataUnits})
	case 'd':
		r.addDir(path)
	default:
		r.skip(path)
	}
}

// itemsHeader reads "Found N items", which an old `-du` prints too. The row after it tells whose it is.
func (r *Reader) itemsHeader(line string) bool {
	n, rest, ok := scan.CutItemsHeader(line)
	if !ok {
		return false
	}
	if isDu := scan.StartsLike(cmp.Or(rest, r.Peek()), "0"); r.Forced == "" && isDu != (r.Parsing == scan.FormatDu) {
		return false
	}
	s := r.enter()
	s.announced += n
	s.isFormatSure = true
	r.Pending = rest
	return r.startRows()
}
