package mazefile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// numbers returns the numbers on a short line that holds nothing else.
func numbers(text string) []int {
	const longest = 80
	text = strings.Trim(text, " \t,;")
	if len(text) > longest {
		return nil
	}
	var values []int
	isSeparator := func(char rune) bool { return strings.ContainsRune(" \t,;x×\"()", char) }
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		if strings.Trim(field, "0123456789") != "" {
			return nil
		}
		value, _ := strconv.Atoi(field) // a number out of range becomes the largest
		values = append(values, value)
	}
	return values
}

// isOversize reports whether a line is a size that no maze may have, as
// opposed to a row such as "11111 11111".
func isOversize(text string) bool {
	size := numbers(text)
	return len(size) == 2 && strings.Trim(text, "1 ") != "" && checkLimit(size[0], size[1]) != nil
}

// checkLimit refuses a size that is too large, but not one that is too small.
func checkLimit(rows, cols int) error { return engine.CheckSize(max(rows, 1), max(cols, 1)) }

// A number stands on a line that holds only numbers. Those above a maze are its header.
type number struct{ line, value int }

func numbersIn(lines []row) (found []number) {
	for _, r := range lines {
		for _, value := range numbers(r.text) {
			found = append(found, number{r.line, value})
		}
	}
	return found
}

// findSize returns the part of a header that gives this size, in cells or in
// rooms between walls: two numbers in either order, or one.
func findSize(header []number, rows, cols int) (first, end int) {
	sizes := [][2]int{{rows, cols}, {cols, rows}}
	if rows%2 == 1 && cols%2 == 1 { // only an odd size is a whole number of rooms
		sizes = append(sizes, [2]int{rows / 2, cols / 2}, [2]int{cols / 2, rows / 2})
	}
	for _, size := range sizes {
		for i := 1; i < len(header); i++ {
			if size == [2]int{header[i-1].value, header[i].value} {
				return i - 1, i + 1
			}
		}
	}
	alone := len(header) == 1 || len(header) > 1 && rows == cols && header[0].line != header[1].line
	if alone && (header[0].value == rows || header[0].value == cols) {
		return 0, 1
	}
	return 0, 0
}

// headerGives reports whether the header holds exactly this size.
func (p *proposal) headerGives(rows, cols int) bool {
	header := numbersIn(p.lines[:p.rows[0].line-1])
	first, end := findSize(header, rows, cols)
	return end-first == 2 && header[first].value*header[first+1].value == rows*cols
}

// checkSurroundings compares the header with the grid, and warns of whatever
// else in the file may have been meant as part of the maze.
func (p *proposal) checkSurroundings(g *grid) error {
	above, below := p.lines[:p.rows[0].line-1], p.lines[p.rows[len(p.rows)-1].line:]
	header := numbersIn(above)
	first, end := findSize(header, len(g.rows), g.cols)
	switch {
	case end > 0:
		p.note("line %d gives the size", header[first].line)
	case len(header) > 0:
		end = min(len(header), 2)
		rows, cols := header[0].value, header[end-1].value
		lines := span(p.lines[header[0].line-1 : header[end-1].line])
		if err := checkLimit(rows, cols); err != nil {
			return fmt.Errorf("%s: %w", lines, err)
		}
		p.warnOfSize(lines, rows, cols, g)
	}
	if p.warnOfOtherRows(g, slices.Concat(above, below)) {
		below = nil // what follows belongs to the other maze
	}
	line := 0
	if unused := slices.Concat(header[:first], header[end:], numbersIn(below)); len(unused) > 0 {
		line = unused[0].line
	} else if p.format != Literals {
		line = firstPosition(slices.Concat(above, below))
	}
	if line > 0 {
		p.warn("the numbers from line %d on were not used", line).
			advise(": if they are the start and the goal, use %s", anyMarkers)
	}
	return nil
}

func (p *proposal) warnOfSize(lines string, rows, cols int, g *grid) {
	p.warn("the size in %s is %dx%d, but the grid is %dx%d, and was read as it stands",
		lines, rows, cols, len(g.rows), g.cols).
		advise(": correct the size, or use %s if the file is of another kind", Option{Name: FormatOption})
}

// firstPosition returns the first line such as "start: 1 1", or 0.
func firstPosition(lines []row) int {
	punctuation := strings.NewReplacer(":", " ", "=", " ")
	for _, r := range lines {
		label, rest, _ := strings.Cut(punctuation.Replace(strings.TrimSpace(r.text)), " ")
		meaning := meanings[strings.ToLower(label)]
		if len(numbers(rest)) == 2 && (meaning == "S" || meaning == "E") {
			return r.line
		}
	}
	return 0
}

// warnOfOtherRows looks outside the grid for a line that is much like its
// first or last row, and reports whether it found one.
func (p *proposal) warnOfOtherRows(g *grid, outside []row) bool {
	model := p.lines[g.rows[0].line-1].text + p.lines[g.rows[len(g.rows)-1].line-1].text
	var inModel [256]bool
	for i := range len(model) {
		inModel[model[i]] = strings.IndexByte(" \t,;\"'", model[i]) < 0
	}
	for _, r := range outside {
		if p.looksLikeRow(r.text, &inModel, g.cols) {
			p.warn("line %d looks like a row, but is apart from the maze in %s and was left out", r.line, span(g.rows)).
				advise(": give each maze a file of its own, or use %s to read every line", Verbatim.option())
			return true
		}
	}
	return false
}

// looksLikeRow reports whether a line is largely made of a row's characters, or
// has a row's length of them among its words.
func (p *proposal) looksLikeRow(text string, inRow *[256]bool, cols int) bool {
	alike, run, longest := 0, 0, 0
	for i := range len(text) {
		if inRow[text[i]] {
			alike++
			run++
			longest = max(longest, run)
		} else {
			run = 0
		}
	}
	if alike < max(3, min(cols/2, 8)) || alike < cols && numbers(text) != nil {
		return false
	}
	return longest >= cols || 2*alike >= len(strings.TrimSpace(text)) || !isProse(text, p.wall)
}
