package bindings

import (
	"context"
	"fmt"
	"sync"

	"github.com/mazelab/mazelab/bindings/internal/edit"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// SharedVariables returns the names that a function of the script sets and
// then reads without declaring them, each with the line that first sets it.
// With [Script.WithLocals] it lets package judge find a forgotten "local".
func (s *Script) SharedVariables() map[string]int { return edit.SharedNames(s.source) }

// WithLocals returns a strategy that runs the script as if those functions
// declared some of the [Script.SharedVariables] local.
func (s *Script) WithLocals(names []string) engine.Strategy {
	return s.withSource(edit.WithLocals(s.source, names))
}

// Stunted returns a strategy that runs the script with one of its functions, as
// a trace describes it, cut off from its recursion. A call of it that is made
// while another is open returns the Lua expressions of result at once.
func (s *Script) Stunted(fn *engine.Func, result string) engine.Strategy {
	guard := fmt.Sprintf("if __reentered() == %q then return %s end", fn.Name, result)
	variant := s.withSource(edit.WithPrologue(s.source, fn.Line, guard))
	variant.probes = probes()
	return variant
}

// Returns reports whether the script ends by returning something.
func (s *Script) Returns() bool {
	statements, _ := syntax.Outline(s.source) // one that does not compile has none
	return len(statements) > 0 && statements[len(statements)-1].IsReturn
}

// LinesRun returns the lines that the script reaches on a setup.
func (s *Script) LinesRun(ctx context.Context, setup engine.Setup) map[int]bool {
	lines := map[int]bool{}
	engine.Run(ctx, lineCounter{s, lines}, setup)
	return lines
}

type lineCounter struct {
	*Script
	lines map[int]bool
}

func (c lineCounter) Search(ctx context.Context, w *engine.Walk) (engine.Value, error) {
	return c.search(ctx, w, func(state *lua.State) {
		if state.StartsLine() {
			c.lines[state.Line()] = true
		}
	})
}

// probes are the globals that only a variant of a script has.
var probes = sync.OnceValue(func() *lua.Module {
	return lua.NewModule("", lua.Quick(lua.Define("__reentered()", func(c *lua.Call) {
		if fn := c.Reentered(); fn != nil {
			c.Return(lua.String(fn.Name))
		}
	})))
})
