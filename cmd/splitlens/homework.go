package main

import (
	"context"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
)

// writeReading says how a homework question was read, and which planner it means.
func (c *cli) writeReading() {
	w, r := c.stderr, c.homework
	if c.format == "text" { // there the reading is part of the answer
		w = c.stdout
	}
	writeLine(w, c.lang.T("problem.heading"))
	meant := lang.M("problem.meant", model.PlannerIn(*r.Scenario, r.Planner).InSentence)
	for _, line := range append(r.Account(), meant) {
		writeLine(w, "  "+c.lang.Say(line))
	}
	writeLine(w, "")
}

// writeWorking answers a homework question as the page does.
func (c *cli) writeWorking(ctx context.Context, s core.Scenario) error {
	solved, err := question.SolvePasted(ctx, c.homework, s)
	if err != nil {
		return err
	}
	for line := range strings.Lines(solved.Text(c.lang)) {
		writeLine(c.stdout, strings.TrimSuffix(line, "\n"))
	}
	if solved.Blocks != nil {
		says := lang.M("problem.book.says", solved.Blocks.Value)
		writeLine(c.stdout, c.lang.Plain(append([]lang.Msg{says}, solved.AboutBlocks()...)...))
	}
	return nil
}
