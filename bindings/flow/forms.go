package flow

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// A Form is a form of recursion.
type Form string

// The forms.
const (
	Linear       Form = "linear"       // no call makes more than one recursive call
	Tree         Form = "tree"         // some call makes two or more
	Tail         Form = "tail"         // every recursive call is a tail call
	Mutual       Form = "mutual"       // two or more functions call each other
	Accumulator  Form = "accumulator"  // a parameter carries the result so far, and a base case returns it
	Undo         Form = "undo"         // a call takes back its own change to a mark or a shared table
	Memo         Form = "memo"         // a call returns what an earlier one with the same arguments stored
	Continuation Form = "continuation" // a recursive call is given a function that does the rest of the work
	Generator    Form = "generator"    // the recursion yields while its calls are open
)

// AllForms returns the forms, in the order in which they are named.
func AllForms() []Form {
	return []Form{Linear, Tree, Tail, Mutual, Accumulator, Undo, Memo, Continuation, Generator}
}

// Evidence is a line that shows that a script has a form, or that it has not.
type Evidence struct {
	Line int
	Does string // completes "line 7", as in "makes a second recursive call"
}

func (e Evidence) String() string { return fmt.Sprintf("line %d %s", e.Line, e.Does) }

// Forms are what some calls show of the forms of recursion.
type Forms struct {
	Has   map[Form]Evidence
	Lacks map[Form]Evidence // only those that one line can rule out
}

// Names returns the forms that were observed, in order. It is never nil.
func (f Forms) Names() []Form {
	return slices.DeleteFunc(AllForms(), func(form Form) bool { return f.Has[form] == Evidence{} })
}

// String names each form with the line that shows it. It is empty if there is no recursion.
func (f Forms) String() string {
	var named []string
	for _, form := range f.Names() {
		named = append(named, fmt.Sprintf("%s (%v)", form, f.Has[form]))
	}
	return strings.Join(named, ", ")
}

// FormsOf returns the forms that some runs of one script show together.
func FormsOf(flows ...*Flow) Forms { return formsOf(callsOf(flows)) }

func callsOf(flows []*Flow) (calls []*Call) {
	for _, f := range flows {
		calls = append(calls, f.Calls...)
	}
	return calls
}

func formsOf(calls []*Call) Forms {
	f := Forms{Has: map[Form]Evidence{}, Lacks: map[Form]Evidence{}}
	first := slices.IndexFunc(calls, (*Call).IsRecursive)
	if first < 0 {
		return f
	}
	find := func(into map[Form]Evidence, form Form, shows func(*Call) (Evidence, bool)) bool {
		for _, c := range calls {
			if evidence, ok := shows(c); ok {
				into[form] = evidence
				return true
			}
		}
		return false
	}
	if find(f.Has, Tree, forks) {
		f.Lacks[Linear] = f.Has[Tree]
	} else {
		f.Has[Linear] = Evidence{calls[first].Line, "recurses, and no call does so twice"}
	}
	if !find(f.Lacks, Tail, isNoTailCall) {
		f.Has[Tail] = Evidence{calls[first].Line, "is a tail call, like every recursive call"}
	}
	find(f.Has, Mutual, callsBack)
	find(f.Has, Accumulator, returnsAccumulator)
	find(f.Has, Undo, undoes)
	find(f.Has, Memo, hitsMemo)
	find(f.Has, Continuation, continuationFinder(calls))
	find(f.Has, Generator, yields)
	return f
}

func forks(c *Call) (Evidence, bool) {
	recursed := false
	for _, callee := range c.Callees {
		recurses := callee.IsRecursive() || c.Func.Recursive && callee.innerCalls(c.Func.Function) > 0
		if recurses && recursed {
			return Evidence{callee.Line, "recurses a second time in one call"}, true
		}
		recursed = recursed || recurses
	}
	return Evidence{}, false
}

func isNoTailCall(c *Call) (Evidence, bool) {
	return Evidence{c.Line, "makes a recursive call that is not a tail call"}, c.IsRecursive() && !c.Tail
}

func callsBack(c *Call) (Evidence, bool) {
	if !c.IsRecursive() || c.Caller.Func == c.Func {
		return Evidence{}, false
	}
	return Evidence{c.Line, fmt.Sprintf("calls %s back from %s", c.Func.title(), c.Caller.Func.title())}, true
}

func (fn *Func) title() string {
	if fn.Name == engine.Anonymous {
		return fmt.Sprint("the function of line ", fn.Line)
	}
	return fn.Name
}

func returnsAccumulator(c *Call) (Evidence, bool) {
	i := c.accumulator()
	if i < 0 {
		return Evidence{}, false
	}
	does := "makes its result from"
	if c.Results[0].Is == c.Args[i].Is {
		does = "returns"
	}
	return Evidence{c.Results[0].Line, fmt.Sprintf("%s %s, the result so far", does, c.paramName(i))}, true
}

func hitsMemo(c *Call) (Evidence, bool) {
	if write := c.memoWrite(); write != nil {
		return Evidence{c.Results[0].Line, fmt.Sprintf("returns what line %d stored", write.Line)}, true
	}
	if read := c.memoRead(); read != nil {
		return Evidence{read.Line, fmt.Sprintf("uses a result that line %d stored", read.Operands[0].Line)}, true
	}
	return Evidence{}, false
}

// yields looks only at the calls that a yield suspends, so a recursion that merely uses a generator is not one.
func yields(c *Call) (Evidence, bool) {
	suspends := func(open *Call) bool { return open.IsRecursive() && open.Coroutine == c.Coroutine }
	return Evidence{c.Yield, "yields inside the recursion"}, c.Yield != 0 && slices.ContainsFunc(c.open, suspends)
}
