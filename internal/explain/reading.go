package explain

import "splitlens/core"

// A Fate is what a split's record reader does with some bytes.
type Fate string

// The fates.
const (
	Skipped  Fate = "skipped"  // in the split, but part of a line that an earlier reader returns
	Returned Fate = "returned" // in the split, and part of a record
	Beyond   Fate = "beyond"   // past the split's end, and part of a record
)

// A Stretch is a range of bytes, End excluded, that share a fate.
type Stretch struct {
	Start, End core.Bytes
	Fate       Fate
}

// Stretches tells the fate of each byte of a split, and of those that its reader takes past its end.
func Stretches(part core.Part, reading core.Reading) (stretches []Stretch) {
	end := part.Start + part.Length
	from, to := end, end+ReadBeyond(part, reading)
	if len(reading.Records) > 0 {
		from = min(max(reading.First, part.Start), end)
	}
	for _, s := range []Stretch{{part.Start, from, Skipped}, {from, end, Returned}, {end, to, Beyond}} {
		s.End = min(s.End, part.File.Size())
		if s.Start < s.End {
			stretches = append(stretches, s)
		}
	}
	return stretches
}

// ReadBeyond returns how many bytes past its split's end a reader returns.
func ReadBeyond(part core.Part, reading core.Reading) core.Bytes {
	if n := len(reading.Records); n > 0 {
		return max(reading.Records[n-1].End-part.Start-part.Length, 0)
	}
	return 0
}
