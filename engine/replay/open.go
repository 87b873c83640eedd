package replay

import "github.com/mazelab/mazelab/engine"

// openCalls knows which open calls are about each cell, without searching the stack.
type openCalls struct {
	rec    *engine.Record
	passed int        // how many events had happened when it last followed the stack
	stack  []openCall // as it then was
	newest []int32    // for each cell, the depth of the newest call about it, or 0
}

type openCall struct {
	event int32 // the index of the Call
	cell  int32 // its place in newest, or -1 off the grid
	older int32 // the depth of the call before it about the same cell, or 0
}

// follow catches up with the stack, in time proportional to what has changed.
func (o *openCalls) follow(stack []int) {
	if o.newest == nil {
		rows, cols := o.rec.Maze().Size()
		o.newest = make([]int32, rows*cols)
	}
	same := func(depth int) bool { return int(o.stack[depth-1].event) == stack[depth-1] }
	kept := stillOpen(o.rec, min(len(o.stack), len(stack)), same)
	for n := len(o.stack); n > kept; n-- {
		if call := o.stack[n-1]; call.cell >= 0 {
			o.newest[call.cell] = call.older
		}
		o.stack = o.stack[:n-1]
	}
	for _, event := range stack[len(o.stack):] {
		call := openCall{event: int32(event), cell: o.index(o.rec.Event(event).Cell)}
		if call.cell >= 0 {
			call.older, o.newest[call.cell] = o.newest[call.cell], int32(len(o.stack)+1)
		}
		o.stack = append(o.stack, call)
	}
}

// has reports whether any open call is about c.
func (o *openCalls) has(c engine.Cell) bool {
	i := o.index(c)
	return len(o.stack) > 0 && i >= 0 && o.newest[i] > 0
}

// duplicate returns the depth of an older open call that reads the same as the
// newest, or 0. It looks only at the latest few about the same cell.
func (o *openCalls) duplicate() int {
	const few = 64
	if len(o.stack) == 0 {
		return 0
	}
	newest := o.stack[len(o.stack)-1]
	signature := o.rec.Event(int(newest.event)).Signature()
	for depth, tries := newest.older, 0; depth > 0 && tries < few; depth, tries = o.stack[depth-1].older, tries+1 {
		if o.rec.Event(int(o.stack[depth-1].event)).Signature() == signature {
			return int(depth)
		}
	}
	return 0
}

func (o *openCalls) index(c engine.Cell) int32 {
	if o.rec.Maze().IsOutside(c) {
		return -1
	}
	_, cols := o.rec.Maze().Size()
	return int32(c.Row*cols + c.Col)
}
