package problem

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"splitlens/internal/text/lang"
)

func TestAReadingKeepsEachQuantityWithItsRole(t *testing.T) {
	r := Read("On a cluster of 5 nodes the blocks are 64 MB. A job reads three files, of 64K, 65 MB and 127 MB. "+
		"How many input splits are there?\n(A) 3 splits (B) 4 (C) None of these", Corrections{})
	var got []string
	for _, line := range r.Account() {
		got = append(got, lang.English.Say(line))
	}
	want := []string{
		"5: not needed", "64 MB: block size", "three: number of files",
		"64K: file size", "65 MB: file size", "127 MB: file size", "3: an option", "4: an option",
		"input splits: asked for", "Not said, so taken as: the new API, plain text, 1 MB = 1024 × 1024 bytes",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	var options []string
	for _, o := range r.Options {
		options = append(options, o.Label+"="+r.Words(o.Span))
	}
	if !slices.Equal(options, []string{"A=3 splits", "B=4", "C=None of these"}) || len(r.Options[2].Values) > 0 {
		t.Errorf("options %q", options)
	}
}

func TestWhatIsAsked(t *testing.T) {
	for text, want := range map[string][]Subject{
		"A 1 GB file: how many blocks, and how many maps?":  {AsksBlocks, AsksSplits},
		"1G的文件占几个块？":                                        {AsksBlocks},
		"File 1 GB, maxSize 64 MB. What is the split size?": {AsksSplitSize},
	} {
		if got := Read(text, Corrections{}).Asks; !slices.Equal(got, want) {
			t.Errorf("%s asks for %v, want %v", text, got, want)
		}
	}
}

func TestAnotherQuestionGetsNoCountOfSplits(t *testing.T) {
	const given = "A file of 1 GB, split size 64 MB. "
	for question, isOther := range map[string]bool{
		"What is the block size?": true, "Find the default HDFS block size.": true, "How large is each block?": true,
		"What is the size of the last block?": true, "What is the replication factor?": true,
		"What is the number of reducers?": true, "How many reducers run?": true,
		"块大小是多少？": true, "块大小是什么？": true, "每个块有多大？": true, "求块大小。": true,

		"What is the result?": false, "What happens with the default block size?": false, "Explain each step.": false,
		"What is the block size? How many maps run?": false, "Pick a block size of 32 MB.": false, "": false,
	} {
		r := Read(given+question, Corrections{})
		doubt, _ := errors.AsType[*Doubt](r.Err())
		if isOther != (doubt != nil) || isOther && doubt.Cause != OtherQuestion {
			t.Errorf("%s: got the doubt %v", question, r.Err())
		}
	}
}

func TestEachFigureOfAnOptionAnswersOneThing(t *testing.T) {
	const both, splits = "A 130 MB file: how many blocks, and how many maps?", "A 130 MB file: how many maps?"
	for text, want := range map[string]map[Subject]int64{
		both + " (a) 2, 1 (b) 2, 2":                              {AsksBlocks: 2, AsksSplits: 1},
		both + " (a) 1 map and 2 blocks (b) 2 maps":              {AsksBlocks: 2, AsksSplits: 1},
		splits + " (a) 0 reducers, 3 mappers (b) 2 mappers":      {AsksSplits: 3},
		splits + " (a) 1 split of 128 MB, 1 split of 2 MB (b) 2": nil,
		"File 1 GB. What is the split size? A. 64 MB B. 1 GB":    {AsksSplitSize: 64 << 20},
	} {
		got := Read(text, Corrections{}).Options[0]
		if !cmp.Equal(got.Values, want) || got.IsUnclear != (want == nil) {
			t.Errorf("%s: got %+v, want %v", text, got, want)
		}
	}
}

func TestNumbers(t *testing.T) {
	for text, want := range map[string]int64{
		"1,024 KB": 1 << 20, "2^20 bytes": 1 << 20, "4 * 1024 * 1024L bytes": 4 << 20, "1.5GiB": 3 << 29,
		"one hundred and twenty-eight megabytes": 128 << 20, "a terabyte": 1 << 40, "one and a half GB": 3 << 29,
		"一百二十八兆": 128 << 20, "两千五MB": 2500 << 20, "一百零五M": 105 << 20, "半个G": 1 << 29, "1.5万字节": 15000,
		`$128\,\text{MB}$`: 128 << 20, "**300** MB": 300 << 20, "010 MB": 10 << 20,
	} {
		if marks := Read("file size: "+text, Corrections{}).Marks; len(marks) != 1 || marks[0].Value != want {
			t.Errorf("%s is read as %v, want %d", text, marks, want)
		}
	}
}

// The corrections are as links of release 3 hold them, so they must keep their meaning. The counts are the oracle's.
func TestADoubtNamesItsWordsAndACorrectionSettlesIt(t *testing.T) {
	for _, c := range []struct {
		text        string
		cause       Cause
		words       string
		corrections string
		count       int64
	}{
		{"File 1 GB, limit 64 MB. How many maps?", NoRole, "64 MB", "17-22:max", 16},
		{"Blocks: 64MB or 128MB. How many maps for a 500MB file?", TwoValues, "64MB|128MB", "8-12:none", 4},
		{"How many maps do 3 files get?", MissingSize, "", "size:314572800", 9},
		{"3 files, in total 300M. How many maps?", UnevenFiles, "3|300M", "18-22:file", 9},
		{"3 files, in total 900M. How many maps?", UnevenFiles, "3|900M", "18-22:total", 9},
		{"Ten files total 1 GB", UnevenFiles, "Ten|1 GB", "16-20:total", 10},
		{"Files of 300M each. How many maps?", MissingCount, "300M", "9-13:file", 3},
		{"一个1G的压缩文件有几个切片？", UnclearCompression, "压缩", "codec:bz2", 8},
		{"A 1G file, mapreduce.job.maps=20. How many maps?", HintNeedsAPI, "20", "api:old", 20},
		{"Tez reads a 1G file. How many maps?", NotModelled, "Tez", "0-3:none,kb:1000,block:268435456", 4},
		{"A 1G file, split size 64 MB. What is the block size?", OtherQuestion, "block size", "41-51:none", 16},
		{"A 1G file in 0 MB blocks. How many maps?", BadValue, "0 MB", "13-17:none", 8},
	} {
		r := Read(c.text, Corrections{})
		var doubt *Doubt
		if !errors.As(r.Err(), &doubt) || doubt.Cause != c.cause || len(r.Doubts) != 1 {
			t.Errorf("%s: got %v", c.text, r.Err())
			continue
		}
		var words []string
		for _, mark := range doubt.Marks {
			words = append(words, r.Words(mark.Span))
			if message := lang.Chinese.Say(doubt.Message); !strings.Contains(message, r.Words(mark.Span)) {
				t.Errorf("%s does not name %s", message, r.Words(mark.Span))
			}
		}
		if strings.Join(words, "|") != c.words {
			t.Errorf("%s: the doubt is about %q", c.text, words)
		}
		corrections, err := ParseCorrections(c.corrections)
		again, _ := ParseCorrections(corrections.String())
		if err != nil || !cmp.Equal(corrections, again) {
			t.Errorf("%s comes back as %s: %v", c.corrections, again, err)
		}
		if got := countOfReading(t, Read(c.text, corrections)); got != c.count {
			t.Errorf("%s with %s gives %d, want %d", c.text, c.corrections, got, c.count)
		}
	}
}

func TestBadCorrectionsAreRefused(t *testing.T) {
	for _, text := range []string{"3-1:file", "1-3:colour", "api:tez", "block:0", "size:-1", "kb", "1-3:unclear"} {
		if _, err := ParseCorrections(text); err == nil {
			t.Errorf("%s is taken", text)
		}
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]Cause{
		strings.Repeat("Read on. ", MaxText/8) + "How many maps for 1 GB?":    TooLong,
		"How many maps for two million files of 1 KB?":                        TooMany,
		"NLineInputFormat reads a file of 10 million lines. How many maps?":   TooManyLines,
		"How many maps for a file of 99999999999999999999999999999999999 TB?": BadValue,
	} {
		if r := Read(text, Corrections{}); !Recognise(text) || len(r.Doubts) == 0 || r.Doubts[0].Cause != want {
			t.Errorf("%.60s: got %v, want %s", text, r.Err(), want)
		}
	}
}

func TestListsAndJobsAreNoQuestions(t *testing.T) {
	for _, text := range []string{
		"", "10M 20M 130M", "2000 x 5M .gz", "3 files of 10M", "3个文件，每个10M", "a.txt 10M\nb.txt 1G",
		"a.txt 1G\nset mapred.max.split.size=104857600;", "number of splits:2", "hadoop jar x.jar wordcount /in /out",
		"How many maps?\n-rw-r--r--   3 etl lab  147639501 2025-03-04 09:15 /in/a.csv",
	} {
		if Recognise(text) {
			t.Errorf("%q is taken for a question", text)
		}
	}
}
