package quiz

import (
	"slices"

	"splitlens/internal/model"
)

const mib = 1 << 20

// follow draws the files and settings of a recipe that topics.txt names. See generate.go before you change any.
func (d *draft) follow(recipe string) {
	switch recipe {
	// One file
	case "upTo6Blocks":
		d.addAround(d.block, 6)
	case "upTo7Blocks":
		d.addAround(d.block, 7)
	case "upTo3OtherBlocks":
		d.addAround(d.setBlock(32, 64, 256), 3)
	case "upTo4OtherBlocks":
		d.addAround(d.setBlock(32, 64, 256), 4)
	case "upTo6OtherBlocks":
		d.addAround(d.setBlock(32, 64, 256), 6)
	case "tailWithinAllowance":
		d.addWithTail(1, 12)
	case "tailPastAllowance":
		d.addWithTail(13, 24)
	case "tailFrom20":
		d.addWithTail(20, 127)
	case "tailFrom30":
		d.addWithTail(30, 127)

	// Several files
	case "severalFiles":
		d.add(d.between(5, 60))
		d.addSeveral(d.block)
	case "severalInOtherBlocks":
		d.addSeveral(d.setBlock(32, 64, 256))
	case "specialFile":
		d.addSpecial()
		d.addAround(d.block, 4)
	case "anyCodec":
		d.addCompressed(".gz", ".snappy", ".bz2", ".zip")
		d.addAround(d.block, 3)
	case "hugeGzip":
		d.addAs(".gz", 1024*d.between(1, 9))
		d.addWithTail(20, 127)
	case "gzipLast":
		d.addWithTail(20, 127)
		d.addCompressed(".gz")
	case "gzipAndBzip":
		d.addCompressed(".gz")
		d.addCompressed(".bz2")
	case "manyFiles":
		size := d.between(1, 20)
		d.addNumbered("log-", 101, 10*d.between(2, 12), size)
	case "manyFilesWithMin":
		d.follow("manyFiles")
		d.set(model.MinKnob, 128, 256)

	// minSize and maxSize
	case "multipleOfMax":
		d.add(d.set(model.MaxKnob, 20, 25, 30, 32, 40, 50, 60, 64, 80, 100) * d.between(2, 9))
	case "smallerSplits":
		d.addSeveral(d.set(model.MaxKnob, 20, 30, 32, 40, 50, 60, 64))
	case "largerSplits":
		d.addSeveral(d.set(model.MinKnob, 150, 160, 200, 250, 256))
	case "minAboveMax":
		most := d.set(model.MaxKnob, 32, 40, 50, 64, 100)
		d.addAround(d.setTo(model.MinKnob, most+d.pick(20, 50, 100)), 4)
	case "setting", "settingOrNone":
		d.drawSetting(recipe == "setting")
	case "traps":
		d.drawTraps()
	case "unreadMax":
		d.set(model.MaxKnob, 20, 32, 50, 64)
		d.add(d.between(2, 5)*d.block + 2*d.between(10, 60))

	// Requested maps
	case "unreadMaps":
		d.setTo(model.MapsKnob, d.between(9, 20))
		d.add(d.between(2, 5)*d.block + 2*d.between(10, 60))
	case "maps", "mapsOrNone":
		d.drawMaps(recipe == "maps")
	case "littleInput": // so little that the default of two requested maps decides
		for range d.between(0, 2) {
			d.add(2 * d.between(2, 15))
		}
		d.add(2 * d.between(35, 95))
	case "wholeGoals": // two files that add up to a whole number of goalSizes
		total := d.setTo(model.MapsKnob, d.between(3, 8)) * 10 * d.between(3, 10)
		d.add(5 * d.between(2, total/10))
		d.add(total - d.listed)

	// Packing. What is halved has halves of whole MiB.
	case "halvedEnd":
		most := d.set(model.MaxKnob, 8, 10, 12, 16, 20)
		d.add(most*d.between(2, 5) + 2*d.between(1, most/2-1))
	case "halvedFiles":
		d.drawHalvedFiles()
	case "halvedBlocks":
		d.set(model.MaxKnob, 70, 80, 90, 100, 150, 160, 180, 200)
		d.add(10 * d.between(42, 90))
	case "filesForCores":
		cores, size := d.pick(2, 4, 8), 2*d.between(2, 14)
		d.Scenario.Cores = &cores
		d.addNumbered("part-", 10, cores*d.between(2, 9), size)

	// Lines
	case "cutsInsideLines": // neither end of the first two splits is the start of a line
		starts, size := d.addText(), d.between(10, 14)
		for slices.Contains(starts, size) || slices.Contains(starts, 2*size) {
			size++
		}
		d.Scenario, d.Split = model.MaxKnob.Set(d.Scenario, size), d.between(1, 2)
	case "cutAtLineStart":
		starts := d.addText()
		size := starts[d.between(2, 3)]
		d.Scenario, d.Split = model.MaxKnob.Set(d.Scenario, size), d.between(1, 2)
		if slices.Contains(starts, 2*size) {
			d.Split = 1 // the second split would gain one line and lose one
		}
	default:
		panic("no recipe is named " + recipe)
	}
}

func (d *draft) drawSetting(isNeeded bool) {
	if d.oneIn(3) {
		d.setBlock(64, 256)
	}
	switch roll := d.between(1, 4); {
	case roll == 1 && !isNeeded:
		d.addSeveral(d.block)
	case roll == 2:
		d.addSeveral(d.setTo(model.MinKnob, (d.block/50+d.between(1, 3))*50))
	default:
		d.addSeveral(d.setTo(model.MaxKnob, d.pick(20, 30, 32, 40, 50, 60)*max(d.block/128, 1)))
	}
}

// drawTraps makes settings that conflict, or that a planner with a maxSize ignores.
func (d *draft) drawTraps() {
	if d.oneIn(2) {
		d.setTo(model.MapsKnob, d.between(3, 12))
	}
	size := min(d.set(model.MaxKnob, 32, 40, 50, 64, 100, 200), d.block)
	if d.oneIn(2) {
		size = d.setTo(model.MinKnob, size+d.pick(20, 50, 100))
	}
	d.addSpecial()
	d.addAround(size, min(4, 900/size-1))
}

func (d *draft) drawMaps(isNeeded bool) {
	switch d.between(1, 5) {
	case 1:
		d.set(model.MaxKnob, 20, 32, 50, 64)
	case 2:
		d.set(model.MinKnob, 50, 80, 100, 150)
	}
	maps, largest := int64(2), int64(16)
	if isNeeded || !d.oneIn(4) {
		maps, largest = d.setTo(model.MapsKnob, d.between(3, 10)), 30
	}
	if !d.oneIn(3) {
		d.addSpecial()
	}
	if d.oneIn(2) {
		d.add(10 * d.between(1, largest/2))
	}
	// The last file rounds the total up, so that goalSize is a multiple of 5 MiB.
	total, step := d.listed+10*d.between(4, largest), 5*maps
	d.add((total+step-1)/step*step - d.listed)
}

func (d *draft) drawHalvedFiles() {
	most := d.set(model.MaxKnob, 8, 10, 12, 16, 20)
	for i := range d.between(4, 5) {
		if i == 1 || d.oneIn(3) {
			d.add(most + 2*d.between(1, most/2-1))
		} else {
			d.add(d.between(1, most-1))
		}
	}
}
