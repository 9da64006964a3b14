package core

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestNamesAreNumberedAsTheyFirstCome(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, distinct := range []int{1, 3, 200, 5000} {
		var n numbering
		known := map[string]int32{}
		for range 100 {
			var names []string
			var want []int32
			for range random.IntN(200) {
				name := strconv.Itoa(random.IntN(distinct))[1:] // one of them is empty
				if _, ok := known[name]; !ok {
					known[name] = int32(len(known))
				}
				names, want = append(names, name), append(want, known[name])
			}
			if got := n.number(nil, names); !slices.Equal(got, want) || len(n.names) != len(known) {
				t.Fatalf("%q: got %v, want %v", names, got, want)
			}
		}
	}
}
