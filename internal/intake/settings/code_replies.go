package settings

import (
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// A question is a call whose result is printed after the code.
type question struct {
	key string  // the setting that it asks for
	of  dataset // or else, whose partitions it counts
}

// ask reports whether the call at that place of a chain is a question.
func (r *Reader) ask(d dataset, chain []call, at int) bool {
	const mostAsked = 20
	q, c := question{of: d}, chain[at]
	key, _ := r.valueOf(c.argument(0))
	asksSize := c.name == "partitions" && at+1 < len(chain) && scan.OneOf(chain[at+1].name, "size", "length")
	switch {
	case c.name == "defaultParallelism":
		q.key = keyParallelism
	case c.name == "master" && c.arguments == nil:
		q.key = keyMaster
	case c.name == "get" && (tellsCores(key) || Matters(key) && r.whyUnread(chain[:at], c.name, key) == ""):
		q.key = key
	case c.name != "getNumPartitions" && !asksSize:
		return false
	case d.stage == unknown && at > 1 && scan.OneOf(chain[at-1].name, "rdd", "javaRDD"): // of a DataFrame
		r.see(model.Call, "rdd")
	}
	r.asked = append(r.asked[max(len(r.asked)-mostAsked, 0):], q)
	if c.name != "get" { // Hadoop's Configuration has that method too
		r.seeSpark()
	}
	return true
}

// printed returns the value in "5", "# 5", "res0: Int = 5", "Out[3]: '64m'" or "Partitions: 5".
func printed(line string) (value string, ok bool) {
	line = strings.TrimSpace(scan.PlainPunctuation(line))
	label := line[:strings.LastIndexAny(line, " :=#")+1]
	value = strings.Trim(line[len(label):], `'"`)
	isLabelled := !strings.Contains(label, ".") && scan.ContainsAny(strings.ToLower(label),
		": int = ", ": string = ", "out[", "partition", "parallelism", "cores", "分区", "prints", "output", "=>")
	isValue := scan.StartsLike(value, "0") || scan.HasAnyPrefix(value, "local", "yarn")
	return value, isValue && (isLabelled || strings.Trim(label, "#/ ") == "")
}

// reply reads a line that answers a question.
// If fewer lines follow than there are questions, they answer the last ones.
func (r *Reader) reply(line string) bool {
	if _, ok := printed(line); !ok || len(r.asked) == 0 {
		isResult := scan.StartsLike(strings.TrimPrefix(line, "val "), "res0")
		return len(r.datasets) > 0 && (isResult || strings.Contains(line, ": org.apache.spark."))
	}
	r.enter(Code)
	replies := 1
	for next := range strings.Lines(r.Rest) {
		if _, ok := printed(next); !ok || replies == len(r.asked) {
			break
		}
		replies++
	}
	asked := r.asked[len(r.asked)-replies:]
	if !r.answer(asked[0], line) {
		return false
	}
	r.asked = asked[1:]
	return true
}

func (r *Reader) answer(q question, line string) bool {
	value, ok := printed(line)
	n, isNumber := scan.Natural(value)
	switch {
	case !ok || !isNumber && q.key == "":
		return false
	case q.key != "":
		r.set(q.key, value, byCode)
	case q.of.stage == reshaped:
		r.Count("intake.note.reshaped", 1)
	default:
		r.piece.Count, r.piece.IsStale = &n, false
		if q.of.stage == scanned {
			r.piece.Reads = []Read{q.of.Read}
		}
	}
	r.recognise(scan.FormatCode)
	return true
}
