package model

import (
	"cmp"
	"slices"

	"splitlens/core"
)

// DefaultPair is the planners of a scenario that names none.
var DefaultPair = [2]string{core.Old, core.New}

// PairFor returns the panes for a pasted job: its own planner, then the one that it is mistaken for.
func PairFor(own string) [2]string {
	return [2]string{own, cmp.Or(descriptorOf(own).MistakenFor, DefaultPair[1])}
}

// PairOf returns the two planners that a scenario puts side by side.
func PairOf(s core.Scenario) [2]string {
	switch {
	case len(s.Planners) >= 2:
		return [2]string(s.Planners)
	case len(s.Planners) == 1 && s.Source != nil && s.Source.Planner == s.Planners[0]:
		return PairFor(s.Planners[0])
	case len(s.Planners) == 0 || slices.Contains(DefaultPair[:], s.Planners[0]):
		return DefaultPair
	}
	return [2]string{DefaultPair[1], s.Planners[0]}
}

// PairIn is [PlannerIn] for two planners side by side. Beside Combine or NLine, which belong to the new API too,
// the new API is called TextInputFormat.
func PairIn(s core.Scenario, names [2]string) [2]Planner {
	pair := [2]Planner{PlannerIn(s, names[0]), PlannerIn(s, names[1])}
	for i := range pair {
		if pair[1-i].BuiltOn == pair[i].Name {
			pair[i].Names = namedAs(pair[i].formatName)
		}
	}
	return pair
}
