// Package picture draws a run as an SVG or a PNG of its end, or as a GIF.
package picture

import (
	"image"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/engine/replay"

	"github.com/mazelab/mazelab/engine"
)

// A Subject is a run to be drawn. Its replay is not moved.
type Subject struct {
	*replay.Replay
	Title    string
	Progress func(done, total int) // not nil
}

// captions returns how the run ended and, if that does not tell it, its fault.
func (s Subject) captions() (ending, fault string) {
	ending = s.Ending().Caption
	if s.Fault != nil && !strings.Contains(ending, s.Fault.Message) {
		fault = s.Fault.Message
	}
	return s.WithoutFolder(ending), s.WithoutFolder(fault)
}

// A surface is what a sheet is drawn on.
type surface interface {
	// write draws a line of text from the left end of its baseline.
	write(at image.Point, size int, ink Ink, text string)
	// stamp draws shapes in and around a square.
	stamp(box image.Rectangle, parts []Shape)
}

// A sheet is the layout that all pictures share. From the top it has a title,
// the maze, a chart if the picture moves, a caption and a legend.
type sheet struct {
	Subject
	fonts  *fonts
	bounds image.Rectangle
	em     int // the size of the caption's type, and the measure of all spacing
	cell   int
	tinted bool // whether cells are too small for shapes
	margin int

	maze, chart image.Rectangle
	caption     image.Point
	ending      []string // the last caption, in lines
	legend      []placedKey
}

type placedKey struct {
	Key
	box image.Rectangle
}

// A format is the size that a kind of picture aims for, in pixels.
type format struct {
	maxCell, maxMaze, minWidth int
	moving, vector             bool
}

func newSheet(subject Subject, f format) *sheet {
	grid := replay.GridOf(subject.Record.Maze())
	s := &sheet{Subject: subject, fonts: newFonts()}
	s.cell = max(1, min(f.maxCell, f.maxMaze/max(grid.Rows, grid.Cols)))
	s.tinted = s.cell < MinCell && !f.vector
	size := image.Pt(grid.Cols, grid.Rows).Mul(s.cell)
	s.em = max(f.minWidth/28, size.X/44)
	s.margin = max(s.em, s.cell)
	// The ring round the maze is nearly empty, so it doubles as the margin.
	pad := s.margin - s.cell
	width := max(f.minWidth, size.X+2*pad)
	s.maze = image.Rectangle{Max: size}.Add(image.Pt((width-size.X)/2, 2*s.em+pad))
	s.bounds.Max.X = width
	y := s.maze.Max.Y + pad
	if f.moving {
		y += s.em / 2 // for its label
		s.chart = image.Rect(s.margin, y, width-s.margin, y+5*s.em/2)
		y = s.chart.Max.Y + s.em/2
	}
	s.caption = image.Pt(s.margin, y+s.em)
	ending, fault := s.captions()
	s.ending = append(s.fonts.wrap(ending, s.em, s.textWidth()), s.fonts.wrap(fault, s.em, s.textWidth())...)
	s.placeLegend(y+len(s.ending)*s.leading()+s.em/2, f.moving)
	return s
}

func (s *sheet) textWidth() int { return s.bounds.Dx() - 2*s.margin }
func (s *sheet) leading() int   { return s.em * 7 / 5 }
func (s *sheet) small() int     { return s.em * 3 / 4 }

// placeLegend lays the keys out in rows from y, and ends the sheet under them.
func (s *sheet) placeLegend(y int, moving bool) {
	x := s.margin
	for _, key := range Legend(s.Replay, moving) {
		width := s.em*4/3 + s.fonts.width(key.Label, s.small())
		if x+width > s.margin+s.textWidth() {
			x, y = s.margin, y+s.leading()
		}
		s.legend = append(s.legend, placedKey{key, image.Rect(x, y, x+s.em, y+s.em)})
		x += width + s.em*2/3
	}
	s.bounds.Max.Y = y + 2*s.em
}

