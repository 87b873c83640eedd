package mazefile_test

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
)

func TestTilesAndInputsLoadAsTheyWereSaved(t *testing.T) {
	alphabets := []string{
		"#", " ", "01", "0123456789", "XSEv# ", ".", "+-|#", `"',;\%`, "–−é猫🌿\u0301\uFFFD", "input: 1",
	}
	words := engine.List(engine.String("cat"), engine.Number(-3))
	inputs := []engine.Value{
		{}, engine.Bool(false), engine.Number(0.1), engine.String("a\n\u00a0–\x00'%"), engine.List(),
		engine.Table(engine.Field{Key: engine.String("words"), Value: words}),
	}
	rng := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		rows, cols := 1+rng.IntN(4), 1+rng.IntN(8)
		alphabet := []rune(alphabets[rng.IntN(len(alphabets))])
		cells := make([][]rune, rows)
		for i := range rows * cols {
			cells[i/cols] = append(cells[i/cols], alphabet[rng.IntN(len(alphabet))])
		}
		m := must(engine.MazeOfRows(cells)).WithInput(inputs[rng.IntN(len(inputs))])
		marker := func() *engine.Cell {
			if c := (engine.Cell{Row: rng.IntN(rows + 1), Col: rng.IntN(cols)}); m.IsOpen(c) {
				return &c
			}
			return nil
		}
		m = must(m.WithMarkers(marker(), marker()))
		text := mazefile.Text(m)
		file, err := mazefile.Parse([]byte(text), mazefile.Options{})
		if err != nil || file.Warnings != nil || !reflect.DeepEqual(facts(file.Maze), facts(m)) {
			t.Fatalf("%sloads as\n%s", text, describe(file, err))
		}
	}
}

// facts returns all that a script can learn of a maze.
func facts(m *engine.Maze) []any {
	rows, cols := m.Size()
	start, goal := m.Markers()
	all := []any{rows, cols, start, goal, m.Input()}
	for i := range rows * cols {
		all = append(all, m.Tile(engine.Cell{Row: i / cols, Col: i % cols}))
	}
	return all
}

func TestAMazeForATaskWithTilesIsReadAsItsCasesAre(t *testing.T) {
	like := must(engine.MazeOfRows([][]rune{[]rune("G 5#")}))
	for text, want := range map[string]string{
		"G98\n7#6\n543\n":        "G98|7#6|543|",
		"G1 1\r\n# #1\r\n1  1":   "G1 1|# #1|1  1|",
		"1 3\nG\n":               "G  |",                 // saved, and trimmed by an editor
		"XXXX\nXS.X\nX.EX\nXXXX": "####|#G #|# H#|####|", // no tiles of the task's
	} {
		var got string
		for _, row := range must(mazefile.Parse([]byte(text), mazefile.Options{Like: like})).Maze.Rows() {
			got += string(row) + "|"
		}
		if got != want {
			t.Errorf("%q is read as %q, not %q", text, got, want)
		}
	}
}

func TestSpacesAfterTilesThatMayBeCellsAreWarnedOf(t *testing.T) {
	for text, want := range map[string]int{
		"G 1\n# #\n": 0, "G 1 \n# # \n": 1, "G 1\n# #\n   \n": 1, "2 4 tiles\nG 1 \n# # \n": 0,
	} {
		got := must(mazefile.Parse([]byte(text), mazefile.Options{Format: mazefile.Tiles})).Warnings
		if len(got) != want {
			t.Errorf("%q has the warnings %q", text, got)
		}
	}
}
