package picture

import (
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Key is one entry of a legend.
type Key struct {
	Label  string  `json:"label"`
	Shapes []Shape `json:"shapes"`
	Swatch []Shape `json:"swatch"` // what stands for the shapes where cells are below [MinCell]
}

// FigureKey returns the key of shapes that are drawn however small the cells are.
func FigureKey(label string, shapes []Shape) Key { return Key{label, shapes, shapes} }

// linkKey returns the key of a link that runs straight through a cell.
func linkKey(label string, t replay.Link) Key {
	l := Look{links: [4]replay.Link{0: t, 2: t}, visited: t == replay.TrailLink}
	return Key{label, l.Shapes(), []Shape{{Colour: l.Tint(), Outline: square(42, 8)}}}
}

// Legend explains the finished picture of a run or, if moving, its animation.
func Legend(r *replay.Replay, moving bool) []Key {
	rec := r.Record
	_, hasStart := rec.Maze().Start()
	_, hasGoal := rec.Maze().Goal()
	walks := rec.Visits > 0
	var keys []Key
	add := func(wanted bool, key Key) {
		if wanted {
			keys = append(keys, key)
		}
	}
	add(hasStart, FigureKey("start", Look{role: startRole}.Shapes()))
	add(hasGoal, FigureKey("goal", Look{role: goalRole}.Shapes()))
	add(rec.Outcome == engine.Exited, FigureKey("exit", Look{role: exitRole}.Shapes()))
	add(r.HasWalker() && (moving || !rec.Outcome.Solved()), FigureKey("walker", WalkerFigure(0, false)))
	add(moving && r.HasPlaces(), FigureKey("running call", CallFrame()))
	add((moving || rec.Stop != nil) && (walks || r.WidestMark() != ' '), linkKey("open calls", replay.OpenLink))
	add(r.HasPath(), linkKey("path", replay.PathLink))
	add(walks, linkKey("tried", replay.TrailLink))
	add(rec.Stop != nil && rec.Stop.Cell != nil, FigureKey("not allowed", Cross()))
	return keys
}
