package engine

// An entry is an [Event] packed small and free of pointers, which keeps the
// garbage collector out of a long record. It holds what a [Cursor] needs to
// undo it.
//
//	        cell       now            was
//	Move    to         to             from
//	Turn    walker     quarter turns  quarter turns
//	Mark    marked     mark           mark
//	Sight   seen
//	Build   changed
//	Carve   changed
//	Call    walker     first value    index of the Return, or 0, or suspendedCall
//	Return             first value    index of the Call
//	Print   walker     text
//	Label   labelled   text           text
//	Iteration
//	Suspend suspension first value    index of the Resume, or 0
//	Resume  suspension first value    index of the Suspend
type entry struct {
	kind     EventKind
	count    uint8  // of values
	fn       uint16 // index into log.funcs
	line     int32
	cell     int32 // as log.pack makes it
	now, was int32
}

const (
	firstVisit    = 1      // the count of a Move to a cell that was not visited before
	tailCall      = 1 << 6 // is added to the count of a tail Call
	recursiveCall = 1 << 7 // is added to the count of a recursive Call
	suspendedCall = -1     // the was of a Call that is off the stack
)

// values returns how many values an entry has, if it is of a kind that has any.
func (e *entry) values() int { return int(e.count & (tailCall - 1)) }

// tails returns 1 if a Call is a tail call, and otherwise 0.
func (e *entry) tails() int { return int(e.count / tailCall & 1) }

// A packedValue is a [Value] in four bytes: a
// [valueKind] in its low bits, and above them a small whole number or an index
// into log.texts or log.numbers.
type packedValue int32

const (
	kindBits            = 3
	maxValues           = 1 << (31 - kindBits) // in one log, so that any index fits
	smallKind valueKind = tableKind + 1        // a number that the packedValue holds itself
)

// A loggedFunc is a function, and what a trace knows of its calls.
type loggedFunc struct {
	*Func
	open      int  // how many are on the stack
	recursive bool // whether any was made while another was open
	makers    []madeBy
}

// A log holds the events of a run.
type log struct {
	cols    int
	entries list[entry]
	values  list[packedValue]
	funcs   []loggedFunc
	texts   []string
	numbers list[float64] // those that are not small

	suspensions list[suspension]
	suspendedAt map[int32]int32   // for each Call or Resume that started a coroutine, the Suspend that ended that
	resumes     map[int32][]int32 // of each coroutine, by its outermost Call
	passed      map[*Func]bool    // the functions that are among the values
	calls       CallCounts
}

// pack numbers the cells of the grid and of the ring just outside it.
func (l *log) pack(c Cell) int32 { return int32((c.Row+1)*(l.cols+2) + c.Col + 1) }

func (l *log) unpack(cell int32) Cell {
	return Cell{int(cell)/(l.cols+2) - 1, int(cell)%(l.cols+2) - 1}
}

func (l *log) event(i int) Event {
	e := l.entries.at(i)
	event := Event{Kind: e.kind, Line: int(e.line), Cell: l.unpack(e.cell)}
	switch e.kind {
	case Turn:
		event.Angle = int(e.now) * 90
	case Mark:
		event.Mark = e.now
	case Print, Label:
		event.Text = l.texts[e.now]
	case Call, Return:
		call := e
		event.Match = l.match(e)
		if e.kind == Return {
			call = l.entries.at(event.Match)
		}
		event.Func = l.funcs[call.fn].Func
		event.Values = l.unpackValues(e)
		event.Recursive = call.count&recursiveCall != 0
		event.Tail = call.count&tailCall != 0
		event.Cell, event.Named = l.subject(call)
	case Suspend, Resume:
		s := l.suspension(e)
		call := l.entries.at(int(s.innermost))
		event.Func = l.funcs[call.fn].Func
		event.Values = l.unpackValues(e)
		event.Calls = int(s.calls)
		event.Cell, event.Named = l.subject(call)
		event.Match = l.match(e)
	}
	return event
}

// subject returns the cell that a call is about, and whether its arguments name it.
func (l *log) subject(call *entry) (Cell, bool) {
	walker, ask := l.unpack(call.cell), l.funcs[call.fn].CellArgs
	if ask == nil {
		return walker, false
	}
	args, ok := ask()
	if !ok || max(args.Row, args.Col) >= call.values() {
		return walker, false
	}
	row, isRow := l.value(int(call.now) + args.Row).Int()
	col, isCol := l.value(int(call.now) + args.Col).Int()
	if !isRow || !isCol {
		return walker, false
	}
	return Cell{row - args.Base, col - args.Base}, true
}

// match returns the [Event.Match] of an entry.
func (l *log) match(e *entry) int {
	if e.was <= 0 && (e.kind == Call || e.kind == Suspend) {
		return l.entries.len
	}
	return int(e.was)
}

func (l *log) unpackValues(e *entry) Values {
	values := make(Values, e.values())
	for i := range values {
		values[i] = l.value(int(e.now) + i)
	}
	return values
}

func (l *log) value(i int) Value {
	packed := *l.values.at(i)
	switch kind, n := valueKind(packed&(1<<kindBits-1)), int(packed>>kindBits); kind {
	case smallKind:
		return Number(float64(n))
	case numberKind:
		return Number(*l.numbers.at(n))
	case textKind, stringKind, tableKind:
		return Value{kind: kind, text: l.texts[n]}
	default:
		return Value{kind: kind}
	}
}
