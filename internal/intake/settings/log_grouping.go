package settings

import (
	"cmp"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// groupingMessage reads how an engine grouped the splits of a query's first vertex.
func (r *Reader) groupingMessage(m message) bool {
	g := r.grouping
	switch tasks, isProgress := m.progress(); {
	case m.has("Number of input splits:") && m.has(" available slots"):
		g.Splits = m.number("Number of input splits:")
		g.Slots, g.Waves = int64(m.decimalBefore(" available slots")), m.decimalBefore(" waves")
		g.Desired = int64(float32(g.Slots) * float32(g.Waves))
	case m.has("overridden by config to:"):
		g.Limit, g.Desired = model.LimitCount, m.number("overridden by config to:")
		g.Slots, g.Waves = 0, 0
	case m.has("Desired splits:"):
		g.Limit, g.LimitBytes = model.LimitMax, core.Bytes(m.number("Max splitLength:"))
		if m.has("too large") {
			g.Limit, g.LimitBytes = model.LimitMin, core.Bytes(m.number("Min splitLength:"))
		}
		g.Desired, g.Revised = m.number("Desired splits:"), m.number("New desired splits:")
		g.Total, g.Splits = core.Bytes(m.number("Total length:")), cmp.Or(g.Splits, m.number("Original splits:"))
	case m.has("Using original number of splits:"):
		g.Limit, g.LimitBytes, g.Revised = model.LimitOriginal, 0, 0
		g.Tasks = m.number("Using original number of splits:")
		g.Splits, g.Desired = cmp.Or(g.Splits, g.Tasks), cmp.Or(g.Desired, m.number("desired splits:"))
	case m.has("Number of splits desired:"):
		g.Desired, g.Tasks = cmp.Or(g.Desired, m.number("Number of splits desired:")), m.number("created:")
		g.Splits = cmp.Or(g.Splits, m.number("splitsProcessed:"))
	case m.has("Original split count is "):
		if r.isOfFirstVertex(m) { // a table's buckets are grouped one by one
			r.buckets.Splits += m.number("Original split count is ")
			r.buckets.Tasks += m.number("grouped split count is ")
		}
		g.Splits, g.Tasks = max(g.Splits, r.buckets.Splits), r.buckets.Tasks
	case m.has("Number of split groups:"):
		g.Tasks = m.number("Number of split groups:")
	case isProgress:
		g.Tasks = cmp.Or(tasks, g.Tasks)
	case !model.Recognise(model.LogLine, string(m)).Groups():
		return false
	}
	r.piece.AddEvidence(model.OfGrouping())
	if r.isOfFirstVertex(m) && g != r.grouping {
		r.grouping, r.piece.Grouping = g, g
	}
	return true
}

// isOfFirstVertex is true of a message that names no other map vertex than the log's first.
func (r *Reader) isOfFirstVertex(m message) bool {
	vertex := m.number("Map ")
	r.firstVertex = cmp.Or(r.firstVertex, vertex)
	return vertex == 0 || vertex == r.firstVertex
}

// progress returns the total of tasks in a line of the console: "Map 1: 0(+3)/32", or a row of its table.
func (m message) progress() (tasks int64, ok bool) {
	vertex := m.after("Map ")
	if !scan.StartsLike(vertex, "0") {
		return 0, false
	}
	done, hasColon := strings.CutPrefix(strings.TrimLeft(vertex, digits), ": ")
	done = firstWord(done)
	if hasColon && strings.Contains(done, "/") && strings.Trim(done, digits+"()+-,/") == "" {
		return message(done).number("/"), true
	}
	for _, status := range []string{" INITIALIZING", " INITED", " RUNNING", " SUCCEEDED", " FAILED", " KILLED"} {
		if strings.HasPrefix(string(m), "Map ") && m.has(status) {
			return m.number(status), true
		}
	}
	return 0, false
}

// decimalBefore returns the number that stands before a label, or 0.
func (m message) decimalBefore(label string) float64 {
	const largest = 1e9
	start := before(string(m), label)
	n, err := strconv.ParseFloat(start[len(strings.TrimRight(start, digits+".")):], 64)
	if err != nil || n > largest {
		return 0
	}
	return n
}
