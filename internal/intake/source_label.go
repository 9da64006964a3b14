package intake

import (
	"path"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/intake/scan"
	"splitlens/internal/intake/settings"
	"splitlens/internal/text/lang"
)

const longestTitle = 40

var kindLabels = [...]string{
	settings.SiteFile: "source.site", settings.CopyToHDFS: "source.copy", settings.FileLines: "source.lines",
	settings.TableDefinition: "source.table", settings.Command: "source.command", settings.SetLines: "source.settings",
	settings.SQLQuery: "source.query", settings.Code: "source.code", settings.JobFile: "source.jobFile",
	settings.Log: "source.log",
}

// Label tells the source from others in a few words: "command: wordcount /data/a", "log: 10 splits".
func (s *Source) Label() lang.Msg {
	switch {
	case isListing(s):
		files, _ := s.listing.Size("")
		if title := s.listing.Title(); title != "" {
			return lang.M("source.listingOf", files, explain.Legible(title, longestTitle))
		}
		return lang.M("source.listing", files)
	case !isScenario(s):
		return withDetails(kindLabels[s.Kind], s.details())
	case !hasFiles(s):
		return lang.M("source.earlierSettings")
	case s.homework != nil:
		return lang.M("format.question")
	case s.isLinked:
		return lang.M("source.link", len(s.scenario.Files))
	}
	return lang.M("source.scenario", len(s.scenario.Files))
}

func withDetails(label string, details []lang.Msg) lang.Msg {
	if details == nil {
		return lang.M(label)
	}
	return lang.M("intake.recognised", lang.M(label), details)
}

// details returns the piece's title, or else its first setting, and the count that it shows.
func (s *Source) details() (details []lang.Msg) {
	if s.Title != "" && s.Title != s.Name() {
		details = append(details, lang.M("source.title", explain.Legible(s.Title, longestTitle)))
	} else if conf := s.RelevantSettings(); len(conf) > 0 && s.Seen() == nil {
		lastWord := path.Ext("." + conf[0].Key)[len("."):]
		details = append(details, lang.M("source.title", explain.Legible(lastWord+"="+conf[0].Value, longestTitle)))
	}
	if s.Seen() != nil {
		details = append(details, s.Counted(*s.Seen()))
	}
	return details
}

// Contents names the source's formats, and those of its settings that matter.
func (s *Source) Contents() lang.Msg {
	var formats []lang.Msg
	for _, format := range s.Formats {
		formats = append(formats, lang.M("format."+format))
	}
	if conf := s.RelevantSettings(); len(conf) > 0 {
		return lang.M("intake.recognised", formats, namedSettings(conf))
	}
	return lang.M("source.formats", formats)
}

// namedSettings words the first few settings, and counts the rest.
func namedSettings(conf core.Conf) (named []lang.Msg) {
	const mostNamed = 8
	for i, setting := range conf {
		if i == mostNamed {
			return append(named, lang.M("job.more", len(conf)-i))
		}
		named = append(named, lang.M("job.setting", scan.Shorten(setting.Key), scan.Shorten(setting.Value)))
	}
	return named
}
