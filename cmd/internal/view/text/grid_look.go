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

// A look is how a cell is drawn.
type look struct {
	who, mark rune // its two halves on a terminal; 0 is blank
	plain     rune // its one character elsewhere
	style     term.Style
}

// A filled look sets both its colours, and the rest are mid-tones, so that a
// picture looks the same on a dark terminal and on a light one.
var (
	wallLook    = look{'█', '█', '#', "38;5;243;48;5;243"}
	outsideLook = look{'░', '░', '~', "38;5;243"}
	visitedLook = look{'·', 0, ':', "38;5;32"}
	openLook    = look{'•', 0, 'o', "38;5;16;48;5;222"}
	startLook   = look{'G', 0, 'G', "1;38;5;16;48;5;78"}
	goalLook    = look{'H', 0, 'H', "1;38;5;231;48;5;162"}
	walkerLook  = look{'@', 0, '@', "1;38;5;231;48;5;26"}
)

const (
	markStyle  term.Style = "1;38;5;32"
	arrowStyle term.Style = "1;38;5;16;48;5;153"
)

func spotLook(s Spot) look {
	return look{who: s.Char, plain: s.Char, style: s.Style.With(term.Bold).With(term.Reverse)}
}

func (p *picture) look(c engine.Cell) look {
	l, ground := p.occupant(c), p.ground(c)
	switch {
	case l == look{}:
		return ground
	case c == p.walker && p.Heading:
		l.mark = engine.Arrow(p.scene.Heading())
	case c == p.goal && l != goalLook:
		l.mark = goalLook.who
	case ground == wallLook:
		l.mark = ground.plain
	default:
		l.mark = ground.mark
	}
	return l
}

// occupant returns whoever is on c, or the zero look.
func (p *picture) occupant(c engine.Cell) look {
	for _, spot := range p.Spots {
		if spot.Cell == c {
			return spotLook(spot)
		}
	}
	switch c {
	case p.walker:
		return walkerLook
	case p.goal:
		return goalLook
	case p.start:
		return startLook
	}
	return look{}
}

// ground returns c as it looks with nobody on it.
func (p *picture) ground(c engine.Cell) look {
	var l look
	mark := printable(p.scene.MarkAt(c))
	switch {
	case p.scene.IsWall(c):
		return wallLook
	case p.Outside && p.maze.IsOutside(c):
		return outsideLook
	case p.Open != nil && p.Open(c):
		l = openLook
	case strings.ContainsRune("<>^v*", mark):
		l.style = arrowStyle
	case mark != ' ':
		l.style = markStyle
	case p.Visited && p.scene.Visited(c):
		l = visitedLook
	}
	if mark != ' ' {
		l.mark, l.plain = mark, mark
	} else if tile := p.maze.Tile(c); tile > ' ' && !p.tilesApart {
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

func (p *picture) write(b *strings.Builder, l look, c engine.Cell) {
	switch {
	case p.cellWidth == 1:
		b.WriteRune(cmp.Or(l.plain, ' '))
		return
	case l == wallLook || l == outsideLook:
		for range p.cellWidth {
			b.WriteRune(l.who)
		}
		return
	case l == visitedLook && p.markWidth > 1: // or it would seem to follow the number before
		l.who, l.mark = 0, l.who
	}
	b.WriteRune(cmp.Or(l.who, ' '))
	if p.tilesApart {
		b.WriteRune(printable(max(p.maze.Tile(c), ' ')))
	}
	if mark := cmp.Or(l.mark, ' '); p.markWidth == 1 {
		b.WriteRune(mark)
	} else {
		fmt.Fprintf(b, "%*s", p.markWidth, engine.MarkText(mark))
	}
}

// GridLegend returns one line that explains the picture that [Scene] draws from
// the same arguments, and gives the maze's input. It leaves out, from the end, what opts.Width has no room for.
func GridLegend(screen *term.Screen, scene engine.Scene, opts GridOptions) string {
	p := newPicture(screen, scene, opts)
	line := ""
	if input := p.maze.Input(); !input.IsNil() {
		line = "input " + term.SafeLine(replay.Brief(input))
	}
	add := func(shown bool, l look, meaning string) {
		symbol := string(l.plain)
		if p.cellWidth > 1 {
			symbol = string(l.who)
		}
		longer := strings.TrimPrefix(line+"  "+screen.Paint(l.style, symbol)+" "+meaning, "  ")
		if shown && (p.Width == 0 || term.Width(longer) <= p.Width) {
			line = longer
		}
	}
	add(p.walker != nowhere, walkerLook, "walker")
	for _, spot := range p.Spots {
		add(spot.Label != "", spotLook(spot), spot.Label)
	}
	add(p.Open != nil, openLook, "open call")
	add(p.Visited, visitedLook, "visited")
	add(p.start != nowhere, startLook, "start")
	add(p.goal != nowhere, goalLook, "goal")
	add(p.Outside, outsideLook, "off the grid")
	return line
}
