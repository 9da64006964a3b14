package problem

import (
	"cmp"
	_ "embed"
	"slices"
	"strconv"
	"strings"
	"sync"

	"splitlens/internal/model"
)

// A kind is a class of tokens. Each has a bit, so that block|split stands for either of the two.
type kind uint64

// The kinds, in the order of [kindNames].
const (
	// Nouns: what a quantity can belong to.
	file kind = 1 << iota
	block
	split
	task
	bound // of the split size; the detail is its role
	hint  // the setting that requests maps
	line
	perMap
	cpu
	machine
	other // a thing that does not change the splits

	// Words that qualify a noun or a quantity.
	sizeOf
	countOf
	limit // "at least", "maximum"; the detail is that of the bound that it can be part of
	each
	total
	article
	ordinal // picks one file out of several
	the
	vague
	several
	remainder
	adjective
	unit

	// Words that join.
	of
	link // may stand between a label and its value
	equals
	sets
	change
	reads
	seen // the number is one that somebody expected or got
	and
	or
	times
	not
	before
	plain // known, and says nothing

	// Words about the job and the question.
	planner
	hadoop
	storage
	codec
	format
	unmodelled
	cases // the text may be about more than one job
	howMany
	what
	howCut
	answer

	// Quantities, unknown words and punctuation.
	aCount
	aSize
	word
	open
	shut
	comma
	stop

	// Second kinds, which a token has beside one of the above.
	query  // a question mark
	mass   // "data" or "holds", which do not tell one file from many
	cut    // "divided"
	folder // "directory"
	alike  // "of equal size"
)

// kindNames are the kinds as the tables of cue words write them.
const kindNames = `file block split task bound hint line perMap cpu machine other
	sizeOf countOf limit each total article ordinal the vague several remainder adjective unit
	of link equals sets change reads seen and or times not before plain
	planner hadoop storage codec format unmodelled cases howMany what howCut answer
	count size word open shut comma stop
	query mass cut folder alike`

// Sets of kinds.
const (
	nouns  = file | block | split | task | bound | hint | line | perMap | cpu | machine | other
	number = aCount | aSize

	// links may stand between a label and its value: "the block size is set to the default of 128 MB".
	links = link | equals | of | sets | change | adjective | the | open | shut | each | total | sizeOf | unit
	// modifiers may stand between a quantity and its noun: "a 300 MB gzip text file".
	modifiers = of | adjective | codec | format | storage | sizeOf | hadoop
	// separators may stand between the items of a list.
	separators = comma | and | or
)

// A meaning is what the tables say of a cue word.
type meaning struct {
	kind   kind
	detail string // such as which codec, format or storage

	value               float64 // of a number, without its unit
	unit                sizeUnit
	isSpelled, isPlural bool
	ofSize, ofCount     bool // "block size", "number of files"

	planner string     // the planner that the word points to
	pointer *model.Cue // and how
}

var (
	//go:embed cues_en.txt
	englishCues string
	//go:embed cues_zh.txt
	chineseCues string
)

// cues has the words of the planners and of both tables, since a Chinese question holds English terms.
var cues = sync.OnceValue(func() map[string]*meaning {
	all, names := map[string]*meaning{}, strings.Fields(kindNames)
	add := func(m *meaning, head, phrases string) {
		for _, name := range strings.Fields(head) {
			if bit := slices.Index(names, name); bit >= 0 {
				m.kind |= 1 << bit
			} else {
				m.detail = name
			}
		}
		m.value, _ = strconv.ParseFloat(m.detail, 64) // only a number word has one
		m.isSpelled, m.ofSize = m.kind == aCount, m.detail == "sized"
		for _, phrase := range strings.Fields(phrases) {
			all[strings.ReplaceAll(phrase, "_", "")] = m
		}
	}
	for _, row := range strings.Split(englishCues+chineseCues, "\n") {
		if head, phrases, ok := strings.Cut(row, " = "); ok && row[0] != '#' {
			add(new(meaning), head, phrases)
		}
	}
	for _, d := range model.Planners() {
		for _, c := range d.Cues {
			add(&meaning{planner: d.Name, pointer: &c}, cmp.Or(c.Kind, "planner"), c.Phrases)
		}
	}
	return all
})

// cueOf looks a phrase up as it is, and then as an English plural. It returns nil for one that is no cue.
func cueOf(phrase string) *meaning {
	singular := strings.TrimSuffix(phrase, "s")
	if m := cues()[phrase]; m != nil || len(singular) <= 2 || cues()[singular] == nil {
		return m
	}
	plural := *cues()[singular]
	plural.isPlural = true
	return &plural
}

// extensionOf returns the codec or the format that a file's name shows, or nothing.
func extensionOf(name string, kinds kind) string {
	dot := strings.LastIndexByte(name, '.')
	if m := cueOf(strings.ToLower(name[dot+1:])); dot > 0 && m != nil && m.kind&kinds != 0 {
		return m.detail
	}
	return ""
}
