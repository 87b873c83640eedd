// Package lua runs Lua 5.1 on gopher-lua, made correct, bounded and observable.
// It knows nothing of mazes.
//
// A [State] runs a chunk under budgets that count instructions and frames, and
// explains the error that ends it. An [Observer] sees the calls of an unmodified
// script, and a [Builtin] is a function written in Go. [Lint] runs nothing.
package lua

import (
	"context"
	"io"
	"math/rand/v2"
	"runtime"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// Options configure a [State].
type Options struct {
	Limits   Limits
	Output   io.Writer    // takes what print and io.write print
	Seed     func() int64 // asked when a script first needs a random number
	Host     any          // for the use of builtins
	Observer Observer     // may be nil
	World    World        // may be nil, and then an endless tail recursion runs until its steps are spent

	// Tag, if set along with Observer, is asked for a number to attach to each function that a call makes: see [TagOf].
	Tag func() int
}

// An Observer is told of each call of a Lua function. The slices hold only
// until it returns.
type Observer interface {
	// Call comes while the caller's frame still stands, even if this is a tail call.
	Call(fn *compile.Function, args []Value)
	// Return comes for every call of a chain of tail calls, once the last of them
	// returns. It has no results if an error ended the call.
	Return(results []Value)
	// Suspend tells that the innermost calls, which are all that a coroutine has, have yielded values.
	Suspend(co *Coroutine, calls int, values []Value)
	// Resume tells that those calls go on, above the ones that are now open.
	Resume(co *Coroutine, values []Value)
}

// A State is a set of globals and a stack. It shares nothing that a script can
// change with any other, and is not safe for concurrent use.
type State struct {
	vm.Machine
	Options

	// OnStep, if set before a run, is called before each instruction, after
	// the Observer has heard of any call or return that the instruction makes.
	// It is also called, with no instruction to run, after a Suspend or a Resume,
	// and if the run fails. The calls in question are then on the stack.
	OnStep func()

	budget
	*globalState
	ctx            context.Context
	chunk          *compile.Chunk // the one that Run was given
	functions      map[*glua.FunctionProto]*compile.Function
	failed         bool
	reachedModules bool                // whether a chunk may have changed one
	metered        compile.OpSet       // the instructions that are charged by their work
	metatables     int                 // how many the script has set
	unresolved     *glua.FunctionProto // that [State.RunIn] was given, which takes every variable for a global
	stepped        position            // the last instruction of the chunk that OnStep was called for
	iterationEnd   position            // the last instruction of an iteration that has just ended
	closureIn      int                 // the register of a function that has just been made and is to be tagged, or -1
	hiddenReads    int                 // see UseHiddenState
	spareCalls     []*Call
	quickCall      Call
	coroutines     map[*Coroutine]struct{}
	running        *Coroutine
	random         *rand.Rand
	identities     map[Value]int // what tostring shows in place of addresses
}

// NewState returns a state with the modules of a standard library open. Close it when done.
func NewState(opts Options, standard []*Module) *State {
	return newState(opts, globalStateWith(standard))
}

func newState(opts Options, g *globalState) *State {
	s := &State{
		Options: opts, globalState: g, functions: map[*glua.FunctionProto]*compile.Function{},
		coroutines: map[*Coroutine]struct{}{}, identities: map[Value]int{},
	}
	s.Machine = vm.NewMachine(handler{s}, g.root, g.spareStack)
	g.spareStack = nil
	s.IpairsStep = ipairsStep
	s.quickCall.State = s
	return s
}

// Close ends the coroutines that are still suspended.
func (s *State) Close() {
	for co := range s.coroutines {
		catch(co.stop) // which makes its yield panic
	}
}

// NewTable returns an empty table.
func (s *State) NewTable() *Table { return s.NewSizedTable(0, 0) }

// NewSizedTable returns an empty table with room for so many items and fields.
func (s *State) NewSizedTable(items, fields int) *Table {
	return s.root.CreateTable(items, max(fields, 1))
}

// Failed reports whether an error has ended the run.
func (s *State) Failed() bool { return s.failed }

// Run runs a chunk on fresh budgets and returns what it returns. The state is
// fit for another run after any error.
func (s *State) Run(ctx context.Context, chunk *compile.Chunk) ([]Value, *Error) {
	s.chunk = chunk
	s.Slots = make([]Value, len(chunk.Slots))
	for i, slot := range chunk.Slots {
		s.Slots[i] = s.Globals().RawGetString(slot.Global)
		if slot.Field != "" {
			s.Slots[i] = s.Slots[i].(*Table).RawGetString(slot.Field)
		}
	}
	return s.Call(ctx, s.Load(chunk))
}

// Call is like [State.Run], for a function that the last chunk to be run has
// made. The globals stay as they are.
func (s *State) Call(ctx context.Context, fn Value, args ...Value) (results []Value, err *Error) {
	if mismatch := vm.CheckVersion(); mismatch != nil {
		return nil, internalError(mismatch)
	}
	s.ctx, s.failed, s.closureIn = ctx, false, -1
	s.budget = budget{held: readMetrics("/gc/heap/live:bytes")}
	s.Fuel, s.MaxDepth, s.MaxChain = 0, s.Limits.Depth, s.Limits.Chain
	s.Watched, s.WatchCalls = s.watchedOps(), s.Observer != nil
	function, isFunction := fn.(*Function)
	s.Start(isFunction && function.Proto == s.chunk.Main)
	err = s.Continue(func() { results = slices.Clone(s.CallAll(fn, args...)) })
	return results, err
}

// Continue does more work for the last run, on what is left of its budgets.
// The work fails as a [Builtin] does.
func (s *State) Continue(work func()) (err *Error) {
	bottom := s.Height()
	defer func() {
		if cause := recover(); cause != nil { // while an error was being described
			err = internalError(cause)
		}
		if err == nil {
			return
		}
		s.Unwind(bottom)
		if err.Limit == MemoryLimit {
			runtime.GC() // or the next run's budget would start from the dead heap
		}
	}()
	if err = catch(work); err != nil {
		s.finish(err)
	}
	return err
}

// Load returns a chunk as a function of this state.
func (s *State) Load(chunk *compile.Chunk) *Function {
	s.reachedModules = s.reachedModules || !chunk.KeepsModules
	s.noteString(chunk.LongestString)
	if chunk.LengthensLists {
		s.meter(1 << glua.OP_RETURN)
	}
	for _, fn := range chunk.Functions {
		s.functions[fn.Proto] = fn
	}
	return s.root.NewFunctionFromProto(chunk.Main)
}

// Rand returns the state's own generator, which [Options.Seed] seeds if the script has not.
func (s *State) Rand() *rand.Rand {
	s.UseHiddenState()
	if s.random == nil {
		s.SeedRand(s.Seed())
	}
	return s.random
}

// SeedRand starts the generator afresh.
func (s *State) SeedRand(seed int64) { s.random = rand.New(rand.NewPCG(uint64(seed), 1)) }

// Identity numbers values in the order that it is asked about them. It stands
// in for an address, so that a run prints the same every time.
func (s *State) Identity(v Value) int {
	if s.identities[v] == 0 {
		s.UseHiddenState()
		s.Charge(4 * StepsPerHashStore)
		s.identities[v] = len(s.identities) + 1
	}
	return s.identities[v]
}

// Print prints text. It costs steps, as a terminal is slow.
func (s *State) Print(text string) {
	const stepsPerWrite = 100
	s.Charge(stepsPerWrite + len(text))
	s.Reserve(len(text))
	if _, err := io.WriteString(s.Output, text); err != nil {
		panic(err)
	}
}
