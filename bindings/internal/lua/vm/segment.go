package vm

import (
	"context"
	"fmt"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// A segment is a part of the Lua stack, with a gopher-lua state of its own.
//
// The library's stack has a fixed size, and several of its costs grow with the
// depth. So a call that finds its segment nearly full goes on in the next one.
// A shallow script then pays for no deep stack, and a deep one is never copied.
type segment struct {
	context.Context // the segment is its state's context, for the sake of Done
	*lState
	lua     *glua.LState
	machine *Machine

	below     *segment      // the one that called into this one
	above     *segment      // kept for reuse
	base      level         // of the frame below the first
	resumedAt int           // the depth of the frame below the coroutine that it belongs to, or 0
	chains    []tailChain   // of the frames that have made tail calls, lowest first
	pending   glua.LValue   // the function that the trampoline is to call
	watched   compile.OpSet // the instructions at which the hook has work of its own
	isCounted bool          // the fast path has counted the next instruction, and the hook has no other work there
	unlinked  []*upvalue    // see prepareClosure
}

const (
	// A metamethod cannot move to the next segment, so each keeps this many frames spare.
	spareFrames = maxNesting + 8

	// Each segment has this many times the frames of the last, up to the most.
	firstFrames, segmentGrowth, maxSegmentFrames = 48, 4, 4096
)

func (m *Machine) firstSegment() *segment {
	const registersPerFrame = 8
	if l := m.spare; l != nil {
		m.spare = nil
		return m.segmentOn(l)
	}
	return m.newSegment(firstFrames, firstFrames*registersPerFrame)
}

func (m *Machine) newSegment(frames, registers int) *segment {
	registers += 2 * headroom
	m.owner.Options = glua.Options{
		CallStackSize:    frames + spareFrames,
		RegistrySize:     registers,
		RegistryGrowStep: registers,
		RegistryMaxSize:  1 << 30,
	}
	l, _ := m.owner.NewThread() // the owner has no context, so there is nothing to cancel
	return m.segmentOn(l)
}

func (m *Machine) segmentOn(l *glua.LState) *segment {
	s := &segment{Context: context.Background(), lState: stateMirror(l), lua: l, machine: m, watched: hookOps}
	s.Panic = func(l *glua.LState) { m.handler.Fail(l.Get(-1).String()) }
	s.hasErrorFunc = true // or every error closes every upvalue, even outside its pcall
	m.owner.G.MainThread = m.owner
	l.SetContext(s)
	return s
}

func segmentOf(l *glua.LState) *segment { return l.Context().(*segment) }

// call returns the results of a call, which hold until the registers are next written.
func (s *segment) call(fn glua.LValue, args []glua.LValue) []glua.LValue {
	if _, ok := fn.(*glua.LFunction); !ok && !(Frame{s, s.currentFrame}).IsLua() && !s.machine.IsCallable(fn) {
		panic(fmt.Errorf("attempt to call a %s value", fn.Type())) // no instruction is there to tell what it was
	}
	base := s.reg.top
	s.lua.Push(fn)
	for _, arg := range args {
		s.lua.Push(arg)
	}
	s.lua.Call(len(args), glua.MultRet)
	results := s.reg.array[base:s.reg.top]
	s.reg.top = base
	return results
}

// nearlyFull reports whether calls made from f must go to the next segment.
func (s *segment) nearlyFull(f *callFrame) bool { return f.Idx >= len(s.stack.array)-spareFrames }

// divertCall makes the call in a register go through the trampoline.
func (s *segment) divertCall(f Frame, register int) {
	callee := f.Operand(register)
	fn, ok := callee.(*glua.LFunction)
	if !ok {
		fn, ok = s.machine.Metafield(callee, "__call").(*glua.LFunction)
	}
	if ok && (fn.IsG || !f.IsTailCalling()) { // a tail call needs a spare frame only for a moment
		s.pending = callee
		f.SetRegister(register, trampoline)
	}
}

var trampoline = &glua.LFunction{IsG: true, GFunction: callAbove}

// callAbove makes the pending call in the next segment, which is sized for frames like this one's.
func callAbove(l *glua.LState) int {
	s := segmentOf(l)
	if s.above == nil {
		frames := min(segmentGrowth*(len(s.stack.array)-spareFrames), maxSegmentFrames)
		s.above = s.machine.newSegment(frames, frames*min(s.reg.top/s.stack.sp+1, headroom))
	}
	above, f := s.above, s.currentFrame
	above.below, above.base, above.watched = s, f.Parent.level, hookOps
	above.resumedAt = s.resumedAt
	s.machine.top = above
	results := above.call(s.pending, s.reg.array[f.LocalBase:s.reg.top])
	s.machine.top = s
	for _, result := range results {
		l.Push(result)
	}
	return len(results)
}

// A Height is a point on the stack. The zero Height is below everything.
type Height struct {
	segment     *segment
	frames, top int
	frame       *callFrame
}

// Height returns the point that the stack has reached.
func (m *Machine) Height() Height {
	s := m.top
	return Height{s, s.stack.sp, s.reg.top, s.currentFrame}
}

// Unwind drops everything above a height.
func (m *Machine) Unwind(h Height) {
	for ; m.top != h.segment; m.top = m.top.below {
		m.top.cut(Height{})
	}
	m.top.cut(h)
}

func (s *segment) cut(h Height) {
	s.closeUpvalues(h.top)
	s.endChains(h.frames)
	clear(s.reg.array[h.top:max(h.top, s.reg.top)])
	s.stack.sp, s.reg.top, s.currentFrame = h.frames, h.top, h.frame
}

// A Stack holds the frames of a coroutine.
type Stack struct {
	bottom, top *segment
	gone        int // its part of Machine.gone, or while it is on the machine the rest
}

// NewStack returns an empty stack, for this machine alone.
func (m *Machine) NewStack() Stack {
	s := m.firstSegment()
	return Stack{bottom: s, top: s}
}

// PushStack puts a coroutine's frames on top of those that are open.
func (m *Machine) PushStack(stack *Stack) {
	stack.bottom.below = m.top
	stack.bottom.base = oneDeeper + m.top.currentFrame.level.nested()%oneDeeper
	depth := m.depth()
	for s := stack.top; s != m.top; s = s.below {
		s.resumedAt = depth
	}
	m.top, m.recordLevel = stack.top, 0
	m.gone, stack.gone = m.gone+stack.gone, m.gone
	m.mostFrames, m.deepest = max(m.mostFrames, m.depth()), max(m.deepest, m.OpenCalls())
}

// PopStack takes them off again.
func (m *Machine) PopStack(stack *Stack) {
	stack.top, m.top = m.top, stack.bottom.below
	m.gone, stack.gone = stack.gone, m.gone-stack.gone
}
