// Package lua runs compiled Lua on gopher-lua, made correct, bounded and observable.
//
// A [State] runs a chunk under budgets that count instructions and frames, and
// an [Observer] sees the calls of an unmodified script. The parts of the
// standard library that work on the VM's frames and tables are here too.
//
// Importing the package lowers gopher-lua's MaxArrayIndex for the whole process.
package lua

import (
	"context"
	"io"
	"math/rand/v2"
	"runtime"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// Lua's values are gopher-lua's own.
type (
	Value  = glua.LValue
	Table  = glua.LTable
	String = glua.LString
	Number = glua.LNumber
	Bool   = glua.LBool
)

// Nil is Lua's nil.
var Nil Value = glua.LNil

// Options configure a [State].
type Options struct {
	Limits   Limits
	Output   io.Writer    // takes what print and io.write print
	Seed     func() int64 // asked when a script first needs chance
	Host     any          // handed to builtins by [Call.Host]
	Observer Observer     // may be nil
}

// An Observer is told of each call of a Lua function. The slices hold only
// until it returns.
type Observer interface {
	Call(fn *compile.Function, args []Value)
	// Return has no results if an error or a yield ended the call.
	Return(results []Value)
}

// A State is one Lua world: its globals and its stack. It shares nothing that
// a script can change with any other, and is not safe for concurrent use.
type State struct {
	Options

	// OnStep, if set before a run, is called before each instruction, after
	// the Observer has heard of any call or return that the instruction makes.
	// It is called once more if the run fails, with the stack still standing.
	OnStep func()

	budget
	*world
	ctx         context.Context
	thread      *thread // the one that is running
	springboard *glua.LFunction
	chunk       *compile.Chunk // the one that Run was given
	functions   map[*glua.FunctionProto]*compile.Function
	slots       []Value // of that chunk
	deepest     int
	entered     int64 // Lua functions so far, the main chunk included
	failed      bool
	watched     compile.OpSet // the instructions at which the hook has work to do
	metered     compile.OpSet // those of them that it pays for by their work
	metatables  int           // how many the script has set
	stepped     position      // the last that StartsLine saw
	library     *library
	calls       []*Call // spare
	quickCall   Call
	coroutines  map[*coroutine]struct{}
	running     *coroutine
	chance      *rand.Rand
	identities  map[Value]int // what tostring shows in place of addresses
	integers    *integerCache
}

// NewState returns a state with the modules of a standard library open. Close it when done.
func NewState(opts Options, standard []*Module) *State {
	s := &State{
		Options:   opts,
		world:     worldWith(standard),
		library:   coreLibrary(),
		functions: map[*glua.FunctionProto]*compile.Function{},
		integers:  integers(),
	}
	s.quickCall.State = s
	s.springboard = s.root.NewFunction(spring)
	return s
}

// Close ends the coroutines that are still suspended.
func (s *State) Close() {
	for co := range s.coroutines {
		co.abandon()
	}
}

// Recycle closes the state, and lets a new one have its memory. Neither it nor any
// of its tables or functions may be used again.
func (s *State) Recycle() {
	if s.Close(); s.thread != nil {
		s.release(s.thread)
	}
	s.world, s.thread = nil, nil
}

// Globals returns the table of global variables.
func (w *world) Globals() *Table { return w.root.G.Global }

// NewTable returns an empty table.
func (s *State) NewTable() *Table { return s.root.CreateTable(0, 1) }

// NewSizedTable returns an empty table with room for so many items and fields.
func (s *State) NewSizedTable(items, fields int) *Table {
	return s.root.CreateTable(items, max(fields, 1))
}

// Deepest returns the most Lua functions that were open at once in the last run.
func (s *State) Deepest() int { return s.deepest }

// Calls returns how many calls of Lua functions the state's one run has made.
func (s *State) Calls() int64 { return max(0, s.entered-1) }

// Failed reports whether an error has ended the run.
func (s *State) Failed() bool { return s.failed }

// Run runs a chunk on fresh budgets and returns what it returns. The state is
// fit for another run after any error.
func (s *State) Run(ctx context.Context, chunk *compile.Chunk) ([]Value, *Error) {
	s.chunk = chunk
	s.fillSlots(chunk)
	return s.Call(ctx, s.load(chunk))
}

// Call is like [State.Run], for a function that the last chunk to be run has
// made. The globals stay as they are.
func (s *State) Call(ctx context.Context, fn Value, args ...Value) (results []Value, err *Error) {
	if mismatch := checkLayout(); mismatch != nil {
		return nil, internalError(mismatch)
	}
	if s.thread == nil {
		s.thread = s.newThread()
	}
	s.ctx, s.deepest, s.failed = ctx, 0, false
	s.resetBudget()
	s.watched, s.thread.watched = s.watchedOps(), 0
	s.thread.adopt(nil, level(0))
	if fn, ok := fn.(*glua.LFunction); !ok || fn.Proto != s.chunk.Main {
		s.thread.base = oneDeeper // there is no main chunk below it, and it counts as a call
	}
	err = s.Continue(func() { results = s.call(fn, args...) })
	return results, err
}

// NewString returns a string to hand to a script, with its length noted for the budget's sake.
func (s *State) NewString(text string) Value {
	s.noteString(len(text))
	return String(text)
}

// Continue does more work for the last run, on what is left of its budgets.
// The work fails as a [Builtin] does.
func (s *State) Continue(work func()) (err *Error) {
	bottom := s.thread.height()
	defer func() {
		if cause := recover(); cause != nil { // while an error was being described
			err = internalError(cause)
		}
		if err == nil {
			return
		}
		s.unwind(bottom)
		if s.running = nil; err.Limit == MemoryLimit {
			runtime.GC() // or the next run's budget would start from the dead heap
		}
	}()
	if err = catch(work); err != nil {
		s.finish(err)
	}
	return err
}

// load returns a chunk as a function of this state.
func (s *State) load(chunk *compile.Chunk) *glua.LFunction {
	s.noteString(chunk.LongestString)
	if chunk.LengthensLists {
		s.meter(1 << glua.OP_RETURN)
	}
	for _, fn := range chunk.Functions {
		s.functions[fn.Proto] = fn
	}
	return s.root.NewFunctionFromProto(chunk.Main)
}

// call calls a function from Go, and returns all its results.
func (s *State) call(fn Value, args ...Value) []Value {
	t := s.thread
	base := t.reg.top
	t.invoke(fn, args)
	results := append([]Value(nil), t.reg.array[base:t.reg.top]...)
	t.reg.top = base
	return results
}

// Call1 is call for when only the first result matters.
func (s *State) Call1(fn Value, args ...Value) Value {
	t := s.thread
	base := t.reg.top
	t.invoke(fn, args)
	result := first(t.reg.array[base:t.reg.top])
	t.reg.top = base
	return result
}

func first(values []Value) Value {
	if len(values) == 0 {
		return Nil
	}
	return values[0]
}

// fillSlots reads the values that a resolved chunk begins with.
func (s *State) fillSlots(c *compile.Chunk) {
	s.slots = make([]Value, len(c.Slots))
	for i, slot := range c.Slots {
		if s.slots[i] = s.Globals().RawGetString(slot.Global); slot.Field != "" {
			s.slots[i] = s.slots[i].(*Table).RawGetString(slot.Field)
		}
	}
}

// Chance returns the state's own generator, which [Options.Seed] seeds if the script has not.
func (s *State) Chance() *rand.Rand {
	if s.chance == nil {
		s.SeedChance(s.Seed())
	}
	return s.chance
}

// SeedChance starts the generator afresh.
func (s *State) SeedChance(seed int64) { s.chance = rand.New(rand.NewPCG(uint64(seed), 1)) }
