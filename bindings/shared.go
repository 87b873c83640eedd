package bindings

import (
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
)

// SharedVariables returns the names that a function of the script sets and
// then reads without declaring them, each with the line that first sets it.
// With [Script.WithLocals] it lets package judge find a forgotten "local".
func (s *Script) SharedVariables() map[string]int { return lua.SharedNames(s.source) }

// WithLocals returns a strategy that runs the script as if those functions
// declared some of the [Script.SharedVariables] local.
func (s *Script) WithLocals(names []string) engine.Strategy {
	variant := *s
	variant.chunk, variant.syntaxError = lua.CompileWithLocals(s.name, s.source, names)
	return &variant
}
