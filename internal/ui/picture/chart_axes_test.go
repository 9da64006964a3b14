package picture

import "testing"

func TestTheAxisLabelsStandApart(t *testing.T) {
	label := func(n float64) string { return roundNumber(n) + " h" }
	for span := 0.01; span < 1e6; span *= 1.07 {
		for _, width := range []float64{250, 400, 1100} {
			step := markStep(span, width, label)
			for n := 1.0; n*step <= span; n++ {
				if both := TextWidth(label((n-1)*step)) + TextWidth(label(n*step)); both/2 >= width*step/span {
					t.Fatalf("%g h in %g px: %s touches the label before it", span, width, label(n*step))
				}
			}
		}
	}
}
