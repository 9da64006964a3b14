package problem

import (
	"splitlens/internal/intake/problem"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// mostListed is how many doubts, or values in doubt, are offered at once. More come up as those are settled.
const mostListed = 4

// drawDoubts asks about each doubt, with a button for each way to settle it.
func drawDoubts(p *ui.Page, doubts []*problem.Doubt) m.Node {
	var items m.Group
	for _, d := range doubts[:min(len(doubts), mostListed)] {
		items = append(items, m.El("li.stack", m.El("p", p.Say(d.Message)), m.El("div.actions", drawWays(p, d))))
	}
	reword := p.ButtonAs("#reword.link", "problem.reword", Edit.With(true))
	return card("doubts", p.T("problem.doubts"), nil, m.El("ul.stack", items), m.El("p", reword))
}

// drawWays draws the buttons that settle a doubt. It has none if it takes a size, or other words.
func drawWays(p *ui.Page, d *problem.Doubt) (buttons m.Group) {
	r := d.Reading
	offer := func(label lang.Msg, c problem.Corrections) {
		buttons = append(buttons, m.El("button", ui.Does(Correct.With(c.String())), ui.Once(), p.Say(label)))
	}
	offerValues := func(topic problem.Topic) {
		for _, value := range topic.Values() {
			offer(valueLabel(topic, value), r.Corrections.WithValue(topic, value))
		}
	}
	// Whether a role settles a doubt about the files depends on the rest of the text, so it is tried.
	isAboutFiles := d.Cause == problem.UnevenFiles || d.Cause == problem.MissingCount
	offerRole := func(key string, mark *problem.Mark, role problem.Role) {
		c := r.Corrections.WithRole(mark.Span, role)
		if !isAboutFiles || len(problem.Read(r.Text, c).Doubts) < len(r.Doubts) {
			offer(lang.M(key, r.Words(mark.Span)), c)
		}
	}
	switch d.Cause {
	case problem.UnclearAPI, problem.HintNeedsAPI:
		offerValues(problem.API)
	case problem.UnclearCompression:
		offerValues(problem.Compression)
	case problem.NoRole:
		for _, role := range d.Marks[0].Roles {
			offer(role.Label(), r.Corrections.WithRole(d.Marks[0].Span, role))
		}
	case problem.TwoValues:
		for _, kept := range d.Marks[:min(len(d.Marks), mostListed)] {
			offer(lang.M("problem.way.keep", r.Words(kept.Span)), keeping(d, kept))
		}
	case problem.UnevenFiles, problem.MissingCount:
		if size := d.Marks[len(d.Marks)-1]; size.IsSize && len(d.Marks) <= 2 {
			asFile := "problem.way.each"
			if d.Cause == problem.MissingCount {
				asFile = "problem.way.oneFile"
			}
			offerRole(asFile, size, problem.FileSize)
			offerRole("problem.way.shared", size, problem.SharedSize)
		}
		if !d.Marks[0].IsSize {
			offerRole("problem.way.ignore", d.Marks[0], problem.NotNeeded)
		}
	case problem.NotModelled, problem.OtherQuestion, problem.MissingValue, problem.BadValue:
		offerRole("problem.way.ignore", d.Marks[0], problem.NotNeeded)
	}
	return buttons
}

// keeping marks all the words in doubt but one as not needed.
func keeping(d *problem.Doubt, kept *problem.Mark) problem.Corrections {
	c := d.Reading.Corrections
	for _, mark := range d.Marks {
		if mark != kept {
			c = c.WithRole(mark.Span, problem.NotNeeded)
		}
	}
	return c
}
