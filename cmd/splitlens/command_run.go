package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"text/tabwriter"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/intake"
	"splitlens/internal/model"
	"splitlens/internal/output"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
	"splitlens/internal/ui/workbench"
)

// answerRun answers `splitlens run` for one scenario. In JSON it writes one line even if there is no answer.
func (c *cli) answerRun(ctx context.Context, q intake.Question) (problem lang.Msg) {
	written := false
	problem = output.WriteAnswers(ctx, q, c.stdout, func(ctx context.Context, w io.Writer, job *core.Job) error {
		machines, err := model.ClusterOf(ctx, job.Scenario())
		if err != nil {
			return err
		}
		race, err := schedule.RaceOf(ctx, machines, job, output.PlannersOf(job.Scenario())...)
		if err != nil {
			return err
		}
		written = true
		return cmp.Or(c.writeRace(w, race, q.Scenario.ID), race.Refusal())
	})
	if c.format == "json" && !written {
		output.WriteProblemJSON(c.stdout, q.Scenario.ID, problem)
	}
	return problem
}

func (c *cli) writeRace(w io.Writer, race *schedule.Race, id string) error {
	switch c.format {
	case "json":
		for _, run := range race.Runs() {
			for _, note := range run.Notes() {
				c.say("cli.note", note)
			}
		}
		return race.WriteJSON(w, id)
	case "svg":
		return workbench.WriteRaceSVG(w, race, c.lang)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	say := func(text string) { _, _ = fmt.Fprintln(table, text) } // Flush reports the first failure
	say(c.lang.Say(race.Sentence()))
	say(c.lang.Say(race.Assumptions()))
	say(c.lang.T("run.model"))
	for _, side := range race.Sides {
		if side.Run == nil {
			say("\n" + c.lang.T("run.text.title", side.Planner.Title, side.Failure()))
			continue
		}
		say("\n" + c.lang.T("run.text.title", side.Planner.Title, race.Clock().Say(side.Run.Seconds)))
		c.writeRun(side.Run, func(text string) { say("  " + text) })
	}
	return table.Flush()
}

func (c *cli) writeRun(run *schedule.Run, say func(string)) {
	say(c.lang.Say(run.Summary()))
	for _, note := range run.Notes() {
		say(c.lang.Say(note))
	}
	for _, counter := range run.Counters() {
		say(counter.String())
	}
	if len(run.Tasks) > 0 {
		say("task\tnode\tslot\tstart\tend\tlength\tremote") // the names of the JSON's fields
	}
	for i, t := range run.Tasks {
		node := explain.Legible(run.Cluster.Members[t.Node].Name, 80)
		length, remote := units.Size(t.Length), units.Size(t.Remote)
		say(fmt.Sprintf("#%d\t%s\t%d\t%.3f\t%.3f\t%s\t%s", i+1, node, t.Slot, t.Start, t.End, length, remote))
	}
}
