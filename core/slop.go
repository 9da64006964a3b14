package core

// splitSlop is how much longer than the split size a file's last split may be.
const splitSlop = 1.1

// cutWithSlop cuts each file at max(least, min(most, its block size)).
func (d *draft) cutWithSlop(least, most Bytes, mostTerm Term, keepsEmpty bool) {
	p := d.Plan
	// Counting runs over every file on each slider move, so it builds no Cut.
	pieces := func(e entry) int64 {
		size := p.size(e)
		switch {
		case size == 0 && !keepsEmpty:
			return 0
		case size == 0 || p.codecIs(e, wholeOnly):
			return 1
		}
		return 1 + fullSplits(size, max(least, min(most, p.job.blockSizeOf(&p.files[e]))))
	}
	d.cut = func(i int) (c Cut) {
		c.describe(p, p.inputs[i])
		c.SplitSize, c.DecidedBy = c.BlockSize, BlockSize
		if most < c.SplitSize {
			c.SplitSize, c.DecidedBy = most, mostTerm
		}
		if least > c.SplitSize {
			c.SplitSize, c.DecidedBy = least, MinSize
		}
		if c.Kind == Splittable {
			c.Run = fullSplits(c.size, c.SplitSize)
		}
		if c.size > 0 || keepsEmpty {
			c.pieces = c.Run + 1
		}
		return c
	}
	d.taskPerPiece(pieces)
}

// fullSplits returns how often Hadoop's loop cuts size off length. With two sizes or more left
// it always cuts, and with less than one never, so only the step between needs its test in doubles.
func fullSplits(length, size Bytes) int64 {
	if length <= size {
		return 0
	}
	times := length / size
	if lastTwo := length - (times-1)*size; float64(lastTwo)/float64(size) > splitSlop {
		return int64(times)
	}
	return int64(times) - 1
}
