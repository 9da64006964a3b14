package main

import (
	"errors"
	"image"
	"image/color"
	"image/gif"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"
)

// A film holds screenshots of one size, and how long an animation shows each, in hundredths of a second.
type film struct {
	frames []image.Image
	delays []int
}

// eachPixel visits the pixels of one frame.
func (f film) eachPixel(frame int, visit func(x, y int, c color.Color)) {
	size := f.frames[frame].Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			visit(x, y, f.frames[frame].At(x, y))
		}
	}
}

// palette is transparency, and then the film's most common colours.
func (f film) palette() color.Palette {
	pixels := map[color.Color]int{}
	for i := range f.frames {
		f.eachPixel(i, func(_, _ int, c color.Color) { pixels[c]++ })
	}
	common := slices.SortedFunc(maps.Keys(pixels), func(a, b color.Color) int { return pixels[b] - pixels[a] })
	return append(color.Palette{color.Transparent}, common[:min(len(common), 255)]...)
}

// animation leaves transparent what a frame has not changed, which keeps the file small.
func (f film) animation() *gif.GIF {
	palette, out := f.palette(), &gif.GIF{Delay: f.delays}
	for i, frame := range f.frames {
		changes := image.NewPaletted(frame.Bounds(), palette)
		f.eachPixel(i, func(x, y int, c color.Color) {
			if i == 0 || c != f.frames[i-1].At(x, y) {
				changes.Set(x, y, c)
			}
		})
		out.Image = append(out.Image, changes)
		out.Disposal = append(out.Disposal, gif.DisposalNone)
	}
	return out
}

// sideBySide puts the frames in one row. It has a palette, which keeps the file small.
func (f film) sideBySide() image.Image {
	const gap = 24
	size := f.frames[0].Bounds().Size()
	row := image.NewPaletted(image.Rect(0, 0, len(f.frames)*(size.X+gap)-gap, size.Y), f.palette())
	for i := range f.frames {
		f.eachPixel(i, func(x, y int, c color.Color) { row.Set(i*(size.X+gap)+x, y, c) })
	}
	return row
}

// save writes a GIF as an animation, and a PNG with its frames side by side.
func (f film) save(name string) error {
	file := must(os.Create(name))
	if filepath.Ext(name) == ".gif" {
		return errors.Join(gif.EncodeAll(file, f.animation()), file.Close())
	}
	return errors.Join(png.Encode(file, f.sideBySide()), file.Close())
}
