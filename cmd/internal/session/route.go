package session

import (
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// This file measures the way that a run found.

// routeLengths returns the steps in the path that a solved run found, and in a
// shortest path to the same goal or exit.
func routeLengths(rec *engine.Record) (path, shortest int) {
	m := rec.Maze()
	start, _ := m.Start()
	if rec.Outcome == engine.Exited {
		exit := rec.Position()
		for _, door := range exit.Neighbors() {
			if steps, ok := m.Distance(start, door); ok {
				shortest = steps + 1
			}
		}
		return walked(rec, exit), shortest
	}
	goal, _ := m.Goal()
	shortest, _ = m.Distance(start, goal)
	if drawn := judge.DrawnPath(rec); drawn != nil {
		return len(drawn) - 1, shortest
	}
	return walked(rec, goal), shortest
}

// walked returns the steps by which the walker first came to end. Each move is
// a step from the neighbour that it stood on last. So a dead end counts if the
// walker walked back out of it, and not if a return took it back.
func walked(rec *engine.Record, end engine.Cell) int {
	type stay struct{ when, steps int }
	start, _ := rec.Maze().Start()
	stays := map[engine.Cell]stay{start: {when: 1}}
	for i, move := range rec.Events(engine.Move) {
		if _, arrived := stays[end]; arrived {
			break
		}
		var from stay
		for _, n := range move.Cell.Neighbors() {
			if stays[n].when > from.when {
				from = stays[n]
			}
		}
		stays[move.Cell] = stay{i + 2, from.steps + 1}
	}
	return stays[end].steps
}
