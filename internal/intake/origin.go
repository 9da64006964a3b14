package intake

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/listing"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// Origin says where the value of a setting or a field came from.
// It is the zero Msg if the job has no sources, or if nothing has set the value.
func (j *Job) Origin(key string) lang.Msg {
	j = cmp.Or(j, &noJob)
	isKey := func(other string) bool { return settings.Canonical(other) == settings.Canonical(key) }
	switch inForce := settings.Find(j.inForce, key); {
	case len(j.sources) == 0:
		return lang.Msg{}
	case slices.ContainsFunc(j.edits, func(e edit) bool { return isKey(e.name) && e.value != nil }):
		return lang.M("origin.user")
	case !strings.Contains(key, "."):
		return j.fieldOrigin(key)
	case !slices.ContainsFunc(j.scenario.Conf, func(s core.Setting) bool { return isKey(s.Key) }):
		return lang.Msg{}
	case inForce != nil:
		return j.sources.last(func(s *Source) bool { return s.Piece == inForce.From }).asOrigin(inForce.Format)
	}
	return j.savedOrigin()
}

func (j *Job) fieldOrigin(name string) lang.Msg {
	teller := j.sources.last(func(s *Source) bool { return setsField(sourceList{s}.combine(), name) && !isScenario(s) })
	listed := j.sources.last(isListing)
	switch field := editableFields(&j.scenario)[name]; {
	case teller != nil && (name != fieldInput || j.hasOwnInput):
		return teller.asOrigin(teller.Formats[0])
	case listed != nil && name == fieldInput:
		return lang.M("origin.listed")
	case listed != nil && name == core.FieldCores && j.scenario.Cores == nil:
		return lang.M("origin.noCores")
	case listed == nil || name != core.FieldBlockSize:
		if field != nil && !reflect.ValueOf(field).Elem().IsZero() {
			return j.savedOrigin()
		}
	case listing.HasStoreSetting(j.scenario):
		return lang.M("origin.store")
	case model.Assumes(j.scenario, model.AssumedBlockSize):
		return lang.M("origin.assumed")
	case !scan.OneOf(listed.Formats[0], scan.FormatSizes, scan.FormatRows):
		return listed.asOrigin(listed.Formats[0])
	}
	return lang.Msg{}
}

func (j *Job) savedOrigin() lang.Msg {
	if saved := j.sources.last(isScenario); saved != nil {
		return saved.asOrigin(scan.FormatScenario)
	}
	return lang.Msg{}
}

func (s *Source) asOrigin(format string) lang.Msg {
	switch {
	case s.isLinked:
		return lang.M("origin.link")
	case s.Name() == "":
		return lang.M("origin.pasted", lang.M("format."+format))
	}
	return lang.M("origin.file", lang.M("format."+format), scan.Shorten(s.Name()))
}
