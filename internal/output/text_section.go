package output

import (
	"fmt"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/text/units"
)

// section writes one planner's side of a comparison.
func (p printer) section(c *explain.Comparison, index int) {
	side := c.Sides[index]
	title := p.lang.Say(side.Planner.Title)
	if title != side.Planner.Class {
		title += " (" + side.Planner.Class + ")"
	}
	if !side.Works() {
		p.heading(title)
		p.failure(side)
		return
	}
	p.heading(p.lang.T("text.labelled", title, side.Tasks()))
	for _, line := range c.Working(index, c.Witness) {
		p.indented(line.Formula + p.lang.Say(line.Note))
	}
	if caveat := side.Planner.Caveat; caveat.Key != "" {
		p.indented(p.lang.Say(caveat))
	}
	p.tasks(side.Plan)
}

func (p printer) failure(side explain.Side) {
	if side.Refusal != nil {
		p.indented(p.lang.Say(explain.Problem(side.Refusal)))
		return
	}
	const longestLine = 300
	for line := range strings.SplitSeq(side.Plan.Exception.Error(), "\n") {
		p.indented(explain.Legible(line, longestLine))
	}
	p.indented(p.lang.Say(explain.Problem(side.Plan.Exception)))
}

func (p printer) tasks(plan *core.Plan) {
	listed := 0
	for task := range plan.Tasks(nil) {
		listed++
		if listed > MaxListed {
			p.indented(p.lang.T("text.truncated", MaxListed))
			return
		}
		number := "#" + strconv.Itoa(listed)
		for _, part := range task.Parts {
			size := units.Size(part.Length)
			p.indented(fmt.Sprintf("%-4s %s:%d+%d  %s", number, part.File.Path, part.Start, part.Length, size))
			number = ""
		}
	}
}
