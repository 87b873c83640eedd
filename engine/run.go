package engine

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
)

// A Strategy is a search. Given the same setup it must do the same things,
// since detail is recorded on a second run. Runs may be concurrent.
type Strategy interface {
	// Name returns what users call the strategy.
	Name() string
	// Task returns what the strategy is for.
	Task() Task
	// Search moves on w and returns its answer: false claims failure, nil
	// claims nothing, and anything else claims success. It must end soon
	// after ctx does. An error other than a [*Stop] counts as a [ScriptError].
	Search(ctx context.Context, w *Walk) (Value, error)
}

// Run runs a strategy on a setup that [Rules.Place] made, recording moves and turns.
func Run(ctx context.Context, s Strategy, setup Setup) *Record {
	return cutAtLap(ctx, search(ctx, s, NewWalk(setup)))
}

// RunOnce is like [Run], but if a budget stops the run it does not look for a [Lap], which takes a second run.
func RunOnce(ctx context.Context, s Strategy, setup Setup) *Record {
	return search(ctx, s, NewWalk(setup))
}

// Trace is like [Run], but records every kind of event. A run with more than
// 16 million events, or 32 for each open cell if that is more, is stopped by
// a [FixedLimit].
func Trace(ctx context.Context, s Strategy, setup Setup) *Record {
	return cutAtLap(ctx, trace(ctx, s, setup, math.MaxInt))
}

// TraceToShow is like [Trace], but of a run that a budget stops in a long chain of
// tail calls, it records only the start. That keeps an endless recursion quick to look at.
func TraceToShow(ctx context.Context, s Strategy, setup Setup) *Record {
	short := setup
	short.Limits.Chain = setup.UsualDepth()
	r := trace(ctx, s, short, math.MaxInt)
	if r.Stop == nil || r.Stop.Cause != FixedLimit || r.MaxDepth < short.Limits.Chain {
		r.Setup = setup
		return cutAtLap(ctx, r)
	}
	whole := Run(ctx, s, setup)
	switch {
	case whole.Lap != nil:
		return whole
	case whole.Stop == nil || !whole.Stop.Cause.IsLimit():
		return Trace(ctx, s, setup)
	}
	stop := *whole.Stop
	stop.Message += fmt.Sprintf("; the steps that are shown end at depth %d", r.MaxDepth)
	r.Stop, r.Cost = &stop, whole.Cost
	return r
}

// trace records at most the given number of moves and turns.
func trace(ctx context.Context, s Strategy, setup Setup, trail int) *Record {
	const bytesPerEvent = 64
	room := max(16_000_000, 32*setup.Maze.open)
	searchCtx, cancel := context.WithCancel(ctx)
	defer cancel()
	w := NewWalk(setup)
	w.tracer = newTracer(w, room, trail, cancel)
	w.limits.Memory += bytesPerEvent * int64(room)
	r := search(searchCtx, s, w)
	r.Traced = true
	if w.tracer.room == 0 {
		// The strategy ran on for a moment after the last event that was kept.
		end := r.Cursor()
		end.Seek(r.Len())
		r.board = end.board
		r.Visits = end.visits()
		r.Answer = Value{}
		r.Stop = &Stop{
			Cause: FixedLimit, Message: fmt.Sprintf("the run is too long to record: the limit is %d events", room),
		}
		r.Outcome = outcome(w, r.Stop)
	}
	return r
}

func search(ctx context.Context, s Strategy, w *Walk) *Record {
	w.ctx = ctx
	answer, stop := protect(ctx, s, w)
	output := w.Output
	if stop != nil {
		output = w.printed.String
	}
	w.cost.MaxStack = cmp.Or(w.cost.MaxStack, w.cost.MaxDepth)
	w.cost.Steps = cmp.Or(w.cost.Steps, w.cost.CallsMade)
	return &Record{
		board: w.board, log: w.log, Cost: w.cost, Visits: w.visits(),
		Strategy: s, Setup: w.setup, Outcome: outcome(w, stop), Answer: answer, Stop: stop,
		Output: output(), Seeded: w.seeded || w.setup.Random, Numbered: w.numbered,
	}
}

// protect turns every way that a search can fail into a Stop.
func protect(ctx context.Context, s Strategy, w *Walk) (answer Value, stop *Stop) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Stop:
			stop = cause
		default:
			panic(cause)
		}
	}()
	answer, err := s.Search(ctx, w)
	if err != nil && !errors.As(err, &stop) {
		stop = &Stop{Cause: ScriptError, Message: err.Error()}
	}
	return answer, stop
}

func outcome(w *Walk, stop *Stop) Outcome {
	switch {
	case w.solved != "" && (stop == nil || !w.setup.WantsAnswer):
		return w.solved
	case stop == nil:
		return Exhausted
	case stop.Cause.IsLimit() || stop.Cause == Interrupted:
		return Limit
	}
	return Error
}
