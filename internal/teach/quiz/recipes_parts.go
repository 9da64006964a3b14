package quiz

import (
	"slices"
	"strconv"
	"strings"

	"splitlens/core"
	"splitlens/internal/model"
)

// These are the parts that recipes are made of. Their sizes are in MiB. See generate.go before you change any.

// set gives the knob one of the values, and returns that.
func (d *draft) set(k model.Knob, values ...int64) int64 { return d.setTo(k, d.pick(values...)) }

func (d *draft) setTo(k model.Knob, value int64) int64 {
	stored := value
	if k.IsSize {
		stored *= mib
	}
	d.knob, d.Scenario = k, k.Set(d.Scenario, stored)
	return value
}

func (d *draft) setBlock(sizes ...int64) int64 {
	d.block = d.set(model.BlockKnob, sizes...)
	return d.block
}

func (d *draft) add(size int64) { d.addAs(".txt", size) }

// addAs names the files a, b, c…, so that the one added last is listed last.
func (d *draft) addAs(suffix string, size int64) {
	d.addNamed(string(rune('a'+len(d.Scenario.Files)))+suffix, size)
	d.listed += size
}

func (d *draft) addNamed(name string, size int64) {
	d.Scenario.Files = append(d.Scenario.Files, core.File{Path: "/in/" + name, Length: core.Bytes(size * mib)})
}

func (d *draft) addNumbered(prefix string, first, count, size int64) {
	for i := range count {
		d.addNamed(prefix+strconv.FormatInt(first+i, 10)+".txt", size)
	}
}

// addWithTail adds a file of whole blocks and a tail within these bounds.
func (d *draft) addWithTail(least, most int64) {
	d.add(d.between(1, 7)*d.block + d.between(least, most))
}

// addAround adds a file of some whole splits and a tail that is often just within or just past the allowance.
func (d *draft) addAround(splitSize, mostSplits int64) {
	whole, allowance := d.between(1, mostSplits)*splitSize, splitSize/10
	switch d.between(1, 5) {
	case 1, 2:
		d.add(whole + d.between(1, allowance))
	case 3:
		d.add(whole + allowance + d.between(1, allowance))
	default:
		d.add(whole + d.between(2*allowance, splitSize))
	}
}

func (d *draft) addSeveral(splitSize int64) {
	for range d.between(0, 2) {
		if d.oneIn(2) {
			d.add(d.between(1, splitSize))
		} else {
			d.addAround(splitSize, 1)
		}
	}
	d.addAround(splitSize, min(4, 1000/splitSize-1))
}

// addSpecial adds a file that is empty, hidden or compressed.
func (d *draft) addSpecial() {
	size := 10 * d.between(15, 30)
	switch roll := d.between(0, 7); roll {
	case 0:
		d.add(0)
	case 1:
		d.addNamed("_tmp.txt", size)
	case 2:
		d.addNamed("_SUCCESS", 0)
		d.add(0)
	default:
		d.addAs([]string{".gz", ".gz", ".snappy", ".zip", ".bz2"}[roll-3], size)
	}
}

func (d *draft) addCompressed(suffixes ...string) {
	d.addAs(suffixes[d.index(len(suffixes))], 20*d.between(15, 45))
}

// addText adds a short text, and returns where its lines start.
func (d *draft) addText() (starts []int64) {
	words := strings.Fields("map job key node rack yarn hdfs block split value hadoop reduce shuffle datanode")
	text := ""
	for range 8 {
		i := d.index(len(words))
		starts, text = append(starts, int64(len(text))), text+words[i]+"\n"
		words = slices.Delete(words, i, i+1)
	}
	d.Scenario.Files = []core.File{{Path: "/in/a.txt", Content: &text}}
	return starts
}
