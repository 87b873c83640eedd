package debug

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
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
	return compiled(name, pool.complete(script.excerpt(needed)+tableFillers(p.typed, needed)+ending.Text+"\n"))
}

// withMethods returns the [dependencies] of some names, and of every function
// that is a field of one of those, since a method may reach any of them through self.
func withMethods(names []string, pool []statement) []string {
	table := func(name string) string { return strings.Split(name, ".")[0] }
	for {
		needed, before := dependencies(names, pool), len(names)
		for _, st := range pool {
			isSibling := func(name string) bool { return table(name) == table(st.Defines[0]) }
			if st.IsFunction && len(st.Defines) > 0 && !st.DefinesAny(needed) &&
				slices.ContainsFunc(needed, isSibling) {
				names = append(slices.Clip(names), st.Defines...)
			}
		}
		if len(names) == before {
			return needed
		}
	}
}

// excerpt returns the statements that define some names or fill their tables, each on its own line still.
func (t *text) excerpt(names []string) string {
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
