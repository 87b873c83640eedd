package mazefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazelab/mazelab/engine"
)

// A grid is rows of symbols, one byte a cell, as in a paletted image. ASCII
// stands for itself, and any other character is given a spare byte. A short row
// ends in unwritten spaces.
type grid struct {
	rows    []row
	cols    int
	palette []rune   // the characters that the spare bytes stand for
	count   [256]int // of each symbol
}

// newGrid makes a grid as wide as the longest of rows.
func newGrid(rows []row) *grid {
	g := measure(rows, nil)
	if slices.Max(g.count[utf8.RuneSelf:]) > 0 {
		g.encode()
	}
	return g
}

// withRows returns a grid of other rows that are written in the same symbols.
func (g *grid) withRows(rows []row) *grid { return measure(rows, g.palette) }

// edit replaces the text of each row.
func (g *grid) edit(change func(string) string) { *g = *g.withRows(mapRows(g.rows, change)) }

// measure returns the grid of rows, with its width and its counts. A maze has few
// symbols, so it is fastest to count each in turn, and to look for more only when
// they do not add up.
func measure(rows []row, palette []rune) *grid {
	g := &grid{rows: rows, palette: palette}
	var seen []byte
	for _, r := range g.rows {
		g.cols = max(g.cols, len(r.text))
		left := len(r.text)
		tally := func(symbol byte) {
			n := strings.Count(r.text, string([]byte{symbol}))
			g.count[symbol] += n
			left -= n
		}
		for _, symbol := range seen {
			tally(symbol)
		}
		for i := 0; left > 0; i++ {
			if symbol := r.text[i]; g.count[symbol] == 0 {
				seen = append(seen, symbol)
				tally(symbol)
			}
		}
	}
	return g
}

// encode rewrites the rows at one byte a character. When the spare bytes run
// out, the last is shared.
func (g *grid) encode() {
	if char, ok := g.soleWideChar(); ok {
		g.encodeSole(char)
		return
	}
	var symbols []byte
	g.edit(func(text string) string {
		symbols = symbols[:0]
		for _, char := range text {
			if symbol, ok := g.symbol(char); ok {
				symbols = append(symbols, symbol)
			} else if !unicode.In(char, unicode.Cf, unicode.Mn) { // these take no room
				if len(g.palette) < utf8.RuneSelf {
					g.palette = append(g.palette, char)
				}
				symbols = append(symbols, byte(utf8.RuneSelf+len(g.palette)-1))
			}
		}
		return string(symbols)
	})
}

// soleWideChar returns the character, such as █, that accounts for every byte
// beyond ASCII in rows that are not yet encoded, if one does.
func (g *grid) soleWideChar() (rune, bool) {
	isWide := func(char rune) bool { return char >= utf8.RuneSelf }
	first := g.rows[slices.IndexFunc(g.rows, func(r row) bool { return strings.ContainsFunc(r.text, isWide) })]
	char, _ := utf8.DecodeRuneInString(first.text[strings.IndexFunc(first.text, isWide):])
	var want [256]int
	for _, b := range []byte(string(char)) {
		want[b] += g.count[string(char)[0]]
	}
	return char, unicode.IsSymbol(char) && slices.Equal(want[utf8.RuneSelf:], g.count[utf8.RuneSelf:])
}

// encodeSole is encode for rows whose only wide character is char. It decodes
// nothing and never branches on a cell, which halves the time to read a large maze.
func (g *grid) encodeSole(char rune) {
	g.palette = []rune{char}
	var symbolOf, advance [256]byte
	for b := range symbolOf {
		symbolOf[b] = min(byte(b), utf8.RuneSelf)
		if utf8.RuneStart(byte(b)) {
			advance[b] = 1
		}
	}
	symbols := make([]byte, g.cols+1)
	g.edit(func(text string) string {
		n := 0
		for _, b := range []byte(text) {
			symbols[n] = symbolOf[b]
			n += int(advance[b])
		}
		return string(symbols[:n])
	})
}

// symbol returns the byte that stands for a character, if any does.
func (g *grid) symbol(char rune) (byte, bool) {
	if char < utf8.RuneSelf {
		return byte(char), true
	}
	i := slices.Index(g.palette, char)
	return byte(utf8.RuneSelf + i), i >= 0
}

// char returns the character that a symbol stands for.
func (g *grid) char(symbol byte) rune {
	if symbol < utf8.RuneSelf {
		return rune(symbol)
	}
	return g.palette[symbol-utf8.RuneSelf]
}

// chars returns the characters in the grid, the most frequent first.
func (g *grid) chars() []rune {
	var chars []rune
	for symbol, n := range g.count {
		if n > 0 {
			chars = append(chars, g.char(byte(symbol)))
		}
	}
	slices.SortStableFunc(chars, func(a, b rune) int { return g.occurrences(string(b)) - g.occurrences(string(a)) })
	return chars
}

// among returns those of the grid's characters that are among chars.
func (g *grid) among(chars string) []rune {
	return slices.DeleteFunc(g.chars(), func(char rune) bool { return !strings.ContainsRune(chars, char) })
}

// occurrences returns the number of cells that hold one of chars.
func (g *grid) occurrences(chars string) (n int) {
	for _, char := range chars {
		if symbol, ok := g.symbol(char); ok {
			n += g.count[symbol]
		}
	}
	return n
}

func (g *grid) cells() int { return len(g.rows) * g.cols }

func (g *grid) at(row, col int) byte {
	if text := g.rows[row].text; col < len(text) {
		return text[col]
	}
	return ' '
}

// border returns the symbols around the edge, as a grid of one row.
func (g *grid) border() *grid {
	last := len(g.rows) - 1
	var edge []byte
	for col := range g.cols {
		edge = append(edge, g.at(0, col), g.at(last, col))
	}
	for row := 1; row < last; row++ {
		edge = append(edge, g.at(row, 0), g.at(row, g.cols-1))
	}
	return g.withRows([]row{{text: string(edge)}})
}

// find returns the first cell that holds a character, or nil.
func (g *grid) find(char rune) *engine.Cell {
	if g.occurrences(string(char)) == 0 {
		return nil
	}
	symbol, _ := g.symbol(char)
	row := slices.IndexFunc(g.rows, func(r row) bool { return strings.IndexByte(r.text, symbol) >= 0 })
	return &engine.Cell{Row: row, Col: strings.IndexByte(g.rows[row].text, symbol)}
}

// lineOf returns the first line that holds a character of the grid.
func (g *grid) lineOf(char rune) int { return g.rows[g.find(char).Row].line }

// maze returns the grid as a maze whose walls are these characters.
func (g *grid) maze(wall string, start, goal *engine.Cell) (*engine.Maze, error) {
	if err := engine.CheckSize(len(g.rows), g.cols); err != nil {
		return nil, err
	}
	var isWall [256]bool
	for _, char := range wall {
		if symbol, ok := g.symbol(char); ok {
			isWall[symbol] = true
		}
	}
	walls := make([]bool, g.cells())
	for i, r := range g.rows {
		cells := walls[i*g.cols:][:len(r.text)]
		for col := range cells {
			cells[col] = isWall[r.text[col]]
		}
		for col := len(r.text); col < g.cols; col++ {
			walls[i*g.cols+col] = isWall[' ']
		}
	}
	m, err := engine.NewMaze(len(g.rows), g.cols, walls)
	if err != nil {
		return nil, err
	}
	return m.WithMarkers(start, goal)
}
