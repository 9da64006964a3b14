package intake

import (
	"bufio"
	"context"
	"io"
	"iter"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/text/lang"
)

// A Question is one scenario to answer, or the reason why it could not be read.
type Question struct {
	Scenario core.Scenario // with an error, at most its ID
	Source   string
	Line     int // where it starts; 0 if it was made of pastes
	Err      error

	job *Job // if it was made of pastes
}

// Ask returns the question that a paste makes, whose reading goes to note unless that is nil.
// Pastes without any file make no question; a scenario file is taken as it is written.
func Ask(ctx context.Context, p Paste, note func(Result)) Question {
	result, err := p.Alone(ctx)
	if err != nil {
		return Question{Err: err}
	}
	if note != nil {
		note(result)
	}
	if LacksListing(result.Scenario) && !p.sources.has(isScenario) {
		return Question{Err: lang.M("intake.noListing")}
	}
	return Question{Scenario: result.Scenario, job: result.job}
}

func askTexts(ctx context.Context, note func(Result), texts ...Text) Question {
	p, err := Parse(ctx, texts...)
	if err != nil {
		return Question{Err: err}
	}
	return Ask(ctx, p, note)
}

// With returns the question with settings that come after all others. A store's block size reaches its listed files.
func (q Question) With(ctx context.Context, conf core.Conf) Question {
	if q.Err != nil || len(conf) == 0 {
		return q
	}
	for _, setting := range conf {
		q.Scenario.Conf = append(q.Scenario.Conf.Without(setting.Key), setting)
	}
	if q.job == nil || !q.job.has(isListing) {
		listing.ApplyStoreSetting(&q.Scenario, conf)
		return q
	}
	job, err := q.job.Edited(q.Scenario, false).build(ctx, scan.Account{})
	return Question{Scenario: job.Scenario(), Err: err}
}

// Unread says which of the settings nothing reads, and what may have been meant.
func Unread(conf core.Conf) (notes []lang.Msg) {
	relevant := settings.Relevant(conf)
	for _, s := range conf {
		if slices.Contains(relevant, s) {
			continue
		}
		if meant, ok := settings.NearestKey(s.Key); ok {
			notes = append(notes, lang.M("intake.note.mistyped", scan.Shorten(s.Key), meant))
		} else {
			notes = append(notes, lang.M("intake.note.notRead", scan.Shorten(s.Key)))
		}
	}
	return notes
}

// Each returns what texts ask: every scenario in them if they are all scenario files or JSON Lines,
// and else the one that they make together, as [Ask] does.
func Each(ctx context.Context, texts []Text, note func(Result)) iter.Seq[Question] {
	return func(yield func(Question) bool) {
		if slices.ContainsFunc(texts, func(t Text) bool { return !holdsScenarios(t) }) {
			yield(askTexts(ctx, note, texts...))
			return
		}
		for _, t := range texts {
			if !stream(ctx, t.Name, bufio.NewReader(Decoded(t.Reader())), yield) {
				return
			}
		}
	}
}

// EachIn is [Each] for one text that is still arriving, and has about size bytes if that is not 0.
// JSON Lines may be of any length.
func EachIn(ctx context.Context, name string, r io.Reader, size int64, note func(Result)) iter.Seq[Question] {
	return func(yield func(Question) bool) {
		in := bufio.NewReaderSize(Decoded(r), headLength)
		if startsScenarios(in) {
			stream(ctx, name, in, yield)
		} else {
			yield(askTexts(ctx, note, Text{Name: name, Size: size, Open: func() io.Reader { return in }}))
		}
	}
}
