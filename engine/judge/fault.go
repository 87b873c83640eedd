// Package judge says what is wrong with a strategy, from what it does and
// never from its text.
package judge

import (
	"context"

	"github.com/mazelab/mazelab/engine"
)

// A Code names a kind of fault.
type Code string

// A Fault is something that a run shows to be wrong with its strategy.
type Fault struct {
	Code    Code
	Line    int    // in the strategy's source; 0 if unknown
	Column  int    // in bytes, from 1; 0 if unknown
	Message string // what happened and at which cell, without the line
	Hint    string // a question or advice that leads to the fix, or ""

	Cell  *engine.Cell   // the spot to point out, or nil
	Stack []engine.Frame // the calls to list, innermost first

	// Event is the index of the event, in an [engine.Trace] of the run, at which
	// the fault shows. Any index past the last event stands for the end.
	Event int
}

// A Diagnosis is what one run shows.
type Diagnosis struct {
	Faults []Fault  // the root cause first, without its echoes
	Notes  []string // what is worth knowing, but no fault
}

// Diagnose finds the faults of a run. It may run the strategy again.
func Diagnose(_ context.Context, r *engine.Record) Diagnosis {
	stop := r.Stop
	if stop == nil || stop.Cause == engine.Interrupted {
		return Diagnosis{}
	}
	code := Code(stop.Cause)
	if stop.Cause.IsLimit() {
		code = "limit"
	}
	return Diagnosis{Faults: []Fault{{
		Code: code, Line: stop.Line, Column: stop.Column, Message: stop.Message, Hint: stop.Hint,
		Cell: stop.Cell, Stack: stop.Stack, Event: 1 << 30,
	}}}
}
