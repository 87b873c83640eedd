package engine_test

import (
	"fmt"
	"testing"

	"github.com/mazelab/mazelab/engine"
)

func TestPlace(t *testing.T) {
	const twoOpenings = "#  ##|#   #|### #"
	for _, test := range []struct {
		name, maze string
		task       engine.Task
		placement  engine.Placement
		want       string
	}{
		{"markers", "####|#GH#|####", engine.Find, engine.Placement{}, "(1,1) to (1,2) at 0"},
		{"a flag beats one marker", "#####|#G H#|#####", engine.Find, engine.Placement{Goal: new(at(1, 2))},
			"(1,1) to (1,2) at 0"},
		{"two openings, one of them wide", twoOpenings, engine.Find, engine.Placement{}, "(0,1) to (2,3) at -90"},
		{"escape needs no goal", twoOpenings, engine.Escape, engine.Placement{}, "(0,1) to <nil> at -90"},
		{"the other opening", twoOpenings, engine.Find, engine.Placement{Start: new(at(2, 3))}, "(2,3) to (0,1) at 90"},
		{"a corner faces along its row", "# G|#H#", engine.Find, engine.Placement{}, "(0,2) to (1,1) at 180"},
		{"inside, the first way that is open", "###|#G#|#H#|###", engine.Find, engine.Placement{},
			"(1,1) to (2,1) at -90"},
		{"an angle is kept as given", "GH", engine.Find, engine.Placement{Angle: new(-270)}, "(0,0) to (0,1) at -270"},
		{"one cell is enough to escape from", "###|# #|###", engine.Escape, engine.Placement{}, "(1,1) to <nil> at 0"},
		{"but not to search", "###|# #|###", engine.Find, engine.Placement{},
			"the maze has too few open cells to place a start and a goal"},
	} {
		setup, err := test.task.Rules().Place(grid(t, test.maze), test.placement)
		got := fmt.Sprint(err)
		if err == nil {
			start, goal := setup.Maze.Markers()
			got = fmt.Sprintf("%v to %v at %d", start, goal, setup.Angle)
		}
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}

func TestAnUnknownTaskIsRefused(t *testing.T) {
	const want = `there is no task "": the tasks are escape, find and explore`
	if _, err := engine.ParseTask(""); fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestRandomPlacementIsFairAndFixedByItsSeed(t *testing.T) {
	m, pairs := grid(t, "#####|#G H#|#####"), map[[2]engine.Cell]int{}
	for seed := range int64(600) {
		find, err := engine.Find.Rules().Place(m, engine.Placement{Random: true, Seed: seed})
		if err != nil {
			t.Fatal(err)
		}
		escape, _ := engine.Escape.Rules().Place(m, engine.Placement{Random: true, Seed: seed})
		start, goal := find.Maze.Markers()
		if other, _ := escape.Maze.Start(); other != *start || *start == *goal || !find.Random {
			t.Fatalf("seed %d: find goes from %v to %v, and escape starts at %v", seed, start, goal, other)
		}
		pairs[[2]engine.Cell{*start, *goal}]++
	}
	for pair, count := range pairs {
		if len(pairs) != 6 || count < 60 {
			t.Errorf("%v came up %d times, among %d pairs", pair, count, len(pairs))
		}
	}
}
