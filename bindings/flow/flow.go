// Package flow records the dynamic data flow of a run of a Lua script: where
// each value came from, and which write each read saw. From that it finds the
// forms of recursion, what an answer depends on, and how each result was computed.
//
// Recording is slow, so it is for a second run on a small case. The Script of
// package bindings makes that run.
package flow

import (
	"iter"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
)

// A Flow is the data flow of one run, or of its start.
type Flow struct {
	Maze    *engine.Maze
	Calls   []*Call      // in the order that they began; the first is the main chunk
	Answer  *Value       // what the main chunk returned, or nil if it was not followed that far
	Arrival *Value       // the move that first reached the goal or an exit, or nil
	Moves   []Move       // and turns
	Printed []*Value     // each call of print or io.write
	Error   *Value       // what ended the run early, made of the operands of its instruction, or nil
	Lines   map[int]bool // those that were reached

	blocks [][]Value // all the values, which are allocated many at a time
}

// A Move is a write to the walker's state.
type Move struct {
	Write *Value
	Cell  engine.Cell // where it leaves the walker
}

// Values yields every value, in the order in which they came about.
func (f *Flow) Values() iter.Seq[*Value] {
	return func(yield func(*Value) bool) {
		for _, block := range f.blocks {
			for i := range block {
				if !yield(&block[i]) {
					return
				}
			}
		}
	}
}

// IsWhole reports whether the flow goes on to the end of its run.
func (f *Flow) IsWhole() bool { return f.Answer != nil }

// A Func is a function of the script.
type Func struct {
	*compile.Function
	// Recursive is set if it called itself, directly or by a cycle that was entered
	// again. A helper such as each(list, f) that is only nested in itself did neither.
	Recursive bool
}

// A Call is one call of a Lua function, or the run of the main chunk.
type Call struct {
	Flow    *Flow
	Func    *Func
	Caller  *Call // nil for the main chunk; for a coroutine's first call, the call that started it
	Callees []*Call
	Index   int // in [Flow.Calls]
	Event   int // its index in the run's trace
	Line    int // of its caller
	End     int // the line on which it returned, or 0
	Depth   int // how many calls of its function are open, itself included
	Tail    bool

	Coroutine *lua.Coroutine // in which it ran, or nil
	Yield     int            // the line on which it first yielded, or 0

	Args    []*Value
	Results []*Value // none if it never returned
	Tests   []*Value
	Writes  []*Value
	Cells   []*Value // its looks at a cell and its changes to one; the row and the column come first in Via

	closure  *lua.Function
	contents []*Value // of each argument that is a table, when the call began
	open     []*Call  // the innermost open call of each function
	recurses bool     // whether a recursive call was made inside it
}

// A Kind is a way in which a value comes about.
type Kind uint8

// The kinds of value.
const (
	Constant  Kind = iota // a literal, a new table or function, or a value whose source was not seen
	Argument              // its operand, as a call received it
	Result                // its operand, as a call returned it
	Operation             // an operator or a builtin, applied to its operands
	Test                  // a choice between two branches, by its operands
	Read                  // of a place; its operand is the Write that it saw, if there was one
	Write                 // of its operand to a place
	Contents              // all of a table, whose length it holds; its operands are the writes so far
)

// A Value is a node of the flow. Copying it between local variables makes no new one.
type Value struct {
	Kind     Kind
	Is       lua.Value
	Name     string // of an operator or a builtin
	Line     int
	Call     *Call     // in which it came about
	Operands []*Value  // what it is made of
	Via      []*Value  // what only chose it: the table and key of an entry, a cell, or the function called
	Place    *Place    // of a Read or a Write
	Was      lua.Value // what a Write replaced

	serial int // how many values came before it
	calls  int // how many calls had begun
}

// A Storage is a kind of place.
type Storage uint8

// The kinds of place.
const (
	Global Storage = iota
	Upvalue
	Entry  // of a table
	Mark   // of a cell
	Wall   // whether a cell is one
	Walker // its position and heading, or whether it has visited a cell
)

// A Place holds a value where more than one call can reach it.
type Place struct {
	Storage Storage
	Name    string // of a global or an upvalue
	Creator *Call  // that declared the variable or made the table; nil for a global or the maze

	table *table // of an entry or a mark
	last  *Value // the latest write, or nil
}

// IsRecursive reports whether the call is one to a recursive function that is already open.
func (c *Call) IsRecursive() bool { return c.Depth > 1 && c.Func.Recursive }

// innermost returns the innermost open call of a function, which may be c, or nil.
func (c *Call) innermost(fn *compile.Function) *Call {
	for _, open := range c.open {
		if open.Func.Function == fn {
			return open
		}
	}
	return nil
}

// depthOf returns how many calls of a function are open during c.
func (c *Call) depthOf(fn *compile.Function) int {
	if open := c.innermost(fn); open != nil {
		return open.Depth
	}
	return 0
}

// Outer returns the call of the same function that was open when c began, or nil.
func (c *Call) Outer() *Call { return c.Caller.innermost(c.Func.Function) }

// Owner returns the call of a recursive function that c is, or is a helper of. It is nil if there is none.
func (c *Call) Owner() *Call {
	for c != nil && !c.Func.Recursive {
		c = c.Caller
	}
	return c
}

// Recurses reports whether a recursive call was made inside c.
func (c *Call) Recurses() bool { return c.recurses }

// isBaseCase reports whether c is a recursive call that returned something without recursing.
func (c *Call) isBaseCase() bool { return c.IsRecursive() && !c.recurses && len(c.Results) > 0 }

// Source returns the value that v is an unchanged copy of.
func (v *Value) Source() *Value {
	for v.isCopy() {
		v = v.Operands[0]
	}
	return v
}

func (v *Value) isCopy() bool {
	passes := v.Kind == Argument || v.Kind == Result || v.Kind == Read || v.Kind == Write
	return passes && len(v.Operands) == 1 && v.Operands[0].Is == v.Is
}

// Walk visits each value once, beginning with some. Visit returns those to go on to.
func Walk(from []*Value, visit func(*Value) []*Value) {
	seen := map[*Value]bool{}
	stack := append([]*Value(nil), from...)
	for len(stack) > 0 {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		if !seen[v] {
			seen[v] = true
			stack = append(stack, visit(v)...)
		}
	}
}
