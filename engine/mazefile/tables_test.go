package mazefile_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// A style is a way to set out a table of cells.
type style struct {
	cell, separator, line string // formats for a cell and for a row
	rule                  string // goes under the heading, once for each column
}

// A labelling names rows and columns. Either may be nil.
type labelling struct{ row, col func(int) string }

func counting(format string, first int) func(int) string {
	return func(i int) string { return fmt.Sprintf(format, first+i) }
}

// tabulate writes a maze with these words for the wall, the floor, the start and the goal.
func tabulate(m *engine.Maze, words []string, s style, l labelling) string {
	var b strings.Builder
	_, cols := m.Size()
	write := func(label string, cell func(col int) string) {
		var cells []string
		if l.row != nil {
			cells = append(cells, fmt.Sprintf(s.cell, label))
		}
		for col := range cols {
			cells = append(cells, fmt.Sprintf(s.cell, cell(col)))
		}
		isFirst := b.Len() == 0
		fmt.Fprintf(&b, s.line+"\n", strings.Join(cells, s.separator))
		if isFirst && s.rule != "" {
			fmt.Fprintf(&b, "|%s\n", strings.Repeat(s.rule, len(cells)))
		}
	}
	if l.col != nil {
		write("", l.col)
	}
	for i, row := range mazefile.Rows(m) {
		label := ""
		if l.row != nil {
			label = l.row(i)
		}
		write(label, func(col int) string { return words[strings.IndexByte("# GH", row[col])] })
	}
	return b.String()
}

func TestTablesInAnyStyleWithAnyLabelsAndWords(t *testing.T) {
	styles := map[string]style{
		"spaces":     {"%s", " ", "%s", ""},
		"aligned":    {"%6s", " ", "%s", ""},
		"commas":     {"%s", ",", "%s", ""},
		"quoted":     {`"%s"`, ";", "%s", ""},
		"tabs":       {"%s", "\t", "%s", ""},
		"bars":       {"%s", "|", "%s", ""},
		"Markdown":   {"%s", " | ", "| %s |", ":---:|"},
		"box":        {"%-5s", "│", "│%s│", ""},
		"LaTeX":      {"%s", " & ", `%s \\`, ""},
		"in bracket": {"[%s]", "", "%s", ""},
	}
	labellings := map[string]labelling{
		"none":        {},
		"rows":        {counting("%d", 0), nil},
		"columns":     {nil, counting("%d", 0)},
		"from 1":      {counting("%d", 1), counting("%d", 1)},
		"spreadsheet": {counting("%d", 1), counting("%c", 'A')},
		"letters":     {counting("%c", 'A'), counting("%d", 1)},
		"decimal":     {counting("%d.0", 0), counting("%d.0", 0)},
		"decimal row": {counting("%d.00", 1), nil},
		"named":       {counting("row%d", 0), counting("c%d", 0)},
	}
	alphabets := []string{
		"# . S E", "1 0 S E", "X O A B", "-1 0 S G", "Wall Open Start Goal", "1.0 0.0 S E", "-1.0 0.0 start end",
	}
	changeNames := slices.Sorted(maps.Keys(changes))
	for styleName, s := range styles {
		for name, l := range labellings {
			t.Run(styleName+"/"+name, func(t *testing.T) {
				for i := range len(changeNames) {
					seed := i + len(name)*len(styleName)
					m := courseMaze(seed)
					text := tabulate(m, strings.Fields(alphabets[i%len(alphabets)]), s, l)
					if _, ok := expectMaze(t, changes[changeNames[seed%len(changeNames)]](text), m); !ok {
						return
					}
				}
			})
		}
	}
}

func TestATableOfNumbersInAnyNotation(t *testing.T) {
	for name, notation := range map[string]struct{ format, point, separator string }{
		"exponents":                {"%.18e", ".", " "},
		"short exponents":          {"%.2E", ".", ","},
		"decimal commas":           {"%.1f", ",", ";"},
		"decimal commas, and tabs": {"%.2f", ",", "\t"},
	} {
		number := func(n int) string {
			return strings.Replace(fmt.Sprintf(notation.format, float64(n)), ".", notation.point, 1)
		}
		t.Run(name, func(t *testing.T) {
			for seed := range 30 {
				m, l := courseMaze(seed), []labelling{{}, {number, nil}, {number, number}}[seed%3]
				words := []string{number(1), number(0), "S", "E"}
				if _, ok := expectMaze(t, tabulate(m, words, style{"%s", notation.separator, "%s", ""}, l), m); !ok {
					return
				}
			}
		})
	}
}

func TestLabelledRowsOfCharacters(t *testing.T) {
	for _, format := range []string{
		"%d %s", "%2d %s", "%-3d%s", "%2d%s", "%02d: %s", "%d. %s", "%d) %s", "[%d] %s", "Row %d: %s", "%6d\t%s",
		"%2d | %s", "%[2]s %[1]d", "%2d %s %[1]d", `/* %d */ "%s",`,
	} {
		t.Run(format, func(t *testing.T) {
			for seed := range 40 {
				m := courseMaze(seed)
				text := ""
				for i, row := range spell(m, []string{"# GH", "X.SE"}[seed%2], "%c", "") {
					text += fmt.Sprintf(format+"\n", i+seed/2%2, row)
				}
				if _, ok := expectMaze(t, text, m); !ok {
					return
				}
			}
		})
	}
}

func TestCellsAreNotTakenForLabels(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 1500 {
		rows, cols := 5+rng.IntN(4), 5+rng.IntN(4)
		walls := make([]bool, rows*cols)
		for i := range walls {
			walls[i] = rng.IntN(3) == 0
		}
		m := must(engine.NewMaze(rows, cols, walls))
		open := openCells(m)
		marked := must(m.WithMarkers(open[rng.IntN(4)], open[4+rng.IntN(len(open)-4)]))
		symbols := []string{"1023", "1029", "1098"}[rng.IntN(3)]
		separator := []string{"", " ", ",", "\t"}[rng.IntN(4)]
		cell := "%c"
		if separator != "" && rng.IntN(3) == 0 {
			cell = "%c.0"
		}
		text := strings.Join(spell(marked, symbols, cell, separator), "\n")
		if rng.IntN(2) == 0 {
			text = strings.Join(strings.Split("012345678"[:cols], ""), separator) + "\n" + text
		}
		file, err := mazefile.Parse([]byte(text), mazefile.Options{Wall: "1"})
		if err != nil || mazefile.Text(file.Maze) != mazefile.Text(m) {
			t.Errorf("%s\ngives %s", text, describe(file, err))
		}
	}
}
