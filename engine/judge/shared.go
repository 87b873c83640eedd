package judge

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Localizer is a strategy that can be tried with some of its variables made
// local. Only a Localizer can get a [SharedVariable] fault.
type Localizer interface {
	// SharedVariables returns the names that a function sets and then reads
	// without declaring them, each with the first line that does so.
	SharedVariables() map[string]int
	// WithLocals returns the strategy with those names local to such functions.
	WithLocals(names []string) engine.Strategy
}

// sharedVariable returns the cause of a symptom that goes away when some
// variables are made local, or nil.
func (d *diagnoser) sharedVariable(symptom *Fault) *Fault {
	script, ok := d.Strategy.(Localizer)
	if !ok || d.MaxDepth < 2 {
		return nil
	}
	lines := script.SharedVariables()
	names := slices.SortedFunc(maps.Keys(lines), func(a, b string) int {
		return cmp.Or(lines[a]-lines[b], cmp.Compare(a, b))
	})
	fix := smallestFix(names, func(some []string) bool { return d.isFixedBy(script.WithLocals(some)) })
	if fix == nil {
		return nil
	}
	are, them := "is", "it"
	if len(fix) > 1 {
		are, them = "are", "them"
	}
	f := &Fault{
		Code: SharedVariable, Line: lines[fix[0]], Cell: symptom.Cell, Event: symptom.Event, Option: symptom.Option,
		Message: fmt.Sprintf("%s %s shared by all the calls, so an inner call changes %s while an outer one still "+
			"needs %[3]s. As a result, %s",
			plaintext.List(fix, "and"), are, them, symptom.Message),
		Hint: fmt.Sprintf("The fault goes away when each call has its own %s. Which word, "+
			"where a variable is first set, makes it local to one call?", plaintext.List(fix, "and")),
	}
	rest := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(fix, name) })
	if len(rest) > 0 {
		others := plaintext.List(rest[:min(len(rest), mostNames)], "and")
		f.Hint += fmt.Sprintf(" Then look at %s, shared in the same way.", others)
	}
	return f
}

// mostNames is how many shared variables are tried.
const mostNames = 12

// smallestFix returns names of which none can be spared, and which together
// fix a fault, or nil. It starts from all of them, or else from all but one,
// or else from one alone.
func smallestFix(names []string, fixes func([]string) bool) []string {
	names = names[:min(len(names), mostNames)]
	without := func(names []string, i int) []string { return slices.Delete(slices.Clone(names), i, i+1) }
	tries := [][]string{names}
	for i := range names {
		if len(names) > 2 {
			tries = append(tries, without(names, i))
		}
		if len(names) > 1 {
			tries = append(tries, names[i:i+1])
		}
	}
	found := slices.IndexFunc(tries, func(some []string) bool { return len(some) > 0 && fixes(some) })
	if found < 0 {
		return nil
	}
	fix := tries[found]
	for i := len(fix) - 1; i >= 0 && len(fix) > 1; i-- {
		if fewer := without(fix, i); fixes(fewer) {
			fix = fewer
		}
	}
	return fix
}

// isFixedBy reports whether a variant of the strategy does this run without a
// fault. It must also keep what worked on a few other mazes, or making a
// "found" flag local would fix every false claim.
func (d *diagnoser) isFixedBy(variant engine.Strategy) bool {
	const probes = 8
	if _, ok := runsClean(d.ctx, variant, d.Setup); !ok {
		return false
	}
	if d.Setup.WantsAnswer {
		return true
	}
	source := mazeSource{rules: d.Setup.Rules, families: []Family{NoLoops, Loops}}
	source.rules.Exam = nil
	for i := range probes {
		setup := must(source.setup(d.ctx, i))
		before, worked := runsClean(d.ctx, d.Strategy, setup)
		if !worked {
			continue
		}
		if after, works := runsClean(d.ctx, variant, setup); !works || after.IsTrue() != before.IsTrue() {
			return false
		}
	}
	return true
}

// runsClean runs a strategy briefly, and returns its answer and whether it showed no symptom.
func runsClean(ctx context.Context, s engine.Strategy, setup engine.Setup) (engine.Value, bool) {
	r := engine.Run(ctx, s, brief(setup))
	return r.Answer, verify(ctx, r, nil).isRight()
}
