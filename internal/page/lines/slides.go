package lines

import (
	"splitlens/core"
	"splitlens/internal/app"
	"splitlens/internal/ui/workbench"
)

// The names, in [app.App.Pages], of where the presenter is.
const (
	readersPage = "slideReaders"
	recordsPage = "slideRecords"
)

// Slide returns which page of readers is on show, and which page of their records.
func Slide(a *app.App) (readers, records int64) {
	readers = app.ClampPage(a.Pages[readersPage], Of(a).mostReaders(), workbench.ReadersPerSlide)
	return readers, min(a.Pages[recordsPage], Of(a).lastRecordsPage(readers))
}

// advance turns through all records of the readers on show, and then to the next readers.
func (s *State) advance(a *app.App, by int) error {
	readers, records := Slide(a)
	records += int64(by)
	switch {
	case records < 0 && readers > 0:
		readers--
		records = s.lastRecordsPage(readers)
	case records > s.lastRecordsPage(readers) && (readers+1)*workbench.ReadersPerSlide < s.mostReaders():
		readers, records = readers+1, 0
	}
	a.Pages[readersPage], a.Pages[recordsPage] = readers, max(records, 0)
	return nil
}

// plans returns those that have tasks.
func (s *State) plans() (plans []*core.Plan) {
	for i := 0; s.Plans != nil && i < len(s.Plans.Sides); i++ {
		if side := s.Plans.Sides[i]; side.Works() {
			plans = append(plans, side.Plan)
		}
	}
	return plans
}

func (s *State) mostReaders() (most int64) {
	for _, plan := range s.plans() {
		most = max(most, plan.TaskCount())
	}
	return most
}

func (s *State) lastRecordsPage(readers int64) int64 {
	most := 0
	for _, plan := range s.plans() {
		for i := range int64(workbench.ReadersPerSlide) {
			reading, _ := plan.Read(plan.Task(readers*workbench.ReadersPerSlide + i)) // if it fails, it has no records
			most = max(most, len(reading.Records))
		}
	}
	return int64(max(most-1, 0) / workbench.RecordsPerSlide)
}
