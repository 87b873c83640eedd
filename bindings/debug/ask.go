package debug

import (
	"context"
	"fmt"
	"io"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// An Answer is the result of Lua at a [replay.Pause].
type Answer struct {
	Values  []string     // of an expression, each as one would type it
	Stop    *engine.Stop // its error, or nil
	Unknown []string     // the names that it read, and that are not defined there
	Lost    bool         // it changed the maze or a variable of the run, which does not last

	Tables []TableChange // what it did to the script's tables
}

// Ask runs an input as if it stood in the script at a pause. It sees the prompt's
// own variables behind those of the run, and any that it sets are the prompt's.
// The error is ctx's.
func (p *Prompt) Ask(ctx context.Context, at replay.Pause, input string, from bindings.Origin) (a Answer, err error) {
	err = p.PauseAt(ctx, at, func(s *bindings.Scope) {
		changedTables := func() []TableChange { return nil }
		if script, ok := at.Trace.Strategy.(*bindings.Script); ok {
			changedTables = p.watchTables(script, s.Data)
		}
		a.Values, a.Stop = s.Eval(ctx, input, from, p.out)
		a.Unknown, a.Tables = s.Undefined(), changedTables()
		changesRun := func(st statement) bool { return slices.ContainsFunc(st.changed(), s.IsRunVariable) }
		a.Lost = a.Stop == nil && (s.Keep() || slices.ContainsFunc(parse(input).statements, changesRun))
	})
	return a, err
}

// Inspect is like [Prompt.Ask] for several expressions, but keeps and prints nothing.
func (p *Prompt) Inspect(ctx context.Context, at replay.Pause, expressions []string) ([]Answer, error) {
	answers := make([]Answer, len(expressions))
	return answers, p.PauseAt(ctx, at, func(s *bindings.Scope) {
		for i, expression := range expressions {
			a := &answers[i]
			a.Stop = ExpressionError(expression)
			if a.Stop == nil {
				a.Values, a.Stop = s.Eval(ctx, expression, bindings.Origin{File: "expression"}, io.Discard)
				a.Unknown = s.Undefined()
			}
		}
	})
}

// ExpressionError returns what keeps a text from being an expression, or nil.
func ExpressionError(text string) *engine.Stop {
	const lead = "return "
	script, err := bindings.NewScript("expression", lead+text)
	if err != nil {
		return &engine.Stop{Cause: engine.FixedLimit, Message: err.Error()}
	}
	stop := script.SyntaxError()
	if stop == nil {
		return nil
	}
	stop.Column = max(0, stop.Column-len(lead))
	if parse(text).onlyDefines() {
		stop.Message, stop.Hint = "this sets a variable, and has no value", "To compare, write == and not =."
	}
	return stop
}

// WhyUnknown says, with no final full stop, that a name is not defined at some
// place in a script, which may be nil.
func WhyUnknown(s *bindings.Script, name string) string {
	variables := s.Variables()
	if slices.Contains(variables, name) {
		return name + " is a local that cannot be seen from there: it belongs to another call, or to other lines"
	}
	if near := plaintext.Nearest(name, variables); near != "" {
		return fmt.Sprintf("there is no variable %s. The nearest name is %s", name, near)
	}
	return "there is no variable " + name
}

// IsQuestion reports whether an input that is typed at a pause of a script is for
// [Prompt.Ask]. One that alters the script, defines only functions and constants,
// calls a new search or uses lab is to be evaluated on the live walk.
func (p *Prompt) IsQuestion(s *bindings.Script, lua string) bool {
	script, variables := p.textOf(s), s.Variables()
	input := parse(asStatements(lua))
	var functions []string
	for _, st := range script.statements {
		if st.IsFunction {
			functions = append(functions, st.Defines...)
		}
	}
	varying, inner := without(variables, functions), without(variables, script.defined())
	more := slices.Clone(p.typed)
	_, changes := more.alter(script, input)
	asks := func(st statement) bool {
		switch {
		case st.IsFunction:
			return false
		case definesNothing(st), st.updates(), st.UsesAny(inner), st.DefinesAny(inner):
			return true
		}
		dependsOnRun := len(st.Calls) > 0 || st.UsesAny(varying) || syntax.Overlap(st.changed(), varying)
		return dependsOnRun && !st.isAmong(changes)
	}
	switch {
	case slices.ContainsFunc(input.statements, func(st statement) bool { return slices.Contains(st.Uses, "lab") }):
		return false
	case len(input.statements) == 0: // an expression, or a mistake
		return input.err != nil
	}
	call := input.statements[len(input.statements)-1]
	return slices.ContainsFunc(input.statements, asks) &&
		(call.UsesAny(inner) || more.adopt(script, input, "", false) == "")
}

func without(names, others []string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(others, name) })
}
