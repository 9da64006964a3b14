package listing

import (
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// The numbers of columns in each group.
const quotas, totals, snapshots = 4, 3, 4

// count reads `hdfs dfs -count`, whose columns are the quotas of `-q`, then directories, files and bytes,
// then the policy of `-e` and the snapshots of `-s`.
func (r *Reader) count(line string) bool {
	if scan.HasAnyPrefix(line, "DIR_COUNT", "QUOTA") && strings.Contains(line, "PATHNAME") {
		r.Echo = scan.Echo{Format: r.Parsing, HasSnapshots: strings.Contains(line, "SNAPSHOT_")}
		_, r.Pending, _ = strings.Cut(line, "PATHNAME")
		return true
	}
	amounts, path := cutAmounts(line, make([]size, 0, quotas+totals+snapshots))
	if r.Echo.HasSnapshots {
		amounts = amounts[:max(len(amounts)-snapshots, 0)]
	}
	if len(amounts) != totals && len(amounts) != quotas+totals {
		if r.isAsked() && len(amounts) == quotas {
			r.FailIfUnknown(r.Parsing, lang.M("intake.cause.quotasOnly"))
		}
		return false
	}
	amounts = amounts[len(amounts)-totals:]
	dirs, files, total := amounts[0], amounts[1], amounts[2]
	first, _ := scan.Cut(path)
	isPadded := strings.Contains(line, "      ") && !scan.ContainsAny(path, "  ", "\t") && !r.isSizeList(line)
	isImpossible := dirs.bytes == 0 && files.bytes != 1 || files.bytes == 0 && total.bytes > 0
	if isImpossible || !r.isAsked() && (r.Echo.IsOther || !strings.Contains(first, "/") && !isPadded) {
		return false
	}
	path = r.UpTo(path, startsCountRow)
	if dirs.bytes == 0 {
		_, policy, _ := strings.Cut(line, " EC:")
		r.addWithLayout(path, total, layout{dataUnits: dataUnitsOf(policy)})
	} else {
		s := r.addEstimate(path, "", int64(files.bytes), total.bytes)
		s.isNested = dirs.bytes > 1 && s.isEstimate
		s.isRounded = files.rounded() || total.rounded()
	}
	return true
}

// cutAmounts fills the free space of amounts with the numbers that a line starts with.
func cutAmounts(line string, amounts []size) (filled []size, rest string) {
	for rest = line; len(amounts) < cap(amounts); {
		word, after := scan.Cut(rest)
		amount, afterAmount, ok := cutSize(strings.TrimPrefix(rest, "-"), hadoopRounding) // a quota can be overdrawn
		switch {
		case ok:
			amounts, rest = append(amounts, amount), afterAmount
		case after != "" && (word == "none" || word == "inf"):
			amounts, rest = append(amounts, size{}), after
		case after != "" && len(amounts) > 0 && (word == "Replicated" || strings.HasPrefix(word, "EC:")):
			rest = after
		default:
			return amounts, rest
		}
	}
	return amounts, rest
}

func startsCountRow(text string) bool {
	amounts, path := cutAmounts(text, make([]size, 0, totals))
	return len(amounts) == totals && strings.HasPrefix(path, "/")
}
