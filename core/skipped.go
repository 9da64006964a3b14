package core

// A Skipped is a file or directory that a planner does not read.
type Skipped struct {
	File   *File
	Reason SkipReason
}

// A SkipReason says why.
type SkipReason string

// The reasons.
const (
	Hidden       SkipReason = "hidden"
	Subdirectory SkipReason = "subdirectory"
	OutsideInput SkipReason = "outsideInput"
)

// A fate is what a listing did with an entry. If it did several things, the last in this list counts.
type fate uint8

const (
	unseen fate = iota
	hidden
	tooDeep
	listed
)

// fates has the fate of each entry of a tree.
type fates struct {
	all         []fate // the directories' come first
	directories entry
}

func (t *tree) newFates() fates {
	return fates{make([]fate, len(t.directories)+len(t.files)), entry(len(t.directories))}
}

func (f *fates) of(e entry) fate { return f.all[f.directories+e] }

func (f *fates) set(e entry, to fate) { f.all[f.directories+e] = max(f.of(e), to) }

// Skipped returns what the listing leaves out, in the order of a recursive listing. A directory within
// the input stands for all that it holds. Plans of one listing share the slice.
func (p *Plan) Skipped() []Skipped {
	if p.listing == nil {
		return nil
	}
	if p.listing.skipped.Load() == nil {
		p.listing.skipped.Store(new(p.appendSkipped(nil, root)))
	}
	return *p.listing.skipped.Load()
}

func (p *Plan) appendSkipped(out []Skipped, e entry) []Skipped {
	switch fate := p.listing.fates.of(e); {
	case fate == listed:
	case fate == hidden:
		out = append(out, Skipped{p.file(e), Hidden})
	case fate == tooDeep:
		out = append(out, Skipped{p.file(e), Subdirectory})
	case !e.isDir():
		out = append(out, Skipped{p.file(e), OutsideInput})
	default:
		for _, child := range p.children(e) {
			out = p.appendSkipped(out, child)
		}
	}
	return out
}
