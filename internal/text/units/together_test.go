package units

import (
	"math/big"
	"math/rand/v2"
	"strings"
	"testing"

	"splitlens/core"
)

const mib = 1 << 20

func TestCloseSizesAreToldApart(t *testing.T) {
	for want, sizes := range map[string][]core.Bytes{
		"130 MiB|140.8 MiB|130 MiB":          {130 * mib, 147639501, 130 * mib},
		"147,639,501 B|147,639,500 B|10 MiB": {147639501, 147639500, 10 * mib},
		"128 MiB|128.02 MiB":                 {128 * mib, 128*mib + 20<<10},
		"1,048,575 B|1,048,576 B":            {mib - 1, mib},
		"1.25 GiB|1.27 GiB":                  {1280 * mib, 1300 * mib},
	} {
		if got := strings.Join(Distinct(sizes...), "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestSumsAsTheyAreShown(t *testing.T) {
	for want, parts := range map[string][]Part{
		"128 MiB + 132 MiB = 260 MiB":           {{128 * mib, 1}, {132 * mib, 1}},
		"128 MiB + 12.8 MiB = 140.8 MiB":        {{128 * mib, 1}, {13421773, 1}},
		"128 MiB + 1 B = 134,217,729 B":         {{128 * mib, 1}, {1, 1}},
		"128 MiB + 20 MiB = 1,300 MiB":          {{128 * mib, 10}, {20 * mib, 1}},
		"33.3 MiB + 66.7 MiB = 100 MiB":         {{34952533, 1}, {69905067, 1}},
		"34,952,533 B + 34,952,534 B = 100 MiB": {{34952533, 2}, {34952534, 1}},
	} {
		texts := Sum(1, parts...)
		texts, total := texts[:len(parts)], texts[len(parts)]
		if got := strings.Join(texts, " + ") + " = " + total; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// shownAmount reads a text as a person does, with no rounding.
func shownAmount(t *testing.T, text string) *big.Rat {
	t.Helper()
	number, word, _ := strings.Cut(strings.ReplaceAll(text, ",", ""), " ")
	value, ok := new(big.Rat).SetString(number)
	unit, known := Unit(word)
	if !ok || !known {
		t.Fatalf("cannot read %q", text)
	}
	return value.Mul(value, big.NewRat(int64(unit), 1))
}

func closeSizes(random *rand.Rand) (sizes []core.Bytes) {
	base := core.Bytes(1+random.IntN(1100)) << (10 * random.IntN(4))
	for range 1 + random.IntN(4) {
		sizes = append(sizes, max(0, base+core.Bytes(random.IntN(9)-4)<<random.IntN(30)))
	}
	return sizes
}

func TestShownSizesKeepTheirOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 3000 {
		sizes := closeSizes(random)
		texts := Distinct(sizes...)
		for i := range sizes {
			for k := range sizes {
				if sizes[i] < sizes[k] && shownAmount(t, texts[i]).Cmp(shownAmount(t, texts[k])) >= 0 {
					t.Fatalf("%d is written %q", sizes, texts)
				}
			}
		}
	}
}

func TestShownPartsAddUp(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 2000 {
		var parts []Part
		for _, size := range closeSizes(random) {
			parts = append(parts, Part{size, 1 + random.Int64N(3)})
		}
		texts := Sum(1, parts...)
		texts, total := texts[:len(parts)], texts[len(parts)]
		rest := shownAmount(t, total)
		for i, text := range texts {
			rest.Sub(rest, new(big.Rat).Mul(shownAmount(t, text), big.NewRat(parts[i].Times, 1)))
		}
		if rest.Sign() != 0 {
			t.Fatalf("%v is written %q = %s", parts, texts, total)
		}
	}
}
