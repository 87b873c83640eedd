package bindings

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// A Prompt runs typed Lua on a live walk. Its variables last from line to
// line, local ones too, and it stays fit for use after any error.
type Prompt struct {
	host   *host
	out    io.Writer
	inputs int
	saved  [][2]lua.Value // the globals as they were before the latest input, each a name and a value
	acted  *engine.Walk   // the latest that an input has changed

	pending  *Script  // whose definitions the next input needs
	imported []string // the globals that a script's definitions have set
}

// NewPrompt returns a prompt that prints to out. Unless lab is nil, it has the
// lab table too. Give it a walk before its first input.
func NewPrompt(out io.Writer, lab Lab) *Prompt {
	p := &Prompt{host: newHost(nil), out: out}
	if lab != nil {
		p.host.state.Open(lab.module())
	}
	return p
}

// Close frees what suspended coroutines hold.
func (p *Prompt) Close() { p.host.state.Close() }

// SetWalk makes the maze table move on w, at once.
func (p *Prompt) SetWalk(w *engine.Walk) { p.host.walk = w }

// Import puts the top-level definitions of a script in scope for the next
// input, in place of those of the last script. It does not run the search.
// Importing nil only takes the last script's away.
func (p *Prompt) Import(s *Script) {
	p.pending = s
	if s == nil {
		p.pending = Script{}.withSource("")
	}
}

// Eval runs an input under the walk's limits. If it is an expression, Eval
// returns its values, each as one would type it. The line of the Stop is one of
// the input's. Unless ctx has ended, a Stop takes back what the input did to the
// walk and to the variables, but not what it did inside a table.
func (p *Prompt) Eval(ctx context.Context, input string) ([]string, *engine.Stop) {
	return p.EvalAt(ctx, input, Origin{})
}

// An Origin says where an input begins: on a line, from 1, of a file or else of some longer text.
type Origin struct {
	File string
	Line int
}

// EvalAt is like [Prompt.Eval], for an input from somewhere.
func (p *Prompt) EvalAt(ctx context.Context, input string, from Origin) ([]string, *engine.Stop) {
	if p.host.walk == nil {
		return nil, &engine.Stop{Cause: engine.ScriptError, Message: "the prompt has no walk: call SetWalk first"}
	}
	p.runImport(ctx)
	chunk, stop := p.compile(input, from)
	if stop != nil {
		return nil, stop
	}
	out := &liveExcerpt{out: p.out}
	defer out.flush()
	p.host.state.Output = out
	restore := p.checkpoint(chunk)
	results, stop := p.host.run(ctx, chunk)
	if stop != nil && ctx.Err() == nil {
		restore()
	}
	p.keepLast(results)
	return showAll(results), stop
}

// LastValue names the variable that holds the value of the latest expression that had one.
const LastValue = "_"

func (p *Prompt) keepLast(results []lua.Value) {
	if len(results) > 0 && results[0] != lua.Nil {
		p.host.state.Globals().RawSetString(LastValue, results[0])
	}
}

func (p *Prompt) compile(input string, from Origin) (*compile.Chunk, *engine.Stop) {
	if from.File == "" {
		p.inputs++
		from.File = fmt.Sprint("input ", p.inputs)
	}
	chunk, err := compile.Prompt(from.File, input, max(from.Line, 1))
	if err != nil {
		return nil, syntaxStop(err)
	}
	return chunk, nil
}

func showAll(values []lua.Value) (shown []string) {
	for _, v := range values {
		shown = append(shown, lua.Show(v))
	}
	return shown
}

// checkpoint returns a function that takes back what a chunk is about to do to the walk and to the variables.
func (p *Prompt) checkpoint(chunk *compile.Chunk) (restore func()) {
	globals := p.host.state.Globals()
	p.saved = p.saved[:0]
	if chunk.MayFail() || globals.Metatable != lua.Nil { // or a long list of definitions would take quadratic time
		globals.ForEach(func(name, value lua.Value) { p.saved = append(p.saved, [2]lua.Value{name, value}) })
	}
	walk, acted := p.host.walk, p.acted
	var before *engine.Walk
	p.host.onAct = func() {
		before = walk.Fork(walk.Setup()) // only now, since a maze may be huge
		p.acted, p.host.onAct = p.host.walk, nil
	}
	return func() {
		if len(p.saved) > 0 {
			globals.ForEach(func(name, _ lua.Value) { globals.RawSet(name, lua.Nil) })
		}
		for _, global := range p.saved {
			globals.RawSet(global[0], global[1])
		}
		p.host.walk, p.acted = walk, acted
		if before != nil {
			*walk = *before
		}
	}
}

