package judge

import (
	"context"

	"github.com/mazelab/mazelab/engine"
)

// A symptom is the coarse way in which one run is wrong. Finding it is cheap,
// so it is what hunting and shrinking go by. A broken rule, an error and a
// fault of [Options.Require] are the symptoms of the same names as their codes.
type symptom string

const (
	noSymptom   symptom = ""
	slow        symptom = "slow"        // it is right, after far too many visits
	superlinear symptom = "superlinear" // it is right, but its work grows faster than the maze
	overBudget  symptom = "over budget" // it was stopped, and may have been getting somewhere
	circling    symptom = "circling"    // it was stopped while going round
	idle        symptom = "idle"        // it did nothing at all
	printing    symptom = "printing"    // it printed a report, and never moved
	unreported  symptom = "unreported"  // it arrived, and did not say so
	wrongWay    symptom = "wrong way"   // it left by its entrance
	badArrows   symptom = "bad arrows"  // it arrived, and its arrows lead elsewhere
	gaveUp      symptom = "gave up"     // it ended without arriving, though there is a way
	unjustified symptom = "unjustified" // the same, and it claimed success
	impossible  symptom = "impossible"  // it claimed success where there is no way
	incorrect   symptom = "incorrect"   // its task objects to the result
	different   symptom = "different"   // it does not do what the other strategy does
)

// isUnfinished reports whether a budget ended the run.
func (s symptom) isUnfinished() bool { return s == overBudget || s == circling }

// isSlow reports whether the run is right, and should have taken less.
func (s symptom) isSlow() bool { return s == slow || s == superlinear }

// isIndirect reports whether another maze may show the same mistake more plainly.
// Any mistake can spoil the arrows, and a claim that is made on every maze looks
// like a missing last step where the goal is near.
func (s symptom) isIndirect() bool { return s == badArrows || s == unjustified }

// An assessment is what a criterion makes of a run.
type assessment struct {
	symptom symptom
	notes   []Note                   // if it is right
	explain func(*diagnoser) []Fault // if it has a symptom; this is what takes time
	err     error                    // why it cannot be judged
}

// isRight reports whether the run is right, however slow.
func (f assessment) isRight() bool {
	return f.err == nil && (f.symptom == noSymptom || f.symptom.isSlow())
}

// found returns the assessment of a symptom that describe can explain, unless a shared variable does.
func found(s symptom, describe func(*diagnoser) *Fault) assessment {
	return assessment{symptom: s, explain: func(d *diagnoser) []Fault {
		f := describe(d)
		if cause := d.sharedVariable(f); cause != nil {
			f = cause
		}
		return []Fault{*f}
	}}
}

// foundFault returns the assessment of a fault that needs no further explaining.
func foundFault(s symptom, f Fault) assessment {
	return assessment{symptom: s, explain: func(*diagnoser) []Fault { return []Fault{f} }}
}

// A criterion is one demand that a task makes of a run.
type criterion func(context.Context, *engine.Record, *Memo) assessment

// criteriaOf returns all that a task demands. A task file's code is one criterion,
// and arriving at the goal or an exit is another, so a task may have either or both.
func criteriaOf(rules engine.Rules) []criterion {
	if rules.WantsAnswer {
		return []criterion{ends, answers}
	}
	return []criterion{ends, arrives, satisfiesExam}
}

// verify judges a run by its task's criteria, up to the first that it does not meet.
func verify(ctx context.Context, r *engine.Record, memo *Memo) (all assessment) {
	for _, meets := range criteriaOf(r.Setup.Rules) {
		f := meets(ctx, r, memo)
		if !f.isRight() {
			return f
		}
		if f.symptom != noSymptom || f.notes != nil {
			all = f
		}
	}
	return all
}

// ends demands that the strategy returns.
func ends(_ context.Context, r *engine.Record, _ *Memo) assessment {
	const longestLap = 64 // visits for each cell. A longer one is a search that meets one big dead end thrice
	if r.Stop == nil {
		return assessment{}
	}
	s, cause := overBudget, r.Stop.Cause
	isLapping := r.Lap != nil && r.Visits <= longestLap*r.Maze().OpenCells()
	if !cause.IsLimit() {
		s = symptom(cause)
	} else if pilesUpCalls(r) || isLapping {
		s = circling
	}
	return found(s, (*diagnoser).stopped)
}

// answers demands a right answer. A script that does nothing has one only if nil is that.
func answers(ctx context.Context, r *engine.Record, memo *Memo) assessment {
	f := satisfiesExam(ctx, r, memo)
	if isIdle(r) && (r.Setup.JudgesNothing() || !f.isRight()) {
		return found(idle, (*diagnoser).neverBegan)
	}
	return f
}

// isIdle reports whether a script only defined its functions.
func isIdle(r *engine.Record) bool {
	leftNothing := r.Output == "" && !r.Setup.MayBuild && onlyShows(r)
	return r.Answer.IsNil() && r.Visits <= 1 && r.MaxDepth == 0 && (leftNothing || !r.Setup.WantsAnswer)
}

// onlyShows reports whether a record has no events but those that are only for the views.
func onlyShows(r *engine.Record) bool {
	for i := range r.Len() {
		if kind := r.Kind(i); kind != engine.Label && kind != engine.Iteration {
			return false
		}
	}
	return true
}
