package engine

// A Cause is why a run was stopped.
type Cause string

// The causes. Each budget is named after the option that raises it.
const (
	ThroughWall Cause = "through-wall" // a move or a mark into a wall
	OffGrid     Cause = "off-grid"     // a move or a mark off the grid
	Jump        Cause = "jump"         // a move to a cell that touches no visited one
	ScriptError Cause = "script-error" // any other error in the strategy
	DepthLimit  Cause = "max-depth"
	StepLimit   Cause = "max-steps"
	MemoryLimit Cause = "max-memory"
	FixedLimit  Cause = "fixed-limit" // a limit that no option raises
	Interrupted Cause = "interrupted" // the context ended
	Internal    Cause = "internal"    // the interpreter failed, which is no fault of the strategy
)

// IsLimit reports whether the cause is a budget that ran out.
func (c Cause) IsLimit() bool {
	return c == DepthLimit || c == StepLimit || c == MemoryLimit || c == FixedLimit
}

// A Stop is the error that ended a run before its strategy returned.
type Stop struct {
	Cause   Cause
	Message string // what happened, without a file or a line
	Hint    string // what to try, or ""
	Option  string // the name of the option that allows more, such as "max-steps", or ""
	Line    int    // in the strategy's source, from 1; 0 if unknown
	Column  int    // in bytes, from 1; 0 if unknown
	Cell    *Cell  // the cell that a broken rule is about

	// Stack holds the open calls, innermost first. A deep one keeps its two
	// ends, and the frames' depths show the gap.
	Stack []Frame

	// Repeating is set when a budget ran out while the strategy was passing
	// the same point again and again with the same values.
	Repeating bool
}

// Error returns the message.
func (s *Stop) Error() string { return s.Message }

// A Frame is a call that was open when a run was stopped.
type Frame struct {
	Depth int    // from 1 for the outermost call
	Call  string // as in "find_path(3, 4)"
	Line  int    // the line that it had reached
	Chunk string // the name of the text that the line is in, if that is not the one that was run
}
