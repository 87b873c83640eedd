package replay

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/clipperhouse/displaywidth"

	"github.com/mazelab/mazelab/engine"
)

// A Call is one call of a run, from its beginning to its end.
type Call struct {
	engine.Event
	Name   string // as in "find_path(3, 4)"
	Result string // what it returned, or "nothing"; empty if it never did
	Tone   Tone   // Success, Failure or Alarm, or Plain if it was left suspended

	OnPath   bool // it was open when the walker reached the goal or an exit
	FromGoal bool // it is on the path, and came back with anything but false
}

// Call returns the call that the event with this index began.
func (r *Replay) Call(event int) Call {
	call := Call{Event: r.Record.Event(event), Name: r.callName(event), Tone: r.tone(event), OnPath: r.onPath(event)}
	if values, returned := r.Record.Results(event); returned {
		call.Result = results(values)
		call.FromGoal = r.returnsFromGoal(event, values)
	}
	return call
}

// tone returns how a call ended: in Success, Failure or Alarm. One that was left suspended is Plain.
func (r *Replay) tone(call int) Tone {
	if values, returned := r.Record.Results(call); returned {
		return resultTone(values)
	}
	if r.Record.LeftSuspended(call) {
		return Plain
	}
	return Alarm
}

// TailCallee returns the index of the call that took the frame of the one at an index, if any did.
func (r *Replay) TailCallee(call int) (int, bool) {
	if !r.HasTailCalls() {
		return 0, false
	}
	for callee := range r.Record.OwnEvents(call, engine.Call) {
		if r.Record.Event(callee).Tail {
			return callee, true
		}
	}
	return 0, false
}

// onPath reports whether the walker got there during the call at an index.
func (r *Replay) onPath(call int) bool { return call < r.arrival && r.arrival < r.Record.End(call) }

// returnsFromGoal reports whether a call is on the path and did not return false.
// A search that returns nothing may report success in some other way.
func (r *Replay) returnsFromGoal(call int, results engine.Values) bool {
	return r.onPath(call) && results.First() != engine.Bool(false)
}

func results(values engine.Values) string { return cmp.Or(values.Join(Brief), "nothing") }

// Brief returns a value as a script would show it, but cuts a long one short.
// A list that is not shown whole is followed by its length.
func Brief(v engine.Value) string {
	const longest = 44 // columns
	if v.IsClosure() {
		return v.String()
	}
	text := cut(v.String(), longest)
	if n, isList := v.Length(); isList && n > 1 && (strings.HasSuffix(text, "…") || strings.HasSuffix(text, "...}")) {
		return fmt.Sprintf("%s (%d items)", firstItems(text), n)
	}
	return text
}

// firstItems cuts the text of a list after an item near its start, if one ends there.
func firstItems(list string) string {
	const enough = 20 // bytes
	depth, end := 0, 0
	for i, char := range list {
		switch {
		case char == '{':
			depth++
		case char == '}':
			depth--
		case char == ',' && depth == 1 && (i <= enough || end == 0):
			end = i
		}
	}
	if end == 0 {
		return list
	}
	return list[:end] + ", …}"
}

func resultTone(values engine.Values) Tone {
	if values.First().IsTrue() {
		return Success
	}
	return Failure
}

// callName returns a call as it would be written, with any long argument cut
// short. A call that steers the walker gets its cell too: "step() on (3,4)".
// A call of a closure gets the call that made it: "try(90) of find(3, 4)".
func (r *Replay) callName(index int) string {
	call := r.Record.Event(index)
	// A method's object is the same in every call and would leave no room for the rest, so it goes by its name.
	args := call.Values
	if params := call.Func.Params; len(params) > 0 && params[0] == "self" && isTable(args.First()) {
		args = append(engine.Values{engine.Text("self")}, args[1:]...)
	}
	list := "(" + args.Join(argument) + ")"
	name := call.Func.Name + list
	switch maker, hasTwins := r.Record.Maker(index); {
	case call.Func.Name == engine.Anonymous:
		return call.Func.Label(r.makerName(maker)) + list
	case hasTwins:
		return name + " of " + r.Record.BriefSignature(maker)
	}
	if r.Record.Visits > 1 && namesNoPlace(call) && hasCell(call) {
		return name + " on " + call.Cell.String()
	}
	return name
}

// makerName names the call at an index, which made a closure. It returns "" for -1.
func (r *Replay) makerName(call int) string {
	if call < 0 {
		return ""
	}
	name := r.Record.BriefSignature(call)
	if maker, hasTwins := r.Record.Maker(call); hasTwins {
		name += " of " + r.Record.BriefSignature(maker)
	}
	return name
}

// argument shows one argument of a call.
func argument(v engine.Value) string {
	const longest = 18 // columns
	if v.IsClosure() {
		return v.String()
	}
	return cut(v.String(), longest)
}

// cut shortens text to a width in columns. It does not measure one that has too few bytes to need it.
func cut(text string, width int) string {
	if len(text) <= width {
		return text
	}
	return displaywidth.TruncateString(text, width, "…")
}

func isTable(v engine.Value) bool {
	_, isNumber := v.Int()
	return !isNumber && strings.HasPrefix(v.String(), "{")
}

// namesNoPlace reports whether a call has too little in its arguments to hold a row and a column.
func namesNoPlace(call engine.Event) bool {
	return len(call.Values) < 2 && !isTable(call.Values.First())
}

// hasCell reports whether a call is about any cell. It is not if it names none, and the walker was nowhere.
func hasCell(call engine.Event) bool { return call.Named || call.Cell != engine.Nowhere }

// namesTheWalker reports whether a call that is taken to be about the walker's
// cell begins its arguments with that cell.
func namesTheWalker(call engine.Event) bool {
	args := call.Values
	row, col := engine.Number(float64(call.Cell.Row)), engine.Number(float64(call.Cell.Col))
	return len(args) >= 2 && args[0] == row && args[1] == col
}

// cellNote says what a call that has just begun will find on its cell: "the
// goal", "a wall", "off the grid" or "already visited". It returns "" for any other
// cell, and if it is not known which cell the call is about.
func cellNote(scene engine.Scene, call engine.Event) string {
	steersWalker := namesNoPlace(call) && call.Func.Name != engine.Anonymous
	if !hasCell(call) || !call.Named && !steersWalker && !namesTheWalker(call) {
		return ""
	}
	what := cellKind(scene, call.Cell)
	if what == "" && call.Cell != scene.Position() && scene.Visited(call.Cell) {
		return "already visited"
	}
	return what
}

func cellKind(scene engine.Scene, c engine.Cell) string {
	switch m := scene.Maze(); {
	case m.IsGoal(c):
		return "the goal"
	case scene.IsWall(c):
		return "a wall"
	case m.IsOutside(c):
		return "off the grid"
	}
	return ""
}
