package markup

import (
	"math"
	"testing"
)

// The page's tests find a broken coordinate by its text, so that must not turn into an ordinary number.
func TestNumberRoundsToATenthAndKeepsWhatIsNoNumber(t *testing.T) {
	for v, want := range map[float64]string{
		12: "12", 1.26: "1.3", 2.98: "3", -0.01: "0", -7.5: "-7.5", math.NaN(): "NaN", math.Inf(1): "+Inf",
	} {
		if got := Number(v); got != want {
			t.Errorf("%v: got %s, want %s", v, got, want)
		}
	}
}
