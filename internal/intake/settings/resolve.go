package settings

import (
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// Resolve returns the settings that are in force and may leave the page: those that a planner or a finding reads,
// and those that they refer to, in base too. given has the lowest rank first.
// A value that does not have its setting's shape is withheld.
func Resolve(base core.Conf, given []Setting, account *scan.Account) (kept []Setting) {
	candidates := winners(given, account)
	all := slices.Clone(base)
	for _, s := range candidates {
		if !looksSecret(s.Key) || isRead(s.Key) {
			all = append(all, s.Setting)
		}
	}
	values, referred := valuesOf(all), map[string]bool{}
	for i, s := range candidates {
		if !isRead(s.Key) {
			continue
		}
		if value, _ := all.Expanded(s.Key); hasShape(s.Key, value) {
			followReferences(s.Value, values, referred)
		} else {
			candidates[i].Value = Withheld
			account.Note(lang.M("intake.note.withheld", scan.Shorten(s.Key), Withheld))
		}
	}
	for _, s := range candidates {
		if isRead(s.Key) || referred[Canonical(s.Key)] {
			kept = append(kept, s)
		} else if meant, ok := NearestKey(s.Key); ok && s.Format != scan.FormatXML {
			account.Note(lang.M("intake.note.mistyped", scan.Shorten(s.Key), meant))
		}
	}
	account.Count("intake.note.leftOut", len(candidates)-len(kept))
	return kept
}

// winners keeps the last value of each key.
// <final> binds the site files that Configuration loads later, but not what a flag or code sets.
func winners(given []Setting, account *scan.Account) (won []Setting) {
	winner := map[string]int{}
	for i, s := range given {
		key := core.CurrentKey(s.Key)
		at, isSet := winner[key]
		earlier := given[at]
		switch {
		case isSet && earlier.isFinal && s.rank <= inProgramFile && s.Format == scan.FormatXML:
			if Matters(key) {
				account.Count("intake.note.final", 1)
			}
			continue
		case isSet && earlier.rank == inUnknownPlace && s.rank > earlier.rank &&
			s.Value != earlier.Value && isRead(key):
			account.Note(lang.M("intake.note.outranked", scan.Shorten(s.Key), lang.M("format."+s.Format)))
		}
		winner[key] = i
	}
	won = make([]Setting, 0, len(winner))
	for i, s := range given {
		if winner[core.CurrentKey(s.Key)] == i {
			won = append(won, s)
		}
	}
	return won
}

// Without returns conf without the keys of the settings, under any of their names.
func Without(conf core.Conf, settings []Setting) (rest core.Conf) {
	for _, s := range conf {
		if Find(settings, s.Key) == nil {
			rest = append(rest, s)
		}
	}
	return rest
}

// Override returns base with the settings in place of its own values for them.
func Override(base core.Conf, settings []Setting) core.Conf {
	conf := Without(base, settings)
	for _, s := range settings {
		conf = append(conf, s.Setting)
	}
	return conf
}

// Find returns the setting that has a key, under any of its names, or nil.
func Find(settings []Setting, key string) *Setting {
	for i := range settings {
		if Canonical(settings[i].Key) == Canonical(key) {
			return &settings[i]
		}
	}
	return nil
}

// RelevantSettings returns the piece's settings that a scenario may have.
func (p *Piece) RelevantSettings() core.Conf {
	relevant := slices.DeleteFunc(slices.Clone(p.Settings), func(s Setting) bool { return !Matters(s.Key) })
	return Override(nil, Resolve(nil, relevant, new(scan.Account)))
}

// SettingsFor returns the run's settings as they apply to the files of a saved scenario, or of a listing with a prefix.
func (run *Run) SettingsFor(saved []core.File, prefix string) []Setting {
	bucket, isS3A := strings.CutPrefix(prefix, "s3a://")
	var common, ofBucket []Setting
	for _, s := range run.Settings {
		isWithin := func(f core.File) bool { return scan.Within(f.Path, s.Value) }
		switch {
		case Canonical(s.Key) == keyWorkingDir && !slices.ContainsFunc(saved, isWithin):
			// It could be a secret, and the input of a listing is absolute and needs none.
		case isS3A && s.Key == "fs.s3a.bucket."+bucket+".block.size": // S3A puts it in force when it opens the bucket
			s.Key = "fs.s3a.block.size"
			ofBucket = append(ofBucket, s)
		default:
			common = append(common, s)
		}
	}
	return append(common, ofBucket...)
}

// WrittenBlockSize returns the value of dfs.blocksize in the site files, which new files get. A job's own is no use.
func (run *Run) WrittenBlockSize() (value string) {
	for _, s := range run.Settings {
		if s.rank <= inUnknownPlace && isBlockSizeKey(s.Key) {
			value = s.Value
		}
	}
	return value
}

func isBlockSizeKey(key string) bool { return scan.OneOf(key, "dfs.blocksize", "dfs.block.size") }
