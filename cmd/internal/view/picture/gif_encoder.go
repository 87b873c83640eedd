package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
)

// A gifEncoder builds a looping GIF whose frames hold only the pixels that changed.
type gifEncoder struct {
	gif.GIF
	palette color.Palette
	nearest map[color.RGBA]uint8
	shown   *image.RGBA
}

func newGIFEncoder(bounds image.Rectangle) *gifEncoder {
	e := &gifEncoder{palette: palette(), nearest: map[color.RGBA]uint8{}, shown: image.NewRGBA(bounds)}
	e.Config = image.Config{ColorModel: e.palette, Width: bounds.Dx(), Height: bounds.Dy()}
	return e
}

// palette starts with the transparent colour. It has each colour, and for smooth
// edges its blends with the colours that are drawn under others.
func palette() color.Palette {
	const blends = 4
	p := color.Palette{color.RGBA{}}
	for colour := range Colours {
		p = append(p, colour.RGBA())
		for _, under := range []Colour{Floor, Wall, Path} {
			for i := 1; i < blends; i++ {
				a, b := colour.RGBA(), under.RGBA()
				mix := func(a, b uint8) uint8 { return uint8((int(a)*i + int(b)*(blends-i)) / blends) }
				p = append(p, color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff})
			}
		}
	}
	return p
}

// add shows a frame for delay hundredths of a second.
func (e *gifEncoder) add(frame *image.RGBA, delay int) {
	box := e.changes(frame)
	if box.Empty() {
		e.Delay[len(e.Delay)-1] += delay
		return
	}
	patch := image.NewPaletted(box, e.palette)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if e.sameRow(frame, y) {
			continue
		}
		for x := box.Min.X; x < box.Max.X; x++ {
			if c := frame.RGBAAt(x, y); c != e.shown.RGBAAt(x, y) {
				patch.SetColorIndex(x, y, e.index(c))
			}
		}
	}
	copy(e.shown.Pix, frame.Pix)
	e.Image = append(e.Image, patch)
	e.Delay = append(e.Delay, delay)
	e.Disposal = append(e.Disposal, gif.DisposalNone)
}

// changes returns the smallest rectangle outside which frame is already shown.
func (e *gifEncoder) changes(frame *image.RGBA) (box image.Rectangle) {
	for y := range frame.Rect.Dy() {
		if e.sameRow(frame, y) {
			continue
		}
		left, right := 0, frame.Rect.Dx()-1
		for frame.RGBAAt(left, y) == e.shown.RGBAAt(left, y) {
			left++
		}
		for frame.RGBAAt(right, y) == e.shown.RGBAAt(right, y) {
			right--
		}
		box = box.Union(image.Rect(left, y, right+1, y+1))
	}
	return box
}

func (e *gifEncoder) sameRow(frame *image.RGBA, y int) bool {
	from, to := y*frame.Stride, (y+1)*frame.Stride
	return bytes.Equal(frame.Pix[from:to], e.shown.Pix[from:to])
}

func (e *gifEncoder) index(c color.RGBA) uint8 {
	index, known := e.nearest[c]
	if !known {
		index = uint8(1 + e.palette[1:].Index(c))
		e.nearest[c] = index
	}
	return index
}
