package native

import "github.com/mazelab/mazelab/engine"

// turns are the headings to try: left, straight on, right, back.
var turns = []int{90, 0, -90, -180}

var searchFunc = &engine.Func{
	Name: "search", Params: []string{"row", "col", "angle"}, CellArgs: engine.FirstTwoArgs,
}

func search(w *engine.Walk, turns []int, at engine.Cell, angle int) bool {
	w.Enter(searchFunc, at.Row, at.Col, angle)
	w.Visit(at)
	if w.IsGoal(at) {
		return w.Leave(true)
	}
	for _, turn := range turns {
		next := at.Neighbor(angle + turn)
		if w.IsOutside(next) {
			w.Visit(next)
			return w.Leave(true)
		}
		if !w.IsWall(next) {
			if turn != 0 {
				w.Face(angle + turn)
			}
			if search(w, turns, next, angle+turn) {
				return w.Leave(true)
			}
		}
	}
	return w.Leave(false)
}

func followWall(w *engine.Walk) bool {
	start, angle := w.Start()
	return search(w, turns, start, angle)
}

// followWallShort never turns back: returning from a dead end does that for it.
func followWallShort(w *engine.Walk) bool {
	start, angle := w.Start()
	return search(w, turns[:3], start, angle)
}
