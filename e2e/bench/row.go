package main

import (
	"fmt"
	"slices"
)

// A row is one line of the table.
type row struct{ what, target, measured, baseline string }

func (r row) judge(holds bool) {
	switch {
	case *quick:
		r.print("not judged")
	case holds:
		r.print("yes")
	default:
		r.print("**no**")
	}
}

func (r row) print(verdict string) {
	fmt.Printf("| %s | %s | %s | %s | %s |\n", r.what, r.target, r.measured, r.baseline, verdict)
}

// noWorse prints a row whose target is the baseline's figure.
func noWorse(what, format string, now, before float64) {
	measured := fmt.Sprintf("%.2f ×: "+format, now/before, now)
	row{what, "no worse than the baseline", measured, fmt.Sprintf(format, before)}.judge(now <= before)
}

// inTurn measures each subject once a round, so that all meet the same noise. It returns the median of each.
func inTurn[T any](rounds int, measure func(T) float64, subjects ...T) (medians []float64) {
	figures := make([][]float64, len(subjects))
	for range rounds {
		for i, subject := range subjects {
			figures[i] = append(figures[i], measure(subject))
		}
	}
	for _, ofOne := range figures {
		medians = append(medians, median(ofOne))
	}
	return medians
}

func median(values []float64) float64 { return percentile(values, 50) }

// percentile returns the least value that so many of 100 values do not exceed.
func percentile(values []float64, of100 int) float64 {
	return slices.Sorted(slices.Values(values))[(len(values)*of100+99)/100-1]
}
