package question

import (
	"math"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
	"splitlens/internal/text/lang"
	"splitlens/internal/text/units"
)

// Units is how a question writes its sizes. Links and class files hold its value.
type Units string

// The ways to write sizes.
const (
	MiB       Units = ""       // KiB, MiB and GiB
	MB        Units = "MB"     // KB, MB and GB for powers of 1024, as Hadoop and most textbooks have it
	DecimalMB Units = "MB1000" // KB, MB and GB for powers of 1000
)

// The prefixes of units, by their power. A size is written in mega unless another is plainly better.
const (
	prefixes = " KMGTP"
	mega     = 2
	mib      = 1 << 20
)

// unit returns the bytes in the unit of that power.
func (u Units) unit(power int) core.Bytes {
	base, size := core.Bytes(1024), core.Bytes(1)
	if u == DecimalMB {
		base = 1000
	}
	for range power {
		size *= base
	}
	return size
}

func (u Units) unitName(power int) string {
	switch {
	case power == 0:
		return "B"
	case u == MiB:
		return prefixes[power:power+1] + "iB"
	}
	return prefixes[power:power+1] + "B"
}

// powerFor picks the unit for b: 1.5 GB, but 1,160 MB.
func (u Units) powerFor(b core.Bytes) int {
	power := len(prefixes) - 1
	for power > 0 && (b < u.unit(power) || power > mega && !hasDecimals(b, u.unit(power), 2)) {
		power--
	}
	return power
}

// hasDecimals reports whether b is, to the byte, a number of units with at most that many decimals.
func hasDecimals(b, unit core.Bytes, decimals int) bool {
	step := float64(unit) / math.Pow10(decimals)
	rest := float64(b % unit)
	return math.Abs(math.Round(rest/step)*step-rest) < 1
}

// number writes b in the unit of that power, without the unit's name. It rounds to two decimals if three are too few.
func (u Units) number(b core.Bytes, power int) string {
	unit := u.unit(power)
	if b%unit == 0 {
		return units.Count(int64(b / unit))
	}
	decimals := 2
	for _, fewer := range []int{3, 2, 1} {
		if hasDecimals(b, unit, fewer) {
			decimals = fewer
		}
	}
	whole, fraction, _ := strings.Cut(strconv.FormatFloat(float64(b)/float64(unit), 'f', decimals, 64), ".")
	return units.Group(whole) + "." + fraction
}

// rounded returns the bytes that [Units.number] stands for, with their fraction.
func (u Units) rounded(b core.Bytes, power int) float64 {
	number, _ := strconv.ParseFloat(strings.ReplaceAll(u.number(b, power), ",", ""), 64) // it was just written
	return number * float64(u.unit(power))
}

// roundedSize returns the bytes that [Units.Size] stands for.
func (u Units) roundedSize(b core.Bytes) float64 { return u.rounded(b, u.powerFor(b)) }

// equalsSign returns the sign between the two sides of a calculation, given what each comes to as it is written.
func equalsSign(left, right float64) string {
	if math.Abs(left-right) > left*1e-14 {
		return " ≈ "
	}
	return " = "
}

// Size writes b as a student would: "64 KB", "1.7 MB", "66.67 MB".
func (u Units) Size(b core.Bytes) string {
	power := u.powerFor(b)
	return u.number(b, power) + " " + u.unitName(power)
}

// Megabytes is [Units.Size] for a tight place, where a size in megabytes goes without its unit.
func (u Units) Megabytes(b core.Bytes) string {
	return strings.TrimSuffix(u.Size(b), " "+u.unitName(mega))
}

// Exact writes b with no loss, to be worked by hand: "2.5 MiB", "1,160 MiB", "69,905,066 B (≈ 66.67 MiB)".
func (u Units) Exact(b core.Bytes) string {
	size := u.Size(b)
	if read, _ := u.ReadSize(size, 1); read.Value == int64(b) && hasDecimals(b, u.unit(u.powerFor(b)), 3) {
		return size
	}
	return units.Count(int64(b)) + " B (≈ " + size + ")"
}

// amount writes a knob's value with no loss.
func (u Units) amount(k model.Knob, value int64) string {
	if k.IsSize {
		return u.Exact(core.Bytes(value))
	}
	return units.Count(value)
}

// setting is "maxSize: 64 MiB".
func (u Units) setting(k model.Knob, value int64) lang.Msg {
	return lang.M("givens.setting", k.Label(), u.amount(k, value))
}

// reread returns the size that b's text stands for in other units: 1 GB of 1024³ bytes becomes 10⁹ bytes.
func (u Units) reread(b core.Bytes, as Units) core.Bytes {
	power := u.powerFor(b)
	whole, rest := b/u.unit(power), float64(b%u.unit(power))/float64(u.unit(power))
	return whole*as.unit(power) + core.Bytes(math.Round(rest*1000)*float64(as.unit(power))/1000)
}
