package core

import (
	"slices"
	"sync/atomic"
)

// A listing is what some input paths list. The plans that share it never change it.
type listing struct {
	key    listingKey
	inputs []entry
	fates  fates

	total Bytes // of all inputs; overflows as a long does
	empty int   // how many inputs have no bytes

	// Both are worked out on first use.
	skipped  atomic.Pointer[[]Skipped]
	topology atomic.Pointer[topology]
}

type listingKey struct {
	paths, options                      string
	spark, legacy, recursive, skipsDirs bool
}

// cachedListings is how many listings a tree keeps, so that a slider move does not list the files again.
const cachedListings = 4

func (t *tree) knownListings() []*listing {
	if known := t.listings.Load(); known != nil {
		return *known
	}
	return nil
}

// adoptListings reuses the listings of a tree with the same paths. What depends on lengths or blocks is redone.
func (t *tree) adoptListings(earlier *tree) {
	var adopted []*listing
	for _, l := range earlier.knownListings() {
		adopted = append(adopted, t.measured(&listing{key: l.key, inputs: l.inputs, fates: l.fates}))
	}
	t.listings.Store(&adopted)
}

func (t *tree) measured(l *listing) *listing {
	for _, e := range l.inputs {
		size := t.size(e)
		l.total += size
		if size == 0 {
			l.empty++
		}
	}
	return l
}

// list sets the draft's listing to the cached one for key, or to a new one that fill adds the inputs to.
func (d *draft) list(key listingKey, fill func()) {
	known := d.knownListings()
	if at := slices.IndexFunc(known, func(l *listing) bool { return l.key == key }); at >= 0 {
		d.listing = known[at]
	} else {
		d.listing = &listing{key: key, fates: d.newFates()}
		fill()
		known = append([]*listing{d.measured(d.listing)}, known[:min(len(known), cachedListings-1)]...)
		d.listings.Store(&known)
	}
	d.inputs = d.listing.inputs
}

func (l *listing) add(e entry) {
	l.inputs = append(l.inputs, e)
	limit(OfFiles, int64(len(l.inputs)), MaxFiles)
	l.fates.set(e, listed)
}
