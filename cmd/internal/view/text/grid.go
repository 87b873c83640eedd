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
// digits, or stand beside tiles. A label comes after the mark.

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

	// WidestMark is a mark to leave room for, and LabelWidth the room for a label, so that the picture
	// keeps its size through a run. Without a WidestMark, the whole scene is searched for both.
	WidestMark rune
	LabelWidth int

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
	Label string // what it means, for the [GridLegend]; "" leaves it out
}

// Grid draws a moment of a run. Given a WidestMark, its cost depends on the room, not on the maze.
func Grid(screen *term.Screen, scene engine.Scene, opts GridOptions) []string {
	g := newGrid(screen, scene, opts)
	all := g.extent()
	view := g.crop(all)
	var lines []string
	if g.Numbered {
		lines = append(lines, g.columnNumbers(view.cols))
	}
	for row := view.rows.first; row < view.rows.end; row++ {
		lines = append(lines, g.row(row, view.cols))
	}
	if view != all {
		lines = append(lines, screen.Paint(term.Dim, g.cropNote(view)))
	}
	return lines
}

// GridSize returns the room that [Grid] needs in order not to crop.
func GridSize(screen *term.Screen, scene engine.Scene, opts GridOptions) (width, height int) {
	g := newGrid(screen, scene, opts)
	all := g.extent()
	width = g.gutter + g.cellWidth*all.cols.len()
	height = all.rows.len()
	if g.Numbered {
		height++
	}
	return width, height
}

// MazeScene returns a maze, which need have no start, as a scene with no walker.
func MazeScene(m *engine.Maze) engine.Scene { return mazeScene{m} }

type mazeScene struct{ maze *engine.Maze }

func (s mazeScene) Maze() *engine.Maze        { return s.maze }
func (mazeScene) Position() engine.Cell       { return nowhere }
func (mazeScene) Heading() int                { return engine.Right }
func (mazeScene) MarkAt(engine.Cell) rune     { return ' ' }
func (mazeScene) LabelAt(engine.Cell) string  { return "" }
func (mazeScene) Visited(engine.Cell) bool    { return false }
func (s mazeScene) IsWall(c engine.Cell) bool { return s.maze.IsWall(c) }

// nowhere is too far off the grid to be drawn.
var nowhere = engine.Cell{Row: -2, Col: -2}

// A grid is a scene with all that decides how it is drawn.
type grid struct {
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

func newGrid(screen *term.Screen, scene engine.Scene, opts GridOptions) *grid {
	g := &grid{GridOptions: opts, screen: screen, scene: scene, maze: scene.Maze(), cellWidth: 1}
	g.walker = orNowhere(scene.Position(), opts.Walker)
	g.start, g.goal = orNowhere(g.maze.Start()), orNowhere(g.maze.Goal())
	if g.WidestMark == 0 {
		g.WidestMark, g.LabelWidth = widestIn(scene)
	}
	g.markWidth = utf8.RuneCountInString(engine.MarkText(g.WidestMark))
	if opts.Square || screen.IsTerminal() || g.markWidth > 1 || g.LabelWidth > 0 {
		g.cellWidth, g.Numbered = 1+g.markWidth+g.LabelWidth, true
		g.tilesApart = g.maze.HasTiles() && g.WidestMark != ' '
		if g.tilesApart {
			g.cellWidth++
		}
		if g.LabelWidth > 0 && (g.WidestMark != ' ' || g.maze.HasTiles()) {
			g.cellWidth += 2 // for a space on either side of the mark
		}
	}
	if rows, _ := g.maze.Size(); g.Numbered {
		g.gutter = max(len(strconv.Itoa(rows)), len("-1")) + 1
	}
	return g
}

func widestIn(scene engine.Scene) (mark rune, labelWidth int) {
	mark = ' '
	if _, isBare := scene.(mazeScene); isBare {
		return mark, 0
	}
	rows, cols := scene.Maze().Size()
	for row := range rows {
		for col := range cols {
			c := engine.Cell{Row: row, Col: col}
			mark = max(mark, scene.MarkAt(c))
			labelWidth = max(labelWidth, utf8.RuneCountInString(scene.LabelAt(c)))
		}
	}
	return mark, labelWidth
}

func orNowhere(c engine.Cell, ok bool) engine.Cell {
	if !ok || c == engine.Nowhere {
		return nowhere
	}
	return c
}

// columnNumbers labels as many columns as leaves a gap between the labels.
func (g *grid) columnNumbers(cols span) string {
	digits := len(strconv.Itoa(cols.end - 1))
	every := 10
	for _, n := range []int{5, 2, 1} {
		if n*g.cellWidth > digits {
			every = n
		}
	}
	line := ""
	for col := max(0, cols.first); col < cols.end; col++ {
		at := g.gutter + (col-cols.first)*g.cellWidth
		label := strconv.Itoa(col)
		if g.cellWidth > 2 && !g.tilesApart || g.LabelWidth > 0 { // over the last digits of a number
			at += max(0, g.cellWidth-len(label))
		} else if g.maze.HasTiles() && len(label) < g.cellWidth { // over the tile
			at++
		}
		if col%every == 0 && (g.Width == 0 || at+len(label) <= g.Width) {
			line += strings.Repeat(" ", max(0, at-len(line))) + label
		}
	}
	return g.screen.Paint(term.Dim, line)
}

// row paints each run of cells that share a style in one go.
func (g *grid) row(row int, cols span) string {
	var line, run strings.Builder
	var style term.Style
	if g.Numbered {
		line.WriteString(g.screen.Paint(term.Dim, fmt.Sprintf("%*d ", g.gutter-1, row)))
	}
	for col := cols.first; col < cols.end; col++ {
		c := engine.Cell{Row: row, Col: col}
		l := g.look(c)
		if l.style != style {
			line.WriteString(g.screen.Paint(style, run.String()))
			run.Reset()
			style = l.style
		}
		g.write(&run, l, c)
	}
	return line.String() + g.screen.Paint(style, run.String())
}
