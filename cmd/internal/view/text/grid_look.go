package text

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A cellLook is how a cell is drawn.
type cellLook struct {
	who, mark rune // its two halves on a terminal; 0 is blank
	plain     rune // its one character elsewhere
	style     term.Style
}

// A filled look sets both its colours, and the rest are mid-tones, so that a
// picture looks the same on a dark terminal and on a light one.
var (
	wallLook    = cellLook{'█', '█', '#', "38;5;243;48;5;243"}
	outsideLook = cellLook{'░', '░', '~', "38;5;243"}
	visitedLook = cellLook{'·', 0, ':', "38;5;32"}
	openLook    = cellLook{'•', 0, 'o', "38;5;16;48;5;222"}
	startLook   = cellLook{'G', 0, 'G', "1;38;5;16;48;5;78"}
	goalLook    = cellLook{'H', 0, 'H', "1;38;5;231;48;5;162"}
	walkerLook  = cellLook{'@', 0, '@', "1;38;5;231;48;5;26"}

	labelledWallLook = cellLook{'#', 0, '#', "38;5;231;48;5;243"}
)

const (
	markStyle  term.Style = "1;38;5;32"
	arrowStyle term.Style = "1;38;5;16;48;5;153"
)

func spotLook(s Spot) cellLook {
	return cellLook{who: s.Char, plain: s.Char, style: s.Style.With(term.Bold).With(term.Reverse)}
}

func (g *grid) look(c engine.Cell) cellLook {
	l, ground := g.occupant(c), g.background(c)
	switch {
	case l == cellLook{} && ground == wallLook && g.scene.LabelAt(c) != "":
		return labelledWallLook
	case l == cellLook{}:
		return ground
	case c == g.walker && g.Heading:
		l.mark = engine.Arrow(g.scene.Heading())
	case c == g.goal && l != goalLook:
		l.mark = goalLook.who
	case ground == wallLook:
		l.mark = ground.plain
	default:
		l.mark = ground.mark
	}
	return l
}

// occupant returns whoever is on c, or the zero look.
func (g *grid) occupant(c engine.Cell) cellLook {
	for _, spot := range g.Spots {
		if spot.Cell == c {
			return spotLook(spot)
		}
	}
	switch c {
	case g.walker:
		return walkerLook
	case g.goal:
		return goalLook
	case g.start:
		return startLook
	}
	return cellLook{}
}

// background returns c as it looks with nobody on it.
func (g *grid) background(c engine.Cell) cellLook {
	var l cellLook
	mark := printable(g.scene.MarkAt(c))
	switch {
	case g.scene.IsWall(c):
		return wallLook
	case g.Outside && g.maze.IsOutside(c):
		return outsideLook
	case g.Open != nil && g.Open(c):
		l = openLook
	case strings.ContainsRune("<>^v*", mark):
		l.style = arrowStyle
	case mark != ' ':
		l.style = markStyle
	case g.Visited && g.scene.Visited(c):
		l = visitedLook
	}
	if mark != ' ' {
		l.mark, l.plain = mark, mark
	} else if tile := g.maze.Tile(c); tile > ' ' && !g.tilesApart {
		l.mark, l.plain = printable(tile), printable(tile)
	}
	return l
}

// printable stands in for a character that would not take exactly one column.
func printable(mark rune) rune {
	if mark > unicode.MaxRune || unicode.IsGraphic(mark) && (mark < utf8.RuneSelf || term.Width(string(mark)) == 1) {
		return mark
	}
	return '¤'
}

func (g *grid) write(b *strings.Builder, l cellLook, c engine.Cell) {
	switch {
	case g.cellWidth == 1:
		b.WriteRune(cmp.Or(l.plain, ' '))
		return
	case l == wallLook || l == outsideLook:
		for range g.cellWidth {
			b.WriteRune(l.who)
		}
		return
	case g.LabelWidth > 0:
		g.writeLabelled(b, l, c)
		return
	case l == visitedLook && g.markWidth > 1: // or it would seem to follow the number before
		l.who, l.mark = 0, l.who
	}
	b.WriteRune(cmp.Or(l.who, ' '))
	if g.tilesApart {
		b.WriteRune(printable(max(g.maze.Tile(c), ' ')))
	}
	mark := cmp.Or(l.mark, ' ')
	if g.markWidth == 1 {
		b.WriteRune(mark)
	} else {
		fmt.Fprintf(b, "%*s", g.markWidth, engine.MarkText(mark))
	}
}

// writeLabelled sets all that a cell has against its right side, so that nothing seems to follow the label before.
func (g *grid) writeLabelled(b *strings.Builder, l cellLook, c engine.Cell) {
	signs := string(cmp.Or(l.who, ' '))
	if g.tilesApart {
		signs += string(printable(max(g.maze.Tile(c), ' ')))
	}
	signs = strings.ReplaceAll(signs+engine.MarkText(cmp.Or(l.mark, ' ')), " ", "")
	label := strings.Map(printable, g.scene.LabelAt(c))
	if label != "" && l.mark != 0 && utf8.RuneCountInString(signs+label) < g.cellWidth-1 {
		signs += " " // or a digit in the mark would seem part of the label
	}
	fmt.Fprintf(b, "%*s", g.cellWidth, signs+label)
}

// GridLegend returns one line that explains the picture that [Grid] draws from
// the same arguments, and gives the maze's input. It leaves out, from the end, what opts.Width has no room for.
func GridLegend(screen *term.Screen, scene engine.Scene, opts GridOptions) string {
	g := newGrid(screen, scene, opts)
	line := ""
	if input := g.maze.Input(); !input.IsNil() {
		line = "input " + term.SafeLine(replay.Brief(input))
	}
	add := func(shown bool, l cellLook, meaning string) {
		symbol := string(l.plain)
		if g.cellWidth > 1 {
			symbol = string(l.who)
		}
		longer := strings.TrimPrefix(line+"  "+screen.Paint(l.style, symbol)+" "+meaning, "  ")
		if shown && (g.Width == 0 || term.Width(longer) <= g.Width) {
			line = longer
		}
	}
	add(g.walker != nowhere, walkerLook, "walker")
	for _, spot := range g.Spots {
		add(spot.Label != "", spotLook(spot), spot.Label)
	}
	add(g.Open != nil, openLook, "open call")
	add(g.Visited, visitedLook, "visited")
	add(g.start != nowhere, startLook, "start")
	add(g.goal != nowhere, goalLook, "goal")
	add(g.Outside, outsideLook, "off the grid")
	return line
}
