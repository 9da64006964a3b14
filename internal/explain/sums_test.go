package explain

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"splitlens/core"
	"splitlens/internal/text/units"
)

func TestTheHalvesOfAnOddSizeReadAlikeAndAddUp(t *testing.T) {
	const small, file, other = 2_673_868, 5_347_737, 3_565_158
	half := func(size core.Bytes) Addend { return Addend{Size: size, Times: 1, mayBeHalf: true} }
	texts := SumTextsOf([]Sum{{half(small), half(small + 1)}, {half(small + 1), {Size: other, Times: 1}}})
	got := fmt.Sprint([]string{
		texts.Of(small), texts.Of(small + 1), texts.Of(file), texts.Of(other), texts.Of(small + 1 + other),
	})
	if got != "[2.55 MiB 2.55 MiB 5.1 MiB 3.4 MiB 5.95 MiB]" {
		t.Error(got)
	}
}

func TestAWrittenSumShowsThatItIsRoundedOnlyIfItDoesNotAddUp(t *testing.T) {
	const mebibyte, third = 1 << 20, 280 << 20 / 3
	for want, sum := range map[string]Sum{
		"128 MiB × 2 + 24 MiB":      {{Size: 128 * mebibyte, Times: 2}, {Size: 24 * mebibyte, Times: 1}},
		"1 MiB × 300 + ≈333.3 KiB":  {{Size: mebibyte, Times: 300}, {Size: 341_300, Times: 1}},
		"93.3 MiB + 6.7 MiB":        {{Size: third, Times: 1, isShare: true}, {Size: 100*mebibyte - third, Times: 1}},
		"≈93.3 MiB × 2 + ≈93.3 MiB": {{Size: third, Times: 2, isShare: true}, {Size: third + 1, Times: 1}},
	} {
		if got := SumTextsOf([]Sum{sum}).Write(sum); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestSumsAddUpAndSizesDiffer(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 300 {
		shared, spread := core.Bytes(1+random.Int64N(1<<30)), int64(1)<<random.IntN(30)
		var sums []Sum
		for range 4 {
			sums = append(sums, Sum{
				{Size: shared, Times: 1 + random.Int64N(5)},
				{Size: shared + core.Bytes(random.Int64N(spread)), Times: 1},
			})
		}
		texts, meaning := SumTextsOf(sums), map[string]core.Bytes{}
		for size, text := range texts {
			if other, seen := meaning[text]; seen {
				t.Fatalf("%d and %d both read %s", size, other, text)
			}
			meaning[text] = size
		}
		for _, sum := range sums {
			rest, _ := units.ParseSize(texts.Of(sum.total()))
			for _, part := range sum {
				shown, _ := units.ParseSize(texts.Of(part.Size))
				rest -= shown * core.Bytes(part.Times)
			}
			if rest < -1 || rest > 6 { // reading a text drops its fraction of a byte
				t.Fatalf("%v is off by %d in %v", sum, rest, texts)
			}
		}
	}
}
