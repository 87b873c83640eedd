// Package bindings runs Lua 5.1 scripts on the engine. A [Script] is an
// [engine.Strategy] that moves through the maze table, and a [Prompt] runs
// typed lines on a walk that lasts. Package debug builds a debugger on those.
//
// Scripts run under the walk's limits, and reach no file, process or network.
//
// The package reads the private state of gopher-lua v1.1.2. Built with any other
// version, every run stops with [engine.Internal]. Importing the package also
// lowers gopher-lua's MaxArrayIndex to a million, for the whole process.
package bindings

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Script is a strategy written in Lua. It is immutable, and each run gets a
// fresh Lua state.
type Script struct {
	name, source string
	task         engine.Task
	chunk        *compile.Chunk
	syntaxError  *syntax.Error // if there is no chunk
}

var errTooLong = errors.New("the script is over the limit of 1 MiB")

// ReadScript reads a script saved as UTF-8, or as UTF-16 with a byte order
// mark, with any line ends. See [NewScript] for the rest.
func ReadScript(name string, r io.Reader) (*Script, error) {
	data, err := io.ReadAll(io.LimitReader(r, syntax.MaxSource+1))
	if err != nil {
		return nil, err
	}
	if len(data) > syntax.MaxSource {
		return nil, errTooLong
	}
	text := plaintext.Decode(data)
	if bytes.IndexByte(text, 0) >= 0 {
		return nil, errors.New("this is not a text file: save the script as plain text, in UTF-8")
	}
	return NewScript(name, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)))
}

// NewScript compiles a script of at most 1 MiB. A syntax error is a mistake
// like any other, so it is not an error here: see [Script.SyntaxError].
func NewScript(name, source string) (*Script, error) {
	if len(source) > syntax.MaxSource {
		return nil, errTooLong
	}
	return Script{name: name, task: declaredTask(source)}.withSource(source), nil
}

// withSource returns a copy of the script that has another text.
func (s Script) withSource(source string) *Script {
	s.source = source
	s.chunk, s.syntaxError = compile.Script(s.name, source)
	if s.chunk != nil {
		s.chunk.Resolve(globals())
	}
	return &s
}

// Name returns the name that the script was given.
func (s *Script) Name() string { return s.name }

// Source returns the script's text.
func (s *Script) Source() string { return s.source }

// Task returns the task that a leading comment such as "-- task: escape"
// names, or else [engine.Find]. It may be that of a task file: see [ReadTask].
// It is the script's own text, and may hold a path that leads anywhere.
func (s *Script) Task() engine.Task { return cmp.Or(s.task, engine.Find) }

// NamesTask reports whether [Script.Task] is the script's own word.
func (s *Script) NamesTask() bool { return s.task != "" }

// IsPlain reports whether the script names no task and never uses the maze table, so that
// it can run on [engine.Plain]. The word in a comment, or as the name of a local, is no use of it.
func (s *Script) IsPlain() bool {
	usesMaze := strings.Contains(s.source, "maze") && (s.chunk == nil || s.chunk.MayUse("maze"))
	return !s.NamesTask() && !usesMaze
}

// Variables returns the name of each variable that the script sets anywhere, sorted.
func (s *Script) Variables() []string {
	if s == nil || s.chunk == nil {
		return nil
	}
	globals, locals := s.chunk.Variables()
	return slices.Compact(slices.Sorted(slices.Values(append(globals, locals...))))
}

// MayMove implements [judge.Mover].
func (s *Script) MayMove() bool {
	moves := func(st syntax.Statement) bool { return st.UsesAny([]string{"maze.visit", "maze.forward"}) }
	return slices.ContainsFunc(s.outline(), moves)
}

// IsBlank reports whether the script has nothing but comments.
func (s *Script) IsBlank() bool { return s.syntaxError == nil && len(s.outline()) == 0 }

// Returns reports whether the script ends by returning something.
func (s *Script) Returns() bool {
	statements := s.outline()
	return len(statements) > 0 && statements[len(statements)-1].IsReturn
}

// outline returns the top-level statements. A script that does not parse has none.
func (s *Script) outline() []syntax.Statement {
	statements, _ := syntax.Outline(s.source)
	return statements
}

// SyntaxError returns the script's syntax error, with which every run ends, or nil.
func (s *Script) SyntaxError() *engine.Stop {
	if s.syntaxError == nil {
		return nil
	}
	return syntaxStop(s.syntaxError)
}

// Search runs the script from top to bottom, and returns what it returns.
func (s *Script) Search(ctx context.Context, w *engine.Walk) (engine.Value, error) {
	return s.search(ctx, w, nil)
}

// search is Search with a function to call before each instruction, or nil.
func (s *Script) search(ctx context.Context, w *engine.Walk, onStep func(*lua.State)) (engine.Value, error) {
	if stop := s.SyntaxError(); stop != nil {
		return engine.Value{}, stop
	}
	h := newHost(w.Tracer())
	h.walk, h.state.World = w, h
	if onStep == nil || h.tracer == nil { // or its tables may yet be looked at
		defer h.state.Recycle()
	}
	defer h.state.Close()
	if onStep != nil {
		h.state.OnStep = func() { onStep(h.state) }
	} else if h.tracer != nil {
		h.cellArgs = s.cellFinder(ctx, w.Setup())
	}
	h.recordIterations()
	results, stop := h.run(ctx, s.chunk)
	w.SetCost(engine.Cost{
		CallsMade: h.state.Calls(), MaxDepth: h.state.Deepest(), MaxStack: h.state.MostFrames(), Steps: h.state.Steps(),
	})
	var answer engine.Value
	if len(results) > 0 {
		answer, stop = h.answer(results[0])
		if stop != nil && stop.Cause.IsLimit() && !w.Rules().WantsValue() {
			answer, stop = summarize(results[0]), nil // it only says yes
		}
	}
	if stop != nil {
		return engine.Value{}, stop
	}
	return answer, nil
}

// declaredTask reads the comments above the first line of code. Prose such as
// "Task: write a search" is passed over, unless it opens with one of the engine's own tasks.
func declaredTask(source string) engine.Task {
	var named engine.Task
	for token := range syntax.Tokens(source) {
		if token.Kind != syntax.Comment {
			break
		}
		for line := range strings.Lines(token.Text) {
			key, value, _ := strings.Cut(strings.Trim(strings.TrimSpace(line), "-[=]. \t"), ":")
			words := strings.Fields(value)
			if !strings.EqualFold(strings.TrimSpace(key), "task") || len(words) == 0 {
				continue
			}
			name := strings.Trim(strings.TrimRight(words[0], ",;."), "\"'`")
			if task, err := engine.ParseTask(strings.ToLower(name)); err == nil {
				return task
			}
			isAlone := len(words) == 1 || strings.ContainsAny(words[1][:1], "(-")
			if isAlone && taskName().MatchString(name) && !exerciseNumber().MatchString(name) {
				named = cmp.Or(named, engine.Task(strings.TrimSuffix(name, ".task.lua")))
			}
		}
	}
	return named
}

var (
	taskName       = plaintext.Regexp(`^[\pL\pM\d_./\\-]+$`)
	exerciseNumber = plaintext.Regexp(`^(\PL*|\d\PL*\pL)$`) // such as 3, 2.1 or 3b
)
