package question

import (
	"strings"
	"testing"

	"splitlens/internal/explain"
	"splitlens/internal/text/lang"
)

func TestCountsAsTyped(t *testing.T) {
	for want, texts := range map[int64]string{
		4: "4|4.| 4 !|4.0|4 input splits|4 InputSplits|4splits|There are 4 map tasks in total.|I think it's 4?|four|" +
			"Four splits.|2+2=4|= 4|4 (2 + 2)|4 (=2+2)|" +
			"共4个|一共4个切片。|答案是：４|4个MapTask|四|一共四片|4 块|a1.txt has 4|maps=4|\ufeff4\r\n",
		2:    "两个|俩|two",
		0:    "0|zero|零个",
		12:   "十二片|twelve",
		10:   "十个|ten",
		20:   "二十|twenty",
		21:   "二十一个|twenty-one|twenty one splits",
		1024: "1,024 splits|1 024|32*32",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, err := ReadCount(text); got != want || err != nil {
				t.Errorf("Count(%q) = %d, %v; want %d", text, got, err, want)
			}
		}
	}
}

func TestSizesAsTyped(t *testing.T) {
	for want, texts := range map[int64]string{
		132 * mib: "132|132.0|132M|132 MiB.|132 megabytes|132 Mebibytes long|132 megs|１３２ＭＢ|132兆。|132 兆字节|" +
			"最后一片是132MB|138,412,032|" +
			"138412032 字节|138412032个字节|260-128=132|132*1024*1024|maxsize=132m|132 (MiB)|132 MB (128 + 4)|" +
			"135168 kilobytes",
		512 * mib: "0.5 GB|.5g|0。5G",
		132:       "132 B|132 bytes",
		64 * mib:  "sixty-four megabytes|六十四兆",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if got, err := MiB.ReadSize(text, mib); got.Value != want || err != nil {
				t.Errorf("Size(%q) = %d, %v; want %d", text, got.Value, err, want)
			}
		}
	}
	if got, _ := MiB.ReadSize("132", 1); got.Value != 132 {
		t.Errorf("132, asked for in bytes, is %d", got.Value)
	}
}

func TestARoundedSizeFits(t *testing.T) {
	const twoThirds = 200 * mib / 3
	for text, want := range map[string]bool{
		"69905066": true, "66.7": true, "66.6": true, "66.67 MB": true, "66.666": true,
		"67": false, "66": false, "66.5": false, "66.8": false, "66.60": false, "69905067": false,
	} {
		got, err := MiB.ReadSize(text, mib)
		if err != nil || (got.Value == twoThirds || got.rounds(twoThirds)) != want {
			t.Errorf("%q: fits is %t, %v", text, !want, err)
		}
	}
}

func TestWhatIsUnclearIsRefused(t *testing.T) {
	count := func(text string) error { _, err := ReadCount(text); return err }
	size := func(text string) error { _, err := MiB.ReadSize(text, mib); return err }
	for _, c := range []struct {
		read        func(string) error
		key, inputs string
	}{
		{count, "units.blank", "| "},
		{count, "units.notANumber", "many|?|3 4|" + strings.Repeat("4 splits ", 50)},
		{count, "typed.oneNumber", "3 or 4|3-4|2+2|2x3|not 4|more than 4|>=4|不是4|4个以上|三四个|three four|two hundred|" +
			"一百二十|old 4, new 3"},
		{count, "typed.countNotSize", "4 MB|4兆"},
		{count, "units.fraction", "4.5"},
		{count, "units.negative", "-4"},
		{count, "units.tooLarge", "99999999999999999999"},
		{size, "units.ambiguousComma", "1,32"},
		{size, "units.unknownUnit", "132 splits|132 X"},
		{size, "units.tooLarge", "9 EiB"},
	} {
		for text := range strings.SplitSeq(c.inputs, "|") {
			if said := explain.Problem(c.read(text)); said.Key != c.key {
				t.Errorf("%q: got %q, want %s", text, said.Key, c.key)
			}
		}
	}
}

func FuzzAnswers(f *testing.F) {
	f.Add("共4个 (2+2)")
	f.Add("twenty-one 兆")
	f.Fuzz(func(t *testing.T, text string) {
		n, countErr := ReadCount(text)
		size, sizeErr := MiB.ReadSize(text, mib)
		for _, err := range []error{countErr, sizeErr} {
			if said := explain.Problem(err); err != nil && (said.Key == "engine.other" || !lang.English.Has(said.Key)) {
				t.Errorf("%q: %v is no message", text, err)
			}
		}
		if n < 0 || size.Value < 0 {
			t.Errorf("%q is read as %d and %d", text, n, size.Value)
		}
	})
}
