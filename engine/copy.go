package engine

import "maps"

// Copy returns a walk on a copy of the maze as it stands, with no record of how it came to be so.
func (w *Walk) Copy() *Walk { return w.board.walkOn(w.setup) }

// Resume returns a walk on a copy of the maze as it stands at the cursor, which must be one of a run of this setup.
func (c *Cursor) Resume(setup Setup) *Walk { return c.board.walkOn(setup) }

func (b *board) walkOn(setup Setup) *Walk {
	w := NewWalk(setup)
	w.at, w.heading = b.at, b.heading
	copy(w.squares, b.squares)
	w.labels = maps.Clone(b.labels)
	return w
}
