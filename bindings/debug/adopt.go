package debug

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file is for a search that the user types from nothing, and that so alters no script.

// Uncalled names the typed functions that work on the maze but have never been
// part of what a script runs, oldest first.
func (p *Prompt) Uncalled(s *bindings.Script) (names []string) {
	for _, st := range p.typed.uncalled(p.textOf(s)) {
		names = append(names, st.name())
	}
	return names
}

func (typed history) uncalled(script *text) (functions []statement) {
	if !slices.ContainsFunc(typed, func(st statement) bool { return st.IsFunction && !st.inScript }) {
		return nil
	}
	live, newest := script.live(), typed.newest()
	for _, st := range newest {
		if !st.IsFunction || st.inScript || st.DefinesAny(live) {
			continue
		}
		uses := dependencies(st.Uses, slices.Concat(script.statements, newest))
		if slices.Contains(uses, "maze") && !slices.Contains(uses, "lab") {
			functions = append(functions, st)
		}
	}
	return functions
}

// WithUncalled returns a script with the functions of [Prompt.Uncalled] in its
// text, and all that they need. It runs as before.
func (p *Prompt) WithUncalled(s *bindings.Script) (*bindings.Script, error) {
	if s.SyntaxError() != nil {
		return s, nil
	}
	e := editor{text: p.textOf(s), typed: p.typed}
	for _, def := range p.typed.uncalled(e.text) {
		if _, defined := e.lastDefinition(def.Defines); defined {
			continue
		}
		if len(e.statements) > 0 {
			e.putAbove(len(e.statements)-1, def)
		} else {
			e.apply(syntax.Insert(len(e.source), "\n"+def.asGlobal()+"\n"))
		}
		e.putDependencies(def, len(p.typed))
	}
	return edited(s, e.source)
}

// Adopt returns a new script, for the task of s, if an input calls a whole
// search that [Prompt.Uncalled] names. The script holds that call and the
// definitions that it needs, whether typed or taken from s. For any other
// input, Adopt returns nil.
//
// An input that failed counts only if it called the search from maze.start, and
// it leaves the search uncalled.
func (p *Prompt) Adopt(s *bindings.Script, name, lua string, failed bool) (*bindings.Script, error) {
	old, input := p.textOf(s), parse(lua)
	typed := p.typed
	if failed {
		typed = slices.Clone(typed)
		typed.alter(old, input)
	}
	header := fmt.Sprintf("-- task: %s", s.Task())
	if comments := strings.TrimSpace(old.source); comments != "" && old.err == nil && len(old.statements) == 0 {
		header = comments
	}
	source := typed.adopt(old, input, header+"\n\n", failed)
	if source == "" {
		return nil, nil
	}
	return compiled(name, source)
}

// adopt returns the text of [Prompt.Adopt], below a header, or "".
func (typed history) adopt(old, input *text, header string, failed bool) string {
	if len(input.statements) == 0 {
		return ""
	}
	call := input.statements[len(input.statements)-1]
	isCalled := func(st statement) bool { return st.IsFunction && st.DefinesAny(call.Calls) }
	if len(call.Calls) == 0 || !slices.ContainsFunc(typed, isCalled) {
		return ""
	}
	pool := typed.pooledWith(old, call)
	needed := dependencies(call.Uses, pool)
	isCalledSearch := func(st statement) bool { return isCalled(st) && isSearch(st, call, pool) }
	if failed && !slices.Contains(needed, "maze.start") ||
		!slices.ContainsFunc(typed.uncalled(old), isCalledSearch) {
		return ""
	}
	typed.markInScript(needed)
	fillers := tableFillers(old.statements, needed) + tableFillers(typed, needed)
	return pool.complete(header + fillers + call.asEnding() + "\n")
}

// pooledWith returns the definitions of a script, and then the typed ones of other names, but for a call.
func (typed history) pooledWith(script *text, call statement) history {
	pool := slices.DeleteFunc(preparation(script.statements), definesNothing)
	inherited := len(pool)
	for _, st := range typed {
		if !definesNothing(st) && st.Text != call.Text && !slices.ContainsFunc(pool[:inherited], st.sharesAName) {
			pool = append(pool, st)
		}
	}
	return pool
}

// isSearch tells a search from a helper, such as one that takes a single step.
func isSearch(function, call statement, pool []statement) bool {
	uses := dependencies(function.Uses, pool)
	recurses := slices.ContainsFunc(pool, func(st statement) bool {
		return st.IsFunction && st.DefinesAny(uses) && st.DefinesAny(dependencies(st.Uses, pool))
	})
	ends := []string{"maze.start", "maze.goal", "maze.is_goal", "maze.is_outside"}
	return recurses || syntax.Overlap(uses, acts()) && syntax.Overlap(append(uses, call.Uses...), ends)
}

// asEnding returns a statement as the last of a script, which returns its result.
func (st statement) asEnding() string {
	switch {
	case len(st.Defines) > 0:
		return st.asGlobal() + "\nreturn " + st.name()
	case parse("return "+st.Text).err == nil:
		return "return " + st.Text
	}
	return st.Text
}

// tableFillers returns those of some statements that fill the tables among some
// names, as a loop does that makes a row for each of the maze's.
func tableFillers(statements []statement, names []string) (source string) {
	var tables []string
	var fillers []statement
	for _, st := range preparation(statements) {
		if !st.IsFunction && st.DefinesAny(names) {
			tables = append(tables, st.Defines...)
		}
		if !st.updates() {
			fillers = slices.DeleteFunc(fillers, func(earlier statement) bool { return earlier.UsesAny(st.Defines) })
		}
		if definesNothing(st) && st.UsesAny(tables) {
			fillers = append(fillers, st)
		}
	}
	for _, st := range fillers {
		source += st.Text + "\n\n"
	}
	return source
}