// HasUsedWalk reports whether an input has moved on the present walk, or marked it.
func (p *Prompt) HasUsedWalk() bool { return p.acted == p.host.walk }

// runImport runs each definition by itself, so that one that fails hides no other.
func (p *Prompt) runImport(ctx context.Context) {
	script, globals := p.pending, p.host.state.Globals()
	if script == nil || p.host.walk == nil {
		return
	}
	p.pending = nil
	earlier := map[string]lua.Value{}
	for _, name := range p.imported {
		earlier[name] = globals.RawGetString(name)
		globals.RawSetString(name, lua.Nil)
	}
	p.imported = nil
	defer globals.RawSetString("lab", globals.RawGetString("lab"))
	globals.RawSetString("lab", lua.Nil)
	p.host.state.Output = io.Discard
	for _, st := range syntax.Preparation(script.outline(), Acts()) {
		for _, name := range st.Defines {
			if globals.RawGetString(name) == lua.Nil {
				p.imported = append(p.imported, name)
			}
		}
		if chunk, err := compile.Prompt(script.name, st.Text, st.Line); err == nil {
			p.host.run(ctx, chunk)
		}
		for _, name := range st.Defines {
			if isSameData(earlier[name], globals.RawGetString(name)) {
				globals.RawSetString(name, earlier[name]) // so that the prompt's other names for it still are
			}
		}
	}
}

// isSameData reports whether two values are small tables of plain data, with the same items. Empty ones
// do not count, as they may be about to be filled.
func isSameData(a, b lua.Value) bool {
	const small = 4 << 10
	x, _ := dataOf(a, small)
	y, _ := dataOf(b, small)
	return x.Items != nil && x.Literal() == y.Literal()
}

// Names returns, sorted, the global names if path is empty, and otherwise the
// fields of the table that a dotted path such as "maze" leads to.
func (p *Prompt) Names(ctx context.Context, path string) []string {
	if table, ok := p.valueAt(ctx, path).(*lua.Table); ok {
		return lua.Names(table)
	}
	return nil
}

// Variables returns, sorted, the global names that are neither built in nor imported.
func (p *Prompt) Variables(ctx context.Context) []string {
	return slices.DeleteFunc(p.Names(ctx, ""), func(name string) bool {
		_, isBuiltIn := globals()[name]
		return isBuiltIn || name == "lab" || name == LastValue || !syntax.IsName(name) ||
			slices.Contains(p.imported, name)
	})
}

// Describe returns the type of what a dotted path leads to, and its value as one would type it.
func (p *Prompt) Describe(ctx context.Context, path string) (typeName, shown string) {
	v := p.valueAt(ctx, path)
	return lua.TypeName(v), lua.Show(v)
}

// valueAt returns what a dotted path leads to from the table of globals, which may be nil.
func (p *Prompt) valueAt(ctx context.Context, path string) lua.Value {
	p.runImport(ctx)
	var v lua.Value = p.host.state.Globals()
	for name := range strings.FieldsFuncSeq(path, func(r rune) bool { return r == '.' }) {
		table, ok := v.(*lua.Table)
		if !ok {
			return lua.Nil
		}
		v = table.RawGetString(name)
	}
	return v
}

// A liveExcerpt passes on the start of what is printed at once, and holds back
// the rest of its [engine.Excerpt].
type liveExcerpt struct {
	out  io.Writer
	kept engine.Excerpt
}

func (w *liveExcerpt) Write(text []byte) (int, error) {
	shown := len(w.kept.Head())
	w.kept.Write(text)
	_, err := w.out.Write(w.kept.Head()[shown:])
	return len(text), err
}

func (w *liveExcerpt) flush() { io.WriteString(w.out, w.kept.String()[len(w.kept.Head()):]) }
