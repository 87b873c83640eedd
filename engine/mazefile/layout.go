package mazefile

import (
	"errors"
	"math/bits"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazelab/mazelab/engine"
)

// layout returns the reader for one way to write cells on a line. It finds a
// block of such lines among titles, labels and notes. A text in the layout has
// one of the bytes of clues, if there are any.
func layout(format Format, subject, clues string, split splitter) reader {
	find := func(d *document) ([]row, error) {
		t := d.stripped()
		needsWords := format == Spaced // without words, spaces may be cells too, which the Grid reader decides
		switch {
		case strings.TrimSpace(d.text) == "":
			return nil, errEmpty
		case isOversize(d.lines[0].text):
			return nil, errors.New("the size in line 1 is over the limit of 25 million cells")
		case t.err != nil:
			return nil, t.err
		case clues != "" && !containsAny(d.opening(), clues),
			needsWords && !slices.ContainsFunc(strings.Split(prefix(d.text, vocabularyBytes), "\n"), d.words.occurIn):
			return nil, errNoMaze
		}
		rows := d.findBlock(singleSpaced(split(t.body, d.words)), format)
		hasWord := func(r row) bool { return d.words.occurIn(t.lines[r.line-1].text) }
		if len(rows) == 0 || isLegend(rows) || needsWords && !slices.ContainsFunc(rows, hasWord) {
			return nil, errNoMaze
		}
		return rows, nil
	}
	return reader{format: format, subject: subject, find: find, build: buildLayout}
}

// buildLayout makes a rectangle of the rows, checks it against the other lines, and reads its characters.
func buildLayout(p *proposal) (*engine.Maze, error) {
	p.lines = p.stripped().lines // so that no label is taken for a size or a stray row
	g := newGrid(p.rows)
	if countFilled(g.rows) == 0 { // it held only characters of no width
		return nil, errNoMaze
	}
	if err := p.makeRectangle(g); err != nil {
		return nil, err
	}
	p.subject += " in " + span(g.rows)
	if err := p.checkSurroundings(g); err != nil {
		return nil, err
	}
	return p.interpret(g)
}

// isProse reports whether a line holds a word: three different letters in a
// run, of which one is neither a wall nor any other symbol of a maze.
func isProse(text, wall string) bool {
	const enough = 64 // a row may be millions long, and a sentence shows itself early
	var run uint64    // the set of letters, folded
	hasOtherLetter := false
	for _, char := range prefix(text, enough) {
		if !unicode.IsLetter(char) {
			run, hasOtherLetter = 0, false
			continue
		}
		run |= 1 << (unicode.ToLower(char) % 64)
		isSymbol := strings.ContainsRune(mazeLetters, unicode.ToUpper(char)) || strings.ContainsRune(wall, char)
		hasOtherLetter = hasOtherLetter || !isSymbol
		if hasOtherLetter && bits.OnesCount64(run) >= 3 {
			return true
		}
	}
	return false
}

// findBlock returns the rows of the first maze, or none. Blank rows above and
// below belong to it if they are as long as the others, except those with which
// a spreadsheet pads a maze that is walled in.
func (d *document) findBlock(rows []row, format Format) []row {
	isCells := d.findCellRows(rows)
	var best []row
	for first := 0; first < len(rows); first++ {
		if !isCells[first] {
			continue
		}
		end := blockEnd(rows, isCells, first)
		top, bottom := withoutCaptions(rows, first, end)
		if format != CSV || !isBorder(rows[top]) || !isBorder(rows[bottom-1]) {
			top, bottom = withBlankRows(rows, top, bottom)
		}
		block := rows[top:bottom]
		if len(block) >= 3 && block[0].width() >= 3 {
			return block
		}
		if len(block) > len(best) {
			best = block
		}
		first = end - 1
	}
	return best
}

// findCellRows tells the rows of cells from blank lines, words and numbers.
func (d *document) findCellRows(rows []row) []bool {
	isCells := make([]bool, len(rows))
	for i, r := range rows {
		isCells[i] = !r.blank() && !isProse(r.text, d.wall)
	}
	typical := typicalRow(rows, isCells)
	for i, r := range rows {
		switch {
		case isCells[i]:
			n := len(numbers(d.stripped().lines[r.line-1].text))
			isNumberPerCell := n > 2 && n == utf8.RuneCountInString(without(typical, " "))
			isCells[i] = n == 0 || isNumberPerCell || isRowOfDigits(r.text, typical)
		case i > 0 && i+1 < len(rows) && isCells[i-1] && r.text != notCells && !r.blank():
			isCells[i] = isAlike(r, rows[i-1]) && isAlike(r, rows[i+1]) // a row with a label in it
		}
	}
	return isCells
}

