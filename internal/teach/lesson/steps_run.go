package lesson

import (
	"splitlens/core"
	"splitlens/internal/schedule"
	"splitlens/internal/text/lang"
)

// run shows the pane's tasks waiting, the hosts of a split that spans blocks, the first wave, and then the rest.
func (s *script) run() {
	why := s.whyWhole()
	if s.drawn.Counted { // they are waiting in the question's picture already
		s.add("count")
	} else {
		s.count(why...)
		why = nil
	}
	run := s.Scene.Race.Sides[s.Pane].Run
	if run == nil {
		return
	}
	if len(run.Tasks) > 0 && !run.Plan.Planner.Packs && run.Plan.Cut(0).Kind == core.Splittable {
		if first := run.Input(1); len(first.Reads) > 1 && len(first.Hosts) > 0 && !run.InObjectStore() {
			s.drawn.Task = first.Number
			s.add("hosts", lang.M("run.lesson.hosts", len(first.Reads), namedHosts(first)))
		}
	}
	if run.Waves > 1 && !run.Estimated {
		firstEnd := run.Seconds
		for _, task := range run.Tasks {
			firstEnd = min(firstEnd, task.End)
		}
		s.drawn.Seconds = firstEnd
		s.add("wave", lang.M("lesson.firstWave", run.SlotsUsed, run.Cluster.AllSlots()))
	}
	s.drawn.Seconds = run.Seconds
	s.add("run", append(why, run.Headline())...)
}

// whyWhole says why the longest file that cannot be split stays whole, if it is longer than a block.
func (s *script) whyWhole() []lang.Msg {
	var longest core.Cut
	for _, cut := range s.cuts() {
		if cut.Kind == core.Unsplittable && cut.File.Size() > cut.BlockSize &&
			(longest.File == nil || cut.File.Size() > longest.File.Size()) {
			longest = cut.Cut
		}
	}
	if longest.File == nil {
		return nil
	}
	return []lang.Msg{s.plannersClaim(longest)}
}

func namedHosts(in *schedule.Input) []string {
	const most = 5
	if len(in.Hosts) > most {
		return append(in.Hosts[:most:most], "…")
	}
	return in.Hosts
}
