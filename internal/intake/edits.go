package intake

import (
	"cmp"
	"reflect"
	"slices"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/model"
)

// edits are what the user has changed, apart from the files.
// They win over the sources that were there, and give way to later ones.
type edits []edit

// An edit is the new value of a setting or of a field.
type edit struct {
	name      string // a setting's key, or a field's name in JSON
	value     any    // a string for a setting, or nil if the user has removed it
	isSetting bool
}

// The fields that core has no constant for.
const (
	fieldID         = "id"
	fieldInput      = "input"
	fieldPlanners   = "planners"
	fieldHadoop     = "hadoop"
	fieldCluster    = "cluster"
	fieldOwnPlanner = "source.planner"
	fieldBefore     = "source.before"
)

// editableFields returns a pointer to each field of s that the user can change.
func editableFields(s *core.Scenario) map[string]any {
	source := cmp.Or(s.Source, &core.Source{})
	return map[string]any{
		fieldID: &s.ID, core.FieldBlockSize: &s.BlockSize, core.FieldStorage: &s.Storage, fieldInput: &s.Input,
		fieldPlanners: &s.Planners, "records": &s.Records, fieldHadoop: &s.Hadoop, core.FieldCores: &s.Cores,
		core.FieldMinPartitions: &s.MinPartitions, core.FieldFormat: &s.Format, core.FieldOptions: &s.Options,
		fieldCluster: &s.Cluster, fieldOwnPlanner: &source.Planner, fieldBefore: &source.Before,
	}
}

// Edited returns the job with the scenario now. Whatever differs from the job's scenario is recorded as an edit.
// The files of an example are never part of a job.
func (j *Job) Edited(now core.Scenario, isExample bool) *Job {
	next := &Job{}
	switch {
	case j != nil && (now.Source != nil || j.scenario.Source == nil) && !isExample:
		next = j.clone()
	case now.Source != nil: // a link holds a job's scenario, but not the sources that made it
		source := scenarioSource(&textName{}, now)
		source.isLinked = true
		next = &Job{sources: sourceList{source}, scenario: now, files: filesOf(&now)}
		next.files.from = next.sources.only(hasFiles)
	case isExample:
		now.Files, now.Input, now.Storage, now.ID = nil, nil, "", ""
	}
	next.edits = next.edits.with(&next.scenario, &now)
	if !sameFiles(next.scenario.Files, now.Files) {
		edited := next.files
		edited.files, edited.blockSize, edited.base = now.Files, now.BlockSize, nil
		edited.rounded = filesOf(&now).rounded
		if len(edited.from) == 0 {
			edited.input, edited.storage = now.Input, now.Storage
			next.edits = next.edits.withoutFields(fieldInput)
		}
		next.editedFiles = &edited
	}
	next.scenario = now
	return next
}

// Carry returns onto with the changes that turned before into after, such as edits made while a paste was read.
func Carry(before, after, onto core.Scenario) core.Scenario {
	if sameFiles(before.Files, onto.Files) {
		onto.Files = after.Files
	}
	edits{}.with(&before, &after).applyTo(&onto)
	return onto
}

// with returns the edits plus the changes from before to after.
func (e edits) with(before, after *core.Scenario) edits {
	record := func(change edit) {
		isSame := func(old edit) bool { return core.CurrentKey(old.name) == core.CurrentKey(change.name) }
		e = append(e.without(isSame), change)
	}
	for _, s := range before.Conf {
		if _, stays := after.Conf.Get(s.Key); !stays {
			record(edit{s.Key, nil, true})
		}
	}
	for _, s := range after.Conf {
		old, wasSet := before.Conf.Get(s.Key)
		if value, _ := after.Conf.Get(s.Key); !wasSet || old != value {
			record(edit{s.Key, s.Value, true})
		}
	}
	old := editableFields(before)
	for name, field := range editableFields(after) {
		if !reflect.DeepEqual(old[name], field) {
			record(edit{name, reflect.ValueOf(field).Elem().Interface(), false})
		}
	}
	return e
}

func (e edits) applyToConf(conf core.Conf) core.Conf {
	for _, change := range e {
		if value, isSet := change.value.(string); change.isSetting && isSet {
			conf = conf.With(change.name, value)
		} else if change.isSetting {
			conf = conf.Without(change.name)
		}
	}
	return conf
}

func (e edits) applyTo(s *core.Scenario) {
	s.Conf = e.applyToConf(s.Conf)
	for _, change := range e {
		switch size, isBlockSize := change.value.(*core.Bytes); {
		case change.isSetting, isBlockSize && reflect.DeepEqual(size, s.BlockSize):
		case isBlockSize && size == nil: // the knob drops the block locations that it outdates
			*s = model.BlockKnob.Clear(*s)
		case isBlockSize:
			*s = model.BlockKnob.Set(*s, int64(*size))
		default:
			if s.Source != nil { // other scenarios may share it
				s.Source = new(*s.Source)
			}
			reflect.ValueOf(editableFields(s)[change.name]).Elem().Set(reflect.ValueOf(change.value))
		}
	}
}

func (e edits) without(drop func(edit) bool) edits { return slices.DeleteFunc(slices.Clone(e), drop) }

func (e edits) withoutFields(names ...string) edits {
	return e.without(func(change edit) bool { return slices.Contains(names, change.name) })
}

// ofCluster returns the edits that describe the cluster, which still hold when another job is pasted.
func (e edits) ofCluster() edits {
	return e.without(func(change edit) bool {
		return !scan.OneOf(change.name, core.FieldBlockSize, core.FieldStorage, fieldHadoop, fieldCluster)
	})
}

// overruleEdits drops the edits of whatever later sources give a value.
func (j *Job) overruleEdits(later sourceList) {
	if len(j.edits) == 0 {
		return
	}
	run := later.combine()
	j.edits = j.edits.without(func(change edit) bool {
		return settings.Find(run.Settings, change.name) != nil || setsField(run, change.name)
	})
}

// dropEditsOfFiles drops the edits that go with the files of a source, or with all files if that is nil.
func (j *Job) dropEditsOfFiles(source *Source) {
	if source == nil || j.editedFiles != nil && j.editedFiles.from.contains(source) {
		j.editedFiles = nil
	}
	j.edits = j.edits.withoutFields(fieldInput, core.FieldBlockSize, core.FieldStorage, fieldID)
}

// setsField reports whether a run gives a field a value.
func setsField(run *settings.Run, name string) bool {
	run.ChooseRead(nil)
	switch name {
	case fieldInput:
		return run.HasInput()
	case fieldBefore:
		return run.Seen() != nil
	case fieldPlanners, fieldOwnPlanner:
		decided, _ := run.Decide(run.Format)
		return decided.Planner != ""
	case core.FieldCores:
		return run.Cores > 0
	case core.FieldMinPartitions:
		return run.MinPartitions != nil
	case core.FieldFormat:
		return run.Format != ""
	}
	return name == core.FieldOptions && run.Options != nil
}