// isAlike reports whether two rows are equally wide, and have the same
// character at one end or the other.
func isAlike(a, b row) bool {
	x, y := trimRight(a.text), trimRight(b.text)
	return !b.blank() && a.width() == b.width() && (x[0] == y[0] || x[len(x)-1] == y[len(y)-1])
}

// typicalRow returns the row that holds the middle character of all the cells.
func typicalRow(rows []row, isCells []bool) string {
	total := 0
	for i, r := range rows {
		if isCells[i] {
			total += len(r.text)
		}
	}
	left := total / 2
	for i, r := range rows {
		if !isCells[i] {
			continue
		}
		left -= len(r.text)
		if left < 0 {
			return strings.TrimSpace(r.text)
		}
	}
	return ""
}

// isRowOfDigits tells a row such as "1 0 0 1" from a header such as "11 10".
func isRowOfDigits(text, typical string) bool {
	text = strings.TrimSpace(text)
	if !containsAny(typical, "01") || !containsAny(text, "01") {
		return false
	}
	return len(text) == len(typical) || strings.Trim(text, "01 ") == "" && 3*len(text) >= 2*len(typical)
}

// blockEnd returns the end of the run of rows that begins at first.
func blockEnd(rows []row, isCells []bool, first int) int {
	end := first
	for next := first; next < len(rows); next++ {
		switch {
		case rows[next].blank():
		case !isCells[next] || next > end && !isOpenRow(rows[first:end], rows[end], rows[next]):
			return end
		default:
			end = next + 1
		}
	}
	return end
}

// isOpenRow reports whether a blank line is a row of open cells, perhaps
// trimmed, and not the gap between a maze and whatever comes next.
func isOpenRow(above []row, gap, below row) bool {
	last := above[len(above)-1]
	switch {
	case utf8.RuneCountInString(gap.text) == utf8.RuneCountInString(last.text), !isBorder(last):
		return true
	case last.width() != below.width():
		return false
	}
	isSolid := above[0].text == last.text && above[len(above)/2].text == last.text
	return isSolid || !isBorder(below) || len(above) < 3
}

// isBorder reports whether a row has so few spaces that it may be the top or the bottom of a maze.
func isBorder(r row) bool {
	text := strings.TrimSpace(r.text)
	return 2*strings.Count(text, " ") < len(text)
}

// withoutCaptions narrows a block to leave out the captions at its top and bottom.
func withoutCaptions(rows []row, top, bottom int) (int, int) {
	const most = 3
	for n := 0; n < most && bottom-top > 2 && isCaption(rows[top], rows[top+1:bottom]); n++ {
		top++
	}
	for n := 0; n < most && bottom-top > 2 && isCaption(rows[bottom-1], rows[top:bottom-1]); n++ {
		bottom--
	}
	return top, bottom
}

// isCaption reports whether a line is one such as "-----", "```" or "Q1", which
// has no character in common with the other rows, markers apart.
func isCaption(r row, others []row) bool {
	const enough = 1000
	others = others[:min(len(others), enough)]
	width := r.width()
	isWideCell := func(char rune) bool { return char > '╿' } // a block, an emoji or a word
	hasCells := containsAny(r.text, usualWalls+".0Oo") || strings.ContainsFunc(prefix(r.text, 8), isWideCell)
	if hasCells && slices.ContainsFunc(others, func(o row) bool { return o.width() == width }) {
		return false
	}
	chars := without(prefix(r.text, enough), " "+markerLetters+strings.ToLower(markerLetters))
	if chars == "" { // markers in an open row, unless it is blank
		return r.blank()
	}
	sharesChars := func(o row) bool { return o.text != r.text && strings.ContainsAny(o.text, chars) }
	return !slices.ContainsFunc(others, sharesChars)
}

// withBlankRows widens a block over lines of spaces that are as long as its rows.
func withBlankRows(rows []row, top, bottom int) (int, int) {
	continues := func(outer, inner int) bool {
		return rows[outer].blank() && len(rows[outer].text) == utf8.RuneCountInString(rows[inner].text)
	}
	for top > 0 && continues(top-1, top) {
		top--
	}
	for bottom < len(rows) && continues(bottom, bottom-1) {
		bottom++
	}
	return top, bottom
}
