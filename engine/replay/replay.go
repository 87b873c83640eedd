// Package replay says what a traced run means: its steps, the calls that are
// open at each and their variables, the story in words, how it ended, and the
// folded tree. It is all data, which the views only draw, so a step has the
// same number and the same words in a terminal and on a page.
//
// Text from a [Replay] is a user's in part. A view must make it safe.
package replay

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A Moment is a point in a run. The zero Moment is the start.
type Moment struct {
	// Passed counts the events that have happened. It is one more than there
	// are at the end of the run.
	Passed int
	// Line, unless 0, makes this the later moment at which the script arrives
	// at that line, before the next event.
	Line int
	// Round counts the times that it has arrived there already since the last event.
	Round int
}

// After returns the moment of the event with this index.
func After(event int) Moment { return Moment{Passed: event + 1} }

// Compare orders moments in time.
func (m Moment) Compare(other Moment) int {
	return cmp.Or(m.Passed-other.Passed, m.Line-other.Line, m.Round-other.Round)
}

// A Replay is a traced run and a place in it: a moment, a selected frame and
// the breakpoints. It moves forwards and backwards, and is for one goroutine.
type Replay struct {
	Record *engine.Record
	Name   string       // of the strategy, without its folder
	Fault  *judge.Fault // what went wrong, for the views that show it; nil until it is set

	Evaluator Evaluator // of breakpoints' conditions; nil until it is set

	*summary
	cursor      *engine.Cursor
	open        openCalls
	now         Moment
	event       engine.Event // that of now, if it has one
	selected    int
	breakpoints []Hits

	caption   string // why the replay stopped at captioned
	captioned Moment
}

// A summary is what holds of a run at every moment.
type summary struct {
	// These hold Passed for the start, then for each step and the end, or for each move.
	steps, moves []int32

	arrival   int // the index of the move that solved the task; if none did, the Record's length
	turns     bool
	walks     bool
	builds    bool
	places    bool
	widest    rune // the greatest mark, which is as wide as any; a space if there is none
	prints    prints
	byLoops   bool
	recursive map[*engine.Func]bool

	labelWidth int // of the longest label, in characters
}

// New returns a replay at the start of a Record that [engine.Trace] made.
func New(rec *engine.Record) *Replay {
	r := Replay{Record: rec, Name: filepath.Base(rec.Strategy.Name()), summary: summarize(rec)}
	return r.Fresh()
}

// Fresh returns another replay of the same run, at its start and without breakpoints.
func (r *Replay) Fresh() *Replay {
	return &Replay{
		Record: r.Record, Name: r.Name, Fault: r.Fault, Evaluator: r.Evaluator,
		summary: r.summary, cursor: r.Record.Cursor(),
	}
}

func summarize(rec *engine.Record) *summary {
	o := &summary{
		steps: make([]int32, 1, 2*rec.Calls().Total+rec.Visits+2), moves: make([]int32, 1, rec.Visits+1),
		turns: rec.Setup.MayExit, places: rec.Visits > 0, widest: ' ', recursive: rec.RecursiveFuncs(),
	}
	o.walks = rec.Visits > 0 && !rec.Setup.Prints
	o.arrival, _ = rec.Arrival()
	o.prints, o.byLoops = printsOf(rec), worksByLoops(rec)
	for i := range rec.Len() {
		switch rec.Kind(i) {
		case engine.Move:
			o.steps = append(o.steps, int32(i+1))
			o.moves = append(o.moves, int32(i+1))
			o.walks = true
		case engine.Call, engine.Return:
			o.steps = append(o.steps, int32(i+1))
			o.places = o.places || rec.Event(i).Named
		case engine.Suspend, engine.Resume:
			o.steps = append(o.steps, int32(i+1))
		case engine.Label:
			o.steps = append(o.steps, int32(i+1))
			o.labelWidth = max(o.labelWidth, utf8.RuneCountInString(rec.Event(i).Text))
		case engine.Iteration:
			if isIterationAStep(rec, i) {
				o.steps = append(o.steps, int32(i+1))
			}
		case engine.Turn:
			o.turns = true
		case engine.Mark:
			if o.widest == ' ' || rec.Setup.WantsAnswer { // only such a task takes numbers
				o.widest = max(o.widest, rec.Event(i).Mark)
			}
		case engine.Build, engine.Carve:
			if last := len(o.steps) - 1; last > 0 && extendsWall(rec, int(o.steps[last-1]), i) {
				o.steps = o.steps[:last]
			}
			o.steps = append(o.steps, int32(i+1))
			o.builds = true
		}
	}
	o.steps = append(o.steps, int32(rec.Len()+1))
	return o
}

// Title names the run on a maze, whose name may be empty, without any folder. It ends with the input.
func (r *Replay) Title(mazeName string) string {
	title := r.Name
	if mazeName != "" && r.HasMaze() {
		title += " on " + filepath.Base(mazeName)
	}
	if input := r.Input(); input != "" {
		title += ", given " + input
	}
	return title
}

