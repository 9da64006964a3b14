package settings

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"splitlens/internal/intake/scan"
	"splitlens/internal/model"
)

// A Run is what the pieces of one run and of its cluster say together.
type Run struct {
	Facts
	Launch   string    // see [Piece.Launch]
	Settings []Setting // that reached the job, the lowest rank first
	Unread   []Setting // flags that did not
	Assumed  []string
	Cores    int64 // Spark's default parallelism, or 0 if the settings do not tell it

	DefaultFS   string // the scheme and authority of paths that have none
	IsLocal     bool   // Spark runs in one process
	KeepsNonLZO bool   // LzoTextInputFormat is told to read other files too
}

const keyIgnoreNonLZO = "lzo.text.input.format.ignore.nonlzo"

// Combine adds up pieces, and what a saved scenario knows. It sorts them by kind, so their order matters only within
// one. Those that an earlier run has left are inherited, and suggest no planner.
func Combine(saved model.Evidence, pieces, inherited []*Piece) *Run {
	run := &Run{}
	var ofCluster model.Evidence
	run.Evidence = saved
	sort.SliceStable(pieces, func(a, b int) bool { return pieces[a].Kind < pieces[b].Kind })
	for _, piece := range pieces {
		run.Settings = append(run.Settings, piece.Settings...)
		run.Assumed = append(run.Assumed, piece.Assumed...)
		run.Launch = cmp.Or(run.Launch, piece.Launch())
		run.Tables = append(run.Tables, piece.Tables...)
		run.Classes = append(run.Classes, piece.Classes...)
		run.Copies = append(run.Copies, piece.Copies...)
		run.Samples = append(run.Samples, piece.Samples...)
		if piece.IsOfRun() {
			run.add(&piece.Facts)
		} else if !slices.Contains(inherited, piece) {
			ofCluster.AddEvidence(piece.Evidence)
		}
	}
	switch {
	case run.Evidence == model.Evidence{} && run.Launch == "":
		run.Evidence = ofCluster
	case run.IsSpark():
		run.AddEvidence(ofCluster.OfSiteFile())
	}
	sort.SliceStable(run.Settings, func(a, b int) bool { return run.Settings[a].rank < run.Settings[b].rank })
	run.leaveOutUnread()
	run.takeFacts()
	return run
}

// leaveOutUnread drops the settings of other programs' site files, and moves the flags that nothing parsed to Unread.
func (run *Run) leaveOutUnread() {
	decided, _ := run.Decide("")
	hasFlags := slices.ContainsFunc(run.Settings, func(s Setting) bool { return s.isGeneric })
	if hasFlags && (run.flagUse == skipsParser || run.flagUse == discardsFlags) {
		run.Assumed = append(run.Assumed, model.AssumedNoTool)
	}
	// Hive and the engines always log the warning about Tool, and take their settings all the same.
	if decided.IsHive() || decided.IsSpark() || run.Descriptor().IsProgram {
		run.Assumed = scan.Without(run.Assumed, model.AssumedNoTool)
	}
	ignoresFlags := slices.Contains(run.Assumed, model.AssumedNoTool)
	run.Settings = slices.DeleteFunc(run.Settings, func(s Setting) bool {
		if s.isLate || s.isGeneric && ignoresFlags {
			run.Unread = append(run.Unread, s)
			return true
		}
		return s.onlyFor != nil && !s.onlyFor(decided)
	})
}

// takeFacts turns the settings that describe the job into its facts.
func (run *Run) takeFacts() {
	values := map[string]string{}
	run.Settings = slices.DeleteFunc(run.Settings, func(s Setting) bool {
		values[s.Key] = strings.TrimSpace(s.Value)
		return namesJobClass(s) || tellsCores(s.Key) || s.Key == keyIgnoreNonLZO
	})
	run.Class = values[keyInputFormat]
	run.DefaultFS, _ = scan.ReduceURI(cmp.Or(values["fs.defaultFS"], values["fs.default.name"]))
	run.Cores = coresOf(values)
	run.IsLocal = strings.HasPrefix(values[keyMaster], "local")
	run.KeepsNonLZO = strings.EqualFold(values[keyIgnoreNonLZO], "false")
}
