package cause

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// describe adds to each suspect the values that its line had on the failing
// maze, at the last time before the run parts from that of a better script.
func (s *search) describe(ctx context.Context, suspects []Suspect, better *candidate, fault judge.Fault) {
	setup := s.probes[0].setup
	trace := engine.Trace(ctx, s.root.script, setup)
	moment := min(fault.Event, trace.Len())
	if better != s.root {
		moment = firstDifference(trace, engine.Trace(ctx, better.script, setup))
	}
	for i := range suspects {
		suspect := &suspects[i]
		if s.locate(ctx, suspect, trace, moment) && suspect.Saw == "" {
			suspect.Saw = s.values(ctx, *suspect, trace)
		}
		suspect.Message = strings.TrimSpace(suspect.Saw + " " + suspect.Kind.Question())
	}
}

// firstDifference returns the index of the first event in which two traces differ.
func firstDifference(a, b *engine.Record) int {
	for i := range min(a.Len(), b.Len()) {
		x, y := a.Event(i), b.Event(i)
		isElsewhere := x.Cell != y.Cell && x.Func == nil
		if x.Kind != y.Kind || x.Mark != y.Mark || !slices.Equal(x.Values, y.Values) || isElsewhere {
			return i
		}
	}
	return min(a.Len(), b.Len())
}

// locate finds the last arrival at a suspect's lines up to a moment, or else the first, and
// reports whether there is one. That line becomes the suspect's own, unless a fact names another.
func (s *search) locate(ctx context.Context, suspect *Suspect, trace *engine.Record, moment int) (found bool) {
	suspect.Event = moment
	lines := suspect.Lines
	if suspect.Saw != "" {
		lines = []int{suspect.Line}
	}
	for _, line := range lines {
		arrivals, _ := s.root.script.LineArrivals(ctx, trace.Setup, line) // the error is ctx's
		for _, arrival := range arrivals {
			if !found || arrival <= moment && (arrival > suspect.Event || suspect.Event > moment) {
				found, suspect.Line, suspect.Event = true, line, arrival
			}
		}
	}
	return found
}

// values tells of the call in which a suspect's line ran, and of the numbers, strings and flags that it names.
func (s *search) values(ctx context.Context, suspect Suspect, trace *engine.Record) string {
	const most = 4
	frames, _ := s.root.script.LocalsAt(ctx, trace.Setup, replay.Moment{Passed: suspect.Event, Line: suspect.Line})
	if len(frames) == 0 {
		return ""
	}
	visible := slices.Concat(frames[0], last(frames))
	slices.Reverse(visible)
	var values []string
	for _, name := range suspect.names {
		i := slices.IndexFunc(visible, func(v replay.Variable) bool { return v.Name == name })
		if i >= 0 && len(values) < most && !strings.ContainsAny(visible[i].Value[:1], "{<") {
			values = distinct(append(values, name+" = "+visible[i].Value))
		}
	}
	cursor := trace.Cursor()
	cursor.Seek(suspect.Event)
	call := s.callAt(cursor.Stack())
	switch had := strings.Join(values, ", "); {
	case call != "" && had != "":
		return fmt.Sprintf("In %s, it had %s.", call, had)
	case call != "":
		return fmt.Sprintf("It ran in %s.", call)
	case had != "":
		return fmt.Sprintf("It had %s.", had)
	}
	return ""
}

// callAt shows the innermost call of a stack of the failing run, if that run was followed so far.
func (s *search) callAt(stack []int) string {
	run := s.root.observed.shown
	if run == nil || len(stack) == 0 {
		return ""
	}
	for _, c := range run.Calls[1:] {
		if c.Event == last(stack) {
			return c.String()
		}
	}
	return ""
}
