package text_test

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

var (
	gridPipe     = term.Plain(io.Discard)
	gridTerminal = term.Sized(io.Discard, 80, 24, false)
	colour       = term.Sized(io.Discard, 80, 24, true)
)

func marked(t *testing.T, maze string, start, goal engine.Cell) engine.Scene {
	m, err := scriptstest.Maze(t, maze).WithMarkers(&start, &goal)
	scriptstest.Check(t, err)
	return text.MazeScene(m)
}

func TestPictures(t *testing.T) {
	forest, fork := text.MazeScene(scriptstest.Maze(t, "forest")), scriptstest.Trace(t, native.FindPath, "fork")
	escaped := scriptstest.Trace(t, native.WallFollower, "7x9")
	odd := engine.NewWalk(scriptstest.Setup(t, native.FindPath, "fork"))
	for i, mark := range []rune("\x1b路é") {
		odd.Mark(engine.Cell{Row: 1, Col: 2 + i}, mark)
	}
	walked := text.GridOptions{Walker: true, Heading: true, Visited: true}
	spots := text.GridOptions{Spots: []text.Spot{
		{Cell: engine.Cell{Row: -1, Col: 2}, Char: '!', Label: "off the grid"},
		{Cell: engine.Cell{Row: 2, Col: 2}, Char: '?'},
	}}
	for name, c := range map[string]struct {
		screen *term.Screen
		scene  engine.Scene
		opts   text.GridOptions
	}{
		"piped":          {gridPipe, forest, text.GridOptions{}},
		"piped-numbered": {gridPipe, forest, text.GridOptions{Numbered: true}},
		"piped-exit":     {gridPipe, escaped, walked},
		"terminal":       {gridTerminal, forest, text.GridOptions{}},
		"terminal-exit":  {gridTerminal, escaped, walked},
		"colour":         {colour, fork, text.GridOptions{}},
		"odd-marks":      {gridTerminal, odd, text.GridOptions{}},
		"spots":          {gridTerminal, forest, spots},
		"cropped-near": {gridTerminal, marked(t, "201x201", engine.Cell{Row: 101, Col: 101},
			engine.Cell{Row: 109, Col: 127}), text.GridOptions{Width: 60, Height: 12}},
		"cropped-far": {gridTerminal, marked(t, "201x201", engine.Cell{Row: 101, Col: 101},
			engine.Cell{Row: 1, Col: 1}), text.GridOptions{Width: 60, Height: 12}},
	} {
		t.Run(name, func(t *testing.T) {
			lines := append(text.Grid(c.screen, c.scene, c.opts), text.GridLegend(c.screen, c.scene, c.opts), "")
			scriptstest.Golden(t, strings.Join(lines, "\n"))
		})
	}
}

func TestAPictureFitsItsRoomAndShowsTheWalker(t *testing.T) {
	rec := scriptstest.Trace(t, native.WallFollower, "41x121")
	cursor, random := rec.Cursor(), rand.New(rand.NewPCG(1, 1))
	for range 500 {
		cursor.Seek(random.IntN(rec.Len() * 11 / 10))
		opts := text.GridOptions{Width: 6 + random.IntN(260), Height: 3 + random.IntN(45), Walker: true}
		lines := text.Grid([]*term.Screen{gridPipe, gridTerminal, colour}[random.IntN(3)], cursor, opts)
		picture := strings.Join(lines, "\n")
		for _, line := range lines {
			if len(lines) > opts.Height || term.Width(line) > opts.Width || !strings.Contains(picture, "@") {
				t.Fatalf("with the walker on %v, %dx%d got:\n%s", cursor.Position(), opts.Width, opts.Height, picture)
			}
		}
	}
}

func TestSizeIsTheLeastRoomThatCropsNothing(t *testing.T) {
	scene := text.MazeScene(scriptstest.Maze(t, "islands"))
	for _, screen := range []*term.Screen{gridPipe, gridTerminal} {
		cropped := func(width, height int) bool {
			lines := text.Grid(screen, scene, text.GridOptions{Width: width, Height: height})
			return strings.Contains(lines[len(lines)-1], "20x30")
		}
		w, h := text.GridSize(screen, scene, text.GridOptions{})
		if cropped(w, h) || !cropped(w-1, h) || !cropped(w, h-1) {
			t.Errorf("the size is not %dx%d", w, h)
		}
	}
}
