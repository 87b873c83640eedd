package verb

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/growth"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file sets the figures of strategies side by side.

func figures(r Row) []*float64 {
	return []*float64{r.Visits, r.Calls, r.MaxDepth, r.MaxStack, r.Steps, r.Path, r.Shortest}
}

// comparisonCSV returns the rows for a spreadsheet.
func comparisonCSV(r CompareResult) string {
	if curves := r.Curves(); curves != nil {
		return growthCSV(curves)
	}
	lines := [][]string{{"name", "outcome", "visits", "calls", "max_depth", "path", "shortest", "max_stack", "steps"}}
	for _, row := range r.Strategies {
		lines = append(lines, csvRow([]string{row.Name, row.Outcome},
			row.Visits, row.Calls, row.MaxDepth, row.Path, row.Shortest, row.MaxStack, row.Steps))
	}
	return term.CSV(lines)
}

func growthCSV(curves []growth.Curve) string {
	lines := [][]string{append([]string{"name", "outcome", "size", "n"}, growth.Figures[:]...)}
	for _, c := range curves {
		for _, p := range c.Points {
			cells := []string{c.Name, p.Outcome, strconv.Itoa(p.Size)}
			lines = append(lines, csvRow(cells, &p.N, p.Calls, p.Steps, p.Stack))
		}
	}
	return term.CSV(lines)
}

// csvRow adds figures to some cells, and an empty cell for each that is nil.
func csvRow(cells []string, figures ...*float64) []string {
	for _, figure := range figures {
		cells = append(cells, "")
		if figure != nil {
			cells[len(cells)-1] = term.FormatNumber(*figure)
		}
	}
	return cells
}

// writeComparison writes the rows as a table, under a caption. On a terminal, as many
// figures have bars as there is room for, but never the last.
func writeComparison(screen *term.Screen, r CompareResult) {
	const shortBar, longestBar = 3, 8
	fmt.Fprintln(screen, comparisonCaption(r))
	if curves := r.Curves(); curves != nil {
		text.Growth(screen, curves)
		return
	}
	decimals := min(r.Mazes-1, 1)
	lines := [][]string{{"strategy", "outcome", "visits", "calls", "depth", "stack", "steps", "path", "shortest"}}
	most := make([]float64, len(lines[0]))
	for _, row := range r.Strategies {
		cells := []string{term.SafeLine(row.Name), row.Outcome}
		for i, figure := range figures(row) {
			cells = append(cells, "-")
			if figure != nil {
				cells[2+i] = strconv.FormatFloat(*figure, 'f', decimals, 64)
				most[i] = max(most[i], *figure)
			}
		}
		lines = append(lines, cells)
	}
	cols, _ := screen.Size()
	room := cols - 1 - term.TableWidth(lines)
	barred := min(max(1, room/(1+shortBar)), len(figures(Row{}))-1)
	if width := min(room/barred-1, longestBar); screen.IsTerminal() && width > 0 {
		for i := range barred {
			lines[0][2+i] += strings.Repeat(" ", 1+width)
			for n, row := range r.Strategies {
				lines[1+n][2+i] += " " + screen.Paint(term.Accent, bar(figures(row)[i], most[i], width))
			}
		}
	}
	term.WriteTable(screen, lines, func(column int) bool { return column >= 2 })
	if r.Stopped && r.Mazes > 1 {
		fmt.Fprintln(screen, screen.Paint(term.Dim, "A strategy that was stopped on any maze has no means."))
	}
}

func comparisonCaption(r CompareResult) string {
	if r.Curves() != nil {
		return fmt.Sprintf("Means over %s of each size", plaintext.Count(r.Mazes, "maze"))
	}
	if r.SizesVary {
		return fmt.Sprintf("Means over %d mazes of up to %dx%d", r.Mazes, r.Rows, r.Cols)
	}
	if r.Mazes > 1 {
		return fmt.Sprintf("Means over %d mazes of %dx%d", r.Mazes, r.Rows, r.Cols)
	}
	text := "On " + term.SafeLine(r.MazeName)
	if r.Start != nil {
		text += fmt.Sprint(", from ", r.Start)
	}
	if r.Goal != nil {
		text += fmt.Sprint(" to ", r.Goal)
	}
	return text
}

// bar draws a figure's share of the most, to an eighth of a character.
func bar(figure *float64, most float64, width int) string {
	eighths := 0
	if figure != nil && most > 0 {
		eighths = int(math.Ceil(*figure / most * float64(8*width)))
	}
	text := strings.Repeat("█", eighths/8)
	if eighths%8 > 0 {
		text += string([]rune("▏▎▍▌▋▊▉")[eighths%8-1])
	}
	return term.Pad(text, width)
}
