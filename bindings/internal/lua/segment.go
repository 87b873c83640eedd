package lua

import (
	"context"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// A thread is a segment of the Lua stack, with a gopher-lua state of its own.
//
// The library's stack has a fixed size, and several of its costs grow with the
// depth. So a call that finds its segment nearly full goes on in the next one.
// A shallow script then pays for no deep stack, and a deep one is never copied.
type thread struct {
	context.Context // the thread is its state's context, for the sake of Done
	*machine
	lua   *glua.LState
	state *State

	below   *thread       // the one that called into this one
	above   *thread       // kept for reuse
	base    level         // of the frame below the first
	pending Value         // the function that the springboard is to call
	watched compile.OpSet // the instructions at which the hook has work to do, beside the state's
	parked  []*upvalue    // see prepareClosure
}

const (
	// maxNesting caps calls that are made by a builtin or a metamethod, as PUC
	// Lua does, since each of them takes room on Go's own stack.
	maxNesting = 200

	// A metamethod cannot move to the next segment, so each keeps this many frames spare.
	spareFrames = maxNesting + 8

	// Each segment has this many times the frames of the last, up to the largest.
	firstSegment, segmentGrowth, largestSegment = 48, 4, 4096
)

// newThread returns the first segment of a stack.
func (s *State) newThread() *thread {
	if l := s.segment; l != nil {
		s.segment = nil
		return s.threadOn(l)
	}
	const registersPerFrame = 8
	return s.newSegment(firstSegment, firstSegment*registersPerFrame)
}

// nextSegment returns a segment to go above t, sized for frames like t's.
func (t *thread) nextSegment() *thread {
	frames := min(segmentGrowth*(len(t.stack.array)-spareFrames), largestSegment)
	return t.state.newSegment(frames, frames*min(t.reg.top/t.stack.sp+1, headroom))
}

func (s *State) newSegment(frames, registers int) *thread {
	registers += 2 * headroom
	s.root.Options = glua.Options{
		CallStackSize:    frames + spareFrames,
		RegistrySize:     registers,
		RegistryGrowStep: registers,
		RegistryMaxSize:  1 << 30,
	}
	l, _ := s.root.NewThread() // the root has no context, so there is nothing to cancel
	return s.threadOn(l)
}

func (s *State) threadOn(l *glua.LState) *thread {
	t := &thread{Context: context.Background(), machine: machineOf(l), lua: l, state: s}
	t.Panic = raiseFromVM
	t.hasErrorFunc = true // or every error closes every upvalue, even outside its pcall
	s.root.G.MainThread = s.root
	l.SetContext(t)
	return t
}

func threadOf(l *glua.LState) *thread { return l.Context().(*thread) }

// adopt stacks the thread on top of another, whose top frame is at the given level.
func (t *thread) adopt(below *thread, base level) {
	t.below, t.base = below, base
	t.state.thread = t
}

// invoke calls fn, and leaves its results on top of the registry.
func (t *thread) invoke(fn Value, args []Value) {
	t.lua.Push(fn)
	for _, arg := range args {
		t.lua.Push(arg)
	}
	t.lua.Call(len(args), glua.MultRet)
}

// nearlyFull reports whether calls made from f must go to the next segment.
func (t *thread) nearlyFull(f *frame) bool { return f.Idx >= len(t.stack.array)-spareFrames }

// divertCall makes the call in register a go through the springboard.
func (t *thread) divertCall(f *frame, a int) {
	if callee := t.register(f, a); t.state.isCallable(callee) {
		t.pending = callee
		t.reg.array[f.LocalBase+a] = t.state.springboard
	}
}

// spring makes the pending call in the segment above.
func spring(l *glua.LState) int {
	t := threadOf(l)
	if t.above == nil {
		t.above = t.nextSegment()
	}
	above := t.above
	above.watched = 0
	above.adopt(t, t.currentFrame.Parent.TailCall)
	above.invoke(t.pending, t.reg.array[t.currentFrame.LocalBase:t.reg.top])
	t.state.thread = t
	results := above.reg.array[:above.reg.top]
	for _, result := range results {
		l.Push(result)
	}
	above.reg.top = 0
	return len(results)
}

// register returns a register of a frame. The library leaves Go's nil in unused ones.
func (t *thread) register(f *frame, index int) Value {
	if i := f.LocalBase + index; i < len(t.reg.array) && t.reg.array[i] != nil {
		return t.reg.array[i]
	}
	return Nil
}

// setRegister sets a register of the running frame.
func (t *thread) setRegister(f *frame, index int, v Value) {
	i := f.LocalBase + index
	t.reg.array[i] = v
	t.reg.top = max(t.reg.top, i+1)
}

// A height is a point on the stack to which an error can unwind.
type height struct {
	thread      *thread
	frames, top int
	frame       *frame
}

func (t *thread) height() height { return height{t, t.stack.sp, t.reg.top, t.currentFrame} }

// unwind drops everything above a height.
func (s *State) unwind(h height) {
	for t := s.thread; t != h.thread; t = t.below {
		t.cut(height{})
	}
	s.thread = h.thread
	s.thread.cut(h)
}

func (t *thread) cut(h height) {
	t.closeUpvalues(h.top)
	clear(t.reg.array[h.top:max(h.top, t.reg.top)])
	t.stack.sp, t.reg.top, t.currentFrame = h.frames, h.top, h.frame
}

// A level says how deep a frame is. The zero level is below the main chunk,
// and marks a frame that the hook has not yet seen.
type level int

const (
	oneNested level = 1
	oneDeeper level = 256
)

// depth counts the Lua functions that are open, the main chunk aside.
func (l level) depth() int { return int(l/oneDeeper) - 1 }

// nesting counts the calls that were made from Go.
func (l level) nesting() int { return int(l % oneDeeper) }

// levelBelow returns the level of the frame that called f.
func (t *thread) levelBelow(f *frame) level {
	if f.Parent == nil {
		return t.base
	}
	return f.Parent.TailCall
}

// instruction returns the instruction that a Lua frame is executing.
func (f *frame) instruction() compile.Instruction {
	return compile.InstructionAt(f.Fn.Proto, max(f.Pc-1, 0))
}

// line returns the line that a Lua frame is executing.
func (f *frame) line() int { return f.Fn.Proto.DbgSourcePositions[max(f.Pc-1, 0)] }

// operand returns the register or the constant that an operand names.
func (t *thread) operand(f *frame, rk int) Value {
	if rk&compile.ConstantBit != 0 {
		return f.Fn.Proto.Constants[rk&^compile.ConstantBit]
	}
	return t.register(f, rk)
}
