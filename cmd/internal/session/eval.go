package session

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/debug"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/engine"
)

// typedName is the name of a search that was typed, until it is saved.
const typedName = "typed"

// An EvalResult is what came of typed Lua.
type EvalResult struct {
	Values  []string       // of an expression, each as one would type it
	Stop    *engine.Stop   // its error, or nil
	Changes []debug.Change // what it altered in the current strategy
	Adopted bool           // it called a search of the user's own, which is now the current strategy
	Advice  string         // what the user may have meant to happen, and did not, or ""
}

// Eval runs Lua on the live walk, and alters the strategy with any definitions
// in it. [Session.AtStop], it puts a question to the run. An error takes back
// what the input did to the maze, the walk and the variables.
func (s *Session) Eval(ctx context.Context, input string, from bindings.Origin) (r EvalResult, err error) {
	defer s.lab.endInput()
	script, err := s.scriptOrTwin()
	if err != nil {
		return r, err
	}
	if s.AtStop() && s.prompt.IsQuestion(cmp.Or(s.steppedScript(), script), input) {
		return s.ask(ctx, input, from)
	}
	isStale, restore := s.prompt.StartsOnUsedWalk(input), s.checkpoint(ctx)
	r.Values, r.Stop = s.prompt.EvalAt(ctx, input, from)
	if ctx.Err() != nil {
		return r, ctx.Err()
	}
	if r.Stop != nil {
		restore()
		return r, s.explainFailure(script, input, &r)
	}
	if err := s.alter(script, input, &r); err != nil || r.Changes != nil {
		return r, err
	}
	if err = s.adopt(script, input, &r); isStale {
		r.Advice = "The maze still had the visits and marks of earlier lines. :reset clears them, and :run always starts afresh."
	}
	return r, err
}

// adopt makes a search that an input has called the strategy. It goes into the
// current script if nothing has been written there yet.
func (s *Session) adopt(script *bindings.Script, input string, r *EvalResult) error {
	own, err := s.prompt.Adopt(script, typedName, input, false)
	if own == nil {
		return err
	}
	if r.Adopted, r.Advice = true, ""; script.IsBlank() || script.Source() == task.Starter(s.setup.Rules) {
		return s.SetSource(own.Source())
	}
	return s.use(s.unfiled(own))
}

// checkpoint returns a function that takes back what typed Lua does next.
func (s *Session) checkpoint(ctx context.Context) (restore func()) {
	before, restorePrompt := *s, s.prompt.Checkpoint(ctx)
	stops := map[*draft]breakpoints{}
	for _, d := range s.drafts {
		stops[d] = d.breakpoints
	}
	return func() {
		s.maze, s.mazeChosen, s.setup, s.walk = before.maze, before.mazeChosen, before.setup, before.walk
		s.replay, s.lead = before.replay, before.lead
		for d, b := range stops {
			d.breakpoints = b
		}
		restorePrompt()
	}
}

// explainFailure adds to the error of an input. If that called a search of the
// user's own, the search is put aside, to be stepped through.
func (s *Session) explainFailure(script *bindings.Script, input string, r *EvalResult) error {
	if r.Stop.Cause.IsLimit() && r.Stop.Cause != engine.FixedLimit {
		r.Stop.Hint = fmt.Sprintf("Does it ever end? If it does, start mazelab with a larger --%s.", r.Stop.Cause)
	}
	own, err := s.prompt.Adopt(script, typedName, input, true)
	if own == nil || s.isCurrent(typedName) {
		return err
	}
	if d := s.unfiled(own); !slices.Contains(s.drafts, d) {
		s.drafts = append(s.drafts, d)
	}
	r.Advice = fmt.Sprintf("The strategy is still %s. To :step through your search and find the slip, write :use %s.", s.draft.strategy().Name(), typedName)
	return nil
}

// scriptOrTwin returns the current script or, for a native search, the one most like it.
func (s *Session) scriptOrTwin() (*bindings.Script, error) {
	if script, ok := s.draft.strategy().(*bindings.Script); ok {
		return script, nil
	}
	return bundledScript(twinOf(s.draft.strategy()))
}

func (s *Session) alter(script *bindings.Script, input string, r *EvalResult) error {
	altered, changes, err := s.prompt.Alter(script, input)
	_, isNative := s.Script("")
	switch {
	case err != nil:
		return err
	case isNative != nil && len(changes) > 0:
		s.warn("%v", isNative)
	case altered != script:
		r.Changes = changes
		return s.change(func(d *draft) { d.alter(altered) })
	case isNative == nil:
		r.Advice = s.prompt.WhyUnaltered(script, input)
	}
	return nil
}

// warnOfUncalled keeps the current strategy from being taken for a typed search that it does not call.
func (s *Session) warnOfUncalled() {
	script, err := s.scriptOrTwin()
	if err != nil || s.lab.calls > 0 {
		return
	}
	names := s.prompt.Uncalled(script)
	if len(names) == 0 {
		return
	}
	last, from := names[len(names)-1], "maze.start()"
	if s.setup.NoStart {
		from = "..."
	}
	advice := fmt.Sprintf("Call your search once, as in %s(%s), and it becomes the strategy.", last, from)
	if d := s.draftOf(typedName); d != nil && !slices.Contains(s.prompt.Uncalled(d.strategy().(*bindings.Script)), last) {
		advice = "To work on your search, write :use " + typedName + "."
	}
	s.warn("%s does not call your %s, so no run or check of it tries that. %s", s.draft.strategy().Name(), strings.Join(names, " or "), advice)
}

// Names returns, sorted, the global names of typed Lua if path is empty, and
// otherwise the fields of the table that a dotted path such as "maze" leads to.
// At a stop, the script's variables count as global names.
func (s *Session) Names(ctx context.Context, path string) []string {
	names := s.prompt.Names(ctx, path)
	if path != "" {
		return names
	}
	return slices.Compact(slices.Sorted(slices.Values(append(names, s.steppedScript().Variables()...))))
}
