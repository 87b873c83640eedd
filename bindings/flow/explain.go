package flow

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine/replay"
)

// Explain puts into words how each call of a recursion came by its result.
func (f *Flow) Explain() replay.Explanation {
	e := replay.Explanation{Results: map[int]replay.Account{}}
	if f.IsWhole() { // or a later call might have been of another form
		e.Forms = FormsOf(f).String()
	}
	accumulators := map[*Func]int{}
	for _, c := range f.Calls {
		if i := c.accumulator(); i >= 0 {
			accumulators[c.Func] = i
		}
	}
	for _, c := range f.Calls {
		if c.Func.Recursive && len(c.Results) > 0 {
			e.Results[c.Event] = c.account(accumulators)
		}
	}
	return e
}

func (c *Call) account(accumulators map[*Func]int) replay.Account {
	if write := c.memoWrite(); write != nil {
		return replay.Account{How: fmt.Sprint("stored earlier by line ", write.Line), Memo: true}
	}
	e := expression{call: c}
	var texts []string
	for _, result := range c.Results[:min(len(c.Results), mostResults)] {
		if len(result.Operands) > 0 {
			text, _ := e.write(result.Operands[0])
			texts = append(texts, text)
		}
	}
	callees := map[*Call]bool{}
	for _, result := range e.results {
		callees[result.Call] = true
	}
	account := replay.Account{HandsOn: c.handedOn(accumulators), Results: len(callees)}
	switch i := c.accumulator(); {
	case e.operations > 0, e.results != nil && len(c.Results) > 1 && !c.returnsAs(e.results[0].Call):
		account.How = "from " + strings.Join(texts, ", ")
	case e.results != nil && account.HandsOn == "":
		account.How = passedOn(e.results[0], c.Results[0])
	case i >= 0 && c.Results[0].Is == c.Args[i].Is:
		account.How = "its " + c.paramName(i)
	}
	return account
}

// mostResults is how many of a call's results are explained.
const mostResults = 12

// returnsAs reports whether two calls returned the same values.
func (c *Call) returnsAs(other *Call) bool {
	return slices.EqualFunc(c.Results, other.Results, func(a, b *Value) bool { return a.Is == b.Is })
}

// passedOn says what a call did to a result before it returned it as its own.
func passedOn(got, returned *Value) string {
	if len(got.Via) == 0 || got.Via[0] == returned.Via[0] {
		return "passed on"
	}
	if grown := intOf(returned.Via[0]) - intOf(got.Via[0]); grown > 0 {
		return fmt.Sprint("grown by ", grown)
	}
	return "changed and passed on"
}

// handedOn says what a call gives its first recursive call as the result so far, or is empty.
func (c *Call) handedOn(accumulators map[*Func]int) string {
	for _, callee := range c.Callees {
		i, accumulates := accumulators[callee.Func]
		if !accumulates || i >= len(callee.Args) {
			continue
		}
		if _, isTable := callee.Args[i].Is.(*lua.Table); isTable {
			return "handing on " + callee.paramName(i)
		}
		e := expression{call: c}
		text, _ := e.write(callee.Args[i])
		return fmt.Sprintf("handing on %s = %s", callee.paramName(i), text)
	}
	return ""
}

// An expression is what one call computed, written with the values of its arguments, of
// what it read, and of the results of its recursive calls. It looks into the call's helpers.
type expression struct {
	call       *Call
	results    []*Value // those of recursive calls that are in it
	operations int
}

// write returns the text of a value, and its precedence.
func (e *expression) write(v *Value) (string, int) {
	const mostOperations = 24
	for v.Call.Index >= e.call.Index && !(v.Kind == Argument && v.Call == e.call) {
		if v.Kind == Result && v.Call != e.call && v.Call.Func.Recursive {
			if !slices.Contains(e.results, v) {
				e.results = append(e.results, v)
			}
			break
		}
		if v.Call != e.call && v.Call.Owner() != e.call && v.Call.Caller != e.call {
			break // a deeper call stored it
		}
		if v.isComputed() && e.operations < mostOperations {
			e.operations++
			return e.operation(v)
		}
		if !v.isCopy() {
			break
		}
		v = v.Operands[0]
	}
	if n, isNumber := v.Is.(lua.Number); isNumber && n < 0 {
		return lua.Summary(v.Is), syntax.UnaryPrecedence
	}
	if _, isTable := v.Is.(*lua.Table); isTable {
		return "{…}", syntax.AtomPrecedence // it may have changed since
	}
	return lua.Summary(v.Is), syntax.AtomPrecedence
}

// isArithmetic reports whether a value is the result of arithmetic or of a concatenation.
func (v *Value) isArithmetic() bool { return v.Kind == Operation && syntax.Precedence(v.Name) > 0 }

// isComputed reports whether a value is the result of an operator, or of a builtin that can be written as a call.
func (v *Value) isComputed() bool {
	isCall := strings.HasPrefix(v.Name, "math.") && v.Name != "math.random" || v.Name == "tostring"
	return v.isArithmetic() || v.Kind == Operation && isCall
}

func (e *expression) operation(v *Value) (string, int) {
	operand := func(i, least int) string {
		text, level := e.write(v.Operands[i])
		if level < least {
			return "(" + text + ")"
		}
		return text
	}
	level, isInfix := syntax.Precedence(v.Name), v.isArithmetic()
	if v.Name == "-" && len(v.Operands) == 1 {
		return v.Name + operand(0, syntax.UnaryPrecedence+1), syntax.UnaryPrecedence
	}
	texts := make([]string, len(v.Operands))
	for i := range texts {
		switch {
		case !isInfix:
			texts[i] = operand(i, 0)
		case v.Name == ".." || v.Name == "^":
			texts[i] = operand(i, level+1)
		default:
			texts[i] = operand(i, level+i)
		}
	}
	if isInfix {
		return strings.Join(texts, " "+v.Name+" "), level
	}
	return strings.TrimPrefix(v.Name, "math.") + "(" + strings.Join(texts, ", ") + ")", syntax.AtomPrecedence
}
