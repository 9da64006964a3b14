package lesson

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/core"
	"splitlens/internal/text/lang"
)

func TestAnAbsorbedTailComesFromTheNextNode(t *testing.T) {
	show := open(t, named(t, "blocks"), nil)
	want := StoryTask{Start: 128 << 20, Length: 132 << 20, Node: 1, Reads: []StoryRead{
		{Block: 1, Node: 1, Length: 128 << 20}, {Block: 2, Node: 2, Length: 4 << 20},
	}}
	if diff := cmp.Diff(want, show.Steps[0].Scene.Story.Tasks[1]); diff != "" {
		t.Error(diff)
	}
	said := strings.Join(sentences(show, lang.English), " ")
	if !strings.Contains(said, "Map task 2 must fetch 4 MiB") {
		t.Error(said)
	}
}

// The sample's lines start at 0, 12 and 25 of every 39 bytes. A later split skips the line that it starts in.
func TestTheStorysRecordsStartAtTheirSplitsFirstWholeLine(t *testing.T) {
	for length, want := range map[core.Bytes]core.Record{
		100 << 20: {Offset: 0, Text: "hello world"},
		260 << 20: {Offset: 128<<20/39*39 + 12, Text: "hello hadoop"},
	} {
		told := open(t, named(t, "story"), new(oneFile(length))).Steps[0].Scene.Story
		if got := told.Records[0]; got.Offset != want.Offset || got.Text != want.Text {
			t.Errorf("%d bytes: got %+v, want %+v", length, got, want)
		}
	}
}

func TestTheStoryTellsTheTwoSidesOfTheLineApart(t *testing.T) {
	for length, want := range map[core.Bytes]string{
		147_639_500: "12.8 MiB stays in split 1", 147_639_501: "13,421,773 B is more than",
	} {
		said := strings.Join(sentences(open(t, named(t, "story"), new(oneFile(length))), lang.English), " ")
		if !strings.Contains(strings.ReplaceAll(said, "\u00a0", " "), want) {
			t.Errorf("%q is not in %q", want, said)
		}
	}
}

func TestTheStorysRecordsAreThoseOfHadoopsReader(t *testing.T) {
	text := strings.Repeat(sampleText, 5)
	job, _ := core.NewJob(t.Context(), core.Scenario{Files: []core.File{{Path: "/in/a.txt", Content: &text}}})
	plan, _ := job.Plan(t.Context(), core.New)
	for start := range core.Bytes(2 * len(sampleText)) {
		for length := core.Bytes(1); length < 30; length++ {
			reading, _ := plan.Read(core.Task{Parts: []core.Part{{File: plan.File(0), Start: start, Length: length}}})
			var want []core.Record
			for _, record := range reading.Records[:min(len(reading.Records), 2)] {
				want = append(want, core.Record{Offset: record.Offset, Text: record.Text})
			}
			if diff := cmp.Diff(want, StoryTask{Start: start, Length: length}.firstRecords()); diff != "" {
				t.Fatal(start, length, diff)
			}
		}
	}
}
