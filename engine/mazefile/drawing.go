package mazefile

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/mazelab/mazelab/engine"
)

// posts are the characters that stand where the lines of a drawing meet.
const posts = "+o.*"

// findDrawing finds the first drawing, in the lines or else in a program's strings.
func findDrawing(d *document) ([]row, error) {
	errNoDrawing := errors.New("found no line drawing: " +
		"it has rows such as +--+--+ with rows such as |  |  | between them")
	wantsCharacters := d.asked == "" && d.wall != ""
	if wantsCharacters || !d.hasDrawnLines() || d.stripped().err != nil {
		return nil, errNoDrawing
	}
	for _, split := range []splitter{splitCharacters, splitLiterals} {
		rows := asciiLines(singleSpaced(split(d.stripped().body, d.words)))
		for len(rows) > 0 {
			n := drawingLength(rows)
			if slices.ContainsFunc(rows[:n], func(r row) bool { return containsAny(r.text, "|") }) {
				return rows[:n], nil
			}
			rows = rows[max(n, 1):]
		}
	}
	return nil, errNoDrawing
}

func (d *document) hasDrawnLines() bool {
	return containsAny(d.opening(), "|") || strings.ContainsAny(prefix(d.text, 1<<12), "─━═│")
}

// asciiLines returns rows with -, | and + for the box-drawing characters.
func asciiLines(rows []row) []row {
	toASCII := func(char rune) rune {
		switch {
		case char < '─' || char > '╿':
			return char
		case strings.ContainsRune("─━═", char):
			return '-'
		case strings.ContainsRune("│┃║", char):
			return '|'
		}
		return '+'
	}
	return mapRows(rows, func(text string) string { return strings.Map(toASCII, text) })
}

// isHorizontal reports whether a line has posts at its ends and a wall between, as the top of a drawing does.
func isHorizontal(text string) bool {
	text = strings.TrimSpace(text)
	return strings.Contains(text, "-") && containsAny(posts, text[:1]) &&
		text[len(text)-1] == text[0] && !isProse(text, "")
}

// drawingLength returns the number of rows in the drawing that rows begin with, or 0.
func drawingLength(rows []row) (length int) {
	if !isHorizontal(rows[0].text) {
		return 0
	}
	isBorder := func(i int) bool {
		return i < len(rows) && isHorizontal(rows[i].text) && strings.Count(strings.TrimSpace(rows[i].text), "  ") <= 1
	}
	post := strings.TrimSpace(rows[0].text)[:1]
	for i, r := range rows {
		switch {
		case containsAny(r.text, "|"+post) && !isProse(r.text, ""):
			length = i + 1
		case isProse(r.text, "") || i > length || r.blank() && i > 1 && isBorder(i-1) && isBorder(i+1):
			return length
		}
	}
	return length
}

// buildDrawing reads a drawing of n by m rooms as a grid of 2n+1 by 2m+1 cells.
func buildDrawing(p *proposal) (*engine.Maze, error) {
	p.lines = p.stripped().lines
	g, err := newDrawing(p.rows).toCells()
	if err != nil {
		return nil, err
	}
	p.subject += " in " + span(p.rows)
	p.note("each room, line and post is one cell")
	if err := p.checkSurroundings(g); err != nil {
		return nil, err
	}
	m, _, err := p.markedMaze(g, "#")
	return m, err
}

// A drawing is rooms between posts and lines, at a regular spacing.
type drawing struct {
	*grid
	down, across int // characters from one post to the next
}

// newDrawing finds the spacing that all the posts and lines keep to.
func newDrawing(rows []row) drawing {
	d := drawing{grid: newGrid(rows)}
	left, _ := d.margins()
	d.edit(func(text string) string { return trimRight(text[min(left, len(text)):]) })
	post := strings.TrimSpace(d.rows[0].text)[0]
	for i, r := range d.rows {
		hasPosts := containsAny(r.text, "-+") || d.at(i, 0) == post
		if hasPosts {
			d.down = gcd(d.down, i)
		}
		for col := range len(r.text) {
			if r.text[col] == '|' || hasPosts && r.text[col] == post {
				d.across = gcd(d.across, col)
			}
		}
	}
	return d
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

// toCells returns a grid with one cell for each post, line and room. It refuses
// a drawing that keeps to no spacing, lacks its end or is too large.
func (d drawing) toCells() (*grid, error) {
	const tallestRoom = 4
	if err := d.checkCollapsed(); err != nil {
		return nil, err
	}
	if d.down < 2 || d.down > tallestRoom || d.across < 2 || (len(d.rows)-1)%d.down != 0 {
		odd := slices.IndexFunc(d.rows, func(r row) bool { return len(r.text) != len(d.rows[0].text) })
		if odd < 0 {
			odd = len(d.rows) - 1
		}
		line := d.rows[odd].line
		return nil, message("the lines of the drawing do not line up with its posts (look at line %d)", line).
			advise(": straighten them, or use %s to read each character as a cell", wallOf("+-|"))
	}
	height, width := (len(d.rows)-1)/d.down*2+1, (d.cols+d.across-2)/d.across*2+1
	if err := engine.CheckSize(height, width); err != nil {
		return nil, err
	}
	rows, cells := make([]row, height), make([]byte, width)
	for i := range rows {
		top, bottom := extent(i, d.down)
		for j := range cells {
			left, right := extent(j, d.across)
			cells[j] = d.content(top, bottom, left, right)
			isPost, isLine := i%2 == 0 && j%2 == 0, i%2 != j%2
			if isPost && cells[j] != ' ' || isLine && strings.IndexByte("-|+", cells[j]) >= 0 {
				cells[j] = '#'
			}
		}
		rows[i] = row{d.rows[top].line, string(cells)}
	}
	return d.withRows(rows), nil
}

// extent returns the characters that a cell covers: the even cells are one
// thick, and the odd ones fill the gaps between them.
func extent(cell, spacing int) (first, last int) {
	first = cell / 2 * spacing
	if cell%2 == 0 {
		return first, first
	}
	return first + 1, first + spacing - 1
}

// content returns the symbol that stands for a part of the drawing: a letter
// if it has one, else anything but a space.
func (d drawing) content(top, bottom, left, right int) byte {
	found := byte(' ')
	for row := top; row <= bottom; row++ {
		for col := left; col <= right; col++ {
			if symbol := d.at(row, col); unicode.IsLetter(d.char(symbol)) {
				return symbol
			} else if symbol != ' ' {
				found = symbol
			}
		}
	}
	return found
}
