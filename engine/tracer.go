package engine

import (
	"cmp"
	"math"
)

// A Tracer records the detail of a traced run. An interpreter tells it of
// lines, calls and returns; a native search uses [Walk.Enter] and [Walk.Leave].
type Tracer struct {
	// Line is the line of source that the strategy has reached. It is stored
	// with each event.
	Line int

	walk    *Walk
	log     *log
	open    []int32 // the indexes of the Calls on the stack
	funcIDs map[*Func]uint16
	lastID  uint16 // of the latest call, which a recursion keeps asking for
	textIDs map[string]int

	tailLine int32 // if the latest return was of a tail call, the line that made it; otherwise 0
	tails    int   // how many of the open calls are tail calls

	room  int    // how many more events may be recorded
	trail int    // how many more moves and turns may be recorded
	full  func() // called when either runs out
}

func newTracer(w *Walk, room, trail int, full func()) *Tracer {
	w.log.suspendedAt, w.log.resumes, w.log.passed = map[int32]int32{}, map[int32][]int32{}, map[*Func]bool{}
	return &Tracer{
		walk: w, log: &w.log, room: room, trail: trail, full: full,
		funcIDs: map[*Func]uint16{}, textIDs: map[string]int{},
	}
}

// Len returns the number of events so far, which is the index of the next.
func (t *Tracer) Len() int { return t.log.entries.len }

// Call records that fn was called. Each function must always come as the same
// pointer. The first 63 arguments are copied, so args may be used again.
func (t *Tracer) Call(fn *Func, args Values) { t.call(fn, args, false) }

// TailCall is like [Tracer.Call], for a call that takes the place of its caller's
// frame. The caller is to return straight after it.
func (t *Tracer) TailCall(fn *Func, args Values) { t.call(fn, args, true) }

func (t *Tracer) call(fn *Func, args Values, isTail bool) {
	if t.room == 0 {
		return
	}
	e := t.add(Call, t.log.pack(t.walk.at))
	e.fn = t.funcID(fn)
	t.addValues(e, args)
	if logged := &t.log.funcs[e.fn]; logged.open > 0 {
		e.count |= recursiveCall
		logged.recursive = true
	}
	if isTail {
		e.count |= tailCall
		t.log.calls.Tail++
	}
	t.log.calls.Total++
	t.push(int32(t.Len() - 1))
}

// push puts the Calls at some indexes on the stack.
func (t *Tracer) push(calls ...int32) {
	t.open = append(t.open, calls...)
	for _, call := range calls {
		e := t.log.entries.at(int(call))
		e.was = 0
		t.tails += e.tails()
		t.log.funcs[e.fn].open++
	}
	counts := &t.log.calls
	counts.MaxDepth = max(counts.MaxDepth, len(t.open))
	counts.MaxStack = max(counts.MaxStack, len(t.open)-t.tails)
}

// pop takes the innermost calls off the stack. End is the index of their Return, or suspendedCall.
func (t *Tracer) pop(calls int, end int32) {
	below := len(t.open) - calls
	for _, call := range t.open[below:] {
		e := t.log.entries.at(int(call))
		e.was = end
		t.tails -= e.tails()
		t.log.funcs[e.fn].open--
	}
	t.open = t.open[:below]
}

// Innermost returns the index of the innermost open call, or [Main].
func (t *Tracer) Innermost() int {
	if len(t.open) == 0 {
		return Main
	}
	return int(t.open[len(t.open)-1])
}

// Return records that the innermost open call returned.
func (t *Tracer) Return(results Values) {
	if t.room == 0 || len(t.open) == 0 {
		return
	}
	call := t.Innermost()
	t.pop(1, int32(t.Len()))
	e := t.add(Return, 0)
	e.was, e.line = int32(call), cmp.Or(t.tailLine, e.line)
	t.tailLine = 0
	if opened := t.log.entries.at(call); opened.count&tailCall != 0 {
		t.tailLine = opened.line
	}
	t.addValues(e, results)
}

// Iteration records that the loop at Line has ended an iteration. Call it only if [Setup.Iterations] is set.
func (t *Tracer) Iteration() { t.add(Iteration, t.log.pack(t.walk.at)) }

// add records an event, and returns its entry for the rest to be filled in.
func (t *Tracer) add(kind EventKind, cell int32) *entry {
	if t.room == 0 {
		return new(entry)
	}
	t.room--
	if kind == Move || kind == Turn {
		t.trail--
	}
	if t.room == 0 || t.trail == 0 {
		t.room = 0
		t.full()
	}
	e := t.log.entries.add()
	e.kind, e.line, e.cell = kind, int32(t.Line), cell
	return e
}

func (t *Tracer) addValues(e *entry, values Values) {
	values = values[:min(len(values), tailCall-1, maxValues-t.log.values.len)]
	e.now, e.count = int32(t.log.values.len), uint8(len(values))
	for i := range values {
		*t.log.values.add() = t.pack(&values[i])
	}
}

func (t *Tracer) pack(v *Value) packedValue {
	kind, n := v.kind, 0
	switch kind {
	case textKind, stringKind, tableKind:
		n = t.textID(v.text)
	case numberKind:
		// Comparing the bits keeps the sign of a zero.
		n = int(int32(v.number) << kindBits >> kindBits)
		if math.Float64bits(float64(n)) == math.Float64bits(v.number) {
			kind = smallKind
		} else {
			n = t.log.numbers.len
			*t.log.numbers.add() = v.number
		}
	}
	return packedValue(n<<kindBits | int(kind))
}

// funcID numbers the functions. Past 65,535 of them, the rest share the last number.
func (t *Tracer) funcID(fn *Func) uint16 {
	if int(t.lastID) < len(t.log.funcs) && t.log.funcs[t.lastID].Func == fn {
		return t.lastID
	}
	id, known := t.funcIDs[fn]
	if !known {
		id = uint16(min(len(t.log.funcs), math.MaxUint16))
		t.funcIDs[fn] = id
		t.log.funcs = append(t.log.funcs, loggedFunc{Func: fn})
	}
	t.lastID = id
	return id
}

func (t *Tracer) textID(text string) int {
	id, known := t.textIDs[text]
	if !known {
		id = len(t.log.texts)
		t.textIDs[text] = id
		t.log.texts = append(t.log.texts, text)
	}
	return id
}
