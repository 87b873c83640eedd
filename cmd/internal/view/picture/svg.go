package picture

import (
	"bytes"
	"context"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/mazelab/mazelab/engine/replay"

	"github.com/mazelab/mazelab/engine"
)

// SVG writes the finished walk. It leaves nothing out, so it has no notes.
func SVG(ctx context.Context, w io.Writer, subject Subject) (notes []string, err error) {
	run, err := subject.finish(ctx)
	if err != nil {
		return nil, err
	}
	s := newSheet(subject, format{maxCell: 44, maxMaze: 1200, minWidth: 560, vector: true})
	var d drawing
	d.printf(`<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img" `+
		`width="%d" height="%d" viewBox="0 0 %[1]d %[2]d" font-family="Helvetica,Arial,sans-serif">`, s.bounds.Dx(), s.bounds.Dy())
	ending, _ := s.captions()
	d.printf(`<title>%s</title>`, escape(s.Title+". "+ending))
	d.printf(`<rect width="100%%" height="100%%" fill="%s"/>`, Floor.Light())
	d.inCell(s.box(engine.Cell{}), func() {
		d.walls(run)
		d.looks(run)
	})
	s.drawStill(&d, run)
	d.printf(`</svg>`)
	_, err = d.WriteTo(w)
	return nil, err
}

// A drawing is a surface of SVG elements.
type drawing struct{ bytes.Buffer }

func (d *drawing) printf(format string, args ...any) { fmt.Fprintf(d, format+"\n", args...) }

func (d *drawing) write(at image.Point, size int, ink Ink, text string) {
	d.printf(`<text x="%d" y="%d" font-size="%d" fill="%s">%s</text>`, at.X, at.Y, size, ink.Light(), escape(text))
}

func (d *drawing) stamp(box image.Rectangle, parts []Shape) {
	d.inCell(box, func() { d.shapes(parts) })
}

// inCell draws in the coordinates of shapes, with box as the cell.
func (d *drawing) inCell(box image.Rectangle, draw func()) {
	middle := box.Min.Add(box.Max)
	d.printf(`<g transform="translate(%g %g) scale(%g)">`, float64(middle.X)/2, float64(middle.Y)/2, float64(box.Dx())/Unit)
	draw()
	d.printf(`</g>`)
}

func (d *drawing) shapes(parts []Shape) {
	for _, s := range parts {
		if s.Letter == "" {
			d.printf(`<path fill="%s" d="%s"/>`, s.Ink.Light(), s.Outline)
			continue
		}
		d.printf(`<text x="%d" y="%d" font-size="%d" font-weight="bold" text-anchor="middle" fill="%s">%s</text>`,
			s.X, s.Y, s.Size, s.Ink.Light(), escape(s.Letter))
	}
}

// walls draws every run of walls in one path, which leaves no seams between them.
func (d *drawing) walls(run *replay.Playthrough) {
	var path []byte
	length := 0
	for c := range run.Cells() {
		if run.Scene().IsWall(c) {
			length++
		} else if length > 0 {
			path = fmt.Appendf(path, "M%d %dv%dh-%dv-%[3]dz", c.Col*Unit-Unit/2, c.Row*Unit-Unit/2, Unit, length*Unit)
			length = 0
		}
	}
	d.printf(`<path fill="%s" d="%s"/>`, Wall.Light(), path)
}

// looks defines each distinct look where it first appears, and refers to it from every cell.
func (d *drawing) looks(run *replay.Playthrough) {
	ids := map[Look]int{} // 0 for a look with no shapes
	for c := range run.Cells() {
		look := LookAt(run, c)
		id, known := ids[look]
		if !known {
			id = d.define(len(ids)+1, look.Shapes())
			ids[look] = id
		}
		if id != 0 {
			d.printf(`<use xlink:href="#c%d" x="%d" y="%d"/>`, id, c.Col*Unit, c.Row*Unit)
		}
	}
}

// define names shapes by id, and returns it, or 0 if there are none.
func (d *drawing) define(id int, parts []Shape) int {
	if len(parts) == 0 {
		return 0
	}
	d.printf(`<defs><g id="c%d">`, id)
	d.shapes(parts)
	d.printf(`</g></defs>`)
	return id
}

func escape(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder never fails
	return b.String()
}
