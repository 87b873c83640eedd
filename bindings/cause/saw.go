package cause

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// describe adds to each suspect the values that its line had on the failing
// maze, at the last time before the run parts from that of a better script.
func (s *search) describe(ctx context.Context, suspects []Suspect, better *candidate, fault judge.Fault) {
	setup := s.probes[0].setup
	trace := engine.Trace(ctx, s.original, setup)
	moment := min(fault.Event, trace.Len())
	if better != s.root {
		moment = parting(trace, engine.Trace(ctx, better.script, setup))
	}
	for i := range suspects {
		suspect := &suspects[i]
		s.observe(ctx, suspect, trace, moment)
		sentences := slices.DeleteFunc([]string{suspect.Evidence, suspect.Saw, suspect.Question}, func(text string) bool { return text == "" })
		suspect.Message = strings.Join(sentences, " ")
	}
}

// parting returns the index of the first event in which two traces differ.
func parting(a, b *engine.Record) int {
	for i := range min(a.Len(), b.Len()) {
		x, y := a.Event(i), b.Event(i)
		if x.Kind != y.Kind || x.Mark != y.Mark || !slices.Equal(x.Values, y.Values) || x.Cell != y.Cell && x.Func == nil {
			return i
		}
	}
	return min(a.Len(), b.Len())
}

// observe looks at a suspect's lines at their last arrival up to a moment, or else at their first.
// The line that it finds becomes the suspect's own.
func (s *search) observe(ctx context.Context, suspect *Suspect, trace *engine.Record, moment int) {
	suspect.Event = moment
	found := false
	for _, line := range suspect.Lines {
		arrivals, _ := s.original.LineArrivals(ctx, trace.Setup, line) // the error is ctx's
		for _, arrival := range arrivals {
			if !found || arrival <= moment && (arrival > suspect.Event || suspect.Event > moment) {
				found, suspect.Line, suspect.Event = true, line, arrival
			}
		}
	}
	if !found {
		return
	}
	frames, _ := s.original.LocalsAt(ctx, trace.Setup, replay.Moment{Passed: suspect.Event, Line: suspect.Line})
	values := valuesOn(strings.Split(s.original.Source(), "\n")[suspect.Line-1], frames)
	cursor := trace.Cursor()
	cursor.Seek(suspect.Event)
	switch stack := cursor.Stack(); {
	case len(stack) > 0 && values != "":
		suspect.Saw = fmt.Sprintf("In %s, it had %s.", trace.Event(stack[len(stack)-1]).Signature(), values)
	case len(stack) > 0:
		suspect.Saw = fmt.Sprintf("It ran in %s.", trace.Event(stack[len(stack)-1]).Signature())
	case values != "":
		suspect.Saw = fmt.Sprintf("It had %s.", values)
	}
}

// valuesOn lists the variables that a line names, of the innermost call and of the main chunk.
func valuesOn(line string, frames [][]replay.Variable) string {
	const most = 5
	if len(frames) == 0 {
		return ""
	}
	visible := slices.Concat(frames[0], frames[len(frames)-1])
	slices.Reverse(visible)
	var values []string
	for token := range syntax.Tokens(line) {
		name := token.Text
		i := slices.IndexFunc(visible, func(v replay.Variable) bool { return v.Name == name })
		if i >= 0 && visible[i].Value != "<function>" && len(values) < most && !slices.Contains(values, name+" = "+visible[i].Value) {
			values = append(values, name+" = "+visible[i].Value)
		}
	}
	return strings.Join(values, ", ")
}
