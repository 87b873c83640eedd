package text

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
)

// This file draws mazes as lines of text.
//
// On a terminal a cell is two characters wide, which makes it square: the
// first says who is there and the second shows the cell's mark. Elsewhere a
// cell is one plain character. Cells grow where marks are numbers of several
// digits, or stand beside tiles.

// GridOptions say what a picture shows besides the walls, the marks, G and H.
type GridOptions struct {
	// Width and Height are the room, in characters, for the whole picture. A
	// maze that needs more is cropped, and its last line says so. Zero is no limit.
	Width, Height int
	// Focus is the cell that a cropped picture keeps in view. By default it is
	// the first spot, or else the walker, the start or the goal.
	Focus *engine.Cell

	Numbered bool // number the rows and columns even off a terminal
	Square   bool // draw as on a terminal even off one
	Walker   bool // show the walker, as @
	Heading  bool // show, in square cells, the way that the walker faces
	Outside  bool // shade the cells just off the grid
	Visited  bool // show the cells that the walker has stood on

	// WidestMark is a mark to leave room for, so that the picture keeps its size
	// through a run. Without it, the whole scene is searched for the widest.
	WidestMark rune

	// Open reports whether a cell belongs to a call that is still open.
	Open  func(engine.Cell) bool
	Spots []Spot
}

// A Spot points out a cell, which may be a wall or just off the grid. It hides
// whoever else is there; of several on one cell, the first is shown.
type Spot struct {
	Cell  engine.Cell
	Char  rune
	Style term.Style
	Label string // what it means, for the [Legend]; "" leaves it out
}

// Grid draws a moment of a run. Given a WidestMark, its cost depends on the room, not on the maze.
func Grid(screen *term.Screen, scene engine.Scene, opts GridOptions) []string {
	p := newPicture(screen, scene, opts)
	all := p.extent()
	view := p.crop(all)
	var lines []string
	if p.Numbered {
		lines = append(lines, p.columnNumbers(view.cols))
	}
	for row := view.rows.first; row < view.rows.end; row++ {
		lines = append(lines, p.row(row, view.cols))
	}
	if view != all {
		lines = append(lines, screen.Paint(term.Dim, p.cropNote(view)))
	}
	return lines
}

// GridSize returns the room that [Scene] needs in order not to crop.
func GridSize(screen *term.Screen, scene engine.Scene, opts GridOptions) (width, height int) {
	p := newPicture(screen, scene, opts)
	all := p.extent()
	width, height = p.gutter+p.cellWidth*all.cols.len(), all.rows.len()
	if p.Numbered {
		height++
	}
	return width, height
}

// Still returns a maze, which need have no start, as a scene with no walker.
func Still(m *engine.Maze) engine.Scene { return still{m} }

type still struct{ maze *engine.Maze }

func (s still) Maze() *engine.Maze        { return s.maze }
func (still) Position() engine.Cell       { return nowhere }
func (still) Heading() int                { return engine.Right }
func (still) MarkAt(engine.Cell) rune     { return ' ' }
func (still) Visited(engine.Cell) bool    { return false }
func (s still) IsWall(c engine.Cell) bool { return s.maze.IsWall(c) }

// nowhere is too far off the grid to be drawn.
var nowhere = engine.Cell{Row: -2, Col: -2}

// A picture is a scene with all that decides how it is drawn.
type picture struct {
	GridOptions
	screen              *term.Screen
	scene               engine.Scene
	maze                *engine.Maze
	walker, start, goal engine.Cell // nowhere if not shown
	cellWidth           int
	markWidth           int
	tilesApart          bool // whether a tile has a place of its own, before the mark
	gutter              int  // the width of the row numbers and the space after them
}

func newPicture(screen *term.Screen, scene engine.Scene, opts GridOptions) *picture {
	p := &picture{GridOptions: opts, screen: screen, scene: scene, maze: scene.Maze(), cellWidth: 1}
	p.walker, p.start, p.goal = orNowhere(scene.Position(), opts.Walker), orNowhere(p.maze.Start()), orNowhere(p.maze.Goal())
	if p.WidestMark == 0 {
		p.WidestMark = widestMark(scene)
	}
	p.markWidth = utf8.RuneCountInString(engine.MarkText(p.WidestMark))
	if opts.Square || screen.IsTerminal() || p.markWidth > 1 {
		p.cellWidth, p.Numbered = 1+p.markWidth, true
		if p.tilesApart = p.maze.HasTiles() && p.WidestMark != ' '; p.tilesApart {
			p.cellWidth++
		}
	}
	if rows, _ := p.maze.Size(); p.Numbered {
		p.gutter = max(len(strconv.Itoa(rows)), len("-1")) + 1
	}
	return p
}

func widestMark(scene engine.Scene) rune {
	widest := ' '
	if _, isStill := scene.(still); isStill {
		return widest
	}
	rows, cols := scene.Maze().Size()
	for row := range rows {
		for col := range cols {
			widest = max(widest, scene.MarkAt(engine.Cell{Row: row, Col: col}))
		}
	}
	return widest
}

func orNowhere(c engine.Cell, ok bool) engine.Cell {
	if !ok || c == engine.Nowhere {
		return nowhere
	}
	return c
}

// columnNumbers labels as many columns as leaves a gap between the labels.
func (p *picture) columnNumbers(cols span) string {
	digits := len(strconv.Itoa(cols.end - 1))
	every := 10
	for _, n := range []int{5, 2, 1} {
		if n*p.cellWidth > digits {
			every = n
		}
	}
	line := ""
	for col := max(0, cols.first); col < cols.end; col++ {
		at, label := p.gutter+(col-cols.first)*p.cellWidth, strconv.Itoa(col)
		if p.cellWidth > 2 && !p.tilesApart { // over the last digits of a number
			at += max(0, p.cellWidth-len(label))
		} else if p.maze.HasTiles() && len(label) < p.cellWidth { // over the tile
			at++
		}
		if col%every == 0 && (p.Width == 0 || at+len(label) <= p.Width) {
			line += strings.Repeat(" ", max(0, at-len(line))) + label
		}
	}
	return p.screen.Paint(term.Dim, line)
}

// row paints each run of cells that share a style in one go.
func (p *picture) row(row int, cols span) string {
	var line, run strings.Builder
	var style term.Style
	if p.Numbered {
		line.WriteString(p.screen.Paint(term.Dim, fmt.Sprintf("%*d ", p.gutter-1, row)))
	}
	for col := cols.first; col < cols.end; col++ {
		c := engine.Cell{Row: row, Col: col}
		l := p.look(c)
		if l.style != style {
			line.WriteString(p.screen.Paint(style, run.String()))
			run.Reset()
			style = l.style
		}
		p.write(&run, l, c)
	}
	return line.String() + p.screen.Paint(style, run.String())
}
