package native

import "github.com/mazelab/mazelab/engine"

var expandFunc = &engine.Func{Name: "expand", Params: []string{"row", "col"}, CellArgs: engine.FirstTwoArgs}

// A node is a cell that the search has found, and the way to it.
type node struct {
	at    engine.Cell
	from  int // the index of the node that it was reached from
	angle int // the direction of that step
}

// shortest visits the cells in order of their distance from the start.
func shortest(w *engine.Walk) bool {
	start, _ := w.Start()
	queue := []node{{at: start}}
	w.Mark(start, '.')
	for i := 0; i < len(queue); i++ {
		if expand(w, &queue, i) {
			for n := queue[i]; n.at != start; n = queue[n.from] {
				w.Mark(queue[n.from].at, engine.Arrow(n.angle))
			}
			return true
		}
	}
	return false
}

// expand visits a node and, unless it is the goal, queues its free neighbours.
func expand(w *engine.Walk, queue *[]node, i int) bool {
	at := (*queue)[i].at
	w.Enter(expandFunc, at.Row, at.Col)
	w.Visit(at)
	if w.IsGoal(at) {
		return w.Leave(true)
	}
	for _, angle := range order {
		if next := at.Neighbor(angle); w.IsFree(next) {
			w.Mark(next, '.')
			*queue = append(*queue, node{next, i, angle})
		}
	}
	return w.Leave(false)
}
