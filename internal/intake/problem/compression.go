package problem

import (
	"cmp"
	"slices"
	"strings"

	"splitlens/core"
)

// Details of codec cues, besides the suffixes of files.
const (
	uncompressed = "none"
	whole        = "whole"
	splittable   = "splittable"
	unknownCodec = "unknown"
	unsupported  = "unsupported"
)

// compressions are the values of [Compression].
var compressions = []string{uncompressed, "gz", "bz2", "snappy", "lz4", "zst", "deflate"}

// compress gives each group its compression: the one that was chosen, or else the one that the text says of it.
func (r *reader) compress() {
	cues := r.said(codec).where(isOfInput)
	isNamed := cues.withDetail(compressions[1:]...) != nil
	for _, t := range r.said(file) {
		suffix, isUsed := extensionOf(t.name, codec), false
		for _, g := range r.groups {
			if suffix != "" && g.name == t.name {
				g.suffix, isUsed = suffix, suffix != unsupported
			}
		}
		if suffix != "" && !isUsed { // a name apart from its size
			t.detail = suffix
			cues = append(cues, t)
		}
		isNamed = isNamed || suffix != ""
	}
	chosen := ""
	if r.Corrections.value(Compression) != "" || cues == nil && !isNamed && !r.reads(core.KeyLinesPerMap) {
		chosen, cues = r.assume(Compression, uncompressed), nil
	}
	tellsSplitting := cues.withDetail(whole, splittable) != nil
	for _, t := range cues {
		switch suffix := t.detail; {
		case suffix == splittable, suffix == whole && isNamed, suffix == unknownCodec && (isNamed || tellsSplitting):
		case suffix == unknownCodec, suffix == unsupported:
			r.doubtEach(UnclearCompression, t)
		case suffix == whole:
			r.compressAs("gz", t)
		default:
			r.compressAs(suffix, t)
		}
	}
	for _, g := range r.groups {
		g.suffix = strings.TrimPrefix(cmp.Or(chosen, g.suffix), uncompressed)
	}
}

// isOfInput is false of a codec of what the job writes.
func isOfInput(t *token) bool {
	noun := t.around(comma | and).first(file | other)
	return noun == nil || noun.detail != "apart" || noun.owner != nil || t.after(modifiers).is(file)
}

// compressAs gives the suffix to the groups that a word describes. It raises a doubt if those are not plain.
func (r *reader) compressAs(suffix string, t *token) {
	phrase, noun := t.around(comma|and), t.after(modifiers)
	owners := slices.DeleteFunc(slices.Clone(r.groups), func(g *group) bool {
		isPlural := noun.isPlural || g.count != nil && !g.count.isOne() && g.count.cue == noun
		sharesNoun := isPlural && g.size != nil && g.size.cue == noun
		isNear := len(r.groups) == 1 || slices.Contains(phrase, g.size) || sharesNoun
		return !isNear || g.files > 1 && picksSome(phrase, g)
	})
	isOfAll := phrase.has(each) || noun.is(file) && noun.owner != nil && noun.owner.Role == FileCount
	if len(owners) == 0 && isOfAll && !phrase.has(number|ordinal) {
		owners = r.groups
	}
	isClear := len(owners) > 0 || suffix == uncompressed
	for _, g := range owners {
		isClear = isClear && cmp.Or(g.suffix, suffix) == suffix
		g.suffix = suffix
	}
	if !isClear {
		r.doubtEach(UnclearCompression, t)
	}
}

// picksSome reports whether a phrase picks some files out of the group: "one of them is gzipped".
func picksSome(phrase tokens, g *group) bool {
	return slices.ContainsFunc(phrase, func(t *token) bool {
		return t.Role == FileCount && t != g.count || t.is(plain) && t.isSpelled || t.is(several|ordinal)
	})
}
