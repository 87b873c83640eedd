package judge

import (
	"context"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// This file is the criterion of the tasks find and escape.

// arrives demands that the walker gets to the goal or an exit if there is a way,
// and that the strategy claims nothing untrue.
func arrives(ctx context.Context, r *engine.Record, _ *Memo) assessment {
	if r.Outcome.Solved() {
		return arrived(ctx, r)
	}
	switch hasWay := routeOut(r) != nil; {
	case hasWay && printingTask(r) != "":
		return foundFault(printing, onlyPrints(r))
	case hasWay && isIdle(r):
		return found(idle, (*diagnoser).neverBegan)
	case hasWay && r.Answer.IsTrue():
		return found(unjustified, (*diagnoser).unsolved)
	case hasWay:
		return found(gaveUp, (*diagnoser).unsolved)
	case r.Answer.IsTrue():
		return found(impossible, (*diagnoser).unsolved)
	}
	return countVisits(r)
}

func arrived(ctx context.Context, r *engine.Record) assessment {
	late := searchedOn(r)
	if claimsFailure(r.Answer) || late && r.Answer.IsNil() && !succeededSilently(ctx, r) {
		return found(unreported, (*diagnoser).unreported)
	}
	f := countVisits(r)
	note := func(code Code, message string) { f.notes = append(f.notes, Note{Code: code, Message: message}) }
	if r.Setup.MayExit && missedExit(r) != nil {
		f = found(wrongWay, (*diagnoser).wrongExit)
	}
	if r.Answer.IsNil() {
		note(NoAnswer, "the script returns nothing, so it does not say whether it succeeded")
	}
	if late {
		note(SearchesOn, "the search goes on to new cells after it has reached "+goalName(r))
	}
	switch {
	case r.Setup.MayExit || drawsPath(r):
	case drawsArrows(r):
		return found(badArrows, (*diagnoser).brokenPath)
	default:
		note(NoPath, "the script draws no path from G to H with arrows or *")
	}
	return f
}

// countVisits returns the assessment of a run that is right.
func countVisits(r *engine.Record) assessment {
	if isSearch(r.Setup.Rules) && r.Visits > mostVisits(r.Maze()) {
		return found(slow, (*diagnoser).repeatsWork)
	}
	return assessment{}
}

// isSearch reports whether a task is to find the goal, so that no cell is worth a second try.
func isSearch(rules engine.Rules) bool { return !rules.WantsAnswer && !rules.MayExit }

// claimsFailure reports whether an answer is false, and not merely nil.
func claimsFailure(answer engine.Value) bool { return answer == engine.Bool(false) }

// arrival returns the index of the move that solved the task.
func arrival(r *engine.Record) int {
	i, _ := r.Arrival()
	return i
}

// searchedOn reports whether the walker went to new cells after it had solved
// the task, and stayed away. Walking back the way it came is not searching.
func searchedOn(r *engine.Record) bool {
	return !r.Solves(r.Position()) && nextNewCell(r, arrival(r)) < r.Len()
}

// succeededSilently reports whether a call that spans the rest of the search
// returned success, which a script may print and not return. Only the calls can
// tell, so this is the one question for which verify makes a second run.
func succeededSilently(ctx context.Context, t *engine.Record) bool {
	if !t.Traced {
		t = engine.Trace(ctx, t.Strategy, t.Setup)
	}
	done := lastMove(t)
	return slices.ContainsFunc(stackAt(t, arrival(t)), func(call int) bool {
		results, _ := t.Results(call)
		return results.First().IsTrue() && t.End(call) > done && !t.Event(call).Recursive
	})
}

// missedExit returns another opening that was in reach of a walker which left
// by its entrance, or nil.
func missedExit(r *engine.Record) *engine.Cell {
	start, _ := r.Maze().Start()
	if r.Outcome != engine.Exited || !touches(start, r.Position()) {
		return nil
	}
	return otherExit(r.Maze(), start)
}

// goalName returns what the messages call the place that solves the task.
func goalName(r *engine.Record) string {
	if _, ok := r.Maze().Goal(); ok && r.Outcome != engine.Exited {
		return "H"
	}
	return "the exit"
}
