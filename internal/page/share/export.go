package share

import (
	"bytes"
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"strings"

	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/output"
	"splitlens/internal/schedule"
	"splitlens/internal/ui"
	"splitlens/internal/ui/picture"
)

// A Format is a kind of export.
type Format string

// The formats.
const (
	SVG  Format = "svg"
	PNG  Format = "png"
	CSV  Format = "csv"
	JSON Format = "json"
)

// Java names the export of a program that prints the splits. It is no [Format], because it is not offered while a
// question hides its answer.
const Java = "java"

// Formats lists those that every view offers, in the order of the dialog.
var Formats = []Format{SVG, PNG, CSV, JSON}

// The actions.
var (
	// Export downloads what the page shows.
	Export = app.NewAction("export", func(a *app.App, format Format) error {
		a.Dialog = ""
		a.Enqueue(func(a *app.App) app.Work { return exportWork(ui.PageOf(a), format) })
		return nil
	})
	// CopyPicture puts the picture on the clipboard. It cannot wait its turn, as a browser allows it only at a click.
	CopyPicture = app.NewCommand("copyPicture", func(a *app.App) error {
		a.Ask(app.Clipboard{Button: copyButton, Picture: poster(ui.PageOf(a))})
		return nil
	})
)

const copyButton = "picture"

// poster returns the open view as an SVG file. It is drawn by the function that draws it on the screen.
func poster(p *ui.Page) string {
	colours := model.PairClass([2]string(p.Result.Names()))
	return picture.Poster(p.Main().Draw(p), colours, p.Lang)
}

// exportWork downloads what the page shows, which is only the question while the answer is hidden.
func exportWork(p *ui.Page, format Format) app.Work {
	if format == SVG || format == PNG {
		name, svg := "splitlens."+string(format), []byte(poster(p))
		return app.Now(save(app.Download{Name: name, Type: "image/svg+xml", Data: svg, AsPNG: format == PNG}))
	}
	plans, language, hidden := p.Result.Comparison, p.Lang, p.Hidden()
	var race *schedule.Race
	if shows := p.Main().Shows; shows != nil {
		plans, race = shows(p)
	}
	return func(ctx context.Context) (_ app.Finish, err error) {
		var out bytes.Buffer
		file := app.Download{Name: "splitlens-splits.csv", Type: "text/csv;charset=utf-8"}
		switch {
		case format == JSON:
			file.Name, file.Type = "splitlens-scenario.json", "application/json"
			err = writeScenario(ctx, &out, link.Shareable(plans.Job.Scenario()))
		case format == Java:
			file.Name, file.Type = output.JavaFileName, output.JavaType
			err = output.WriteJava(ctx, &out, plans.Job)
		case hidden:
			file.Name = "splitlens-files.csv"
			err = writeFileList(&out, plans.Job.Scenario())
		default:
			say := func(refusal error) string { return language.Say(explain.Problem(refusal)) }
			err = output.WriteSpreadsheet(ctx, &out, outcomesOf(plans, race), say)
		}
		file.Data = out.Bytes()
		return save(file), err
	}
}

func save(file app.Download) app.Finish {
	return func(a *app.App) error {
		a.Ask(file)
		return nil
	}
}

// outcomesOf returns each planner on the screen once, with its run if a race is shown.
// A run has a plan of its own, made after the replicas were placed.
func outcomesOf(plans *explain.Comparison, race *schedule.Race) (all output.Outcomes) {
	for i, side := range plans.Sides {
		outcome := output.Outcome{Planner: side.Planner.Name, Plan: side.Plan, Refusal: side.Refusal}
		if race != nil && i < len(race.Sides) && race.Sides[i].Run != nil {
			outcome.Run = race.Sides[i].Run
			outcome.Plan = outcome.Run.Plan
		}
		if i == 0 || outcome.Planner != all[0].Planner && (race == nil || i < len(race.Sides)) {
			all = append(all, outcome)
		}
	}
	return all
}

// writeFileList writes the files as a listing that can be pasted again.
func writeFileList(out *bytes.Buffer, s core.Scenario) error {
	rows := [][]string{{"\ufeffpath", "length", "blockSize"}} // Excel needs the byte-order mark to read Chinese
	for _, f := range s.Files {
		if !f.Dir {
			blockSize := ui.Decimal(int64(*cmp.Or(f.BlockSize, s.BlockSize, new(core.DefaultBlockSize))))
			rows = append(rows, []string{output.TextCell(f.Path), ui.Decimal(int64(f.Size())), blockSize})
		}
	}
	return csv.NewWriter(out).WriteAll(rows)
}

// writeScenario writes a scenario with one file on each line, in pieces so that the browser gets its turns.
func writeScenario(ctx context.Context, out *bytes.Buffer, s core.Scenario) error {
	const filesField = "\n  \"files\": ["
	files := s.Files
	s.Version, s.Files = 1, []core.File{}
	frame, err := json.MarshalIndent(s, "", "  ")
	before, after, _ := strings.Cut(string(frame), filesField)
	out.WriteString(before + filesField)
	separator := "\n    "
	for i := 0; i < len(files) && err == nil; i++ {
		var line []byte
		line, err = files[i].MarshalJSON()
		out.WriteString(separator)
		out.Write(line)
		separator = ",\n    "
		if i%1024 == 0 && err == nil {
			err = core.Yield(ctx)
		}
	}
	out.WriteString("\n  " + after + "\n")
	return err
}
