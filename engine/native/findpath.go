package native

import "github.com/mazelab/mazelab/engine"

// order is the order in which the directions are tried.
var order = []int{engine.Down, engine.Up, engine.Right, engine.Left}

var findPathFunc = &engine.Func{Name: "find_path", Params: []string{"row", "col"}, CellArgs: engine.FirstTwoArgs}

func findPath(w *engine.Walk, at engine.Cell) bool {
	w.Enter(findPathFunc, at.Row, at.Col)
	if !w.IsFree(at) {
		return w.Leave(false)
	}
	w.Visit(at)
	if w.IsGoal(at) {
		return w.Leave(true)
	}
	for _, angle := range order {
		w.Mark(at, engine.Arrow(angle))
		if findPath(w, at.Neighbor(angle)) {
			return w.Leave(true)
		}
	}
	w.Mark(at, '.')
	return w.Leave(false)
}

func findHansel(w *engine.Walk) bool {
	start, _ := w.Start()
	return findPath(w, start)
}
