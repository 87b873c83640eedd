package engine

// An entry is an [Event] packed small and free of pointers, which keeps the
// garbage collector out of a long record. It holds what a [Cursor] needs to
// undo it.
//
//	        cell       now            was
//	Move    to                        from
//	Turn    walker     quarter turns  quarter turns
//	Mark    marked     mark           mark
//	Sight   seen
//	Build   changed
//	Carve   changed
//	Call    walker     first value    index of the Return, or 0
//	Return             first value    index of the Call
//	Print   walker     text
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
	recursiveCall = 1 << 7 // is added to the count of a recursive Call
)

// values returns how many values a Call or a Return has.
func (e *entry) values() int { return int(e.count &^ recursiveCall) }

// A packedValue is a [Value] in four bytes: a
// [valueKind] in its low bits, and above them a small whole number or an index
// into log.texts or log.numbers.
type packedValue int32

const (
	kindBits            = 3
	maxValues           = 1 << (31 - kindBits) // in one log, so that any index fits
	smallKind valueKind = tableKind + 1        // a number that the packedValue holds itself
)

// A loggedFunc is a function, with the number of its calls that have not returned.
type loggedFunc struct {
	*Func
	open int
}

// An openCall is a Call that has not returned.
type openCall struct{ index int32 }

// A log holds the events of a run.
type log struct {
	cols    int
	entries list[entry]
	values  list[packedValue]
	funcs   []loggedFunc
	texts   []string
	numbers list[float64] // those that are not small

	calls, deepest int // how many Calls there are, and the most that are open at once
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
	case Print:
		event.Text = l.texts[e.now]
	case Call, Return:
		call := e
		event.Match = int(e.was)
		if e.kind == Return {
			call = l.entries.at(event.Match)
		} else if event.Match == 0 {
			event.Match = l.entries.len
		}
		event.Func, event.Values, event.Recursive = l.funcs[call.fn].Func, l.unpackValues(e), call.count&recursiveCall != 0
		event.Cell, event.Named = l.subject(call)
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
	return Cell{row, col}, true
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