// box returns where a cell is drawn.
func (s *sheet) box(c engine.Cell) image.Rectangle {
	return image.Rect(0, 0, s.cell, s.cell).Add(image.Pt(c.Col+1, c.Row+1).Mul(s.cell)).Add(s.maze.Min)
}

// drawHeading draws the title, and an aside to the right of it.
func (s *sheet) drawHeading(on surface, aside string) {
	size, y, room := s.em*6/5, s.em*8/5, s.fonts.width(aside, s.small())+s.em
	for size > s.small() && s.fonts.width(s.Title, size)+room > s.textWidth() {
		size--
	}
	on.write(image.Pt(s.margin, y), size, Text, s.fonts.clip(s.Title, size, s.textWidth()-room))
	on.write(image.Pt(s.margin+s.textWidth()-s.fonts.width(aside, s.small()), y), s.small(), Wall, aside)
}

// drawRulers numbers the rows and columns where there is room, but not at a way out.
func (s *sheet) drawRulers(on surface) {
	const minCell = 16
	if s.cell < minCell {
		return
	}
	maze, size := s.Record.Maze(), min(s.small(), s.cell*3/5)
	number := func(n int, c, border engine.Cell) {
		if text := strconv.Itoa(n); maze.IsWall(border) || !s.Record.Setup.MayExit {
			on.write(s.box(c).Min.Add(image.Pt(s.cell-s.fonts.width(text, size), s.cell+size*3/4).Div(2)), size, Dim, text)
		}
	}
	rows, cols := maze.Size()
	for row := range rows {
		number(row, engine.Cell{Row: row, Col: -1}, engine.Cell{Row: row})
	}
	for col := range cols {
		number(col, engine.Cell{Row: -1, Col: col}, engine.Cell{Col: col})
	}
}

func (s *sheet) drawLegend(on surface) {
	for _, key := range s.legend {
		parts := key.Shapes
		if s.tinted {
			parts = key.Swatch()
		}
		on.stamp(key.box, parts)
		on.write(image.Pt(key.box.Max.X+s.em/3, key.box.Max.Y-s.em/4), s.small(), Wall, key.Label)
	}
}

// drawEnding draws the last caption and, where the run fell short, the place.
func (s *sheet) drawEnding(on surface) {
	rec := s.Record
	if !rec.Outcome.Solved() {
		s.drawFigure(on, rec.Position(), WalkerOf(rec.Setup.Rules, rec.Heading()))
	}
	if rec.Stop != nil && rec.Stop.Cell != nil {
		s.drawFigure(on, *rec.Stop.Cell, Cross())
	}
	for i, line := range s.ending {
		on.write(s.caption.Add(image.Pt(0, i*s.leading())), s.em, Text, line)
	}
}

// drawFigure draws shapes over a cell, large enough to be found however small the cell is.
func (s *sheet) drawFigure(on surface, c engine.Cell, parts []Shape) {
	if replay.GridOf(s.Record.Maze()).Holds(c) {
		on.stamp(s.box(c).Inset(min(0, (s.cell-s.em*2/3)/2)), parts)
	}
}

// drawLandmarks enlarges the start and the goal where the cells are too small to show them.
func (s *sheet) drawLandmarks(on surface, run *replay.Playthrough) {
	for _, c := range Markers(s.Record.Maze()) {
		if s.cell < 2*MinCell {
			s.drawFigure(on, c, LookAt(run, c).Emblem())
		}
	}
}

// drawStill draws all of a finished picture but the maze.
func (s *sheet) drawStill(on surface, run *replay.Playthrough) {
	s.drawHeading(on, s.Ending().Figures)
	s.drawRulers(on)
	s.drawLandmarks(on, run)
	s.drawEnding(on)
	s.drawLegend(on)
}

// oneLine replaces each run of white space, line breaks included, with a space.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
