package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
)

// A reel is a looping GIF whose frames hold only the pixels that changed.
type reel struct {
	gif.GIF
	palette color.Palette
	nearest map[color.RGBA]uint8
	shown   *image.RGBA
}

func newReel(bounds image.Rectangle) *reel {
	r := &reel{palette: palette(), nearest: map[color.RGBA]uint8{}, shown: image.NewRGBA(bounds)}
	r.Config = image.Config{ColorModel: r.palette, Width: bounds.Dx(), Height: bounds.Dy()}
	return r
}

// palette starts with the transparent colour. It has each ink, and for smooth
// edges its blends with the inks that are drawn under others.
func palette() color.Palette {
	const blends = 4
	p := color.Palette{color.RGBA{}}
	for ink := range Inks {
		p = append(p, ink.Color())
		for _, under := range []Ink{Floor, Wall, Path} {
			for i := 1; i < blends; i++ {
				a, b := ink.Color(), under.Color()
				mix := func(a, b uint8) uint8 { return uint8((int(a)*i + int(b)*(blends-i)) / blends) }
				p = append(p, color.RGBA{R: mix(a.R, b.R), G: mix(a.G, b.G), B: mix(a.B, b.B), A: 0xff})
			}
		}
	}
	return p
}

// add shows a frame for delay hundredths of a second.
func (r *reel) add(frame *image.RGBA, delay int) {
	box := r.changes(frame)
	if box.Empty() {
		r.Delay[len(r.Delay)-1] += delay
		return
	}
	patch := image.NewPaletted(box, r.palette)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		if r.sameRow(frame, y) {
			continue
		}
		for x := box.Min.X; x < box.Max.X; x++ {
			if c := frame.RGBAAt(x, y); c != r.shown.RGBAAt(x, y) {
				patch.SetColorIndex(x, y, r.index(c))
			}
		}
	}
	copy(r.shown.Pix, frame.Pix)
	r.Image, r.Delay, r.Disposal = append(r.Image, patch), append(r.Delay, delay), append(r.Disposal, gif.DisposalNone)
}

// changes returns the smallest rectangle outside which frame is already shown.
func (r *reel) changes(frame *image.RGBA) (box image.Rectangle) {
	for y := range frame.Rect.Dy() {
		if r.sameRow(frame, y) {
			continue
		}
		left, right := 0, frame.Rect.Dx()-1
		for frame.RGBAAt(left, y) == r.shown.RGBAAt(left, y) {
			left++
		}
		for frame.RGBAAt(right, y) == r.shown.RGBAAt(right, y) {
			right--
		}
		box = box.Union(image.Rect(left, y, right+1, y+1))
	}
	return box
}

func (r *reel) sameRow(frame *image.RGBA, y int) bool {
	from, to := y*frame.Stride, (y+1)*frame.Stride
	return bytes.Equal(frame.Pix[from:to], r.shown.Pix[from:to])
}

func (r *reel) index(c color.RGBA) uint8 {
	index, known := r.nearest[c]
	if !known {
		index = uint8(1 + r.palette[1:].Index(c))
		r.nearest[c] = index
	}
	return index
}
