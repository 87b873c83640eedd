package replay

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// openCalls knows which open calls are about each cell, without searching the stack.
type openCalls struct {
	passed int        // how many events had happened when it last followed the stack
	stack  []openCall // as it then was
	newest []int32    // for each cell, the depth of the newest call about it, or 0
}

type openCall struct {
	event int32 // the index of the Call
	cell  int32 // its place in newest, or -1 off the grid
	older int32 // the depth of the call before it about the same cell, or 0
}

// openCalls returns those of the present moment, but for any that are returning or
// yielding. It takes time in proportion to what has changed since it was last called.
func (r *Replay) openCalls() *openCalls {
	o := &r.open
	if o.newest == nil {
		rows, cols := r.Record.Maze().Size()
		o.newest = make([]int32, rows*cols)
	}
	if o.passed == r.now.Passed {
		return o
	}
	o.passed = r.now.Passed
	depth := r.Depth() - r.Yielding()
	if r.At(engine.Return) {
		depth--
	}
	kept := r.StillOpen(min(len(o.stack), depth), func(depth int) int { return int(o.stack[depth-1].event) })
	for n := len(o.stack); n > kept; n-- {
		if call := o.stack[n-1]; call.cell >= 0 {
			o.newest[call.cell] = call.older
		}
		o.stack = o.stack[:n-1]
	}
	for _, event := range r.cursor.Stack()[kept:depth] {
		call := openCall{event: int32(event), cell: r.cellIndex(r.Record.Event(event).Cell)}
		if call.cell >= 0 {
			call.older = o.newest[call.cell]
			o.newest[call.cell] = int32(len(o.stack) + 1)
		}
		o.stack = append(o.stack, call)
	}
	return o
}

func (r *Replay) cellIndex(c engine.Cell) int32 {
	if r.Record.Maze().IsOutside(c) {
		return -1
	}
	_, cols := r.Record.Maze().Size()
	return int32(c.Row*cols + c.Col)
}

// IsOpen reports whether any open call is about a cell.
func (r *Replay) IsOpen(c engine.Cell) bool {
	i := r.cellIndex(c)
	return i >= 0 && r.openCalls().newest[i] > 0
}

// duplicateNote points out that the newest call was open already, as in a recursion with no end. It looks only
// at the latest few calls about the same cell. Calls without arguments all look the same, so it passes over those.
func (r *Replay) duplicateNote() string {
	const few = 64
	stack := r.openCalls().stack
	if len(stack) == 0 {
		return ""
	}
	newest, depth := r.callAt(len(stack)), stack[len(stack)-1].older
	signature := newest.Signature()
	for tries := 0; depth > 0 && tries < few && len(newest.Values) > 0; tries++ {
		if r.callAt(int(depth)).Signature() == signature {
			return fmt.Sprintf("\nThe same call is still open at depth %d.", depth)
		}
		depth = stack[depth-1].older
	}
	return ""
}
