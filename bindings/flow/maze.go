package flow

import (
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
)

// This file follows the functions of the maze table.

// A cellPlace names a place in the maze. The walker's own state is at [engine.Nowhere].
type cellPlace struct {
	storage Storage
	cell    engine.Cell
}

func (r *Recorder) place(storage Storage, cell engine.Cell) *Place {
	key := cellPlace{storage, cell}
	if r.cells[key] == nil {
		r.cells[key] = &Place{Storage: storage}
		if storage == Mark {
			r.cells[key].table = r.marks
		}
	}
	return r.cells[key]
}

// looks holds, for each function that asks about a cell, what it reads there that a script can change.
var looks = map[string][]Storage{
	"maze.is_outside": nil, "maze.is_goal": nil, "maze.tile": nil, "maze.neighbor": nil,
	"maze.is_wall": {Wall}, "maze.is_free": {Wall, Mark}, "maze.get": {Wall, Mark}, "maze.visited": {Walker},
}

func cellOf(args []*Value) engine.Cell {
	if len(args) < 2 {
		return engine.Nowhere
	}
	return engine.Cell{Row: intOf(args[0]), Col: intOf(args[1])}
}

func (r *Recorder) markAt(cell engine.Cell) lua.Value { return r.state.Int(int(r.walk.MarkAt(cell))) }

// beginMaze notes the mark that is about to be replaced.
func (r *Recorder) beginMaze(args []*Value) {
	if f := r.top; f.builtin == "maze.mark" || f.builtin == "maze.unmark" {
		f.was = r.markAt(cellOf(args))
	}
}

// finishMaze records what a function read and changed, and returns the values of its results.
func (r *Recorder) finishMaze(args []*Value, got []lua.Value) []*Value {
	f, cell := r.top, cellOf(args)
	var reads []*Value
	switch f.builtin {
	case "maze.mark", "maze.unmark":
		mark := r.operation(f.builtin, r.markAt(cell), args[2:]...)
		f.Cells = append(f.Cells, r.write(r.place(Mark, cell), mark, f.was, args[:2]...))
	case "maze.build", "maze.carve":
		isWall := r.value(Constant, lua.Bool(f.builtin == "maze.build"))
		f.Cells = append(f.Cells, r.write(r.place(Wall, cell), isWall, nil, args...))
	case "maze.visit":
		f.Cells = append(f.Cells, r.move(args))
	case "maze.forward", "maze.face", "maze.turn":
		r.move(append(args, r.walker()))
	case "maze.position", "maze.heading", "maze.ahead":
		reads = []*Value{r.walker()}
	case "maze.path":
		reads = []*Value{r.contentsOf(r.marks, 0)}
	}
	storages, isLook := looks[f.builtin]
	for _, storage := range storages {
		if place := r.place(storage, cell); place.last != nil {
			reads = append(reads, r.read(place, place.last.Is, args...))
		}
	}
	results := make([]*Value, len(got))
	for i, is := range got {
		results[i] = r.operation(f.builtin, is, reads...)
		results[i].Via = args
	}
	if isLook {
		look := r.operation(f.builtin, firstOf(got), reads...)
		look.Via = args
		f.Cells = append(f.Cells, look)
	}
	return results
}

func (r *Recorder) walker() *Value { return r.read(r.place(Walker, engine.Nowhere), lua.Nil) }

// move records a move or a turn that has just been made.
func (r *Recorder) move(via []*Value) *Value {
	at, maze := r.walk.Position(), r.flow.Maze
	move := r.write(r.place(Walker, engine.Nowhere), r.value(Constant, lua.Nil), nil, via...)
	r.flow.Moves = append(r.flow.Moves, Move{move, at})
	if visited := r.place(Walker, at); visited.last == nil {
		visited.last = move
	}
	goal, hasGoal := maze.Goal()
	if r.flow.Arrival == nil && (hasGoal && at == goal || at != engine.Nowhere && maze.IsOutside(at)) {
		r.flow.Arrival = move
	}
	return move
}
