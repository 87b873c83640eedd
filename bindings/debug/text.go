package debug

import (
	"slices"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// A text is source with its top-level statements. It is immutable.
type text struct {
	source     string
	err        *syntax.Error // if it does not parse, and so has no statements
	statements []statement
}

// parse finds the statements of source.
func parse(source string) *text {
	outline, err := syntax.Outline(source)
	return &text{source, err, statementsOf(outline)}
}

func statementsOf(outline []syntax.Statement) []statement {
	statements := make([]statement, len(outline))
	for i, st := range outline {
		statements[i].Statement = st
	}
	return statements
}

// preparation returns those of some statements that prepare a search.
func preparation(statements []statement) []statement {
	outline := make([]syntax.Statement, len(statements))
	for i, st := range statements {
		outline[i] = st.Statement
	}
	return statementsOf(syntax.Preparation(outline, acts()))
}

var acts = sync.OnceValue(bindings.Acts)

// defined returns the names that the top level defines, in order.
func (t *text) defined() (names []string) {
	for _, st := range t.statements {
		names = append(names, st.Defines...)
	}
	return names
}

// lastDefinition returns the last statement that defines any of some names, and is no update.
func (t *text) lastDefinition(names []string) (statement, bool) {
	for _, st := range slices.Backward(t.statements) {
		if st.DefinesAny(names) && !st.updates() {
			return st, true
		}
	}
	return statement{}, false
}

// onlyDefines reports whether the text is one or more definitions, and nothing else.
func (t *text) onlyDefines() bool {
	return len(t.statements) > 0 && !slices.ContainsFunc(t.statements, definesNothing)
}

// live returns the names that running the text may come to read.
func (t *text) live() []string {
	var roots []string
	for _, st := range t.statements {
		if !st.IsFunction {
			roots = append(roots, st.Uses...)
		}
	}
	return dependencies(roots, t.statements)
}

// below returns the offset after a statement and the comments on its last
// line, or the statement's own end if more code follows on that line.
func (t *text) below(st statement) int {
	at := st.End
	for token := range syntax.Tokens(t.source[st.End:]) {
		switch {
		case token.Line > 1:
			return at
		case token.Kind != syntax.Comment && token.Text != ";":
			return st.End
		}
		at = st.End + token.End
	}
	return at
}

// above returns the offset of statement i or, if a blank line sets them off, of
// the comments on it. The comments that open a script stay above its code, as
// far as the one that may name its task.
func (t *text) above(i int) int {
	from, st := 0, t.statements[i]
	if i > 0 {
		from = t.statements[i-1].End
	}
	at, done := st.Start, from
	for token := range syntax.Tokens(t.source[from:st.End]) {
		start := from + token.Start
		if space := t.source[done:start]; strings.Count(space, "\n") > 1 {
			at = done + strings.LastIndexByte(space, '\n') + 1
		}
		if start == st.Start {
			break
		}
		done = from + token.End
		if i == 0 && strings.Contains(strings.ToLower(token.Text), "task") {
			at = st.Start
		}
	}
	return at
}
