package debug

import "slices"

// A history holds every statement that was typed at a prompt, oldest first.
type history []statement

// alter remembers the statements of an input, and returns a script with those
// of its definitions that take effect there, and all that they need.
func (typed *history) alter(script, input *text) (*text, []Change) {
	e := editor{text: script, typed: *typed}
	for _, st := range input.statements {
		if !definesNothing(st) {
			st.read = e.definitionsRead(st)
			if e.put(st) {
				e.putDependencies(st, len(e.typed))
			}
		}
		e.typed = append(e.typed, st)
	}
	*typed = e.typed
	if len(e.changes) > 0 {
		typed.markInScript(e.live())
	}
	return e.text, e.changes
}

// complete returns source with the definitions that it needs and lacks.
func (typed history) complete(source string) string {
	e := editor{text: parse(source), typed: typed}
	for _, st := range e.statements {
		e.putDependencies(st, len(typed))
	}
	return e.source
}

// newest returns the definitions that no later one has replaced.
func (typed history) newest() (list []statement) {
	seen := map[string]bool{}
	for _, st := range slices.Backward(typed) {
		if !definesNothing(st) && !seen[st.name()] {
			list = append(list, st)
			seen[st.name()] = !st.updates()
		}
	}
	slices.Reverse(list)
	return list
}

// markInScript notes that the definitions of some names are part of what a script runs.
func (typed history) markInScript(names []string) {
	for i, st := range typed {
		typed[i].inScript = st.inScript || st.DefinesAny(names)
	}
}
