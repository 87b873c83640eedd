package picture

import (
	"context"
	"fmt"
	"image"
	"io"
	"strconv"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A mazeLayout places the parts of a picture of a run on a maze. From the top it has a
// title, the maze, a chart if the picture moves, a caption and a legend.
type mazeLayout struct {
	*Drawing
	*replay.Playthrough
	cell   int
	tinted bool // whether cells are too small for shapes

	origin  image.Point // of the ring round the maze
	chart   image.Rectangle
	caption int // the baseline of its first line
	legend  []placedKey
}

type placedKey struct {
	Key
	box image.Rectangle
}

// mazeSizes has the size that each format aims for, in pixels.
var mazeSizes = map[Format]struct{ maxCell, maxMaze, minWidth int }{
	SVG: {44, 1200, 560},
	PNG: {72, 2000, 900},
	GIF: {40, 640, 520},
}

func newMazeLayout(format Format, subject Subject) *mazeLayout {
	l := &mazeLayout{Playthrough: subject.Playthrough()}
	aim := mazeSizes[format]
	l.cell = max(1, min(aim.maxCell, aim.maxMaze/max(l.Rows, l.Cols)))
	l.tinted = l.cell < MinCell && format != SVG
	size := image.Pt(l.Cols, l.Rows).Mul(l.cell)
	em := max(aim.minWidth/28, size.X/44)
	// The ring round the maze is nearly empty, so it doubles as the margin.
	pad := max(0, em-l.cell)
	width := max(aim.minWidth, size.X+2*pad)
	l.Drawing = newDrawing(subject.Title, width, em, pad+l.cell)
	l.origin = image.Pt((width-size.X)/2, 2*em+pad)
	y := l.origin.Y + size.Y + pad
	if format == GIF {
		y += em / 2 // for its label
		l.chart = image.Rect(l.margin, y, width-l.margin, y+5*em/2)
		y = l.chart.Max.Y + em/2
	}
	l.caption = y + em
	l.setEnding(subject)
	l.placeLegend(y+len(l.ending)*l.leading()+em/2, format == GIF)
	l.notes = LabelNotes(l.Replay)
	if l.tinted {
		const note = "the maze is large, so each cell is %dx%[1]d pixels of one colour, without arrows or marks"
		l.notes = []string{fmt.Sprintf(note, l.cell)}
	}
	return l
}

// placeLegend lays the keys out in rows from y, and ends the picture under them.
func (l *mazeLayout) placeLegend(y int, moving bool) {
	x := l.margin
	for _, key := range Legend(l.Replay, moving) {
		width := l.em*4/3 + l.fonts.width(key.Label, l.small())
		if x+width > l.margin+l.textWidth() {
			x, y = l.margin, y+l.leading()
		}
		l.legend = append(l.legend, placedKey{key, image.Rect(x, y, x+l.em, y+l.em)})
		x += width + l.em*2/3
	}
	l.bounds.Max.Y = y + 2*l.em
}

// finishedMaze lays out the picture of the end of a run.
func finishedMaze(ctx context.Context, format Format, subject Subject) (*Drawing, error) {
	l := newMazeLayout(format, subject)
	l.draw = func(on surface) {
		on.drawMaze(l)
		l.drawHeading(on, l.Ending().Figures)
		l.drawRulers(on)
		l.drawMarkers(on)
		l.drawEnding(on)
		l.drawLegend(on)
	}
	return l.Drawing, l.Play(ctx, subject.Progress, func(*engine.Event) {})
}

// Thumbnail writes an SVG of the finished walk without words, so that it can be
// shown small. The cell of the run's fault has a frame.
func Thumbnail(ctx context.Context, w io.Writer, r *replay.Replay) error {
	l := &mazeLayout{Playthrough: r.Playthrough(), cell: unit}
	if err := l.Play(ctx, func(int, int) {}, func(*engine.Event) {}); err != nil {
		return err
	}
	s := newSVG(image.Pt(l.Cols, l.Rows).Mul(unit))
	rows, cols := r.Record.Maze().Size()
	s.printf(`<rect x="%d" y="%[1]d" width="%d" height="%d" fill="%s"/>`, unit, cols*unit, rows*unit, Floor.Light())
	s.drawMaze(l)
	if f := r.Fault; f != nil && f.Cell != nil && l.Holds(*f.Cell) {
		s.drawShapes(l.box(*f.Cell), []Shape{{Colour: Path, Outline: square(58, 20).without(square(42, 4))}})
	}
	return s.end(w)
}

// box returns where a cell is drawn.
func (l *mazeLayout) box(c engine.Cell) image.Rectangle {
	return image.Rect(0, 0, l.cell, l.cell).Add(image.Pt(c.Col+1, c.Row+1).Mul(l.cell)).Add(l.origin)
}

// drawRulers numbers the rows and columns where there is room, but not at a way out.
func (l *mazeLayout) drawRulers(on surface) {
	const minCell = 16
	if l.cell < minCell {
		return
	}
	maze, size := l.Record.Maze(), min(l.small(), l.cell*3/5)
	number := func(n int, c, border engine.Cell) {
		if maze.IsWall(border) || !l.Record.Setup.MayExit {
			text := strconv.Itoa(n)
			offset := image.Pt(l.cell-l.fonts.width(text, size), l.cell+size*3/4).Div(2)
			on.drawText(l.box(c).Min.Add(offset), atStart, size, Dim, text)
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

func (l *mazeLayout) drawLegend(on surface) {
	for _, key := range l.legend {
		shapes := key.Shapes
		if l.tinted {
			shapes = key.Swatch
		}
		on.drawShapes(key.box, shapes)
		on.drawText(key.box.Max.Add(image.Pt(l.em/3, -l.em/4)), atStart, l.small(), Wall, key.Label)
	}
}

// drawEnding draws the last caption and, where the run fell short, the place.
func (l *mazeLayout) drawEnding(on surface) {
	rec := l.Record
	if l.HasWalker() && !rec.Outcome.Solved() {
		l.drawFigure(on, rec.Position(), WalkerFigure(rec.Heading(), rec.Setup.MayExit))
	}
	if rec.Stop != nil && rec.Stop.Cell != nil {
		l.drawFigure(on, *rec.Stop.Cell, Cross())
	}
	l.drawLines(on, l.caption, l.em, Text, l.ending...)
}

// drawFigure draws shapes over a cell, large enough to be found however small the cell is.
func (l *mazeLayout) drawFigure(on surface, c engine.Cell, shapes []Shape) {
	if l.Holds(c) {
		on.drawShapes(l.box(c).Inset(min(0, (l.cell-l.em*2/3)/2)), shapes)
	}
}

// drawMarkers enlarges the start and the goal where the cells are too small to show them.
func (l *mazeLayout) drawMarkers(on surface) {
	for _, c := range Markers(l.Record.Maze()) {
		if l.cell < 2*MinCell {
			l.drawFigure(on, c, LookAt(l.Playthrough, c).symbol())
		}
	}
}
