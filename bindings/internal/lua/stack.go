package lua

import (
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// An OpenCall is a call that was open when an error happened.
type OpenCall struct {
	Depth int    // from 1 for the outermost
	Call  string // the function's name and its arguments, as they stood
	Line  int
	Chunk string // the name of the one that the function is in, unless that is being run
}

// A Local is a local variable, with its value as [Summary] shows it.
type Local struct{ Name, Value string }

// Line returns the innermost line that is open in the chunk being run, or 0.
// It is quick, as it gives up if very many calls of other chunks stand above.
func (s *State) Line() int { return s.lineBelow(0) }

// CallerLine is like [State.Line], but looks below the innermost function.
func (s *State) CallerLine() int { return s.lineBelow(1) }

// ResumerLine is what [State.Line] was when the running coroutine was last resumed, if there is an [Observer].
func (s *State) ResumerLine() int { return s.running.resumerLine }

func (s *State) lineBelow(skip int) int {
	const most = 256
	for f := range s.Frames() {
		skip--
		if skip < 0 && s.inChunk(f.Proto()) {
			return f.Line()
		}
		if -skip > most {
			break
		}
	}
	return 0
}

// failedLine is like [State.Line], but looks at every call that is known, however long that takes.
func (s *State) failedLine() int {
	for c := range s.Chain() {
		if s.inChunk(c.Proto) {
			return c.Line()
		}
	}
	return 0
}

func (s *State) inChunk(p *glua.FunctionProto) bool { return p.SourceName == s.chunk.Main.SourceName }

// luaFrame returns that of the innermost Lua function. It is no call if there is none.
func (s *State) luaFrame() vm.Frame {
	for f := range s.Frames() {
		return f
	}
	return vm.Frame{}
}

// errorLevel returns the frame that a level of Lua's error stands for. A call
// that has made a tail call counts as a level, but has no frame.
func (s *State) errorLevel(level int) vm.Frame {
	if level == 1 {
		return s.luaFrame()
	}
	depth := s.OpenCalls() + 1 - level
	for c := range s.Chain() {
		if c.Depth > depth {
			continue
		}
		if c.Depth == depth && !(depth == 0 && c.Frame.IsTailCalling()) {
			return c.Frame
		}
		break
	}
	return vm.Frame{}
}

// where returns "name:line: " for a call of a Lua function, and otherwise "".
func where(f vm.Frame) string {
	if !f.IsLua() {
		return ""
	}
	return fmt.Sprintf("%s:%d: ", f.Proto().SourceName, f.Line())
}

// CalledByBuiltin reports whether one builtin, such as pcall, has called the
// one that is running. Lua then puts no line before an error's message.
func (s *State) CalledByBuiltin() bool { return s.Top().IsGo() && s.Top().Caller().IsGo() }

// stackEnds describes the open calls, or the two ends of a long chain of them.
func (s *State) stackEnds() []OpenCall {
	const inner, outer = 8, 4
	var stack []OpenCall
	for c := range s.Chain() {
		if c.Depth == 0 || len(stack) >= inner && c.Depth > outer {
			continue
		}
		args := c.Args()
		shown := make([]string, min(len(args), inner))
		for i := range shown {
			shown[i] = Summary(args[i])
		}
		if len(args) > len(shown) {
			shown = append(shown, "...")
		}
		text := s.functions[c.Proto].Name + "(" + strings.Join(shown, ", ") + ")"
		call := OpenCall{Depth: c.Depth, Call: text, Line: c.Line()}
		if !s.inChunk(c.Proto) {
			call.Chunk = c.Proto.SourceName
		}
		stack = append(stack, call)
	}
	return stack
}

// Locals returns the live locals of the main chunk and of each open call, outermost
// first. A call whose frame is gone has none.
func (s *State) Locals() [][]Local {
	var stack [][]Local
	for c := range s.Chain() {
		if stack == nil {
			stack = make([][]Local, c.Depth+1)
		}
		if !c.Frame.IsLua() {
			continue
		}
		var locals []Local
		for register, name := range s.localsOf(c.Frame) {
			if !strings.HasPrefix(name, "(") {
				locals = append(locals, Local{name, Summary(c.Frame.Operand(register))})
			}
		}
		stack[c.Depth] = locals
	}
	return stack
}

// IsTailCall reports whether the call that the [Observer] is being told of takes the place of its caller's frame.
func (s *State) IsTailCall() bool { return s.Top().ReplacesCaller() }

// SourceOf describes a Lua function.
func (s *State) SourceOf(fn *Function) *compile.Function { return s.functions[fn.Proto] }

// TagOf returns what [Options.Tag] gave when a function was made. It reports false unless a call made it.
func TagOf(fn *Function) (int, bool) { return vm.TagOf(fn) }
