package advice

import (
	"slices"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// mostGuesses limits the variants named: with a small count, many match by chance.
const mostGuesses = 3

// A guesser looks for variants of the job that give the log's numbers, and differ only in what the paste does not say.
type guesser struct {
	*review
	suspect explain.Side
	count   int64 // the log's
	guesses []Fix // the label of each is a sentence on the variant
}

// guessAtCount looks for changes that would give the log's count, the likeliest first. The suspects are the sides
// that may have the job's planner. Each cause is tried on them in turn, until it fits one.
func (r *review) guessAtCount(suspects []explain.Side) []Fix {
	g := &guesser{review: r, count: *r.source.Count}
	for _, cause := range []func(){
		g.byUnreadFlags, g.byHint, g.byCores, g.byRecursion, g.byChoice,
		g.byBlockSize, g.byOtherPlanner, g.byPacking, g.byAnySetting,
	} {
		before := len(g.guesses)
		for i := 0; i < len(suspects) && len(g.guesses) == before && before < mostGuesses; i++ {
			g.suspect = suspects[i]
			cause()
		}
	}
	return g.guesses
}

// try keeps the change as a guess if it makes the planner give the log's numbers.
// The message gets the planner, the count, and then args.
func (g *guesser) try(d model.Planner, change edit, key string, args ...any) bool {
	plan := g.planVariant(d, change(g.scenario))
	fits := hasCount(plan, &g.count) && g.hasLoggedFiles(plan)
	if fits {
		g.guesses = append(g.guesses, Fix{lang.M(key, append([]any{d.InSentence, g.count}, args...)...), change})
	}
	return fits
}

// byUnreadFlags is for links of release 2, which hold such flags as if Hadoop had read them.
func (g *guesser) byUnreadFlags() {
	if g.source.Unread == nil && (g.assumes(model.AssumedNoTool) || g.assumes(model.AssumedLateFlags)) {
		g.try(g.suspect.Planner, withoutSettings, "advice.guess.unreadFlags")
	}
}

func withoutSettings(s core.Scenario) core.Scenario {
	for _, k := range model.Knobs {
		if k.IsSetting() {
			s = k.Clear(s)
		}
	}
	s.Conf = s.Conf.Without(core.KeyRecursive)
	return s
}

func (g *guesser) byHint() {
	if g.assumes(model.AssumedHintUnknown) && g.suspect.Planner.ReadsKnob(model.MapsKnob) {
		g.solve("advice.guess.hint", model.MapsKnob)
	}
}

func (g *guesser) byCores() {
	if !explain.IsUnknown(model.CoresKnob, g.scenario) || !g.suspect.Planner.ReadsKnob(model.CoresKnob) {
		return
	}
	// Spark aims at one partition for each core, so the count itself is the best bet.
	for _, cores := range []int64{g.count, 1, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128} {
		if g.try(g.suspect.Planner, setting(model.CoresKnob, cores), "advice.guess.cores", cores) {
			return
		}
	}
}

func (r *review) mayBeRecursive(d model.Planner) bool {
	_, isSaid := d.Sees(r.scenario).Conf.Get(core.KeyRecursive)
	return !isSaid && slices.Contains(d.Reads, core.KeyRecursive)
}

func (g *guesser) byRecursion() {
	if g.mayBeRecursive(g.suspect.Planner) {
		g.try(g.suspect.Planner, recursive, "advice.guess.recursive")
	}
}

// byChoice tries the other values of a choice that a site's own files can make, such as Hive's input format.
func (g *guesser) byChoice() {
	for _, choice := range g.suspect.Planner.Choices {
		_, isSaid := g.scenario.Conf.Get(choice.Key)
		for _, value := range choice.Values {
			isOpen := choice.Key != "" && !isSaid && value != choice.Value
			if isOpen && g.try(g.suspect.Planner, choosing(choice, value), "advice.guess.choice", choice.Key, value) {
				return
			}
		}
	}
}

func (g *guesser) byBlockSize() {
	if !g.assumes(model.AssumedBlockSize) {
		return
	}
	sizes, key := g.blockSizesThatGive(g.suspect.Planner, &g.count), "advice.guess.block"
	if len(sizes) == 1 && !g.ranOut {
		key = "advice.guess.onlyBlock"
	}
	if sizes != nil {
		g.try(g.suspect.Planner, setting(model.BlockKnob, sizes[0]), key, core.Bytes(sizes[0]))
	}
}

func (g *guesser) byOtherPlanner() {
	if d := g.suspect.Planner; d.Name != knownPlanner(g.scenario) {
		g.try(model.PlannerIn(g.scenario, d.MistakenFor), asOwn(d.MistakenFor), "advice.guess.planner")
	}
}

// byPacking tries a packer that is built on the suspect, since both write the same lines to a log.
// Code or a job.xml would have named it.
func (g *guesser) byPacking() {
	packer := model.PlannerIn(g.scenario, g.suspect.Planner.Packer)
	gotFewer := g.suspect.Works() && g.suspect.Plan.TaskCount() > g.count
	wouldBeNamed := slices.Contains(g.source.Formats, "code") || slices.Contains(g.source.Formats, "xml")
	if !gotFewer || packer.BuiltOn != g.suspect.Planner.Name || wouldBeNamed {
		return
	}
	usePacker := asOwn(packer.Name)
	if g.try(packer, usePacker, "advice.guess.planner") || packer.SizeKnob.IsSet(g.scenario) {
		return
	}
	for _, size := range usualBlockSizes {
		if g.try(packer, then(usePacker, setting(packer.SizeKnob, size)), "advice.guess.packing", core.Bytes(size)) {
			return
		}
	}
}

// asOwn returns the edit that makes a planner the job's own, and shows it.
func asOwn(planner string) edit {
	return then(showing(planner), func(s core.Scenario) core.Scenario {
		s.Source = new(sourceOf(s))
		s.Source.Planner = planner
		return s
	})
}

// byAnySetting is the last resort, since some setting gives nearly any count. A submitted job.xml leaves none out.
func (g *guesser) byAnySetting() {
	if g.guesses == nil && !g.assumes(model.AssumedHintUnknown) {
		g.solve("advice.guess.setting", model.Knobs...)
	}
}

// solve looks for values of those knobs that give the count, and leaves alone every one that the paste has set.
func (g *guesser) solve(key string, knobs ...model.Knob) {
	if !g.suspect.Works() {
		return
	}
	solution, _ := Solve(g.ctx, g.job, g.suspect, Goal{Tasks: g.count}) // after an error, no offer is tried
	contradicts := func(c model.Change) bool { return c.Knob.IsSet(g.scenario) || !slices.Contains(knobs, c.Knob) }
	for _, offer := range solution.Offers {
		apply := func(s core.Scenario) core.Scenario { return model.ApplyChanges(s, offer.Changes) }
		isOpen := solution.Remarks == nil && !slices.ContainsFunc(offer.Changes, contradicts)
		if isOpen && g.try(g.suspect.Planner, apply, key, offer.Summary()) {
			return
		}
	}
}
