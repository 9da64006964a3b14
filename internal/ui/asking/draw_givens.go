package asking

import (
	"slices"
	"strings"

	"splitlens/internal/teach/question"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	m "splitlens/internal/ui/markup"
)

// Givens lists all that a question's answer depends on. filesClass is a CSS class for the row of files.
func Givens(p *ui.Page, list question.Givens, filesClass string) m.Node {
	row := func(class, key string, items m.Group, pager m.Node) m.Node {
		return m.El("div"+class, m.El("dt", p.T(key)), m.El("dd", m.El("ul", items), pager))
	}
	const perPage, perSlide = 40, 8
	settings := paged(p, "givenSettings", len(list.Settings), perPage, perSlide)
	files := paged(p, "givenFiles", len(list.Files), perPage, perSlide)
	return m.El("dl.givens",
		m.If(list.Planners != nil, row("", "givens.planners", Items(p, list.Planners), nil)),
		row("", "givens.settings", Items(p, ui.OnPage(settings, list.Settings)), p.Pager(settings)),
		row(filesClass, "givens.files", givenFiles(p, ui.OnPage(files, list.Files), list.Unlisted), p.Pager(files)))
}

// paged is the paging of a list, which has fewer items on a slide.
func paged(p *ui.Page, name string, items int, perPage, perSlide int64) ui.Paging {
	if p.Present {
		perPage = perSlide
	}
	return p.Paged(name, int64(items), perPage)
}

func givenFiles(p *ui.Page, files []question.GivenFile, unlisted int) (items m.Group) {
	for _, f := range files {
		// The replicas are one text, since a file can have thousands of blocks.
		replicas := m.El("span.replicas", m.Text(strings.Join(plain(p.Lang, f.Replicas...), "\n")))
		items = append(items, m.El("li", p.Say(f.Says), m.If(f.Replicas != nil, replicas)))
		if f.Lines != nil { // a space within the text shows as ␣
			items = append(items, m.El("li.text", m.El("samp", m.Text(strings.Join(f.Lines, " ")))))
		}
	}
	return append(items, m.If(unlisted > 0, m.El("li", p.T("givens.unlisted", unlisted))),
		m.If(items == nil, m.El("li", p.T("givens.noFiles"))))
}

func plain(l lang.Lang, messages ...lang.Msg) (texts []string) {
	for _, message := range messages {
		texts = append(texts, l.Plain(message))
	}
	return texts
}

// Items is the items of a list.
func Items(p *ui.Page, messages []lang.Msg) (items m.Group) {
	for _, message := range messages {
		items = append(items, m.El("li", p.Say(message)))
	}
	return items
}

// GivensInBrief is the givens on one line, for a solution or a mark that stands without its question.
func GivensInBrief(p *ui.Page, list question.Givens) m.Node {
	const mostParts = 12
	parts := plain(p.Lang, list.Planners...)
	for _, f := range list.Files[:min(len(list.Files), mostParts+1)] {
		parts = slices.Concat(parts, plain(p.Lang, f.Says), plain(p.Lang, f.Replicas...), f.Lines)
	}
	settings := list.Settings[:len(list.Settings)-1] // the last says that the rest are the defaults
	parts = append(parts, plain(p.Lang, settings...)...)
	if len(parts) > mostParts {
		parts = append(parts[:mostParts], "…")
	}
	return m.El("p.hint", m.Text(strings.Join(parts, " · ")))
}
