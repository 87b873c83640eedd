package lua

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// The library keeps a thread's open upvalues in a list, oldest first, and goes
// through all of it at every return. In a recursion that makes a closure at each
// level, that is quadratic. But a frame needs only its own upvalues, so once the
// list is long the hook parks the others until their frames run again.

// prepareClosure pays for the searches of the list that making a closure takes.
func (t *thread) prepareClosure(f *frame, i compile.Instruction) {
	const crowd, linksPerStep = 32, 32
	t.unpark(f.LocalBase)
	open := 0
	for u := t.uvcache; u != nil; u = u.next {
		open++
	}
	t.state.Charge(open * i.Width(f.Fn.Proto) / linksPerStep)
	for open > crowd && t.uvcache != nil && t.uvcache.index < f.LocalBase {
		t.parked, t.uvcache = append(t.parked, t.uvcache), t.uvcache.next
		t.watched |= 1<<glua.OP_RETURN | 1<<glua.OP_CLOSE
	}
}

// unpark puts back the upvalues of a register and of all above it.
func (t *thread) unpark(register int) {
	for last := len(t.parked) - 1; last >= 0 && t.parked[last].index >= register; last-- {
		u := t.parked[last]
		u.next, t.uvcache, t.parked = t.uvcache, u, t.parked[:last]
	}
}

// closeUpvalues closes those of a register and of all above it.
func (t *thread) closeUpvalues(register int) {
	t.unpark(register)
	link := &t.uvcache
	for *link != nil && (*link).index < register {
		link = &(*link).next
	}
	for u := *link; u != nil; u = u.next {
		u.close()
	}
	*link = nil
}
