package output

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/explain/advice"
	"splitlens/internal/text/lang"
)

// WriteText writes the verdict, each planner's working and tasks, and the findings.
// If a planner refuses, all the rest is still written, and the error is the first refusal.
func WriteText(ctx context.Context, w io.Writer, job *core.Job, l lang.Lang) error {
	comparisons, sides, err := compareInPairs(ctx, job)
	if err != nil {
		return err
	}
	findings, err := advice.AllFindings(ctx, job, sides)
	if err != nil {
		return err
	}
	if job.Scenario().Source == nil { // mere notes are for imported jobs only
		findings = slices.DeleteFunc(findings, func(f advice.Finding) bool { return f.Level == advice.Note })
	}
	// A problem makes the job fail, so it comes before the numbers. All other findings come after them.
	problems := 0
	for problems < len(findings) && findings[problems].Level == advice.Problem {
		problems++
	}
	p, verdict := printer{bufio.NewWriter(w), l}, comparisons[0].Verdict()
	p.line(l.Say(verdict.Headline))
	if len(verdict.Why) > 0 {
		p.line(l.Say(verdict.Why...))
	}
	p.findings(findings[:problems], sides)
	var refusal error
	for i := range sides {
		p.section(comparisons[i/2], i%2)
		refusal = cmp.Or(refusal, sides[i].Refusal)
	}
	p.findings(findings[problems:], sides)
	return cmp.Or(p.Flush(), refusal)
}

// compareInPairs compares the planners that the job asks for two by two, and an odd one with itself.
func compareInPairs(ctx context.Context, job *core.Job) (all []*explain.Comparison, sides []explain.Side, err error) {
	s := job.Scenario()
	for pair := range slices.Chunk(PlannersOf(s), 2) {
		s.Planners = []string{pair[0], pair[len(pair)-1]}
		job, err = job.With(ctx, s)
		if err != nil {
			return nil, nil, err
		}
		c, err := explain.Compare(ctx, job)
		if err != nil {
			return nil, nil, err
		}
		all, sides = append(all, c), append(sides, c.Sides[:len(pair)]...)
	}
	return all, sides, nil
}

// findings names the planners of each finding that is not about them all.
func (p printer) findings(findings []advice.Finding, sides []explain.Side) {
	for _, f := range findings {
		heading := p.lang.T("text.labelled", f.Level.Label(), f.Title)
		var titles []string
		for _, side := range sides {
			if slices.Contains(f.Planners, side.Planner.Name) {
				titles = append(titles, p.lang.Say(side.Planner.Title))
			}
		}
		if len(titles) > 0 && len(titles) < len(sides) {
			heading += " [" + strings.Join(titles, ", ") + "]"
		}
		p.heading(heading)
		p.indented(p.lang.Say(f.Evidence, f.Remedy))
	}
}
