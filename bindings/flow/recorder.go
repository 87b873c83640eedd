package flow

import (
	"cmp"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
)

// A Recorder follows a run, and keeps a [Value] beside each value that the
// interpreter holds. This file has its stack of calls.
type Recorder struct {
	lua.Observer // the run's own, which is told of everything too, and takes over again at the end

	flow      *Flow
	state     *lua.State
	walk      *engine.Walk
	room      int // how much more work it may do, in instructions
	top       *frame
	suspended map[*lua.Coroutine]suspension
	funcs     map[*compile.Function]*Func
	builtins  map[lua.Value]string
	closures  map[*lua.Function][]*Place // the upvalues of each
	tables    map[*lua.Table]*table
	marks     *table
	cells     map[cellPlace]*Place
	values    int // how many it has made
}

// A frame is the recorder's side of an open call.
type frame struct {
	*Call
	below     *frame
	registers []*Value
	captured  map[int]*Place // the registers that closures share
	listEnd   int            // the register after a list of values whose length the code does not give

	// These are of the instruction that has begun, and whose result is not yet known.
	pending  bool
	pc, line int
	operands []*Value
	received []*Value // the results of a Lua function that it called, or the values of a yield or a resume
	callee   *Call    // that it called itself, with no builtin between
	builtin  string   // the name of the one that it called
	was      lua.Value
}

// NewRecorder returns a recorder that gives up after a number of instructions.
func NewRecorder(limit int) *Recorder {
	return &Recorder{
		flow: &Flow{Lines: map[int]bool{}}, room: limit,
		suspended: map[*lua.Coroutine]suspension{}, funcs: map[*compile.Function]*Func{},
		closures: map[*lua.Function][]*Place{}, tables: map[*lua.Table]*table{},
		marks: &table{}, cells: map[cellPlace]*Place{},
	}
}

// Step must be called before each instruction of a traced run, with the number of
// events so far. It reports whether the recorder has finished.
func (r *Recorder) Step(state *lua.State, walk *engine.Walk, events int) (done bool) {
	if r.state == nil {
		r.start(state, walk)
	}
	r.room--
	if r.room < 0 || r.flow.IsWhole() {
		state.Observer = r.Observer
		return true
	}
	if state.Failed() {
		r.flow.Error = r.operation("error", lua.Nil, r.top.operands...)
		return true
	}
	at := state.Top()
	if !at.IsLua() {
		return false
	}
	r.reach(at.Line())
	returns := at.Instruction().Op() == glua.OP_RETURN
	if returns && at.Depth() > 0 {
		return false // Return has dealt with it
	}
	f := r.top
	if f.closure == nil {
		f.closure, f.Event = at.Function(), events-1
	}
	r.finish(at)
	if returns {
		r.setAnswer(r.list(at, at.Instruction().A(), at.Instruction().B()-1))
		return true
	}
	r.begin(at)
	return false
}

func (r *Recorder) reach(line int) {
	if line != r.top.line || !r.top.pending {
		r.flow.Lines[line] = true
	}
}

// Flow returns what has been recorded.
func (r *Recorder) Flow() *Flow {
	for _, c := range slices.Backward(r.flow.Calls) {
		if c.Caller != nil && (c.recurses || c.IsRecursive()) {
			c.Caller.recurses = true
		}
	}
	return r.flow
}

func (r *Recorder) start(state *lua.State, walk *engine.Walk) {
	r.state = state
	r.walk = walk
	r.builtins = state.BuiltinNames()
	r.Observer, state.Observer = state.Observer, r
	main := &Call{Flow: r.flow, Func: &Func{Function: state.SourceOf(state.Top().Function())}, Depth: 1}
	r.flow.Maze, r.flow.Calls = walk.Maze(), []*Call{main}
	r.top = &frame{Call: main}
}

// A suspension is the two ends of the stack of a coroutine that has yielded.
type suspension struct{ top, bottom *frame }

// Suspend implements [lua.Observer].
func (r *Recorder) Suspend(co *lua.Coroutine, calls int, values []lua.Value) {
	r.Observer.Suspend(co, calls, values)
	s := suspension{r.top, r.top}
	for range calls - 1 {
		s.bottom = s.bottom.below
	}
	r.room -= calls / 8
	s.top.Yield = cmp.Or(s.top.Yield, s.top.line)
	yield := r.value(Constant, lua.Nil)
	r.suspended[co], r.top = s, s.bottom.below
	r.top.received = s.top.lastOperands(len(values))
	r.test("for", yield) // the resumer goes on because of it, even if it passes nothing
}

// Resume implements [lua.Observer].
func (r *Recorder) Resume(co *lua.Coroutine, values []lua.Value) {
	r.Observer.Resume(co, values)
	s := r.suspended[co]
	s.top.received = r.top.lastOperands(len(values))
	s.bottom.below, r.top = r.top, s.top
}

func (f *frame) lastOperands(n int) []*Value { return f.operands[max(0, len(f.operands)-n):] }

