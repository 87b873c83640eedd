package picture

import (
	"image"
	"image/draw"
	"math"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/mazelab/mazelab/engine"
)

// A raster is a surface of pixels.
type raster struct {
	*image.RGBA
	fonts *fonts
	tiles map[Look]raster // each distinct look of a cell is drawn once, and then copied
}

func newRaster(bounds image.Rectangle, ground Colour, fonts *fonts) raster {
	r := raster{image.NewRGBA(bounds), fonts, map[Look]raster{}}
	r.fill(bounds, ground)
	return r
}

func (r raster) fill(box image.Rectangle, colour Colour) {
	draw.Draw(r.RGBA, box, image.NewUniform(colour.RGBA()), image.Point{}, draw.Src)
}

func (r raster) drawText(at image.Point, from anchor, size int, colour Colour, text string) {
	switch from {
	case atMiddle:
		at.X -= r.fonts.width(text, size) / 2
	case atEnd:
		at.X -= r.fonts.width(text, size)
	}
	pen := font.Drawer{Dst: r.RGBA, Src: image.NewUniform(colour.RGBA()), Face: r.fonts.face(size)}
	pen.Dot = fixed.P(at.X, at.Y)
	pen.DrawString(text)
}

func (r raster) drawLine(from, to image.Point, width int, colour Colour) {
	box := image.Rectangle{from, to}.Canon().Inset(-width)
	a, b := pointOf(from.Sub(box.Min)), pointOf(to.Sub(box.Min))
	half := float32(width) / 2 / float32(max(1, math.Hypot(float64(b.X-a.X), float64(b.Y-a.Y))))
	dx, dy := (b.Y-a.Y)*half, (a.X-b.X)*half
	r.paint(box, colour, polygon(
		point{a.X + dx, a.Y + dy}, point{b.X + dx, b.Y + dy}, point{b.X - dx, b.Y - dy}, point{a.X - dx, a.Y - dy}))
}

func (r raster) drawBox(box image.Rectangle, radius int, colour Colour) {
	half := float32(radius + 1)
	stretch := func(v float32, length int) float32 { // each half goes to its own end
		if v < 0 {
			return v + half
		}
		return v - half + float32(length)
	}
	r.paint(box, colour, square(half, float32(radius)).transformed(func(p point) point {
		return point{stretch(p.X, box.Dx()), stretch(p.Y, box.Dy())}
	}))
}

func pointOf(p image.Point) point { return point{float32(p.X), float32(p.Y)} }

func (r raster) drawShapes(box image.Rectangle, shapes []Shape) {
	side := box.Dx()
	for _, shape := range shapes {
		if shape.Letter != "" {
			size := side * shape.Size / unit
			left := (side - r.fonts.width(shape.Letter, size) + 1) / 2
			offset := image.Pt(left+side*shape.X/unit, side*(unit/2+shape.Y)/unit)
			r.drawText(box.Min.Add(offset), atStart, size, shape.Colour, shape.Letter)
			continue
		}
		pixel := func(v float32) float32 { return (v/unit + 1.5) * float32(side) } // in the middle of three cells
		outline := shape.Outline.transformed(func(p point) point { return point{pixel(p.X), pixel(p.Y)} })
		r.paint(box.Inset(-side), shape.Colour, outline)
	}
}

// paint fills an outline that lies in a box, and is in pixels from its corner.
func (r raster) paint(box image.Rectangle, colour Colour, outline Outline) {
	pen := vector.NewRasterizer(box.Dx(), box.Dy())
	for _, segment := range outline {
		switch p := segment.Points; segment.Command {
		case 'M':
			pen.MoveTo(p[0].X, p[0].Y)
		case 'L':
			pen.LineTo(p[0].X, p[0].Y)
		case 'C':
			pen.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		case 'Z':
			pen.ClosePath()
		}
	}
	alpha := image.NewAlpha(pen.Bounds())
	pen.Draw(alpha, alpha.Rect, image.Opaque, image.Point{})
	draw.DrawMask(r.RGBA, box, image.NewUniform(colour.RGBA()), image.Point{}, alpha, image.Point{}, draw.Over)
}

func (r raster) drawMaze(l *mazeLayout) {
	for c := range l.Cells() {
		r.drawCell(l, c)
	}
}

// drawCell brings one cell up to date.
func (r raster) drawCell(l *mazeLayout, c engine.Cell) {
	look := LookAt(l.Playthrough, c)
	tile, known := r.tiles[look]
	if !known {
		tile = newRaster(image.Rect(0, 0, l.cell, l.cell), look.Ground(), r.fonts)
		if l.tinted {
			tile.fill(tile.Rect, look.Tint())
		} else {
			tile.drawShapes(tile.Rect, look.Shapes())
		}
		r.tiles[look] = tile
	}
	draw.Draw(r.RGBA, l.box(c), tile.RGBA, image.Point{}, draw.Src)
}
