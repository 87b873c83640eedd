package mazefile_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func openCells(m *engine.Maze) (cells []*engine.Cell) {
	rows, cols := m.Size()
	for i := range rows * cols {
		if c := (engine.Cell{Row: i / cols, Col: i % cols}); m.IsOpen(c) {
			cells = append(cells, &c)
		}
	}
	return cells
}

// courseMaze returns a maze such as a course hands out: walled in but for two
// doors, with a start and a goal.
func courseMaze(seed int) *engine.Maze {
	rng := rand.New(rand.NewPCG(uint64(seed), 0))
	m := must(generate.New(generate.Options{
		Rows: 5 + rng.IntN(12), Cols: 5 + rng.IntN(12), Loops: rng.IntN(4), Seed: int64(seed),
		Algorithm: generate.Algorithms()[seed%len(generate.Algorithms())],
	}))
	open := openCells(m)
	order := rng.Perm(len(open))
	return must(m.WithMarkers(open[order[0]], open[order[1]]))
}

// expectMaze reports whether text is read as want, and fails the test if not.
func expectMaze(t *testing.T, text string, want *engine.Maze) (*mazefile.File, bool) {
	t.Helper()
	file, err := mazefile.Parse([]byte(text), mazefile.Options{})
	if err != nil || mazefile.Text(file.Maze) != mazefile.Text(want) {
		t.Errorf("%q\ngives %swant\n%s", text, describe(file, err), mazefile.Text(want))
		return nil, false
	}
	return file, true
}

func expectRoundTrip(t *testing.T, m *engine.Maze) {
	t.Helper()
	if file, ok := expectMaze(t, mazefile.Text(m), m); ok && (file.Format != mazefile.Saved || file.Warnings != nil) {
		t.Errorf("%q gives %s", mazefile.Text(m), describe(file, nil))
	}
	rows := strings.Join(mazefile.Rows(m), "\n")
	file, err := mazefile.Parse([]byte(rows), mazefile.Options{Format: mazefile.Verbatim})
	if err != nil || !slices.Equal(mazefile.Rows(file.Maze), mazefile.Rows(m)) {
		t.Errorf("%q gives %s", rows, describe(file, err))
	}
}

func TestEverySmallMazeLoadsAsItWasSaved(t *testing.T) {
	for _, size := range [][2]int{{1, 1}, {1, 2}, {2, 1}, {1, 5}, {5, 1}, {2, 2}, {2, 3}, {3, 2}} {
		walls := make([]bool, size[0]*size[1])
		for bits := range 1 << len(walls) {
			for i := range walls {
				walls[i] = bits>>i&1 == 1
			}
			m := must(engine.NewMaze(size[0], size[1], walls))
			places := append(openCells(m), nil)
			for _, start := range places {
				for _, goal := range places {
					if expectRoundTrip(t, must(m.WithMarkers(start, goal))); t.Failed() {
						return
					}
				}
			}
		}
	}
}

func TestNoiseLoadsAsItWasSaved(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		rows, cols, density := 1+rng.IntN(12), 1+rng.IntN(12), rng.Float64()
		walls := make([]bool, rows*cols)
		for i := range walls {
			walls[i] = rng.Float64() < density
		}
		if expectRoundTrip(t, must(engine.NewMaze(rows, cols, walls))); t.Failed() {
			return
		}
	}
}

// spell returns the rows of a maze in other symbols (the wall, the floor, the
// start and the goal), each passed through cell and joined by a separator.
func spell(m *engine.Maze, symbols, cell, separator string) []string {
	rows := mazefile.Rows(m)
	for i, row := range rows {
		var cells []string
		for _, char := range row {
			cells = append(cells, fmt.Sprintf(cell, []rune(symbols)[strings.IndexRune("# GH", char)]))
		}
		rows[i] = strings.Join(cells, separator)
	}
	return rows
}

func eachLine(format string) func(string) string {
	return func(text string) string {
		var b strings.Builder
		for line := range strings.Lines(text) {
			fmt.Fprintf(&b, format, strings.TrimSuffix(line, "\n"))
		}
		return b.String()
	}
}

func trimLines(text string) string {
	var b strings.Builder
	for line := range strings.Lines(text) {
		b.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return b.String()
}

func asUTF16(text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune("\ufeff" + text)) {
		data = append(data, byte(unit), byte(unit>>8))
	}
	return string(data)
}

func withTitleAndNotes(text string) string {
	return "Lab 4, maze \"B\"\n" + text + "Find the exit; don't guess.\n"
}

// changes are what editors, browsers and authors do to a file.
var changes = map[string]func(string) string{
	"nothing":             func(text string) string { return text },
	"CRLF":                eachLine("%s\r\n"),
	"CR":                  eachLine("%s\r"),
	"indented":            eachLine("    %s\n"),
	"indented by a tab":   eachLine("\t%s\n"),
	"padded":              eachLine("%s  \n"),
	"double spaced":       eachLine("%s\n\n"),
	"trimmed":             trimLines,
	"UTF-16":              asUTF16,
	"BOM":                 func(text string) string { return "\ufeff" + text },
	"no last line end":    func(text string) string { return strings.TrimSuffix(text, "\n") },
	"non-breaking spaces": func(text string) string { return strings.ReplaceAll(text, " ", "\u00a0") },
	"blank lines":         func(text string) string { return "\n\n" + text + "\n \n\n" },
	"title and notes":     withTitleAndNotes,
}

