package settings

import (
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// placeInSiteFile ranks a setting by the name of its file, or else by its key.
func (r *Reader) placeInSiteFile(key string) (_ rank, onlyFor func(model.Evidence) bool) {
	file := path.Base(scan.ForwardSlashes(r.shownFile))
	r.setTitle(strings.TrimPrefix(file, "."))
	switch {
	case strings.HasPrefix(file, "spark-defaults"):
		r.seeSpark()
		fallthrough
	case strings.HasPrefix(key, "spark."):
		return inProgramFile, model.Evidence.IsSpark
	case strings.HasPrefix(key, "hive.") || strings.HasPrefix(file, "hive-site"):
		return inProgramFile, model.Evidence.IsHive
	case strings.HasSuffix(file, "-default.xml"):
		return inDefaults, nil
	case file == "core-site.xml":
		return inCoreSite, nil
	case path.Ext(file) == ".xml" && !strings.Contains(file, "site"):
		return inProgramFile, nil
	}
	return inSiteFile, nil
}

// endSettingsFile tells a job's own file from a site's, which only the whole of it shows.
func (r *Reader) endSettingsFile() {
	p := r.piece
	kept := p.Settings[:0]
	for _, s := range p.Settings {
		if p.isSubmitted {
			s.rank, s.onlyFor = inJobFile, nil
		}
		switch {
		case s.lacksPrefix && p.IsSpark(): // Spark passes over Hadoop's keys in spark-defaults.conf
			r.noteSetting("intake.note.sparkConf", s.Key)
		case p.isSubmitted && core.CurrentKey(s.Key) == core.KeyMaps: // JobSubmitter has stored the count there
			if count, ok := scan.Natural(s.Value); ok {
				p.Count = &count
			}
			r.assume(model.AssumedHintUnknown)
		default:
			kept = append(kept, s)
		}
	}
	p.Settings = kept
	if p.isSubmitted || p.Paths != nil || slices.ContainsFunc(kept, namesJobClass) {
		p.Kind = JobFile
	}
}

// setInFile records a property of a settings file. isOfJob says that the job itself has set it.
func (r *Reader) setInFile(key, value string, at place, isOfJob bool) {
	r.recognise(at.Format)
	if value != "" { // Configuration ignores an empty value
		r.set(key, value, at)
	}
	if isOfJob && core.CurrentKey(key) == core.KeyMaps {
		r.piece.isSubmitted = true
	}
}

// isSetBySubmitter reports whether a value's source, as Hadoop names it, is the job. Hadoop has two spellings.
func isSetBySubmitter(source string) bool {
	return scan.ContainsAny(source, "job.xml", "programatically", "programmatically")
}
