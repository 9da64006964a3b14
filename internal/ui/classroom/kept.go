package classroom

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"sort"
	"time"

	"splitlens/internal/app"
	"splitlens/internal/teach/lesson"
	"splitlens/internal/text/lang"
	"splitlens/internal/ui"
)

const recordKind = "class"

// A classRecord is a class as the browser's storage holds it. A list of classes needs only the fields before File.
type classRecord struct {
	Title      lesson.ClassTitle `json:"title,omitzero"`
	Lessons    int               `json:"lessons"`
	Unsaved    bool              `json:"unsaved,omitempty"`
	File       json.RawMessage   `json:"file"`
	Unfinished json.RawMessage   `json:"unfinished,omitempty"`

	at      app.Record // where it was read from
	changed time.Time
}

func (r *classRecord) holdsTheSame(other *classRecord) bool {
	return bytes.Equal(r.File, other.File) && bytes.Equal(r.Unfinished, other.Unfinished)
}

// keeper is the part of [State] that ties the open class to the browser's storage.
type keeper struct {
	// Record is where the open class is kept. A class from a link or a saved page has none until it is changed.
	Record app.Record

	written      *lesson.Class // the class that the record was last brought up to date with
	stored       classRecord   // what this tab left in the record, to notice another tab's changes
	removed      *classRecord  // the class that was last removed from the storage, which can be put back
	list         []*classRecord
	listRevision int
}

// The actions on the classes in the browser's storage, which take an ID.
var (
	editKept = app.NewAction("openKept", func(a *app.App, id string) error {
		found, err := Of(a).openKept(a, id)
		if !found {
			return lang.M("class.notKept")
		}
		if err != nil {
			return err
		}
		Of(a).Mine = true
		return a.Visit(ui.BuildView)
	})
	removeKept = app.NewAction("removeKept", func(a *app.App, id string) error {
		s := Of(a)
		s.removed = cmp.Or(recall(a, id), s.removed)
		a.Store.Forget(app.Record{Kind: recordKind, ID: id})
		if s.Record.ID == id {
			Close(a)
		}
		return nil
	})
	putBackKept = app.NewCommand("putBackKept", func(a *app.App) error {
		if s := Of(a); s.removed != nil {
			a.Store.Keep(a.Store.NewRecord(recordKind), s.removed)
			s.removed = nil
		}
		return nil
	})
)

// recall returns the class that the storage has under that ID, or nil.
func recall(a *app.App, id string) *classRecord {
	r := &classRecord{at: app.Record{Kind: recordKind, ID: id}}
	changed, found := a.Store.Recall(r.at, r)
	if !found {
		return nil
	}
	r.changed = changed
	return r
}

// kept lists the classes in the browser's storage, the last changed first.
func (s *State) kept(a *app.App) []*classRecord {
	if s.listRevision != a.Store.Revision() {
		s.list, s.listRevision = nil, a.Store.Revision()
		for _, record := range a.Store.Records(recordKind) {
			if r := recall(a, record.ID); r != nil {
				s.list = append(s.list, r)
			}
		}
		sort.SliceStable(s.list, func(i, j int) bool { return s.list[i].changed.After(s.list[j].changed) })
	}
	return s.list
}

// openKept makes a kept class the open one. It does nothing if that class is open already.
func (s *State) openKept(a *app.App, id string) (found bool, err error) {
	if id == s.Record.ID {
		return true, nil
	}
	r := recall(a, id)
	if r == nil {
		return false, nil
	}
	c, err := lesson.ReadClass(context.Background(), r.File)
	if err != nil {
		return true, err
	}
	s.open(&c)
	s.Record, s.stored, s.Unfinished = r.at, *r, r.Unfinished
	if r.Unsaved {
		s.saved = nil
	}
	return true, nil
}

// openFile opens a class that was read from a file, and keeps it unless the storage has that very class.
func (s *State) openFile(a *app.App, c *lesson.Class) {
	s.open(c)
	s.stored.File = c.Compact()
	for _, r := range s.kept(a) {
		if r.holdsTheSame(&s.stored) {
			s.Record = r.at
		}
	}
	s.keep(a)
}

func (s *State) keepIfChanged(a *app.App) {
	if s.Class != s.written || !bytes.Equal(s.Unfinished, s.stored.Unfinished) {
		s.keep(a)
	}
}

// keep writes the open class to its record. If another tab has changed that record, both versions are kept.
func (s *State) keep(a *app.App) {
	if s.Record.ID == "" {
		s.Record = a.Store.NewRecord(recordKind)
	} else if r := recall(a, s.Record.ID); r != nil && !r.holdsTheSame(&s.stored) {
		s.Record, a.Notice = a.Store.NewRecord(recordKind), lang.M("class.changedElsewhere")
	}
	c := s.Current()
	s.written = s.Class
	s.stored = classRecord{
		Title: c.Title, Lessons: len(c.Lessons), Unsaved: s.Unsaved(), File: c.Compact(), Unfinished: s.Unfinished,
	}
	if c.IsEmpty() && c.Title.In(lang.English) == "" && s.Unfinished == nil {
		a.Store.Forget(s.Record)
		return
	}
	a.Store.Keep(s.Record, s.stored)
	if !s.Unsaved() && s.Unfinished == nil {
		a.Store.MarkExpendable(s.Record)
	}
}

func (s *State) allForgotten(a *app.App) {
	s.removed = nil
	if s.Record.ID != "" {
		Close(a)
	}
}
