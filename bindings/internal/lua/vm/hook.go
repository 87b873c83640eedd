package vm

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// hookOps are the instructions at which the hook always has work of its own.
const hookOps compile.OpSet = compile.FastOps | 1<<glua.OP_CLOSURE

// Done is the hook. gopher-lua asks its context for this channel once before every
// instruction, which is the only way to watch a script that it offers. The
// channel is always nil: the hook stops a script by panicking.
func (s *segment) Done() <-chan struct{} {
	if s.isCounted {
		s.isCounted = false
		return nil
	}
	m, f := s.machine, s.currentFrame
	i := compile.Instruction(f.Fn.Proto.Code[f.Pc-1])
	m.Fuel--
	if f.level == 0 {
		f = s.enter(f)
	}
	if m.Fuel < 0 {
		m.handler.Refuel()
	}
	if (s.watched | m.Watched).Has(i.Op()) {
		s.watch(f, i)
	} else if i.Op() == glua.OP_NOP {
		s.fastPath(f)
	}
	return nil
}

func (s *segment) watch(f *callFrame, i compile.Instruction) {
	m := s.machine
	if compile.FastOps.Has(i.Op()) { // it was handed back, and so fetched from the copy of the code
		f.Pc -= len(f.Fn.Proto.DbgSourcePositions)
	} else if compiled := (Frame{s, f}).Instruction(); compile.FastOps.Has(compiled.Op()) {
		s.handBack(f, compiled) // its NOP is watched only when every instruction is
		return
	}
	if m.Watched.Has(i.Op()) {
		m.handler.Before(Frame{s, f}, i)
	}
	switch i.Op() {
	case glua.OP_NOP:
		s.fastPath(f)
	case glua.OP_CALL:
		if s.nearlyFull(f) {
			s.divertCall(Frame{s, f}, i.A())
		}
	case glua.OP_CLOSURE:
		s.prepareClosure(f, i)
	case glua.OP_RETURN:
		s.relinkUpvalues(f.LocalBase)
		m.Fuel -= int64(s.endChains(f.Idx)) // each of those calls returns too
	case glua.OP_CLOSE:
		s.relinkUpvalues(f.LocalBase)
	}
}

// enter accounts for a frame that is about to run its first instruction. It
// returns the frame, which a tail call moves.
func (s *segment) enter(f *callFrame) *callFrame {
	m, caller := s.machine, f.Parent
	level, isTail := s.base+oneDeeper, false
	if caller != nil {
		level = caller.level + oneDeeper
		if caller.Fn.IsG {
			level = level.nested()
		} else if i := compile.Instruction(caller.Fn.Proto.Code[caller.Pc-1]); i.Op() != glua.OP_CALL {
			level = level.nested()
		} else if i.C() == 0 {
			isTail = Frame{s, f}.ReplacesCaller()
		}
	}
	if level >= m.recordLevel {
		s.deepen(level, isTail)
	}
	f.level = level
	m.entered++
	if f.NArgs > syntax.MaxListLength {
		m.Charge(32 * f.NArgs) // a list that grows with each call takes quadratic time
	}
	if m.WatchCalls {
		m.handler.Enter(Frame{s, f})
	}
	if isTail {
		return s.replaceCaller(f)
	}
	if s.nearlyFull(f) {
		s.watched |= 1 << glua.OP_CALL
	}
	return f
}

// deepen checks the limits for a new frame at a level, and notes any record that it sets.
func (s *segment) deepen(l level, isTail bool) {
	m, frames := s.machine, l.depth()+s.resumedAt
	calls := frames + m.gone
	if isTail {
		frames--
	}
	if frames > m.MaxDepth {
		panic(ErrTooDeep)
	}
	if calls > m.MaxChain && m.MaxChain > 0 {
		panic(ErrLongChain)
	}
	m.mostFrames, m.deepest = max(m.mostFrames, frames), max(m.deepest, calls)
	m.recordLevel = level(min(m.mostFrames, m.deepest-m.gone)-s.resumedAt+2) * oneDeeper
}

// A level says how deep a frame is. The zero level is below the main chunk,
// and marks a frame that the hook has not yet seen.
type level int

const (
	oneNested level = 1
	oneDeeper level = 256

	// maxNesting caps calls that are made by a builtin or a metamethod, as PUC
	// Lua does, since each of them takes room on Go's own stack.
	maxNesting = 200
)

// depth counts the frames of Lua functions, the main chunk aside. In a coroutine it counts only its own.
func (l level) depth() int { return int(uint(l)/uint(oneDeeper)) - 1 }

// nested returns the level with one more call made from Go.
func (l level) nested() level {
	if l%oneDeeper >= maxNesting {
		panic(ErrTooNested)
	}
	return l + oneNested
}

// levelBelow returns the level of the frame that called f.
func (s *segment) levelBelow(f *callFrame) level {
	if f.Parent == nil {
		return s.base
	}
	return f.Parent.level
}

// The library keeps a state's open upvalues in a list, oldest first, and goes
// through all of it at every return. In a recursion that makes a closure at each
// level, that is quadratic. But a frame needs only its own upvalues, so once the
// list is long the hook unlinks the others until their frames run again.

// prepareClosure charges for the searches of the list that making a closure takes.
func (s *segment) prepareClosure(f *callFrame, i compile.Instruction) {
	const longList, linksPerStep = 32, 32
	s.relinkUpvalues(f.LocalBase)
	open := 0
	for u := s.uvcache; u != nil; u = u.next {
		open++
	}
	s.machine.Charge(open * i.Width(f.Fn.Proto) / linksPerStep)
	for open > longList && s.uvcache != nil && s.uvcache.index < f.LocalBase {
		s.unlinked = append(s.unlinked, s.uvcache)
		s.uvcache = s.uvcache.next
		s.watched |= 1<<glua.OP_RETURN | 1<<glua.OP_CLOSE
	}
}

// relinkUpvalues puts back those of a register and of all above it.
func (s *segment) relinkUpvalues(register int) {
	for last := len(s.unlinked) - 1; last >= 0 && s.unlinked[last].index >= register; last-- {
		u := s.unlinked[last]
		s.unlinked = s.unlinked[:last]
		u.next, s.uvcache = s.uvcache, u
	}
}

// closeUpvalues closes those of a register and of all above it.
func (s *segment) closeUpvalues(register int) {
	s.relinkUpvalues(register)
	link := &s.uvcache
	for *link != nil && (*link).index < register {
		link = &(*link).next
	}
	for u := *link; u != nil; u = u.next {
		u.close()
	}
	*link = nil
}
