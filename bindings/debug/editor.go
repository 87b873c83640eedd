package debug

import (
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// An editor changes the text of a script, a statement at a time.
type editor struct {
	*text
	typed   history
	changes []Change
}

// definitionsRead returns the definitions that give a value what it reads. A function reads nothing yet.
func (e *editor) definitionsRead(def statement) (read []statement) {
	if def.IsFunction {
		return nil
	}
	for _, name := range def.Uses {
		if old, defined := e.lastDefinition([]string{name}); defined {
			read = append(append(read, old), e.typedUpdates(old.Defines, old.End)...)
		}
	}
	return read
}

// copied returns the earlier definitions of its own name that def builds on
// through a typed copy, such as old = f, which the script still lacks.
func (e *editor) copied(def statement) []statement {
	isInScript := func(st statement) bool { return slices.ContainsFunc(e.statements, st.sharesAName) }
	outside := slices.DeleteFunc(e.typed.newest(), isInScript)
	needed := dependencies(def.Uses, outside)
	for _, st := range outside {
		if st.DefinesAny(needed) && slices.ContainsFunc(st.read, def.sharesAName) {
			return slices.DeleteFunc(slices.Clone(st.read), func(old statement) bool { return !def.sharesAName(old) })
		}
	}
	return nil
}

// put puts a definition where it takes effect, and reports whether there is such a place.
func (e *editor) put(def statement) bool {
	if _, defined := e.lastDefinition(def.Defines); !defined {
		return e.putBeforeUse(def)
	}
	copied := e.copied(def)
	for _, old := range copied {
		e.redefine(old, old.updates())
	}
	replaced := e.redefine(def, def.updates() || copied != nil)
	e.changes = append(e.changes, Change{Name: def.name(), Added: !replaced && copied == nil})
	e.makeGlobal(def)
	return true
}

// redefine puts def in place of the last definition of its names, or below it
// if it builds on that or names only some. It reports whether it took the place.
func (e *editor) redefine(def statement, builds bool) (replaced bool) {
	old, _ := e.lastDefinition(def.Defines)
	for _, update := range slices.Backward(e.typedUpdates(def.Defines, old.End)) {
		if builds || !slices.Equal(update.Defines, def.Defines) {
			old = update
			break
		}
		update.Start = len(strings.TrimRight(e.source[:update.Start], "\n"))
		e.apply(syntax.Edit{Span: update.Span, Text: ""})
	}
	switch {
	case builds || !slices.Equal(old.Defines, def.Defines):
		e.apply(syntax.Insert(e.below(old), "\n"+def.asGlobal()))
		return false
	case old.Local:
		e.apply(syntax.Edit{Span: old.Span, Text: def.asLocal()})
	default:
		e.apply(syntax.Edit{Span: old.Span, Text: def.asGlobal()})
	}
	return true
}

// typedUpdates returns the updates of these names that were typed, and now stand
// below an offset. A new update follows them, and a new definition ends them.
func (e *editor) typedUpdates(names []string, offset int) []statement {
	return slices.DeleteFunc(slices.Clone(e.statements), func(st statement) bool {
		return st.Start < offset || !st.updates() || !st.DefinesAny(names) ||
			!slices.ContainsFunc(e.typed, func(typed statement) bool { return typed.asGlobal() == st.Text })
	})
}

// putBeforeUse puts a definition above the first statement that uses it, if there is one.
func (e *editor) putBeforeUse(def statement) bool {
	first := slices.IndexFunc(e.statements, func(st statement) bool { return st.UsesAny(def.Defines) })
	if first >= 0 {
		e.putAbove(first, def)
	}
	return first >= 0
}

// putAbove puts a definition above statement i.
func (e *editor) putAbove(i int, def statement) {
	e.apply(syntax.Insert(e.above(i), def.asGlobal()+"\n\n"))
	e.changes = append(e.changes, Change{Name: def.name(), Added: true})
	e.makeGlobal(def)
}

// putDependencies puts in the definitions that def needs and the script lacks. A value
// needs those that were typed before it, and a function the newest.
func (e *editor) putDependencies(def statement, position int) {
	if def.IsFunction {
		position = len(e.typed)
	}
	for i, earlier := range slices.Backward(e.typed[:position]) {
		if !def.UsesAny(earlier.Defines) {
			continue
		}
		if _, defined := e.lastDefinition(earlier.Defines); !defined && e.putBeforeUse(earlier) {
			e.putDependencies(earlier, i)
		}
	}
}

// makeGlobal makes global the locals that def uses but that are declared below it,
// since at the prompt it could see them.
func (e *editor) makeGlobal(def statement) {
	var edits []syntax.Edit
	for _, st := range e.statements[slices.IndexFunc(e.statements, def.sharesAName)+1:] {
		if st.Local && def.UsesAny(st.Defines) {
			edits = append(edits, syntax.Edit{Span: st.Span, Text: st.asGlobal()})
		}
	}
	e.apply(edits...)
}

func (e *editor) apply(edits ...syntax.Edit) {
	if len(edits) > 0 {
		e.text = parse(syntax.Apply(e.source, edits...))
	}
}
