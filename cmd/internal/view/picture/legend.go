package picture

import (
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Key is one entry of a legend.
type Key struct {
	Label  string
	Shapes []Shape
	Tint   Ink // what stands for the shapes in a cell below [MinCell]; Floor if they are always drawn
}

// Swatch returns the key's shapes as they are in a maze of tinted cells.
func (k Key) Swatch() []Shape {
	if k.Tint == Floor {
		return k.Shapes
	}
	return []Shape{{Ink: k.Tint, Outline: square(42, 8)}}
}

// Legend explains the finished picture of a run or, if moving, its animation.
func Legend(r *replay.Replay, moving bool) []Key {
	rec := r.Record
	_, hasStart := rec.Maze().Start()
	_, hasGoal := rec.Maze().Goal()
	walks := rec.Visits > 0
	path := Look{threads: [4]replay.Thread{replay.PathThread, replay.NoThread, replay.PathThread}}
	open := Look{threads: [4]replay.Thread{replay.OpenThread, replay.NoThread, replay.OpenThread}}
	left := Look{threads: [4]replay.Thread{replay.TrailThread, replay.NoThread, replay.TrailThread}, visited: true}
	var keys []Key
	add := func(wanted bool, label string, shapes []Shape, tint Ink) {
		if wanted {
			keys = append(keys, Key{label, shapes, tint})
		}
	}
	add(hasStart, "start", Look{role: startRole}.Shapes(), Floor)
	add(hasGoal, "goal", Look{role: goalRole}.Shapes(), Floor)
	add(rec.Outcome == engine.Exited, "exit", Look{role: exitRole}.Shapes(), Floor)
	add(walks && (moving || !rec.Outcome.Solved()), "walker", walkerRing(), Floor)
	add(moving && r.HasPlaces(), "running call", CallFrame(), Floor)
	add((moving || rec.Stop != nil) && (walks || r.WidestMark() != ' '), "open calls", open.Shapes(), open.Tint())
	add(r.HasPath(), "path", path.Shapes(), path.Tint())
	add(walks, "tried", left.Shapes(), left.Tint())
	add(rec.Stop != nil && rec.Stop.Cell != nil, "not allowed", Cross(), Floor)
	return keys
}
