package intake

import (
	"context"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/problem"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/text/lang"
)

// A Paste is the sources of texts that came together, in their order, and the account of their reading.
type Paste struct {
	sources sourceList
	account scan.Account
}

// A Report says what was made of a paste.
type Report struct {
	Recognised  []lang.Msg  // one for each format found
	Notes       []lang.Msg  // about this paste only; [Assumptions] has what stays true of the scenario
	Unread      []scan.Line // the first lines that were not understood
	UnreadCount int
	Homework    *problem.Reading // if the paste was a question
}

// A Result is a scenario and an account of how it was read.
type Result struct {
	Scenario core.Scenario
	Report

	job *Job
}

// Join returns the paste of both. Of two scenarios the later one stays.
func (p Paste) Join(later Paste) (both Paste) {
	both.account.Add(p.account)
	both.account.Add(later.account)
	if later.sources.has(isScenario) && p.sources.has(isScenario) {
		p.sources = p.sources.without(isScenario)
		both.account.Count("intake.note.earlierScenarios", 1)
	}
	both.sources = slices.Concat(p.sources, later.sources)
	return both
}

// Files returns the number of files in the paste's listings.
func (p Paste) Files() int {
	files, _ := p.sources.size("")
	return files
}

// size counts the listed rows in a format, or in all if that is empty.
func (l sourceList) size(format string) (files, dirs int) {
	for _, s := range l.only(isListing) {
		moreFiles, moreDirs := s.listing.Size(format)
		files, dirs = files+moreFiles, dirs+moreDirs
	}
	return files, dirs
}

// Alone returns the scenario that the paste makes without any earlier job. If it has several runs, the last counts.
func (p Paste) Alone(ctx context.Context) (Result, error) {
	job, changes, err := noJob.Receive(ctx, p)
	if err != nil {
		return Result{}, err
	}
	report := p.Report(job)
	report.Notes = append(changes, report.Notes...)
	return Result{job.scenario, report, job}, nil
}

// Report says what the paste gave, once it is in that job.
func (p Paste) Report(job *Job) Report {
	account := p.Join(Paste{account: job.account}).account
	report := Report{nil, account.Notes(), account.Unread, account.UnreadCount, Homework(p, nil)}
	for _, format := range p.account.Formats {
		used := job.sources.only(p.sources.contains).only(func(s *Source) bool {
			return slices.Contains(s.Formats, format)
		})
		if len(used) > 0 {
			report.Recognised = append(report.Recognised, withDetails("format."+format, used.tally(format, job)))
		}
	}
	return report
}

// tally counts the files, settings and splits that the sources have in a format.
func (l sourceList) tally(format string, job *Job) (counts []lang.Msg) {
	switch files, dirs := l.size(format); {
	case format == scan.FormatScenario:
		return []lang.Msg{lang.M("intake.files", len(l[0].scenario.Files))}
	case dirs > 0:
		return []lang.Msg{lang.M("intake.files", files), lang.M("intake.directories", dirs)}
	case scan.IsListing(format):
		return []lang.Msg{lang.M("intake.files", files)}
	}
	var given []settings.Setting
	for _, s := range l {
		given = append(given, s.Settings...)
	}
	kept := slices.DeleteFunc(settings.Resolve(job.scenario.Conf, given, new(scan.Account)),
		func(s settings.Setting) bool { return s.Format != format })
	if len(kept) > 0 || scan.OneOf(format, scan.FormatXML, scan.FormatProperties) {
		counts = append(counts, lang.M("intake.settings", len(kept)))
	}
	if run := l.combine(); run.Seen() != nil && format == l[0].Formats[0] {
		counts = append(counts, lang.M("intake.seen", run.Counted(*run.Seen())))
	}
	return counts
}
