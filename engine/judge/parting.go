package judge

import "github.com/mazelab/mazelab/engine"

// A Parting is the first move on which two runs differ.
type Parting struct {
	Move int         // its number, from 1
	From engine.Cell // where both walkers stood before it

	// Events holds the index of that move in each record, or the record's
	// length if its walker made no more moves.
	Events [2]int
}

// Part returns where two runs of one setup part, and false if their walkers
// make the same moves.
func Part(a, b *engine.Record) (Parting, bool) {
	p := Parting{Events: [2]int{-1, -1}}
	p.From, _ = a.Maze().Start()
	for p.Move = 1; ; p.Move++ {
		i, j := nextMove(a, p.Events[0]), nextMove(b, p.Events[1])
		p.Events = [2]int{i, j}
		if i == a.Len() || j == b.Len() {
			return p, i < a.Len() || j < b.Len()
		}
		if a.Event(i).Cell != b.Event(j).Cell {
			return p, true
		}
		p.From = a.Event(i).Cell
	}
}

// nextMove returns the index of the first move after index i, or the record's length.
func nextMove(r *engine.Record, i int) int {
	for i++; i < r.Len() && r.Kind(i) != engine.Move; {
		i++
	}
	return i
}
