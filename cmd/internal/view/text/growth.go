package text

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/growth"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

// This file shows how strategies grow, as a table and a plot.

var seriesStyles = []term.Style{term.Accent, term.Warning, term.Good, term.Special}

// GrowthTable returns a row of headings, and then for each curve a row for each size and one of its orders.
func GrowthTable(screen *term.Screen, curves []growth.Curve) [][]string {
	rows := [][]string{append([]string{"", "strategy", "outcome", "size", "n"}, growth.Figures[:]...)}
	for i, c := range curves {
		head := []string{seriesLetter(screen, i), term.SafeLine(c.Name)}
		for _, p := range c.Points {
			row := append(head, p.Outcome, strconv.Itoa(p.Size), wholeNumber(&p.N))
			for _, mean := range p.Means() {
				row = append(row, wholeNumber(mean))
			}
			rows = append(rows, row)
			head = []string{"", ""}
		}
		row := []string{"", "", screen.Paint(term.Bold, "grows as"), "", ""}
		for figure := range growth.Figures {
			row = append(row, screen.Paint(term.Bold, c.Label(figure)))
		}
		rows = append(rows, row)
	}
	return rows
}

// Growth writes a table of the curves with their orders, and a plot of each figure.
func Growth(screen *term.Screen, curves []growth.Curve) {
	term.WriteTable(screen, GrowthTable(screen, curves), func(column int) bool { return column > 2 })
	const leastWidth, mostWidth = 24, 40
	cols, _ := screen.Size()
	var blocks [][]string
	for _, plot := range growth.Plots(curves) {
		width := max(leastWidth, min(cols/len(growth.Figures), mostWidth))
		blocks = append(blocks, append([]string{""}, plotLines(screen, plot, width-paneGap)...))
	}
	writeBlocks(screen, blocks, cols)
	writeWrapped(screen, term.Dim, "The axes are logarithmic: a power of n is a straight line. Curves meet at *.")
	for _, note := range growth.Notes(curves) {
		writeWrapped(screen, term.Dim, note)
	}
}

func wholeNumber(n *float64) string {
	if n == nil {
		return "-"
	}
	return strconv.FormatFloat(*n, 'f', 0, 64)
}

func seriesLetter(screen *term.Screen, i int) string {
	return screen.Paint(seriesStyles[i%len(seriesStyles)].With(term.Bold), string(rune('A'+i%26)))
}

// plotLines draws a plot under its title and over its labels.
func plotLines(screen *term.Screen, plot growth.Plot, width int) []string {
	const height, margin = 11, len("100k ")
	width -= margin
	cells := slices.Repeat([]string{" "}, height*width)
	row := func(y float64) int { return int(math.Round((1 - y) * (height - 1))) }
	col := func(x float64) int { return int(math.Round(x * float64(width-1))) }
	cell := func(d growth.Dot) *string { return &cells[row(d.Y)*width+col(d.X)] }
	marks := map[*string]string{} // which go over the lines
	for i, s := range plot.Series {
		style := seriesStyles[i%len(seriesStyles)]
		for n, to := range s.Dots {
			for from, x := s.Dots[max(0, n-1)], s.Dots[max(0, n-1)].X; x < to.X; x += 1 / float64(width-1) {
				y := from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X)
				*cell(growth.Dot{X: x, Y: y}) = screen.Paint(style, "·")
			}
			letter := seriesLetter(screen, i)
			if other := marks[cell(to)]; other != "" && other != letter {
				letter = "*"
			}
			marks[cell(to)] = letter
		}
		if s.Stop != nil {
			marks[cell(*s.Stop)] = screen.Paint(style.With(term.Bold), "×")
		}
	}
	for cell, mark := range marks {
		*cell = mark
	}
	axis := slices.Repeat([]string{"    │"}, height)
	for _, tick := range plot.YTicks {
		axis[row(tick.At)] = fmt.Sprintf("%4s┤", tick.Label)
	}
	lines := []string{screen.Paint(term.Bold, plot.Figure)}
	for r := range height {
		lines = append(lines, screen.Paint(term.Dim, axis[r])+strings.Join(cells[r*width:][:width], ""))
	}
	labels := "   n"
	for _, tick := range plot.XTicks {
		at := margin + min(col(tick.At)-len(tick.Label)/2, width-len(tick.Label))
		if gap := at - len(labels); gap > 0 {
			labels += strings.Repeat(" ", gap) + tick.Label
		}
	}
	return append(lines, screen.Paint(term.Dim, "    └"+strings.Repeat("─", width)), screen.Paint(term.Dim, labels))
}
