package link

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/settings"
)

// TicketName marks a link whose files did not fit. Its value lets the open page that wrote it find them again.
const TicketName = "big"

// Shareable returns s without the settings that no planner reads, which may hold secrets.
func Shareable(s core.Scenario) core.Scenario {
	s.Conf = settings.Relevant(s.Conf)
	return s
}

// WriteScenario returns the pairs of s. Its files are left out if they are those of base, which may be nil.
// If they do not fit, the ticket stands for them, and [Lacks] is true of the result.
func WriteScenario(s core.Scenario, base *core.Scenario, ticket int64) []Pair {
	s = Shareable(s)
	pairs := settingPairs(&s)
	files, fits := filesPair(&s)
	if !fits {
		return append(pairs, Pair{TicketName, strconv.FormatInt(ticket, 36)})
	}
	if base != nil {
		if usual, _ := filesPair(base); usual == files {
			return pairs
		}
	}
	return append([]Pair{files}, pairs...)
}

// ReadScenario applies a scenario's pairs to base, and returns the other pairs.
// A bad value or file is left out alone; problem names the first.
func ReadScenario(base core.Scenario, pairs []Pair) (s core.Scenario, others []Pair, problem error) {
	s = base
	s.Storage = ""
	for i, p := range pairs {
		sameName := func(later Pair) bool { return later.Name == p.Name }
		if (p.Name == "files" || p.Name == "z") && slices.ContainsFunc(pairs[i+1:], sameName) {
			continue // only the last counts, and each could make a million files
		}
		next := s
		known, err := readPair(&next, p)
		switch {
		case !known:
			others = append(others, p)
		case accepted(next):
			s = next
		default:
			err = Damaged(p.Name)
		}
		problem = cmp.Or(problem, err)
	}
	if s.Storage == "" {
		s.Storage = listing.StorageOf(s.Source) // as in a link of release 1
	}
	problem = cmp.Or(problem, dropBadFiles(&s))
	return s, others, problem
}

// accepted reports whether core takes the scenario, apart from its files.
func accepted(s core.Scenario) bool {
	s.Files = nil
	_, err := core.NewJob(context.Background(), s)
	return err == nil
}

// dropBadFiles removes the files that core refuses by name, and returns the first refusal.
func dropBadFiles(s *core.Scenario) (problem error) {
	const mostDropped = 20 // each costs a new index
	for range mostDropped {
		_, err := core.NewJob(context.Background(), *s)
		refusal, named := errors.AsType[*core.ScenarioError](err)
		problem = cmp.Or(problem, err)
		last := -1
		for i, f := range s.Files {
			if named && f.Path == refusal.Subject {
				last = i
			}
		}
		if last < 0 {
			break
		}
		s.Files = slices.Concat(s.Files[:last], s.Files[last+1:])
	}
	return problem
}

// Scenario is a second scenario in a link, each of whose names starts with prefix. Nil is the default.
func Scenario(prefix string, value **core.Scenario) Param {
	write := func() []Pair {
		if *value == nil {
			return nil
		}
		pairs := WriteScenario(**value, nil, 0)
		for i := range pairs {
			pairs[i].Name = prefix + pairs[i].Name
		}
		return pairs
	}
	read := func(pairs []Pair) (others []Pair, problem error) {
		var own []Pair
		for _, p := range pairs {
			if name, ok := strings.CutPrefix(p.Name, prefix); ok {
				own = append(own, Pair{name, p.Value})
			} else {
				others = append(others, p)
			}
		}
		*value = nil
		if own == nil {
			return others, nil
		}
		s, unknown, problem := ReadScenario(core.Scenario{}, own)
		if unknown != nil {
			problem = cmp.Or(problem, Damaged(prefix+unknown[0].Name))
		}
		*value = &s
		return others, problem
	}
	return Param{Write: write, Read: read}
}

// Lacks reports whether the pairs leave out something that did not fit, such as a scenario's files.
func Lacks(pairs []Pair) bool {
	return slices.ContainsFunc(pairs, func(p Pair) bool { return strings.HasSuffix("."+p.Name, "."+TicketName) })
}
