package core

// rangeOf returns the bytes of a location, and the size of the blocks in it. No piece crosses a block's edge.
func (c *combiner) rangeOf(l *location) (all span, blockSize Bytes) {
	f := &c.files[l.file]
	size := f.Size()
	blockSize = f.LocationSize(c.job.blockSizeOf(f))
	switch {
	case l.canCut && len(f.Blocks) > 0:
		start := Bytes(l.block) * c.job.blockSizeOf(f)
		return span{start, min(blockSize, size-start)}, blockSize
	case l.canCut && c.job.scenario.Storage == HDFS:
		return span{0, size}, blockSize
	}
	return span{0, size}, size
}

// countPieces counts the pieces without making them, so that a job with too many is refused quickly.
func (c *combiner) countPieces() (pieces int64) {
	var blocks int64
	for i := range c.locations {
		l := &c.locations[i]
		c.tick(1)
		all, blockSize := c.rangeOf(l)
		switch {
		case !l.canCut:
			blocks, pieces = blocks+1, pieces+1
		case blockSize == 0 || ceilDiv(all.length, blockSize) > maxPieces-blocks:
			throw(&LimitError{OfBlocks, maxPieces})
		default:
			blocks += ceilDiv(all.length, blockSize)
			pieces += int64(all.length/blockSize)*c.piecesIn(blockSize) + c.piecesIn(all.length%blockSize)
		}
		limit(OfPieces, pieces, maxPieces)
	}
	return pieces
}

// piecesIn counts the pieces of one block, and stops just past the limit.
func (c *combiner) piecesIn(length Bytes) int64 {
	switch {
	case length == 0:
		return 0
	case c.most == 0:
		return 1
	case c.most < 0: // Hadoop cuts until it runs out of memory
		return maxPieces + 1
	}
	return min(maxPieces+1, ceilDiv(length, c.most))
}

func (c *combiner) cutFiles() {
	c.pieces = make([]span, 0, c.countPieces())
	c.free = make([]spanRange, len(c.locations))
	files, runs := make([]spanRange, c.Len()), make([]int32, c.Len())
	for i := range c.locations {
		l, from := &c.locations[i], int32(len(c.pieces))
		c.cutLocation(l)
		c.free[i] = spanRange{from, int32(len(c.pieces))}
		f, run := &files[l.input], &runs[l.input]
		if l.block == 0 {
			f.from = from
		}
		f.to = c.free[i].to
		for l.canCut && f.from+*run < f.to && c.pieces[f.from+*run].length == c.most {
			*run++
		}
	}
	p, pieces, sizes := c.Plan, c.pieces, c.combineSizes // so that the plan keeps no more of the combiner
	p.cut = func(i int) (cut Cut) {
		cut.describe(p, p.inputs[i])
		cut.setPieces(pieces, files[i])
		cut.SplitSize = sizes.most
		cut.DecidedBy = sizes.mostFrom
		cut.Run = int64(runs[i])
		return cut
	}
}

func (c *combiner) cutLocation(l *location) {
	rest, blockSize := c.rangeOf(l)
	if !l.canCut {
		c.pieces = append(c.pieces, rest)
		return
	}
	for leftInBlock := Bytes(0); rest.length > 0; {
		c.tick(1)
		if leftInBlock == 0 {
			leftInBlock = min(blockSize, rest.length)
		}
		length := nextPiece(leftInBlock, c.most)
		c.pieces = append(c.pieces, span{rest.start, length})
		rest, leftInBlock = span{rest.start + length, rest.length - length}, leftInBlock-length
	}
}

// nextPiece returns the length to cut off what is left of a block. A rest of between one and two times the maximum
// is halved, so that the last piece is not tiny.
func nextPiece(left, most Bytes) Bytes {
	switch {
	case most == 0 || left <= most:
		return left
	case left < 2*most:
		return left / 2
	}
	return most
}