// Call implements [lua.Observer].
func (r *Recorder) Call(fn *compile.Function, args []lua.Value) {
	r.Observer.Call(fn, args)
	caller := r.top
	if r.funcs[fn] == nil {
		r.funcs[fn] = &Func{Function: fn}
	}
	c := &Call{
		Flow: r.flow, Func: r.funcs[fn], Caller: caller.Call, Index: len(r.flow.Calls), Line: caller.line,
		Depth: caller.depthOf(fn) + 1, Coroutine: r.state.Running(),
	}
	c.open = append(make([]*Call, 0, len(caller.open)+1), c)
	for _, open := range caller.open {
		if open.Func != c.Func {
			c.open = append(c.open, open)
		}
	}
	if c.Depth > 1 && (caller.Depth > 1 || caller.Func == c.Func) {
		c.Func.Recursive = true
	}
	if caller.isCallingLua() {
		caller.callee = c
		c.Tail = compile.IsTailCall(caller.Func.Proto, caller.pc)
	}
	caller.Callees = append(caller.Callees, c)
	r.flow.Calls = append(r.flow.Calls, c)
	r.top = &frame{Call: c, below: caller, line: fn.Line, registers: make([]*Value, fn.Registers)}
	r.bind(args, caller.operands)
}

// isCallingLua reports whether the frame stands at a call of something other than a builtin.
func (f *frame) isCallingLua() bool {
	if !f.pending || compile.InstructionAt(f.Func.Proto, f.pc).Op() != glua.OP_CALL {
		return false
	}
	fn, isFunction := f.operands[0].Is.(*lua.Function)
	return !isFunction || !fn.IsG
}

// bind makes the arguments of a new call from the operands of the instruction that led to it.
// They follow the function, or are all of a metamethod's, or follow pcall and the function.
func (r *Recorder) bind(args []lua.Value, operands []*Value) {
	f := r.top
	for _, first := range [...]int{1, 0, 2} {
		given := operands[min(first, len(operands)):]
		if !holds(given, args) {
			continue
		}
		for i, arg := range args {
			f.Args = append(f.Args, r.value(Argument, arg, given[min(i, len(given)):min(i+1, len(given))]...))
		}
		break
	}
	for _, arg := range args[len(f.Args):] {
		made := r.value(Operation, arg, operands...) // by a builtin, such as table.sort
		f.Args = append(f.Args, r.value(Argument, arg, made))
	}
	f.contents = make([]*Value, len(args))
	for i, arg := range args {
		if t, isTable := arg.(*lua.Table); isTable {
			f.contents[i] = r.contents(t)
		}
	}
	copy(f.registers, f.Args[:min(len(f.Args), len(f.Func.Params))])
}

// holds reports whether values begin with those that are wanted. Missing ones count as nil.
func holds(values []*Value, wanted []lua.Value) bool {
	for i, want := range wanted {
		if i < len(values) && values[i].Is != want || i >= len(values) && want != lua.Nil {
			return false
		}
	}
	return true
}

// Return implements [lua.Observer].
func (r *Recorder) Return(results []lua.Value) {
	r.Observer.Return(results)
	f := r.top
	var passed []*Value
	if results == nil {
		passed = []*Value{r.operation("error", lua.Nil, slices.Concat(f.operands, f.received)...)}
	} else {
		r.setResults()
		passed = f.Results
	}
	f.End, r.top = f.line, f.below
	r.top.received = passed
	if r.top.below == nil && f.Tail {
		r.setAnswer(f.Results)
	}
}

// setResults records what the top call returns.
func (r *Recorder) setResults() {
	f := r.top
	values := f.received
	if !f.pending || f.callee == nil || !f.callee.Tail { // or its own frame may be gone
		at := r.state.Top()
		r.finish(at)
		f.line = at.Line()
		r.reach(f.line)
		values = r.list(at, at.Instruction().A(), at.Instruction().B()-1)
	}
	for _, v := range values {
		result := r.value(Result, v.Is, v)
		if t, isTable := v.Is.(*lua.Table); isTable {
			result.Via = []*Value{r.contents(t)}
		}
		f.Results = append(f.Results, result)
	}
}

// setAnswer ends the flow. An answer that is a table is made of all that it holds, at any depth.
func (r *Recorder) setAnswer(results []*Value) {
	answer := r.value(Result, lua.Nil)
	r.flow.Answer = answer
	if len(results) == 0 {
		return
	}
	answer.Is, answer.Operands = results[0].Is, []*Value{results[0]}
	seen := map[*lua.Table]bool{}
	for held := []lua.Value{answer.Is}; len(held) > 0; held = held[1:] {
		t, isTable := held[0].(*lua.Table)
		if isTable && !seen[t] {
			seen[t] = true
			answer.Operands = append(answer.Operands, r.contents(t))
			t.ForEach(func(_, item lua.Value) { held = append(held, item) })
		}
	}
}

// value returns a new value, at the top call's line.
func (r *Recorder) value(kind Kind, is lua.Value, operands ...*Value) *Value {
	const blockSize = 128
	if r.values%blockSize == 0 {
		r.flow.blocks = append(r.flow.blocks, make([]Value, 0, blockSize))
	}
	block := &r.flow.blocks[len(r.flow.blocks)-1]
	*block = (*block)[:len(*block)+1]
	v := &(*block)[len(*block)-1]
	v.Kind, v.Is, v.Operands = kind, is, operands
	v.Line, v.Call = r.top.line, r.top.Call
	v.serial, v.calls = r.values, len(r.flow.Calls)
	r.values++
	return v
}

func (r *Recorder) operation(name string, is lua.Value, operands ...*Value) *Value {
	v := r.value(Operation, is, operands...)
	v.Name = name
	return v
}
