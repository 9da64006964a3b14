package classroom

import (
	"cmp"
	"context"

	"splitlens/internal/app"
	"splitlens/internal/app/link"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
)

// The class's names in a link. The address bar holds both the class and its record's ID. In the browser that has
// that record, the record wins, since it may be newer. In any other, the address still opens the class.
const (
	linkName   = "class"
	recordName = "kept"
	// lacksName stands for a class that does not fit. Its ending makes [link.Lacks] true.
	lacksName = linkName + "." + link.TicketName
	// lacksEarlierName is only read. It marked the addresses of release 2 while a large class was set aside.
	lacksEarlierName = "earlier." + link.TicketName
)

// The values of [linkName] that are not a packed class.
const (
	noClass  = "none" // on a saved page, which has one by default
	tooLarge = "file"
)

// packed returns the open class as a link holds it, or "" if it does not fit or there is none.
func (s *State) packed() string {
	if s.Class == nil {
		return ""
	}
	if s.packedClass != s.Class {
		s.packedClass, s.packedText = s.Class, link.PackClass(*s.Class)
	}
	return s.packedText
}

func (s *State) params(a *app.App) []link.Param {
	read := func(pairs []link.Pair) (others []link.Pair, problem error) {
		var value string
		for _, p := range pairs {
			switch p.Name {
			case linkName:
				value = p.Value
			case lacksName:
				value = tooLarge
			case recordName, lacksEarlierName:
			default:
				others = append(others, p)
			}
		}
		return others, s.follow(a, value, link.Value(pairs, recordName))
	}
	return []link.Param{
		link.Flag("mine", &s.Mine).NotShared(),
		{Write: s.pairs, Read: read, Personal: true},
		link.Number("edit", &s.Editing, lesson.MaxLessons).NotShared(), // after the class, whose opening resets it
	}
}

func (s *State) pairs() (pairs []link.Pair) {
	switch {
	case s.Class == s.ofPage && (s.Class == nil || s.Record.ID == ""):
		return nil
	case s.Class == nil:
		return []link.Pair{{Name: linkName, Value: noClass}}
	case s.Record.ID != "":
		pairs = []link.Pair{{Name: recordName, Value: s.Record.ID}}
	}
	return append(pairs, link.Pair{Name: linkName, Value: cmp.Or(s.packed(), tooLarge)})
}

// follow opens the class that a link names. If that cannot be read, a saved page shows its own.
func (s *State) follow(a *app.App, value, id string) error {
	if s.ofPage == nil && a.Class != "" {
		c, err := lesson.ReadClass(context.Background(), []byte(a.Class))
		if err != nil {
			return err
		}
		s.ofPage = &c
	}
	if id != "" {
		if found, err := s.openKept(a, id); found {
			return err
		}
	}
	c, err := s.linked(value)
	if c != s.Class {
		s.open(c)
	}
	return err
}

func (s *State) linked(value string) (*lesson.Class, error) {
	switch value {
	case "":
		return s.ofPage, nil
	case noClass:
		return nil, nil
	case tooLarge:
		return s.ofPage, lang.M("class.notInLink")
	case s.packed():
		return s.Class, nil
	}
	c, err := link.UnpackClass(value)
	if err != nil {
		return s.ofPage, err
	}
	return &c, nil
}

// share adds the class to a link to Lessons. A link to the builder becomes one to Lessons.
func (s *State) share(a *app.App, pairs []link.Pair) []link.Pair {
	if a.View == ui.BuildView {
		pairs = []link.Pair{{Name: "view", Value: ui.LessonsView}}
	}
	switch {
	case a.View != ui.BuildView && a.View != ui.LessonsView:
		return pairs
	case s.Current().IsEmpty() && s.ofPage != nil:
		return append(pairs, link.Pair{Name: linkName, Value: noClass})
	case s.Current().IsEmpty(), s.Class == s.ofPage && s.packed() == "":
		return pairs
	case s.packed() == "":
		return append(pairs, link.Pair{Name: lacksName, Value: "1"})
	}
	return append(pairs, link.Pair{Name: linkName, Value: s.packed()})
}