func TestEveryDialectSurvivesEveryChange(t *testing.T) {
	alphabets := []string{"# GH", "X SE", "* SF", "+ SG", "% P.", "@-AB", "█ AB", "10SE", "#.se", "XOSG", "xoab"}
	headers := []string{"%[3]s", "%d %d\n%s", "%[2]d\t%[1]d\n%[3]s", "%d\n%d\n%s"}
	layouts := []struct{ name, cell, separator, line string }{
		{"packed", "%c", "", "%s\n"},
		{"spaces", "%c", " ", "%s\n"},
		{"commas", "%c", ",", "%s\n"},
		{"commas and spaces", "%c", ", ", "%s\n"},
		{"quoted semicolons", `"%c"`, ";", "%s\n"},
		{"tabs", "%c", "\t", "%s\n"},
		{"strings", "%c", "", "\"%s\",\n"},
		{"lists", "'%c'", ", ", "{%s},\n"},
	}
	for _, layout := range layouts {
		for name, change := range changes {
			t.Run(layout.name+"/"+name, func(t *testing.T) {
				for seed := range len(alphabets) * len(headers) {
					m := courseMaze(seed)
					rows, cols := m.Size()
					lines := spell(m, alphabets[seed%len(alphabets)], layout.cell, layout.separator)
					text := eachLine(layout.line)(strings.Join(lines, "\n"))
					text = fmt.Sprintf(headers[seed%len(headers)], rows, cols, text)
					if _, ok := expectMaze(t, change(text), m); !ok {
						return
					}
				}
			})
		}
	}
}

func TestAReportLoadsAsTheMazeThatWasRun(t *testing.T) {
	findPath, _ := native.Reference(engine.Find)
	for name, change := range changes {
		t.Run(name, func(t *testing.T) {
			for seed := range 40 {
				m := courseMaze(seed)
				record := engine.Run(t.Context(), findPath, must(engine.Find.Rules().Place(m, engine.Placement{})))
				if _, ok := expectMaze(t, change(record.Report()), m); !ok {
					return
				}
			}
		})
	}
}

func TestCollapsedSpacesAreRefused(t *testing.T) {
	runs := regexp.MustCompile(" +")
	for seed := range 200 {
		m := must(generate.New(generate.Options{Rows: 9 + seed%7, Cols: 11 + seed%5, Seed: int64(seed)}))
		rows := mazefile.Rows(m)
		bad := 1 + slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, "  ") })
		collapsed := runs.ReplaceAllString(strings.Join(rows, "\n"), " ")
		said := describe(mazefile.Parse([]byte(collapsed), mazefile.Options{}))
		if !strings.HasPrefix(said, fmt.Sprintf("refused: line %d ", bad)) || !strings.Contains(said, "collapsed") {
			t.Fatalf("%s\ngives %s", mazefile.Text(m), said)
		}
	}
}

// drawMaze returns a maze of odd size as a line drawing.
func drawMaze(m *engine.Maze, post string, width int) string {
	var b strings.Builder
	for i, row := range mazefile.Rows(m) {
		for j, char := range row {
			switch {
			case char == '#' && i%2 == 0 && j%2 == 0:
				b.WriteString(post)
			case char == '#' && i%2 == 0:
				b.WriteString(strings.Repeat("-", width))
			case char == '#':
				b.WriteString("|")
			default:
				fmt.Fprintf(&b, "%-*c", 1+j%2*(width-1), char)
			}
		}
		b.WriteString("\n")
	}
	return b.String()
}

func TestDrawingsSurviveEveryChange(t *testing.T) {
	for name, change := range changes {
		t.Run(name, func(t *testing.T) {
			for seed := range 60 {
				opts := generate.Options{Rows: 5 + seed%4*2, Cols: 5 + seed%5*2, Loops: seed % 2, Seed: int64(seed)}
				m := must(generate.New(opts))
				m = must(m.WithMarkers(&engine.Cell{Row: 1, Col: 1}, &engine.Cell{Row: 3, Col: 3}))
				if _, ok := expectMaze(t, change(drawMaze(m, []string{"+", "o"}[seed%2], 2+seed%3)), m); !ok {
					return
				}
			}
		})
	}
}

func FuzzParse(f *testing.F) {
	for _, s := range samples(f) {
		f.Add([]byte(s.text), uint8(0), s.opts.Wall)
	}
	f.Add(encodePNG(courseMaze(1), black, white), uint8(0), "")
	formats := append([]mazefile.Format{""}, mazefile.Formats()...)
	f.Fuzz(func(t *testing.T, data []byte, format uint8, wall string) {
		file, err := mazefile.Parse(data, mazefile.Options{Format: formats[int(format)%len(formats)], Wall: wall})
		if said := describe(file, err); strings.ContainsAny(said, "\x1b\r") || strings.Contains(said, "%!") {
			t.Errorf("the message is not plain text: %q", said)
		}
		if err == nil {
			expectRoundTrip(t, file.Maze)
		}
	})
}
