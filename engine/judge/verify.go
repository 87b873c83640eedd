package judge

import (
	"context"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// A symptom is the coarse way in which one run is wrong. Finding it is cheap,
// so it is what hunting and shrinking go by. A broken rule, an error and a
// fault of [Options.Require] are the symptoms of the same names as their codes.
type symptom string

const (
	sound       symptom = ""
	slow        symptom = "slow"        // it is right, after far too many visits
	superlinear symptom = "superlinear" // it is right, but its work grows faster than the maze
	overBudget  symptom = "over budget" // it was stopped, and may have been getting somewhere
	circling    symptom = "circling"    // it was stopped while going round
	idle        symptom = "idle"        // it did nothing at all
	unreported  symptom = "unreported"  // it arrived, and did not say so
	wrongWay    symptom = "wrong way"   // it left by its entrance
	badArrows   symptom = "bad arrows"  // it arrived, and its arrows lead elsewhere
	gaveUp      symptom = "gave up"     // it ended without arriving, though there is a way
	unearned    symptom = "unearned"    // the same, and it claimed success
	impossible  symptom = "impossible"  // it claimed success where there is no way
	incorrect   symptom = "incorrect"   // its task objects to the result
	different   symptom = "different"   // it does not do what the other strategy does
)

// isUnfinished reports whether a budget ended the run.
func (s symptom) isUnfinished() bool { return s == overBudget || s == circling }

// isSlow reports whether the run is right, and should have taken less.
func (s symptom) isSlow() bool { return s == slow || s == superlinear }

// isEcho reports whether another maze may show the same slip more plainly. Any
// slip can spoil the arrows, and a claim that is made on every maze looks like a
// missing last step where the goal is near.
func (s symptom) isEcho() bool { return s == badArrows || s == unearned }

// A finding is what [verify] makes of a run.
type finding struct {
	symptom   symptom
	notes     []string // if it is sound, or only slow
	objection string   // if it is incorrect
	err       error    // why it cannot be judged
}

// isRight reports whether the run is right, however slow.
func (f finding) isRight() bool { return f.err == nil && (f.symptom == sound || f.symptom.isSlow()) }

// verify judges a run by its rules, and then by its task's exam.
func verify(ctx context.Context, r *engine.Record, memo *Memo) (f finding) {
	if f.symptom, f.notes = verifyByRules(ctx, r); r.Setup.Exam == nil || !f.isRight() && f.symptom != idle {
		return f
	}
	switch objection, err := examine(ctx, r, memo); {
	case err != nil && f.symptom != idle:
		return finding{err: err}
	case objection != "" && f.symptom != idle:
		return finding{symptom: incorrect, objection: objection}
	case objection == "" && err == nil && r.Setup.WantsAnswer:
		f.symptom = sound // even if it was idle, for nil is the answer
	}
	return f
}

func verifyByRules(ctx context.Context, r *engine.Record) (symptom, []string) {
	switch {
	case r.Stop != nil:
		return stopSymptom(r), nil
	case r.Setup.WantsAnswer && isIdle(r):
		return idle, nil
	case r.Setup.WantsAnswer:
		return sound, nil
	case r.Outcome.Solved():
		return verifySolved(ctx, r)
	}
	switch hasWay := routeOut(r) != nil; {
	case hasWay && isIdle(r):
		return idle, nil
	case hasWay && r.Answer.IsTrue():
		return unearned, nil
	case hasWay:
		return gaveUp, nil
	case r.Answer.IsTrue():
		return impossible, nil
	}
	return pace(r), nil
}

func verifySolved(ctx context.Context, r *engine.Record) (_ symptom, notes []string) {
	late := searchedOn(r)
	if claimsFailure(r.Answer) || late && r.Answer.IsNil() && !succeededSilently(ctx, r) {
		return unreported, nil
	}
	if r.Answer.IsNil() {
		notes = append(notes, NoAnswerNote)
	}
	if late {
		notes = append(notes, SearchesOnNote+prize(r))
	}
	switch {
	case r.Setup.MayExit && missedExit(r) != nil:
		return wrongWay, notes
	case r.Setup.MayExit || drawsPath(r):
	case drawsArrows(r):
		return badArrows, nil
	default:
		notes = append(notes, NoPathNote)
	}
	return pace(r), notes
}

func stopSymptom(r *engine.Record) symptom {
	const longestLap = 64 // visits for each cell. A longer one is a search that meets one big dead end thrice
	switch cause := r.Stop.Cause; {
	case !cause.IsLimit():
		return symptom(cause)
	case cause == engine.DepthLimit, cause == engine.FixedLimit, r.Lap != nil && r.Visits <= longestLap*r.Maze().OpenCells():
		return circling
	}
	return overBudget
}

// pace returns the symptom of a run that is right.
func pace(r *engine.Record) symptom {
	if isSearch(r.Setup.Rules) && r.Visits > mostVisits(r.Maze()) {
		return slow
	}
	return sound
}

// isSearch reports whether a task is to find the goal, so that no cell is worth a second try.
func isSearch(rules engine.Rules) bool { return !rules.WantsAnswer && !rules.MayExit }

// isIdle reports whether a script only defined its functions.
func isIdle(r *engine.Record) bool {
	return r.Answer.IsNil() && r.Visits <= 1 && r.MaxDepth == 0 && (r.Output == "" && r.Len() == 0 && !r.Setup.MayBuild || !r.Setup.WantsAnswer)
}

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
		end, ok := result(t, call)
		return ok && end.Values.First().IsTrue() && t.Event(call).Match > done && !end.Recursive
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

// prize returns what the messages call the place that solves the task.
func prize(r *engine.Record) string {
	if _, ok := r.Maze().Goal(); ok && r.Outcome != engine.Exited {
		return "H"
	}
	return "the exit"
}
