package picture

import (
	"fmt"
	"image"
	"image/png"
	"io"
)

// slideEm is the size of type in a picture for a slide, in pixels.
const slideEm = 24

// A surface is what a picture is drawn on.
type surface interface {
	// drawText draws a line of text from a point of its baseline.
	drawText(at image.Point, from anchor, size int, colour Colour, text string)
	// drawShapes draws shapes in and around a square.
	drawShapes(box image.Rectangle, shapes []Shape)
	// drawLine draws a straight line of some width.
	drawLine(from, to image.Point, width int, colour Colour)
	// drawBox paints a rectangle whose corners have a radius.
	drawBox(box image.Rectangle, radius int, colour Colour)
	// drawMaze draws every cell as it now looks.
	drawMaze(l *mazeLayout)
}

// An anchor is the point by which a text is placed, as SVG names it.
type anchor string

const (
	atStart  anchor = "start"
	atMiddle anchor = "middle"
	atEnd    anchor = "end"
)

// A Drawing is a still picture that has been laid out, and can be written in either format.
type Drawing struct {
	title  string
	alt    string   // what it shows, for a reader who cannot see it
	notes  []string // what it leaves out
	ending []string // how its run ended, in lines
	draw   func(surface)

	fonts  *fonts
	bounds image.Rectangle
	em     int // the size of the caption's type, and the measure of all spacing
	margin int
}

// newDrawing returns a drawing that has no height yet.
func newDrawing(title string, width, em, margin int) *Drawing {
	bounds := image.Rect(0, 0, width, 0)
	return &Drawing{title: title, alt: title, fonts: newFonts(), bounds: bounds, em: em, margin: margin}
}

// setEnding takes the words for the end of a run.
func (d *Drawing) setEnding(subject Subject) {
	e := subject.Ending()
	ending, fault := subject.WithoutFolder(e.Caption), subject.WithoutFolder(e.Fault)
	d.alt += ". " + ending
	d.ending = append(d.fonts.wrap(ending, d.em, d.textWidth()), d.fonts.wrap(fault, d.em, d.textWidth())...)
}

// SVG writes the drawing.
func (d *Drawing) SVG(w io.Writer) error {
	s := newSVG(d.bounds.Size())
	s.printf(`<title>%s</title>`, escape(d.alt))
	s.printf(`<rect width="100%%" height="100%%" fill="%s"/>`, Floor.Light())
	d.draw(s)
	return s.end(w)
}

// PNG writes the drawing, unless it is too large.
func (d *Drawing) PNG(w io.Writer) error {
	const mostPixels = 50_000_000
	if size := d.bounds.Size(); size.X > mostPixels/size.Y {
		return fmt.Errorf("the picture would be %dx%d pixels, which is too large for a PNG: write an .svg",
			size.X, size.Y)
	}
	picture := newRaster(d.bounds, Floor, d.fonts)
	d.draw(picture)
	return png.Encode(w, picture.RGBA)
}

func (d *Drawing) textWidth() int { return d.bounds.Dx() - 2*d.margin }
func (d *Drawing) leading() int   { return d.em * 7 / 5 }
func (d *Drawing) small() int     { return d.em * 3 / 4 }

// drawHeading draws the title, and an aside to the right of it.
func (d *Drawing) drawHeading(on surface, aside string) {
	size, y := d.em*6/5, d.em*8/5
	room := d.textWidth() - d.fonts.width(aside, d.small()) - d.em
	for size > d.small() && d.fonts.width(d.title, size) > room {
		size--
	}
	on.drawText(image.Pt(d.margin, y), atStart, size, Text, d.fonts.clip(d.title, size, room))
	on.drawText(image.Pt(d.margin+d.textWidth(), y), atEnd, d.small(), Wall, aside)
}

// drawLines draws lines at the margin, the first on the baseline y, and clips any that is too wide.
func (d *Drawing) drawLines(on surface, y, size int, colour Colour, lines ...string) {
	for i, line := range lines {
		on.drawText(image.Pt(d.margin, y+i*d.leading()), atStart, size, colour, d.fonts.clip(line, size, d.textWidth()))
	}
}

// drawDashes draws a line in dashes that are three times as long as they are wide.
func drawDashes(on surface, from, to image.Point, width int, colour Colour) {
	along := to.Sub(from)
	parts := max(along.X, -along.X, along.Y, -along.Y)/(3*width) | 1
	for i := 0; i < parts; i += 2 {
		on.drawLine(from.Add(along.Mul(i).Div(parts)), from.Add(along.Mul(i+1).Div(parts)), width, colour)
	}
}