// WithoutFolder returns text with the strategy's path cut down to [Replay.Name],
// for what others will see. Lua puts that path in its errors.
func (r *Replay) WithoutFolder(text string) string {
	if path := r.Record.Strategy.Name(); len(path) > len(r.Name) {
		return strings.ReplaceAll(text, path, r.Name)
	}
	return text
}

// Steps returns how many steps lead from the start to the end. A step is a
// call, a return, a yield, a resume, a move, a label, an iteration or a straight stretch
// of wall that is built or carved, and the last is the end itself.
func (r *Replay) Steps() int { return len(r.steps) - 1 }

// Moves returns how many moves the run has.
func (r *Replay) Moves() int { return len(r.moves) - 1 }

// Deepest returns the most calls open at once, in as much of the run as was recorded.
func (r *Replay) Deepest() int { return r.Record.Calls().MaxDepth }

// MostFrames returns the greatest of [Replay.Frames] at any moment.
func (r *Replay) MostFrames() int { return r.Record.Calls().MaxStack }

// HasTailCalls reports whether any call takes the frame of its caller.
func (r *Replay) HasTailCalls() bool { return r.Record.Calls().Tail > 0 }

// Turns reports whether the walker's heading plays a part in the run.
func (r *Replay) Turns() bool { return r.turns }

// HasMaze reports whether there is a maze to show. The run of a plain script has none.
func (r *Replay) HasMaze() bool { return !r.Record.Setup.NoMaze }

// HasWalker reports whether the walker plays a part. It has none in a printed answer unless it moves.
func (r *Replay) HasWalker() bool { return r.walks }

// Builds reports whether the run changes any wall.
func (r *Replay) Builds() bool { return r.builds }

// HasPlaces reports whether any call of the run can be about a cell: whether it
// has a walker, or a call whose arguments name one.
func (r *Replay) HasPlaces() bool { return r.places }

// WidestMark returns a mark that takes as much room as any in the run, or a space if it makes none.
func (r *Replay) WidestMark() rune { return r.widest }

// LabelWidth returns how many characters the longest label of the run has.
func (r *Replay) LabelWidth() int { return r.labelWidth }

// Input returns the maze's input in [Brief], or "" if it has none.
func (r *Replay) Input() string {
	if input := r.Record.Maze().Input(); !input.IsNil() {
		return Brief(input)
	}
	return ""
}

// AtStep returns the moment of a step, from 0 for the start to [Replay.Steps].
func (r *Replay) AtStep(n int) Moment { return Moment{Passed: int(r.steps[n])} }

// StepOf returns the number of the first step that is not before an event, which may be the end.
func (r *Replay) StepOf(event int) int {
	n, _ := slices.BinarySearch(r.steps, int32(event+1))
	return n
}

// IsStep reports whether a moment is that of a step.
func (r *Replay) IsStep(m Moment) bool {
	_, found := slices.BinarySearch(r.steps, int32(m.Passed))
	return found && m.Line == 0
}

// End returns the moment after the last event, which shows how the run ended.
func (r *Replay) End() Moment { return After(r.Record.Len()) }

// Now returns the present moment.
func (r *Replay) Now() Moment { return r.now }

// Ended reports whether the present moment is the end.
func (r *Replay) Ended() bool { return r.now == r.End() }

// Count returns how many steps and moves there have been.
func (r *Replay) Count() (steps, moves int) {
	steps, _ = r.lastStep()
	return steps, r.cursor.Moves()
}

// Scene returns the maze as it stands. It changes as the replay moves.
func (r *Replay) Scene() engine.Scene { return r.cursor }

// At reports whether an event of this kind has just happened.
func (r *Replay) At(kind engine.EventKind) bool { return r.event.Kind == kind && r.atEvent() }

func (r *Replay) atEvent() bool { return r.now.Passed > 0 && r.now.Line == 0 && !r.Ended() }

// Seek goes to a moment, or as near as there is, and selects the innermost
// frame. It takes time in proportion to the distance.
func (r *Replay) Seek(m Moment) {
	m.Passed = max(0, min(m.Passed, r.End().Passed))
	r.now, r.event = m, engine.Event{}
	if r.atEvent() {
		r.event = r.Record.Event(m.Passed - 1)
	}
	if r.At(engine.Return) || r.At(engine.Suspend) {
		m.Passed-- // these change only the stack, which is to show the calls that are leaving it
	}
	r.cursor.Seek(m.Passed)
	r.selected = r.Depth()
}

// lastStep returns the number of the latest step, and whether the present moment is its own.
func (r *Replay) lastStep() (n int, exactly bool) {
	n, found := slices.BinarySearch(r.steps, int32(r.now.Passed))
	if !found {
		n--
	}
	return n, found && r.now.Line == 0
}
