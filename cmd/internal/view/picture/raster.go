package picture

import (
	"image"
	"image/draw"

	"github.com/mazelab/mazelab/engine/replay"

	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"github.com/mazelab/mazelab/engine"
)

// A raster is a surface of pixels.
type raster struct {
	*image.RGBA
	fonts *fonts
}

func newRaster(bounds image.Rectangle, ground Ink, fonts *fonts) raster {
	r := raster{image.NewRGBA(bounds), fonts}
	r.fill(bounds, ground)
	return r
}

func (r raster) fill(box image.Rectangle, ink Ink) {
	draw.Draw(r.RGBA, box, image.NewUniform(ink.Color()), image.Point{}, draw.Src)
}

func (r raster) write(at image.Point, size int, ink Ink, text string) {
	pen := font.Drawer{Dst: r.RGBA, Src: image.NewUniform(ink.Color()), Face: r.fonts.face(size), Dot: fixed.P(at.X, at.Y)}
	pen.DrawString(text)
}

func (r raster) stamp(box image.Rectangle, parts []Shape) {
	side := box.Dx()
	for _, shape := range parts {
		if shape.Letter != "" {
			size := side * shape.Size / Unit
			offset := image.Pt((side-r.fonts.width(shape.Letter, size)+1)/2+side*shape.X/Unit, side*(Unit/2+shape.Y)/Unit)
			r.write(box.Min.Add(offset), size, shape.Ink, shape.Letter)
			continue
		}
		ink := image.NewUniform(shape.Ink.Color())
		draw.DrawMask(r.RGBA, box.Inset(-side), ink, image.Point{}, mask(shape.Outline, side), image.Point{}, draw.Over)
	}
}

// mask fills an outline in the middle one of three by three cells.
func mask(outline Outline, cell int) *image.Alpha {
	pen := vector.NewRasterizer(3*cell, 3*cell)
	pixel := func(v float32) float32 { return (v/Unit + 1.5) * float32(cell) }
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

// A mosaic is a sheet's raster, on which each distinct look is drawn once and then copied.
type mosaic struct {
	raster
	sheet *sheet
	run   *replay.Playthrough
	tiles map[Look]raster
}

func newMosaic(s *sheet, run *replay.Playthrough) *mosaic {
	m := &mosaic{newRaster(s.bounds, Floor, s.fonts), s, run, map[Look]raster{}}
	for c := range run.Cells() {
		m.lay(c)
	}
	return m
}

// lay brings one cell up to date.
func (m *mosaic) lay(c engine.Cell) {
	draw.Draw(m.RGBA, m.sheet.box(c), m.tile(LookAt(m.run, c)).RGBA, image.Point{}, draw.Src)
}

func (m *mosaic) tile(look Look) raster {
	tile, known := m.tiles[look]
	if known {
		return tile
	}
	box := image.Rect(0, 0, m.sheet.cell, m.sheet.cell)
	if m.sheet.tinted {
		tile = newRaster(box, look.Tint(), m.fonts)
	} else {
		tile = newRaster(box, look.Ground(), m.fonts)
		tile.stamp(box, look.Shapes())
	}
	m.tiles[look] = tile
	return tile
}
