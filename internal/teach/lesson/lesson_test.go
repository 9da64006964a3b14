package lesson

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
)

var (
	languages   = []lang.Lang{lang.English, lang.Chinese}
	placeholder = regexp.MustCompile(`\{([^:}]*)[^}]*\}`)
)

func named(t *testing.T, id string) *Lesson {
	t.Helper()
	l, ok := Named(id)
	if !ok {
		t.Fatalf("no lesson is named %s", id)
	}
	return new(*l) // which the test may change
}

func open(t *testing.T, l *Lesson, changed *core.Scenario) *Show {
	t.Helper()
	show, err := l.Open(t.Context(), changed)
	if err != nil {
		t.Fatalf("%s: %v", l.ID, err)
	}
	return show
}

// allTexts returns what a lesson says in both languages.
func allTexts(l *Lesson) (all []string) {
	for _, texts := range []Texts{l.English, l.Chinese} {
		texts.rewritten(func(_, text string) string {
			all = append(all, text)
			return text
		})
	}
	return all
}

func TestOurFilesAreSoundAndStartWithTheStory(t *testing.T) {
	names, _ := fs.Glob(files, "lessons/*")
	for i, name := range names {
		data, _ := files.ReadFile(name)
		if l, err := Read(t.Context(), data); err != nil || order(l.ID) != i {
			t.Errorf("%s: its ID %q is taken, or %v", name, l.ID, err)
		}
	}
	if first := All()[0]; first.ID != "story" || open(t, first, nil).Steps[0].Scene.Story == nil {
		t.Errorf("the first lesson is %s", first.ID)
	}
}

// A lesson covers a belief if it draws a fact that a believer would get wrong, and the oracle vouches for that fact.
func TestEveryBeliefIsCovered(t *testing.T) {
	believers := map[string]struct{ fact, value string }{
		"There is one formula.":                        {"old.count", "2"},
		"One map for each block.":                      {"new.count", "3"},
		"The map hint defaults to 1.":                  {"old.count", "1"},
		"The hint is the number of maps.":              {"old.count", "10"},
		"maxsize works everywhere, and beats minsize.": {"both/new.count", "8"},
		"The 1.1 is measured against the block.":       {"new.count", "1"},
		"Hadoop 3 has 256 MiB blocks.":                 {"new.count", "2"},
		"Setting `dfs.blocksize` changes the splits.":  {"new.count", "16"},
		"Zip and video files are not split.":           {"new.count", "3"},
		"`64m` is a valid split size.":                 {"unit/new.error", ""},
		"A file's cuts depend on that file alone.":     {"old.file1.count", "1"},
		"A line across a cut is broken or lost.":       {"new.record2", "hi"},

		"Small files share a split.":                           {"new.count", "3"},
		"Combine's splits are at most maxSize.":                {"combine.last", "4M"},
		"Hive gets the same map tasks as any MapReduce job.":   {"hive.count", "5"},
		"Spark cuts a file the same way however you read it.":  {"spark-sql.count", "2"},
		"A data-local task reads nothing over the network.":    {"new.run.remote", "0"},
		"A file in many blocks is read by many nodes at once.": {"new.count", "8"},
		"The more map tasks, the sooner a job ends.":           {"cluster.first", "new"},
	}
	for _, l := range All() {
		for _, belief := range l.Covers {
			if believers[belief].fact == "" {
				t.Errorf("%s covers %q, and nothing here says what a believer expects", l.ID, belief)
			}
		}
	}
	for belief, expects := range believers {
		at := slices.IndexFunc(All(), func(l *Lesson) bool { return slices.Contains(l.Covers, belief) })
		if at < 0 {
			t.Errorf("no lesson covers %q", belief)
			continue
		}
		l := All()[at]
		variation, fact, varied := strings.Cut(expects.fact, "/")
		if !varied {
			fact = expects.fact
		}
		pane, _, _ := strings.Cut(fact, ".")
		hasPane := slices.Contains(l.Planners(), pane) || pane == "cluster"
		if !hasPane || varied && !slices.Contains(l.Shows, variation) {
			t.Errorf("%s never draws %s", l.ID, expects.fact)
		}
		known := newFacts(t.Context(), l)
		if !known.is(expects.fact, l.Claims[expects.fact]) || known.is(expects.fact, expects.value) {
			t.Errorf("%s does not refute %q: %s is %v", l.ID, belief, expects.fact, known.value(expects.fact))
		}
	}
}

