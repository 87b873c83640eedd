package replay

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// resolve returns the hits of a breakpoint at which its condition holds.
func (r *Replay) resolve(ctx context.Context, b Breakpoint) (Hits, error) {
	moments, err := r.hits(ctx, b)
	if err != nil || b.If == "" {
		return Hits{Breakpoint: b, Moments: moments}, err
	}
	matches, err := r.where(ctx, b.If, moments)
	if err != nil {
		return Hits{Breakpoint: b, problem: fmt.Sprintf("Its condition does not work: %v.", err)}, err
	}
	h := Hits{Breakpoint: b, Moments: matches.Moments}
	if matches.Failure != nil {
		h.problem = fmt.Sprintf("The condition failed %d times in %d, which counts as false: %v.",
			matches.Failures, matches.Tried, matches.Failure)
	}
	return h, nil
}

func (r *Replay) where(ctx context.Context, text string, hits []Moment) (Matches, error) {
	strategy := r.Record.Strategy
	if _, ok := strategy.(Inspector); !ok {
		return Matches{}, fmt.Errorf("%s is written in Go, so its breakpoints take no condition: use a script",
			strategy.Name())
	}
	if r.Evaluator == nil {
		return Matches{}, errors.New("conditions work only at the prompt")
	}
	c := Condition{Text: text, Among: hits}
	if len(hits) > 0 && hits[0].Line != 0 {
		c = Condition{Text: text, Line: hits[0].Line}
	}
	return r.Evaluator.Where(ctx, r.Record, c)
}

// hits returns the moments at which the run gets to a breakpoint, in order.
func (r *Replay) hits(ctx context.Context, b Breakpoint) ([]Moment, error) {
	switch {
	case b.Line != 0:
		return r.lineHits(ctx, b.Line)
	case b.Function == "":
		return r.cellHits(b.Cell)
	}
	if calls := r.find(engine.Call, func(e engine.Event) bool { return e.Func.Name == b.Function }); calls != nil {
		return calls, nil
	}
	return nil, fmt.Errorf("this run calls no function of its own named %q: "+
		"give another name, a line such as 12, or a cell such as 3,9", b.Function)
}

func (r *Replay) find(kind engine.EventKind, wanted func(engine.Event) bool) []Moment {
	var moments []Moment
	for i, e := range r.Record.Events(kind) {
		if wanted(e) {
			moments = append(moments, After(i))
		}
	}
	return moments
}

// cellHits returns the moves to a cell. If the walker never goes there, as to
// a wall, it returns the calls about the cell, or failing those its marks or its labels.
func (r *Replay) cellHits(c engine.Cell) ([]Moment, error) {
	for _, kind := range []engine.EventKind{engine.Move, engine.Call, engine.Mark, engine.Label} {
		if hits := r.find(kind, func(e engine.Event) bool { return e.Cell == c }); hits != nil {
			return hits, nil
		}
	}
	if rows, cols := r.Record.Maze().Size(); r.Record.Maze().IsOutside(c) {
		return nil, fmt.Errorf("%v is off the grid: rows run from 0 to %d and columns from 0 to %d", c, rows-1, cols-1)
	}
	return nil, nil
}

// lineHits returns the arrivals at a line or, if a function begins there, its calls.
func (r *Replay) lineHits(ctx context.Context, line int) ([]Moment, error) {
	script, ok := r.Record.Strategy.(Inspector)
	if !ok {
		return nil, fmt.Errorf("%s is written in Go and has no lines to stop at: break on a cell, such as 3,9",
			r.Record.Strategy.Name())
	}
	lines := strings.Split(strings.TrimRight(script.Source(), "\n"), "\n")
	if line > len(lines) {
		return nil, fmt.Errorf("there is no line %d: %s ends at line %d", line, r.Record.Strategy.Name(), len(lines))
	}
	if calls := r.find(engine.Call, func(e engine.Event) bool { return e.Func.Line == line }); calls != nil {
		return calls, nil
	}
	visits, err := script.LineArrivals(ctx, r.Record.Setup, line)
	var hits []Moment
	for _, next := range visits {
		if next < r.Record.Len() || next == r.Record.Len() && r.Record.Lap == nil { // a lap's record is cut short
			hits = append(hits, Moment{Passed: next, Line: line})
		}
	}
	if code := strings.TrimSpace(lines[line-1]); err == nil && hits == nil && hasNoStatement(code) {
		return nil, fmt.Errorf("line %d has nothing to run: pick a line with a statement on it", line)
	}
	return hits, err
}

func hasNoStatement(code string) bool {
	return code == "" || code == "end" || code == "else" || strings.HasPrefix(code, "--")
}
