package workspace

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/cmd/internal/course"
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
	Note    Message        // on what the user may have meant to happen, and did not; or empty
}

// Eval runs Lua on the live walk, and alters the strategy with any definitions
// in it. [Workspace.AtStop], it puts a question to the run. An error takes back
// what the input did to the maze, the walk and the variables.
func (w *Workspace) Eval(ctx context.Context, input string, from bindings.Origin) (r EvalResult, err error) {
	script := scriptOrTwin(w.draft.strategy())
	w.hasEvaluated = true
	if w.AtStop() && w.lua.IsQuestion(cmp.Or(w.steppedScript(), script), input) {
		return w.ask(ctx, input, from)
	}
	isStale := w.lua.StartsOnUsedWalk(input)
	restore := w.checkpoint()
	changedTables := w.lua.WatchTables(ctx, script)
	written := w.lua.WithLastValue(ctx, input)
	r.Values, r.Stop = w.lua.EvalAt(ctx, input, from)
	tables := changedTables()
	if r.Stop != nil && tables != nil {
		w.lua.Import(script) // which takes the changes back
	}
	if ctx.Err() != nil {
		return r, ctx.Err()
	}
	if r.Stop != nil {
		restore()
		return r, w.keepFailed(script, input, &r)
	}
	input = written
	if err := w.alter(ctx, script, input, tables, &r); err != nil || r.Changes != nil {
		return r, err
	}
	err = w.adopt(script, input, &r)
	if isStale {
		r.Note = ClearWalk.After("The maze still had the visits and marks of earlier lines.")
	}
	return r, err
}

// adopt makes a search that an input has called the strategy. It goes into the
// current script if nothing has been written there yet.
func (w *Workspace) adopt(script *bindings.Script, input string, r *EvalResult) error {
	own, err := w.lua.Adopt(script, typedName, input, false)
	if own == nil {
		return err
	}
	r.Adopted, r.Note = true, Message{}
	if script.IsBlank() || script.Source() == course.Starter(w.setup.Rules) {
		return w.SetSource(own.Source())
	}
	return w.use(w.withoutFile(own))
}

// checkpoint returns a function that takes back what typed Lua does next through lab.
func (w *Workspace) checkpoint() (restore func()) {
	before := *w
	saved := map[*draft]breakpoints{}
	for _, d := range w.drafts {
		saved[d] = d.breakpoints
	}
	return func() {
		w.maze, w.setup, w.walk = before.maze, before.setup, before.walk
		w.replay, w.lead = before.replay, before.lead
		for d, b := range saved {
			d.breakpoints = b
		}
	}
}

// keepFailed puts aside any search of the user's own that a failed input called, to be stepped through.
func (w *Workspace) keepFailed(script *bindings.Script, input string, r *EvalResult) error {
	own, err := w.lua.Adopt(script, typedName, input, true)
	if own == nil || w.IsCurrent(typedName) {
		return err
	}
	if d := w.withoutFile(own); !slices.Contains(w.drafts, d) {
		w.drafts = append(w.drafts, d)
	}
	r.Note = StepTyped.After("The strategy is still %s.", w.draft.strategy().Name()).About(typedName)
	return nil
}

// scriptOrTwin returns a script as it is or, for a native search, the one most like it.
func scriptOrTwin(strategy engine.Strategy) *bindings.Script {
	if script, ok := strategy.(*bindings.Script); ok {
		return script
	}
	return BundledScript(twinOf(strategy))
}

func (w *Workspace) alter(
	ctx context.Context, script *bindings.Script, input string, tables []debug.TableChange, r *EvalResult,
) error {
	altered, changes, err := w.lua.AlterAll(ctx, script, input, tables)
	_, notScript := w.Script()
	switch {
	case err != nil:
		return err
	case notScript != nil && len(changes) > 0:
		w.Warn("%v", notScript)
	case altered != script:
		r.Changes = changes
		return w.change(func(d *draft) { d.alter(altered) })
	case notScript == nil:
		r.Note.Text = w.lua.WhyUnaltered(script, input, tables)
	}
	return nil
}

// WarnOfUncalled keeps the current strategy from being taken for a typed search that it does not call.
func (w *Workspace) WarnOfUncalled() {
	names := w.lua.Uncalled(scriptOrTwin(w.draft.strategy()))
	if len(names) == 0 {
		return
	}
	last, from := names[len(names)-1], "maze.start()"
	if w.setup.NoStart {
		from = "..."
	}
	problem := fmt.Sprintf("%s does not call your %s, so no run or check of it tries that.",
		w.draft.strategy().Name(), strings.Join(names, " or "))
	if d := w.draftOf(typedName); d != nil && !slices.Contains(w.lua.Uncalled(d.strategy().(*bindings.Script)), last) {
		w.Tell(Message{Text: problem, Warning: true, Advice: UseTyped, Subject: typedName})
	} else {
		w.Warn("%s Call your search once, as in %s(%s), and it becomes the strategy.", problem, last, from)
	}
}

// A Description says what a name of typed Lua stands for.
type Description struct {
	Type, Value string
	Definition  string // its text, or ""
	Line        int    // of that in the current script, or 0 if it was typed
}

// Describe describes a global name, or the field that a dotted path leads to.
func (w *Workspace) Describe(ctx context.Context, path string) (d Description) {
	d.Type, d.Value = w.lua.Describe(ctx, path)
	d.Definition, d.Line = w.lua.Definition(scriptOrTwin(w.draft.strategy()), path)
	return d
}

// Data copies the plain data that a global name or a dotted path leads to.
func (w *Workspace) Data(ctx context.Context, path string) (bindings.Data, error) {
	const most = 32 << 20 // bytes
	return w.lua.Data(ctx, path, most)
}

// Names returns, sorted, the global names of typed Lua if path is empty, and
// otherwise the fields of the table that a dotted path such as "maze" leads to.
// At a stop, the script's variables count as global names.
func (w *Workspace) Names(ctx context.Context, path string) []string {
	names := w.lua.Names(ctx, path)
	if path != "" {
		return names
	}
	return slices.Compact(slices.Sorted(slices.Values(append(names, w.steppedScript().Variables()...))))
}
