package engine

// An EventKind is a kind of thing that happens in a run.
type EventKind uint8

// The kinds of event. [Run] records only the first two; [Trace] records all.
const (
	Move      EventKind = iota // the walker went to Cell
	Turn                       // the heading was set to Angle
	Mark                       // Cell was marked with Mark; a space clears it
	Sight                      // a look told the strategy that Cell is the goal or an exit
	Call                       // Func was called with Values
	Return                     // Func returned Values
	Print                      // the strategy printed Text; there are none past [MaxOutput]
	Build                      // Cell became a wall
	Carve                      // Cell became open
	Suspend                    // a coroutine yielded Values, which takes its calls off the stack
	Resume                     // it was resumed with Values, which puts them back
	Label                      // Cell was labelled with Text; "" clears it
	Iteration                  // the loop at Line ended one; there are none unless [Setup.Iterations] asks
)

// An Event is one thing that happened in a run.
type Event struct {
	Kind EventKind
	Line int // in the strategy's source; for a Call, the caller's line; 0 if unknown

	// Cell is where it happened. For a Call or a Return it is the cell that
	// the call is about: the one that two of its arguments name, if the function
	// uses those as a cell, and otherwise the walker's place when the
	// call began. Arguments may name a wall, or a cell far off the grid.
	Cell Cell

	Named     bool // Cell comes from the call's arguments
	Recursive bool // the call was made while another of its function was open
	Tail      bool // the call took the place of its caller's frame. The caller returns straight after it

	// Calls is how many calls a Suspend or a Resume is of. Cell, Named and Func are those of the innermost.
	Calls int

	Angle  int
	Mark   rune
	Text   string
	Func   *Func
	Values Values

	// Match is the index of a Call's Return, or of a Return's Call. A call
	// that never returned has the Record's length. A Suspend and the Resume
	// that follows it match in the same way.
	Match int
}

// A Func is a function of a strategy.
type Func struct {
	Name   string
	Params []string
	Line   int // where it is defined; 0 if unknown

	Ordinal int // from 1, if others of its name are defined on that line; otherwise 0

	// CellArgs, if set, tells which arguments it uses as a cell, if any. It is asked when
	// a trace is read, perhaps concurrently, and must give the same answer each time.
	CellArgs func() (CellArgs, bool)
}

// CellArgs are the indexes of the two arguments that name a cell.
type CellArgs struct {
	Row, Col int
	Base     int // the number that they give to the first row and column: 0 or 1
}

// FirstTwoArgs is the [Func.CellArgs] of a function whose arguments begin with a row and a column.
func FirstTwoArgs() (CellArgs, bool) { return CellArgs{Row: 0, Col: 1}, true }

// Signature returns a Call as it would be written: "find_path(3, 4)".
func (e Event) Signature() string { return e.Func.written() + "(" + e.Values.String() + ")" }
