package lesson

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// facts works out the values that a lesson's texts, choices and claims name, such as "new.count", and caches the plans.
// It lives for one call, and so may hold that call's context.
type facts struct {
	ctx    context.Context
	lesson *Lesson
	jobs   map[string]*core.Job // by variation; nil where the work failed, as in the other two
	plans  map[planKey]*core.Plan
	runs   map[planKey]*schedule.Run
}

type planKey struct {
	job     *core.Job
	planner string
}

func newFacts(ctx context.Context, l *Lesson) *facts {
	return &facts{ctx, l, map[string]*core.Job{}, map[planKey]*core.Plan{}, map[planKey]*schedule.Run{}}
}

// value returns nil for what is no fact, or cannot be worked out.
func (known *facts) value(name string) any {
	variation, rest, hasSlash := strings.Cut(name, "/")
	v, isVariation := known.lesson.Variations[variation]
	if !isVariation || !hasSlash {
		variation, rest, v = "", name, Variation{}
	}
	if _, tried := known.jobs[variation]; !tried {
		known.jobs[variation], _ = core.NewJob(known.ctx, known.lesson.varied(v))
	}
	job := known.jobs[variation]
	subject, property, _ := strings.Cut(rest, ".")
	_, isPlanner := core.PlannerNamed(subject)
	switch ofRun, isOfRun := strings.CutPrefix(property, "run."); {
	case job == nil:
		return nil
	case subject == "cluster":
		return known.ofCluster(job, property)
	case !isPlanner:
		return ofScenario(job.Scenario(), subject, property)
	case isOfRun:
		return known.ofRun(planKey{job, subject}, ofRun)
	}
	return known.ofPlan(planKey{job, subject}, property)
}

// fill writes the facts into a text. It numbers their placeholders and leaves the writing to lang.
// Other braces stay as they are.
func (known *facts) fill(in lang.Lang, text string) string {
	args := []any{"{"}
	pieces := strings.Split(text, "{")
	for i, piece := range pieces[1:] {
		end := max(strings.IndexAny(piece, ":}"), 0)
		if v := known.value(piece[:end]); v != nil && strings.Contains(piece, "}") {
			args = append(args, v)
			pieces[i+1] = strconv.Itoa(len(args)) + piece[end:]
		} else {
			pieces[i+1] = "1}" + piece
		}
	}
	return in.Fill(strings.Join(pieces, "{"), args...)
}

// is reports whether the fact has that value, written as in a link: "2", "132M", "IOException".
func (known *facts) is(name, value string) bool {
	switch v := known.value(name).(type) {
	case nil:
		return false
	case core.Bytes:
		want, err := units.ParseSize(value)
		return err == nil && want == v
	default:
		written := lang.English.Fill("{1}", v)
		return written == value || written == units.Group(value)
	}
}

// rightChoice returns the position of the choice that the lesson names, or of the first whose facts all hold, or -1.
func (known *facts) rightChoice() int {
	byFacts := slices.IndexFunc(known.lesson.Choices, func(choice map[string]string) bool {
		for name, value := range choice {
			if !known.is(name, value) {
				return false
			}
		}
		return true
	})
	return max(known.lesson.Right-1, byFacts)
}

// numbered reads a name such as "file2", and returns the index from 0 if that is under count.
func numbered(name, prefix string, count int) (int, bool) {
	digits, found := strings.CutPrefix(name, prefix)
	n, err := strconv.Atoi(digits)
	return n - 1, found && err == nil && n >= 1 && n <= count
}
