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
		c.setWhole(p, p.inputs[i])
		c.SplitSize, c.DecidedBy = c.BlockSize, BlockSize
		if most < c.SplitSize {
			c.SplitSize, c.DecidedBy = most, mostTerm
		}
		if least > c.SplitSize {
			c.SplitSize, c.DecidedBy = least, MinSize
		}
		c.pieces = pieces(p.inputs[i])
		c.Run = max(c.pieces-1, 0)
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
	if float64(size+length%size)/float64(size) > splitSlop {
		return int64(length / size)
	}
	return int64(length/size) - 1
}
