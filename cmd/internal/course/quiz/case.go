package quiz

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Case is a run that questions are about.
type Case struct {
	trace
	Script, Given string // as in a [Question]

	isChanged bool  // whether the script's inputs are not those that it was written with
	recursive []int // the lines that define its recursive functions
	rewrites  []rewrite
}

// A trace is a replay with a list of its calls.
type trace struct {
	*replay.Replay
	calls []call
}

// A rewrite is the run as it would be if a misconception were true.
type rewrite struct {
	trace
	Misconception
}

// A call is one of a run's. The whole run is one too, with no name.
type call struct {
	replay.Call
	index int // of its event
	nth   int // among those of its name, from 1
}

func newCase(ctx context.Context, original *bindings.Script, run *engine.Record) *Case {
	script := run.Strategy.(*bindings.Script)
	c := &Case{
		trace:  newTrace(engine.Trace(ctx, script, run.Setup)),
		Script: bindings.WithoutComments(script.Source()), isChanged: script != original,
	}
	c.Given = c.given(bindings.WithoutComments(original.Source()))
	for _, k := range c.calls {
		if k.Recursive {
			c.recursive = append(c.recursive, k.Func.Line)
		}
	}
	add := func(m Misconception, script *bindings.Script) {
		setup := withLowLimits(run.Setup)
		setup.Limits.Steps *= 4 // for the statements that it has gained
		if rec := engine.Trace(ctx, script, setup); rec.Stop == nil {
			c.rewrites = append(c.rewrites, rewrite{newTrace(rec), m})
		}
	}
	add(NothingAfterCall, script.WithNothingAfterCalls(c.recursive))
	add(SharedVariables, script.WithOneFrame(c.recursive))
	return c
}

// given tells what the maze and the original script do not show.
func (c *Case) given(original string) string {
	var facts []string
	before := strings.Split(original, "\n")
	for i, line := range strings.Split(c.Script, "\n") {
		if line != before[i] {
			facts = append(facts, fmt.Sprintf("Line %d is changed to: %s", i+1, strings.TrimSpace(line)))
		}
	}
	if c.Turns() {
		facts = append(facts, "The walker starts facing "+engine.Direction(c.Record.Setup.Angle)+".")
	}
	m := c.Record.Maze()
	start, goal := m.Markers()
	if start != nil && goal != nil && *start == *goal {
		facts = append(facts, fmt.Sprintf("G and H are both on %v.", *start))
	}
	for _, cell := range []*engine.Cell{start, goal} {
		if cell != nil && m.Tile(*cell) != ' ' {
			facts = append(facts, fmt.Sprintf("The tile on %v is %c.", *cell, m.Tile(*cell)))
		}
	}
	if input := m.Input(); !input.IsNil() {
		facts = append(facts, fmt.Sprintf("The input is %v.", input))
	}
	return strings.Join(facts, "\n")
}

// subjects returns the calls to ask about: those of the recursive functions, or else all.
func (c *Case) subjects() []call {
	return slices.DeleteFunc(slices.Clone(c.calls), func(k call) bool {
		return k.Result == "" || c.recursive != nil && !slices.Contains(c.recursive, k.Func.Line)
	})
}

func newTrace(rec *engine.Record) trace {
	t, seen := trace{Replay: replay.New(rec)}, map[string]int{}
	for i := range rec.Events(engine.Call) {
		k := t.Call(i)
		seen[k.Name]++
		t.calls = append(t.calls, call{k, i, seen[k.Name]})
	}
	return t
}

func (t trace) whole() call {
	k := call{index: -1}
	k.Match, k.Result = t.Record.Len(), nothing
	if !t.Record.Answer.IsNil() {
		k.Result = t.Record.Answer.String()
	}
	return k
}

func (k call) isWhole() bool { return k.index < 0 }

// find returns the nth call of a name, if that returns. For "" it returns the whole run.
func (t trace) find(name string, nth int) (call, bool) {
	for _, k := range t.calls {
		if k.Name == name && k.nth == nth {
			return k, k.Result != ""
		}
	}
	return t.whole(), name == ""
}

// phrase names a call so that it can be told from any others like it.
func (t trace) phrase(k call) string {
	if !slices.ContainsFunc(t.calls, func(other call) bool { return other.Name == k.Name && other.nth > 1 }) {
		return "the call " + k.Name
	}
	suffix := "th"
	if last := k.nth % 10; last >= 1 && last <= 3 && k.nth/10 != 1 {
		suffix = [...]string{"st", "nd", "rd"}[last-1]
	}
	return fmt.Sprintf("the %d%s call of %s", k.nth, suffix, k.Name)
}

// between returns the calls that begin after one event, and before another.
func (t trace) between(first, end int) []call {
	return slices.DeleteFunc(slices.Clone(t.calls), func(k call) bool { return k.index <= first || k.index >= end })
}

// firstBaseCase returns the first recursive call to return while k is open.
func (t trace) firstBaseCase(k call) (call, bool) {
	returned := slices.DeleteFunc(t.between(k.index, k.Match), func(inner call) bool {
		return !inner.Recursive || inner.Match >= k.Match
	})
	if len(returned) == 0 {
		return call{}, false
	}
	return slices.MinFunc(returned, func(a, b call) int { return a.Match - b.Match }), true
}

// frames returns those that are open just after an event, from the main chunk on.
func (t trace) frames(event int) (frames []replay.Frame) {
	t.Seek(replay.After(event))
	for depth := range t.Depth() + 1 {
		frames = append(frames, t.Frame(depth))
	}
	return frames
}

// parting returns the first event of a call that its twin in another trace does not have.
func (t trace) parting(k call, other trace, twin call) int {
	i, j := k.index+1, twin.index+1
	for ; i < k.Match && j < twin.Match; i, j = i+1, j+1 {
		a, b := t.Record.Event(i), other.Record.Event(j)
		if a.Kind != b.Kind || a.Line != b.Line || a.Cell != b.Cell || a.Text != b.Text || a.Mark != b.Mark ||
			!slices.Equal(a.Values, b.Values) {
			break
		}
	}
	return i
}

// Map draws the maze with its marks, as they are before an event. G and H hide any mark, as in a run's report.
func (t trace) Map(event int) string {
	scene, m := t.Record.Cursor(), t.Record.Maze()
	scene.Seek(event)
	var lines []string
	for r, row := range m.Rows() {
		for c, char := range row {
			switch cell := (engine.Cell{Row: r, Col: c}); {
			case scene.IsWall(cell):
				row[c] = '#'
			case char == 'G' || char == 'H':
			case scene.MarkAt(cell) != ' ' || char == '#':
				row[c] = scene.MarkAt(cell)
			}
		}
		lines = append(lines, string(row))
	}
	return strings.Join(lines, "\n")
}
