package builder

import (
	"strconv"
	"strings"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
	"splitlens/internal/ui/classroom"
	m "splitlens/internal/ui/markup"
)

func outline(p *ui.Page) m.Node {
	isOpen, isEmpty := classroom.Of(p.App).Class != nil, current(p.App).IsEmpty()
	var kept m.Node
	if !isOpen {
		kept = classroom.KeptList(p)
	}
	bar := m.El("div#build-bar.build-bar", m.El("h2", p.T("build.start")), p.History(), fileStatus(p),
		m.El("div.actions", p.FilePicker("class", "build.open", m.Attrs("multiple", "multiple")),
			p.ButtonIf(isOpen, "#new-class", "build.new", Close),
			p.ButtonIf(!isEmpty, "#play-class.primary", "build.playClass", Play)))
	lessons := m.El("section#outline.card.stack", p.Labelled("tab.build"), titles(p), lessonList(p))
	return m.El("div#builder", m.Attrs("data-drop", "class"), bar, atRisk(p),
		m.El("div#build-columns",
			m.El("div#build-main", kept, lessons, homework(p), m.If(!isEmpty, handOut(p))), shelf(p)))
}

func titles(p *ui.Page) m.Node {
	field := func(in lang.Lang, label, example string) m.Node {
		f := ui.NewField(TypeTitle(in), *current(p.App).Title.Field(in))
		attrs := m.Attrs("lang", in.Tag(), "maxlength", strconv.Itoa(lesson.MaxTitle), "placeholder", example)
		return m.El("div#class-title-"+string(in), p.Label(f, label), p.Input(f, attrs), p.Problem(f))
	}
	other := lesson.OtherLanguage(p.Lang)
	return m.El("div#class-titles",
		field(p.Lang, "build.title", p.Lang.T("build.titleExample")), field(other, "build.title."+string(other), ""))
}

func lessonList(p *ui.Page) m.Node {
	var rows, dropped m.Group
	for _, l := range classroom.Of(p.App).Lessons() {
		rows = append(rows, lessonRow(p, l))
	}
	list := m.El("ol#class-lessons.rows", ui.Track(), rows)
	if rows == nil {
		list = startingPoints(p)
	}
	for i, entry := range *stateOf(p.App).dropped {
		dropped = append(dropped, m.El("button", ui.Does(RestoreLesson.With(i)), ui.Once(), titleOf(p, entry.Lesson())))
	}
	return m.Group{
		m.El("div#lessons-head", m.El("h3", p.T("tab.lessons")), m.If(rows != nil, totals(p))), list,
		m.If(dropped != nil, m.El("div#dropped-lessons.actions", m.El("span.hint", p.T("build.dropped")), dropped)),
		m.El("div#add-own.actions", p.ButtonAs("#add-lesson", "build.addLesson", AddLesson),
			p.ButtonAs("#add-slide", "build.addSlide", AddSlide)),
	}
}

// startingPoints stands in the place of an empty list of lessons.
func startingPoints(p *ui.Page) m.Node {
	button := func(id string, e app.Event) m.Node {
		return m.El("button#"+id, ui.Does(e), ui.Once(),
			m.El("b", p.T("build."+id)), m.El("span.hint", p.T("build."+id+"Hint")))
	}
	return m.El("div#no-lessons", button("shortClass", PickShortClass), button("wholeClass", PickWholeClass),
		m.El("p.hint", p.T("build.empty")))
}

// totals gives the class's key presses once all are counted, and says in which languages all of it is written.
func totals(p *ui.Page) m.Node {
	class, presses := classroom.Of(p.App), 0
	for _, l := range class.Lessons() {
		if l.Show == nil {
			return nil
		}
		presses += len(l.Show.Steps)
	}
	parts := m.Group{m.El("b#total-presses", p.T("build.totalPresses", presses))}
	for _, in := range []lang.Lang{p.Lang, lesson.OtherLanguage(p.Lang)} {
		status := m.Node(m.Group{p.Say(languageName(in)), m.Text(" ✓")})
		if missing := untranslatedInClass(in, class); missing > 0 {
			status = p.T("build.toTranslate", languageName(in), missing)
		}
		parts = append(parts, m.El("span#class-in-"+string(in)+".hint", status))
	}
	return parts
}

func lessonRow(p *ui.Page, l *classroom.Lesson) m.Node {
	id, row, name := l.ID, strconv.Itoa(l.Position), strings.ReplaceAll(l.Title(p.Lang), "`", "")
	mover := func(by int, sign, key string) m.Node {
		focus := m.Attrs("data-autofocus", m.When(stateOf(p.App).moved == move{id, by}, "1"))
		does := ui.DoesIf(app.InRange(l.Position+by, len(current(p.App).Lessons)), MoveLesson(id).With(by))
		return glyph(key+"-"+row, sign, p.Lang.T("build."+key, name), focus, does)
	}
	edit := m.El("button#edit-"+row+".edit",
		ui.Does(EditLesson.With(id)), p.Labelled("build.editNamed", name), p.T("build.edit"))
	drop := glyph("drop-"+row, "×", p.Lang.T("build.drop", name), ui.Does(DropLesson.With(id)), ui.Once())
	number := m.Text(m.When(l.Number > 0, strconv.Itoa(l.Number)))
	return m.El("li#row-"+row+m.When(p.InGesture(DragLesson(id).Control), ".held"),
		m.El("span.grip", ui.Handle(DragLesson(id)), m.Attrs("aria-hidden", "true"), number),
		m.El("button.title", ui.Does(PlayLesson.With(id)), m.Attrs("title", p.Lang.T("build.show", name)),
			titleOf(p, l.Lesson), m.El("small", aboutLesson(p, l))),
		m.El("span.tools", edit, mover(-1, "↑", "up"), mover(1, "↓", "down"), drop))
}

// aboutLesson gives a lesson's key presses, whose it is, and what it lacks.
func aboutLesson(p *ui.Page, l *classroom.Lesson) (parts m.Group) {
	add := func(applies bool, selector, key string, args ...any) {
		if applies {
			parts = append(parts, m.El(selector, p.T(key, args...)), m.Text(" "))
		}
	}
	own := l.Entry.Own
	add(l.Plain, "span", "build.tag.slide")
	if l.Show != nil {
		add(true, "span.presses", "build.presses", len(l.Show.Steps))
	}
	add(len(l.Entry.Skips) > 0 || own != nil && len(own.Skips) > 0, "span", "build.tag.shortened")
	for _, in := range languages {
		// A teacher who writes in one language needs no reminder on every row.
		missing := untranslatedInLesson(in, l)
		reminds := missing > 0 && (own.In(in).HasWords() || *current(p.App).Title.Field(in) != "")
		add(reminds, "span", "build.toTranslate", languageName(in), missing)
	}
	add(own != nil && l.Entry.BuiltIn != "", "span.tag", "build.tag.copy")
	add(l.Entry.BuiltIn == "", "span.tag", "build.tag.own")
	return parts
}
