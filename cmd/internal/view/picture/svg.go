package picture

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// An svgSurface is an SVG in the making.
type svgSurface struct{ bytes.Buffer }

func newSVG(size image.Point) *svgSurface {
	s := &svgSurface{}
	s.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" `+
		`width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="Helvetica,Arial,sans-serif">`, size.X, size.Y)
	return s
}

func (s *svgSurface) drawBox(box image.Rectangle, radius int, colour Colour) {
	s.printf(`<rect x="%d" y="%d" width="%d" height="%d" rx="%d" fill="%s"/>`,
		box.Min.X, box.Min.Y, box.Dx(), box.Dy(), radius, colour.Light())
}

func (s *svgSurface) end(w io.Writer) error {
	s.printf(`</svg>`)
	_, err := s.WriteTo(w)
	return err
}

func (s *svgSurface) printf(format string, args ...any) { fmt.Fprintf(s, format+"\n", args...) }

func (s *svgSurface) drawText(at image.Point, from anchor, size int, colour Colour, text string) {
	anchored := ""
	if from != atStart {
		anchored = fmt.Sprintf(` text-anchor="%s"`, from)
	}
	s.printf(`<text x="%d" y="%d" font-size="%d"%s fill="%s">%s</text>`,
		at.X, at.Y, size, anchored, colour.Light(), escape(text))
}

func (s *svgSurface) drawLine(from, to image.Point, width int, colour Colour) {
	s.printf(`<path d="M%d %dL%d %d" stroke-width="%d" stroke="%s"/>`,
		from.X, from.Y, to.X, to.Y, width, colour.Light())
}

func (s *svgSurface) drawShapes(box image.Rectangle, shapes []Shape) {
	s.inCell(box, func() { s.shapes(shapes) })
}

func (s *svgSurface) drawMaze(l *mazeLayout) {
	s.inCell(l.box(engine.Cell{}), func() {
		s.walls(l.Playthrough)
		s.looks(l.Playthrough)
	})
}

// inCell draws in the coordinates of shapes, with box as the cell.
func (s *svgSurface) inCell(box image.Rectangle, draw func()) {
	middle := box.Min.Add(box.Max)
	x, y := float64(middle.X)/2, float64(middle.Y)/2
	s.printf(`<g transform="translate(%g %g) scale(%g)">`, x, y, float64(box.Dx())/unit)
	draw()
	s.printf(`</g>`)
}

func (s *svgSurface) shapes(shapes []Shape) {
	for _, shape := range shapes {
		if shape.Letter == "" {
			s.printf(`<path fill="%s" d="%s"/>`, shape.Colour.Light(), shape.Outline)
			continue
		}
		s.printf(`<text x="%d" y="%d" font-size="%d" font-weight="bold" text-anchor="middle" fill="%s">%s</text>`,
			shape.X, shape.Y, shape.Size, shape.Colour.Light(), escape(shape.Letter))
	}
}

// walls draws every run of walls in one path, which leaves no seams between them.
func (s *svgSurface) walls(run *replay.Playthrough) {
	var path []byte
	length := 0
	for c := range run.Cells() {
		if run.Scene().IsWall(c) {
			length++
		} else if length > 0 {
			path = fmt.Appendf(path, "M%d %dv%dh-%dv-%[3]dz", c.Col*unit-unit/2, c.Row*unit-unit/2, unit, length*unit)
			length = 0
		}
	}
	s.printf(`<path fill="%s" d="%s"/>`, Wall.Light(), path)
}

// looks defines each distinct look where it first appears, and refers to it from every cell.
func (s *svgSurface) looks(run *replay.Playthrough) {
	ids := map[Look]int{} // 0 for a look with no shapes
	for c := range run.Cells() {
		look := LookAt(run, c)
		id, known := ids[look]
		if !known {
			id = s.define(len(ids)+1, look.Shapes())
			ids[look] = id
		}
		if id != 0 {
			s.printf(`<use xlink:href="#c%d" x="%d" y="%d"/>`, id, c.Col*unit, c.Row*unit)
		}
	}
}

// define names shapes by id, and returns it, or 0 if there are none.
func (s *svgSurface) define(id int, shapes []Shape) int {
	if len(shapes) == 0 {
		return 0
	}
	s.printf(`<defs><g id="c%d">`, id)
	s.shapes(shapes)
	s.printf(`</g></defs>`)
	return id
}

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
