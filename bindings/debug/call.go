package debug

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// Call returns a new script that only makes a call, such as fib(5), and returns its result. It has the
// definitions that the call needs: those of s on the lines that they have there, and then typed ones.
func (p *Prompt) Call(s *bindings.Script, name, call string) (*bindings.Script, error) {
	input := parse("return " + call)
	if input.err != nil {
		return nil, fmt.Errorf("%s is not a call: %s", call, input.err.Message)
	}
	script, ending := p.textOf(s), input.statements[0]
	pool := p.typed.pooledWith(script, ending)
	needed := withMethods(ending.Uses, pool)
	if !slices.ContainsFunc(pool, func(st statement) bool { return st.DefinesAny(ending.Calls) }) {
		return nil, fmt.Errorf("%s calls no function that %s defines, or that has been typed here", call, s.Name())
	}
	return compiled(name, pool.complete(script.slice(needed)+tableFillers(p.typed, needed)+ending.Text+"\n"))
}

// withMethods returns the [dependencies] of some names, and of every function
// that is a field of one of those, since a method may reach any of them through self.
func withMethods(names []string, pool []statement) []string {
	linked := slices.Clone(pool)
	for _, st := range pool {
		if table, _, isField := strings.Cut(st.name(), "."); isField && st.IsFunction {
			tableUsesMethod := syntax.Statement{Defines: []string{table}, Uses: st.Defines}
			linked = append(linked, statement{Statement: tableUsesMethod})
		}
	}
	return dependencies(names, linked)
}

// slice returns the statements that define some names or fill their tables, each on its own line still.
func (t *text) slice(names []string) string {
	var kept strings.Builder
	var values []string // those of the names that are no functions
	line := 1
	for _, st := range preparation(t.statements) {
		if !st.DefinesAny(names) && !(definesNothing(st) && st.UsesAny(values)) {
			continue
		}
		if !st.IsFunction {
			values = append(values, st.Defines...)
		}
		if st.Line == line && kept.Len() > 0 {
			kept.WriteString("; ")
		}
		kept.WriteString(strings.Repeat("\n", st.Line-line) + st.Text)
		line = st.Line + strings.Count(st.Text, "\n")
	}
	if kept.Len() == 0 {
		return ""
	}
	return kept.String() + "\n\n"
}
