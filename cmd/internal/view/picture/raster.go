package picture

import (
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A raster is a surface of pixels.
type raster struct {
	*image.RGBA
	fonts *fonts
}

func newRaster(bounds image.Rectangle, ground Colour, fonts *fonts) raster {
	r := raster{image.NewRGBA(bounds), fonts}
	r.fill(bounds, ground)
	return r
}

func (r raster) fill(box image.Rectangle, colour Colour) {
	draw.Draw(r.RGBA, box, image.NewUniform(colour.RGBA()), image.Point{}, draw.Src)
}

func (r raster) drawText(at image.Point, size int, colour Colour, text string) {
	pen := font.Drawer{Dst: r.RGBA, Src: image.NewUniform(colour.RGBA()), Face: r.fonts.face(size)}
	pen.Dot = fixed.P(at.X, at.Y)
	pen.DrawString(text)
}

func (r raster) drawSpans(at image.Point, size int, spans []span) {
	for _, s := range spans {
		r.drawText(at, size, s.colour, s.text)
		at.X += r.fonts.width(s.text, size) + size/2
	}
}

func (r raster) drawShapes(box image.Rectangle, shapes []Shape) {
	side := box.Dx()
	for _, shape := range shapes {
		if shape.Letter != "" {
			size := side * shape.Size / unit
			left := (side - r.fonts.width(shape.Letter, size) + 1) / 2
			offset := image.Pt(left+side*shape.X/unit, side*(unit/2+shape.Y)/unit)
			r.drawText(box.Min.Add(offset), size, shape.Colour, shape.Letter)
			continue
		}
		colour, alpha := image.NewUniform(shape.Colour.RGBA()), mask(shape.Outline, side)
		draw.DrawMask(r.RGBA, box.Inset(-side), colour, image.Point{}, alpha, image.Point{}, draw.Over)
	}
}

// mask fills an outline in the middle one of three by three cells.
func mask(outline Outline, cell int) *image.Alpha {
	pen := vector.NewRasterizer(3*cell, 3*cell)
	pixel := func(v float32) float32 { return (v/unit + 1.5) * float32(cell) }
	for _, segment := range outline {
		switch p := segment.Points; segment.Command {
		case 'M':
			pen.MoveTo(pixel(p[0].X), pixel(p[0].Y))
		case 'L':
			pen.LineTo(pixel(p[0].X), pixel(p[0].Y))
		case 'C':
			pen.CubeTo(pixel(p[0].X), pixel(p[0].Y), pixel(p[1].X), pixel(p[1].Y), pixel(p[2].X), pixel(p[2].Y))
		case 'Z':
			pen.ClosePath()
		}
	}
	alpha := image.NewAlpha(pen.Bounds())
	pen.Draw(alpha, alpha.Rect, image.Opaque, image.Point{})
	return alpha
}

// A tiledRaster is a picture of a maze, on which each distinct look is drawn once and then copied.
type tiledRaster struct {
	raster
	layout *layout
	run    *replay.Playthrough
	tiles  map[Look]raster
}

func newTiledRaster(l *layout, run *replay.Playthrough) *tiledRaster {
	t := &tiledRaster{newRaster(l.bounds, Floor, l.fonts), l, run, map[Look]raster{}}
	for c := range run.Cells() {
		t.drawCell(c)
	}
	return t
}

// drawCell brings one cell up to date.
func (t *tiledRaster) drawCell(c engine.Cell) {
	draw.Draw(t.RGBA, t.layout.box(c), t.tile(LookAt(t.run, c)).RGBA, image.Point{}, draw.Src)
}

func (t *tiledRaster) tile(look Look) raster {
	tile, known := t.tiles[look]
	if known {
		return tile
	}
	box := image.Rect(0, 0, t.layout.cell, t.layout.cell)
	if t.layout.tinted {
		tile = newRaster(box, look.Tint(), t.fonts)
	} else {
		tile = newRaster(box, look.Ground(), t.fonts)
		tile.drawShapes(box, look.Shapes())
	}
	t.tiles[look] = tile
	return tile
}
