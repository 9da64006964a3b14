package lesson

import (
	"context"
	"math"
	"path"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/schedule"
	"splitlens/internal/text/units"
)

// values holds facts by the last part of their names.
type values map[string]any

func ofScenario(s core.Scenario, subject, property string) any {
	if k, ok := model.KnobNamed(subject); ok && property == "" {
		return k.Amount(k.Value(s))
	}
	if i, ok := numbered(subject, "file", len(s.Files)); ok {
		f := &s.Files[i]
		return values{
			"name": path.Base(f.Path), "size": f.Size(), "bytes": int64(f.Size()), "blocks": blocksOf(s, f),
		}[property]
	}
	if value, ok := s.Conf.Get(property); ok && subject == "conf" {
		return value
	}
	return values{"slop": "1.1", "files": len(s.Files)}[subject+property]
}

func blocksOf(s core.Scenario, f *core.File) int64 {
	return explain.BlocksOf(core.Cut{File: f, BlockSize: s.BlockSizeOf(f)})
}

func (known *facts) ofPlan(key planKey, name string) any {
	if _, tried := known.plans[key]; !tried {
		known.plans[key], _ = key.job.Plan(known.ctx, key.planner)
	}
	plan, term := known.plans[key], core.Term(name)
	if plan == nil {
		return nil
	}
	subject, property, _ := strings.Cut(name, ".")
	switch v, isTerm := plan.Terms[term]; {
	case plan.Exception != nil:
		return values{"error": plan.Exception.Name}[name]
	case isTerm && term.IsSize():
		return core.Bytes(v)
	case isTerm:
		return v
	case name == "count":
		return plan.Count()
	case name == "first":
		return taskLength(plan, units.Tally{})
	case name == "last":
		return taskLength(plan, units.BigTally(plan.Count()).Plus(-1))
	case name == "idle" || strings.HasPrefix(name, "record") || strings.HasPrefix(name, "reader"):
		return ofLines(known.ctx, plan, name)
	}
	if i, ok := numbered(subject, "file", plan.Len()); ok {
		return ofCut(plan.Cut(i), property)
	}
	return nil
}

func ofCut(cut core.Cut, name string) any {
	if cut.Pieces() == 0 {
		return values{"count": 0}[name]
	}
	_, first := cut.Piece(0)
	_, last := cut.Piece(cut.Pieces() - 1)
	return values{
		"count": cut.Pieces(), "first": first, "last": last,
		"splitSize": cut.SplitSize, "ratio": ratio(last, cut.SplitSize),
	}[name]
}

// ratio writes the quotient that Hadoop tests, with enough digits to show on which side of 1.1 it lies.
func ratio(remaining, splitSize core.Bytes) string {
	quotient := float64(remaining) / float64(max(splitSize, 1))
	isShort := quotient*1000 == math.Trunc(quotient*1000) // 1.625 is not rounded either way
	for digits := 2; ; digits++ {
		text := strconv.FormatFloat(quotient, 'f', digits, 64)
		switch shown, _ := strconv.ParseFloat(text, 64); {
		case isShort || shown == quotient:
			return strconv.FormatFloat(quotient, 'f', -1, 64)
		case shown != explain.SplitSlop && shown != 0:
			return text
		}
	}
}

func taskLength(plan *core.Plan, number units.Tally) any {
	for task := range plan.Tasks(number.Big()) {
		return task.Length()
	}
	return nil
}

// ofLines reads the plan's splits until it has the fact: "record2", "reader2", or one of the totals.
func ofLines(ctx context.Context, plan *core.Plan, name string) any {
	wantedText, isText := numbered(name, "record", math.MaxInt)
	wantedReader, isReader := numbered(name, "reader", math.MaxInt)
	var number, records, idle int
	for task := range plan.Tasks(nil) {
		reading, err := plan.Read(task)
		number++
		switch upTo := records + len(reading.Records); {
		case err != nil || core.Yield(ctx) != nil:
			return nil
		case isText && wantedText < upTo:
			return reading.Records[wantedText-records].Text
		case isReader && wantedReader < upTo:
			return number
		case upTo == records:
			idle++
		}
		records += len(reading.Records)
	}
	return values{"records": records, "idle": idle}[name]
}

// ofRun is a fact of one planner's run on the job's cluster.
func (known *facts) ofRun(key planKey, name string) any {
	if _, tried := known.runs[key]; !tried {
		if machines, err := model.ClusterOf(known.ctx, key.job.Scenario()); err == nil {
			known.runs[key], _ = schedule.RunOf(known.ctx, machines, key.job, key.planner)
		}
	}
	run := known.runs[key]
	if run == nil || run.Plan.Exception != nil {
		return nil
	}
	if name == "hosts" && len(run.Tasks) > 0 {
		return namedHosts(run.Input(1))
	}
	return values{
		"time":  schedule.ClockFor(run.Seconds).Say(run.Seconds),
		"tasks": run.Plan.Count(), "waves": int64(run.Waves),
		"starting": run.StartingShare(), "remote": core.Bytes(run.RemoteBytes), "slots": run.SlotsUsed,
	}[name]
}

// ofCluster is a fact of the job's cluster, or which of the lesson's planners ends first on it.
func (known *facts) ofCluster(job *core.Job, name string) any {
	machines, err := model.ClusterOf(known.ctx, job.Scenario())
	if err != nil {
		return nil
	}
	if name != "first" {
		return values{"nodes": len(machines.Members), "slots": machines.AllSlots()}[name]
	}
	switch race, err := schedule.RaceOf(known.ctx, machines, job, known.lesson.Planners()...); {
	case err != nil || race.Verdict == nil:
		return nil
	case race.Verdict.Cause == schedule.Together:
		return "neither"
	default:
		return race.Verdict.Fast.Planner.Name
	}
}
