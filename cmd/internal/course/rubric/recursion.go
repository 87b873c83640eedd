package rubric

import (
	"context"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/config"
	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file judges how a script that is right comes by its answers, from their data flow.

// readRecursion reads the key recursion, which is true, false, a form or a list of forms.
func (p *Part) readRecursion(t config.Table) {
	const key = "recursion"
	if wanted, isFlag := t.Values[key].(bool); isFlag {
		p.recursion = &wanted
		return
	}
	if !t.Has(key) {
		return
	}
	p.recursion = new(true)
	switch t.Values[key].(type) {
	case string, []any:
	default:
		t.Refuse(key, `%s must be true, false, a form such as "tail", or a list of forms`, key)
	}
	for _, name := range t.Texts(key) {
		if !slices.Contains(flow.AllForms(), flow.Form(name)) {
			t.Refuse(key, "%s cannot be %q: %s", key, name, plaintext.Suggest(name, flow.AllForms()))
		}
		p.forms = append(p.forms, flow.Form(name))
	}
	if slices.Contains(p.forms, flow.Linear) && slices.Contains(p.forms, flow.Tree) {
		t.Refuse(key, "no recursion is both linear and tree: leave one of them out")
	}
}

// formDemands say what each form asks of a script. Each follows "it must".
var formDemands = map[flow.Form]string{
	flow.Linear:       "make at most one recursive call in each call",
	flow.Tree:         "make two or more recursive calls in some call",
	flow.Tail:         "make every recursive call a tail call, as in return f(x)",
	flow.Mutual:       "have two or more functions that call each other",
	flow.Accumulator:  "carry the result so far in a parameter, and return that from a base case",
	flow.Undo:         "have a call take back its own change to a mark or a shared table before it returns",
	flow.Memo:         "store each call's result, and use the stored one when it is needed again",
	flow.Continuation: "give the recursive call a new function that does the rest of the work",
	flow.Generator:    "yield from inside the recursion",
}

// judgeStyle takes the verdict of a check that passed, and fails it if the script
// breaks the part's rules on recursion or counters. It looks at a few cases first,
// and fails no script before it has looked at many.
func (p *Part) judgeStyle(
	ctx context.Context, script *bindings.Script, opts judge.Options, v judge.Verdict,
) judge.Verdict {
	const few, many = 24_000, 400_000 // steps
	if p.recursion == nil && !p.noCounter || len(v.Cases) == 0 || p.styleFault(script.Flows(ctx, v.Cases, few)) == nil {
		return v
	}
	cases := v.Cases
	if p.needsRecursion() {
		cases = withMoreCases(ctx, script, opts, cases)
	}
	flows := script.Flows(ctx, cases, many)
	fault := p.styleFault(flows)
	if fault == nil || fault.Code == NoRecursion && recursesUnseen(flows, cases) {
		return v
	}
	return judge.Verdict{Mazes: v.Mazes, Faults: []judge.Fault{*fault}}
}

// withMoreCases adds larger cases if a script's calls are shallow on all of a part's few generated
// ones. Those may be too small for a recursion that halves its problem to show.
func withMoreCases(ctx context.Context, script *bindings.Script, opts judge.Options, cases []judge.Case) []judge.Case {
	const enough = 200
	deepest := slices.MaxFunc(cases, func(a, b judge.Case) int { return a.Depth - b.Depth }).Depth
	if opts.Setups != nil || opts.Mazes == 0 || opts.Mazes >= enough || deepest < 2 || deepest > 2*flow.MinDepth {
		return cases
	}
	opts.Mazes = enough
	more, _ := judge.Hunt(ctx, script, opts) // which has no cases if it fails
	return slices.Concat(cases, more.Cases)
}

// recursesUnseen reports whether every run is too long to follow to its end,
// and one goes deeper than helpers alone would take it.
func recursesUnseen(flows []*flow.Flow, cases []judge.Case) bool {
	const deep = 16
	return !slices.ContainsFunc(flows, (*flow.Flow).IsWhole) &&
		slices.ContainsFunc(cases, func(c judge.Case) bool { return c.Depth > deep })
}

// styleFault returns the first rule that some runs break, or nil.
func (p *Part) styleFault(flows []*flow.Flow) *judge.Fault {
	slice := flow.SliceOf(flows, p.outputs())
	if name, line := slice.Counter(); p.noCounter && line != 0 {
		return &judge.Fault{
			Code: UsesCounter, Line: line,
			Message: fmt.Sprintf("it works, but it counts in %s, which all the calls share", name),
			Hint:    "Let each call return its own total, made of what its inner calls return.",
		}
	}
	recursions := slice.Recursions()
	switch {
	case p.recursion == nil, !*p.recursion && recursions == nil:
		return nil
	case !*p.recursion:
		first := recursions[0].First
		return &judge.Fault{
			Code: UsesRecursion, Line: first.Line,
			Message: fmt.Sprintf("%s is called while another call of %[1]s is open, and the result depends on that",
				first.Func.Name),
			Hint: "This must be done without recursion. Keep the unfinished work in a table, and loop.",
		}
	case !slices.ContainsFunc(recursions, (*flow.Recursion).DoesTheWork):
		return &judge.Fault{
			Code: NoRecursion, Message: "it works, but it is not recursion that does the work",
			Hint: "Let each call deal with one cell, and call the function again for the next.",
		}
	}
	return p.missingForm(slice.Forms(flows))
}

// outputs returns what the part judges of a run. Whether a task's verify looks
// at the marks is not known, so they are taken to count as suits the script.
func (p *Part) outputs() flow.Outputs {
	rules := p.check.Rules
	mayVerify := rules.Exam != nil && rules.Exam.Verify != nil && p.needsRecursion()
	return flow.Outputs{
		Arrival: !rules.WantsAnswer,
		Printed: rules.Prints,
		Moves:   p.sameMoves || p.check.Exact || mayVerify,
		Marks:   p.path || p.check.Exact || mayVerify,
	}
}

func (p *Part) missingForm(forms flow.Forms) *judge.Fault {
	for _, form := range p.forms {
		if slices.Contains(forms.Names(), form) {
			continue
		}
		fault := &judge.Fault{
			Code: WrongForm, Message: fmt.Sprintf("it works, but its recursion does not have the form %q", form),
			Hint: "It must " + formDemands[form] + ".",
		}
		if against, ok := forms.Lacks[form]; ok {
			fault.Line = against.Line
			fault.Message += ": this line " + against.Does
		}
		return fault
	}
	return nil
}
