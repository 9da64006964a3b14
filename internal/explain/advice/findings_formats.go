package advice

import (
	"path"
	"slices"
	"strings"

	"splitlens/core"
	"splitlens/internal/explain"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

// The suffixes of files that are not text, each with a space on either side.
const (
	// containers can be split, by a reader of their own.
	containers = " parquet orc avro seq rc "
	// opaqueFiles have to be unpacked, or read whole.
	opaqueFiles = " zip jar 7z rar tar tgz xz lzo lzo_deflate lzma br gzip gz zst zstd" +
		" mp4 avi mkv mov flv wmv webm mp3 wav jpg jpeg png gif tif tiff pdf xls xlsx doc docx "
)

func isAmong(suffix, suffixes string) bool {
	return !strings.Contains(suffix, " ") && strings.Contains(suffixes, " "+suffix+" ")
}

// LooksLikeText reports whether a file's suffix is none that is known for archives, media or other binary formats.
func LooksLikeText(filePath string) bool {
	suffix := suffixOf(filePath)
	return !isAmong(suffix, containers) && !isAmong(suffix, opaqueFiles)
}

func suffixOf(filePath string) string {
	return strings.ToLower(strings.TrimPrefix(path.Ext(filePath), "."))
}

func readsBytes(side explain.Side) bool {
	return side.Planner.Format == core.BinaryFile || isAmong(string(side.Planner.Format), containers)
}

// binary reports files that are not text, unless a planner that may be the job's has the reader for such files.
func (r *review) binary() {
	g := &r.survey.binary
	if g.count == 0 || slices.ContainsFunc(jobSides(r.scenario, r.shown), readsBytes) {
		return
	}
	f := r.report(KindBinary, Warning, "advice.container", g.count, g.example())
	switch suffix := suffixOf(g.example()); {
	case isAmong(suffix, containers): // the job is likely to have the right reader, of which we know nothing
		f.Remedy = lang.M("advice.container.remedy")
		f.Fix = r.readAs(suffix)
		if r.Planner.Format == "" {
			f.Remedy = lang.M("advice.container.table")
		}
	case suffix == "lzo":
		f.Evidence = lang.M("advice.lzo.why", g.example())
		f.Remedy = lang.M("advice.lzo.remedy")
	case suffix == "lzo_deflate":
		f.Evidence = lang.M("advice.lzo.why", g.example())
		f.Remedy = lang.M("advice.lzoDeflate.remedy", core.KeyCodecs)
		if slices.Contains(r.Planner.Reads, core.KeyCodecs) {
			f.Fix = &Fix{lang.M("advice.lzoDeflate.fix"), withLzoCodec}
		}
	default:
		f.Title = lang.M("advice.binary", g.count)
		f.Remedy = lang.M("advice.binary.unpack")
		f.Evidence = lang.M("advice.binary.whole", g.example())
		if pieces := g.largest.Pieces(); pieces > 1 {
			f.Evidence = lang.M("advice.binary.cut", g.example(), r.Planner.InSentence, pieces)
		}
	}
}

func withLzoCodec(s core.Scenario) core.Scenario {
	classes, _ := s.Conf.Get(core.KeyCodecs)
	s.Conf = s.Conf.With(core.KeyCodecs, strings.TrimPrefix(classes+",com.hadoop.compression.lzo.LzoCodec", ","))
	return s
}

// cutCompressed reports files that the planner cuts, and that its reader then fails on.
func (r *review) cutCompressed() {
	if g := &r.survey.cutCompressed; g.count > 0 {
		f := r.report(KindBinary, Problem, "advice.cutCompressed",
			g.count, g.example(), r.Planner.InSentence, g.largest.Pieces())
		f.subject = "cut"
		f.Remedy = lang.M("advice.cutCompressed.remedy")
	}
}

// readAs returns a fix that reads the files in that format, and shows the planner that can. It is nil if the pasted
// job uses another planner.
func (r *review) readAs(format string) *Fix {
	for _, p := range core.Planners() {
		choice := model.PlannerIn(r.scenario, p.Name).Choice(core.FieldFormat)
		if !slices.Contains(choice.Values, format) || r.source.Planner != "" && r.source.Planner != p.Name {
			continue
		}
		choose := choosing(choice, format)
		if r.shows(p.Name) {
			return &Fix{lang.M("advice.container.fix", format), choose}
		}
		title := model.PlannerIn(choose(r.scenario), p.Name).Title
		return &Fix{lang.M("advice.small.show", title), then(showing(p.Name), choose)}
	}
	return nil
}

// rowGroups warns of tasks that will find nothing to read: a row group goes whole to one piece.
func (r *review) rowGroups() {
	k, largest := r.Planner.GroupKnob, r.survey.splittable.largest
	if k == (model.Knob{}) || r.survey.splittable.count == 0 {
		return
	}
	group := core.Bytes(max(k.Value(r.scenario), 1))
	if !k.IsSet(r.scenario) && (largest.Pieces() < 2 || largest.SplitSize >= group) {
		return
	}
	empty, seen := 0, 0
	for task := range r.Plan.Tasks(nil) {
		seen++
		if explain.Interrupted(r.ctx, seen) {
			return
		}
		if !slices.ContainsFunc(task.Parts, func(part core.Part) bool { return readsAGroup(part, k, group) }) {
			empty++
		}
	}
	f := r.report(KindRowGroups, warnIf(empty > 0), "advice.groups", k.Label(), largest.SplitSize, group, k.Key)
	f.Asks = k
	if empty > 0 {
		f.Title = lang.M("advice.groups.empty", empty, r.Tasks())
		f.Remedy = lang.M("advice.groups.remedy", k.Label())
	}
}

// readsAGroup takes every group but a file's last to have that size.
// A Parquet row group belongs to the piece that holds its middle, an ORC stripe to the one that holds its start.
func readsAGroup(part core.Part, k model.Knob, group core.Bytes) bool {
	for n := part.Start / group; n <= (part.File.Size()-1)/group; n++ {
		at := n * group
		if k == model.RowGroupKnob {
			at += min(group, part.File.Size()-at) / 2
		}
		if at >= part.Start {
			return at-part.Start < part.Length
		}
	}
	return false
}
