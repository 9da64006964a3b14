package listing

import (
	"cmp"
	"strings"

	"splitlens/core"
	"splitlens/internal/intake/scan"
	"splitlens/internal/text/lang"
)

// addEstimate makes up the files of a directory of which only their number and total are known.
// It returns the section that they get for themselves.
func (r *Reader) addEstimate(dir, suffix string, files int64, total core.Bytes) *section {
	r.section = nil
	s := r.enter()
	s.isEstimate = files > 0
	r.checkRoom(files, dir)
	if dir == "" || dir == "." {
		dir = ""
	} else {
		dir = strings.TrimSuffix(dir, "/") + "/"
		s.list(dir)
	}
	if files == 0 {
		r.addDir(dir)
	}
	for i := int64(0); i < files && r.Step(); i++ {
		r.add(dir+NameAt(int(i), suffix), equalShare(total, files, i))
	}
	r.section = nil
	return s
}

// equalShare returns the size of file i among files that differ by a byte at most and add up to the total.
func equalShare(total core.Bytes, files, i int64) size {
	if i < int64(total)%files {
		return exactly(total/core.Bytes(files) + 1)
	}
	return exactly(total / core.Bytes(files))
}

// mostMadeUp limits the bytes of all made-up paths to what the longest text could list.
const mostMadeUp = 256 << 20

// checkRoom ends the reading if that many made-up files, with paths as long as p, would pass a limit.
func (r *Reader) checkRoom(files int64, p string) {
	r.madeUp += min(files, core.MaxFiles) * int64(len(p))
	if files > core.MaxFiles {
		r.Err = cmp.Or(r.Err, scan.TooManyFiles())
	} else if r.madeUp > mostMadeUp {
		r.Err = cmp.Or[error](r.Err, lang.M("intake.tooBig.paths", core.Bytes(mostMadeUp)))
	}
}

// dropEstimates leaves out the made-up files of a directory if any other listing tells more of what is in it.
func (m *merger) dropEstimates() {
	estimates := m.bestEstimates()
	if len(estimates) == 0 {
		return
	}
	listed := map[*placedSection]int{}
	countBelow := func(p string, files int) {
		for p != "/" {
			p = scan.ParentDir(p)
			listed[estimates[p]] += files
		}
	}
	for dir, s := range estimates {
		countBelow(dir, s.rows)
	}
	for s, e := range m.entries {
		if !e.isDir && !s.isEstimate && e.path != "" {
			_, p := scan.ReduceURI(e.path)
			countBelow(scan.AbsolutePath(s.start, p), 1)
		}
	}
	for _, s := range m.sections {
		files := listed[s]
		if files > 0 && files != s.rows {
			m.Note(lang.M("intake.note.otherNumber", s.rows, files))
		}
		s.isDropped = s.isDropped || files > 0
		if s.isNested && !s.isDropped {
			m.Count("intake.note.nested", 1)
		}
		if s.isRounded && !s.isDropped {
			m.Count("intake.note.roundedTotal", 1)
		}
	}
}

// bestEstimates returns the best estimate of each directory, and drops the others.
// Hive's is the best, since it skips hidden files as a job does. Otherwise the latest is.
func (m *merger) bestEstimates() map[string]*placedSection {
	best := map[string]*placedSection{}
	for _, s := range m.sections {
		if !s.isEstimate {
			continue
		}
		dir := cmp.Or(strings.Join(s.roots(), ""), m.home)
		switch earlier := best[dir]; {
		case earlier == nil:
			best[dir] = s
		case earlier.format == scan.FormatDescribe && s.format != scan.FormatDescribe:
			s.isDropped = true
		default:
			earlier.isDropped = true
			best[dir] = s
		}
	}
	return best
}