func TestClaimsHold(t *testing.T) {
	for _, l := range All() {
		known := newFacts(t.Context(), l)
		for name, value := range l.Claims {
			if !known.is(name, value) {
				t.Errorf("%s: %s is %v, want %s", l.ID, name, known.value(name), value)
			}
		}
	}
}

func TestEveryResultInATextIsClaimed(t *testing.T) {
	for _, l := range All() {
		for _, match := range placeholder.FindAllStringSubmatch(strings.Join(allTexts(l), " "), -1) {
			name := match[1]
			subject, _, _ := strings.Cut(name[strings.Index(name, "/")+1:], ".")
			if _, isResult := core.PlannerNamed(subject); isResult && l.Claims[name] == "" {
				t.Errorf("%s: %s is not claimed", l.ID, name)
			}
		}
	}
}

func TestNoResultIsWrittenAsDigits(t *testing.T) {
	names := regexp.MustCompile(`Hadoop [123]\b|S3A|\.lz4|\.bz2|10%|^1\.1 倍规则`)
	for _, l := range All() {
		for _, text := range allTexts(l) {
			rest := names.ReplaceAllString(placeholder.ReplaceAllString(text, ""), "")
			if strings.ContainsAny(rest, "0123456789０１２３４５６７８９") {
				t.Errorf("%s: %q", l.ID, text)
			}
		}
	}
}

func TestEveryStepHasAShortSentenceAndEverySentenceAStep(t *testing.T) {
	longest := map[lang.Lang]int{lang.English: 150, lang.Chinese: 100}
	for _, l := range All() {
		show := open(t, l, nil)
		for _, key := range l.Skips {
			if !slices.ContainsFunc(show.Optional, func(step *Step) bool { return step.Key == key }) {
				t.Errorf("%s skips %s, which it does not have", l.ID, key)
			}
		}
		for _, in := range languages {
			texts, writtenIn := show.Written(in)
			for key := range texts.Say {
				if show.Steps[show.StepNamed(key)].Key != key {
					t.Errorf("%s has no step %s", l.ID, key)
				}
			}
			isWhole := len(texts.Say) == len(l.English.Say) && len(texts.Explanation) == len(l.English.Explanation)
			if writtenIn != in || !isWhole || (texts.Note == "") != (l.English.Note == "") {
				t.Errorf("%s is not whole in %s", l.ID, in)
			}
			for i, step := range show.Steps {
				sentence, _ := show.Sentence(step, in)
				isFit := l.Plain || sentence != "" && utf8.RuneCountInString(sentence) <= longest[in]
				isFilled := !strings.ContainsAny(strings.Join(allTexts(&show.Lesson), ""), "{}")
				if !isFit || !isFilled || show.StepNamed(step.Key) != i {
					t.Errorf("%s, step %q: %q", l.ID, step.Key, sentence)
				}
			}
		}
	}
}

func TestControlsMatter(t *testing.T) {
	for _, l := range All() {
		for _, id := range l.Controls {
			k, isKnob := model.KnobNamed(id)
			reads := func(name string) bool { return model.PlannerIn(l.Start(), name).ReadsKnob(k) }
			if isKnob && !slices.ContainsFunc(l.Planners(), reads) {
				t.Errorf("%s: no planner reads %q", l.ID, id)
			}
		}
	}
}

func TestEachLessonWithChoicesHasOneThatIsRight(t *testing.T) {
	for _, l := range All() {
		right := open(t, l, nil).RightChoice
		if l.Choices == nil {
			continue
		}
		l = named(t, l.ID)
		l.Choices = l.Choices[right+1:]
		if right < 0 || newFacts(t.Context(), l).rightChoice() >= 0 {
			t.Errorf("%s has no right choice, or several", l.ID)
		}
	}
}
