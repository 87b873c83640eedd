package lua

import (
	"fmt"
	"slices"
	"strings"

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
func (s *State) Line() int { return s.lineBelow(0, nearbyFrames) }

// CallerLine is like [State.Line], but looks below the innermost function.
func (s *State) CallerLine() int { return s.lineBelow(1, nearbyFrames) }

const nearbyFrames = 256

func (s *State) lineBelow(skip, most int) int {
	for f := range s.Frames() {
		skip--
		if skip < 0 && s.inChunk(f) {
			return f.Line()
		}
		if -skip > most {
			break
		}
	}
	return 0
}

func (s *State) inChunk(f vm.Frame) bool { return f.Proto().SourceName == s.chunk.Main.SourceName }

// StartsLine reports whether the instruction that [State.OnStep] was called
// for is the first of its line, or one that a loop comes back to.
func (s *State) StartsLine() bool {
	f := s.Top()
	if !f.IsLua() || !s.inChunk(f) {
		return false
	}
	from := f.PC() - 1 // a call that has just returned comes from the instruction before
	if s.stepped.frame == f {
		from = s.stepped.pc
	}
	s.stepped = position{f, f.PC()}
	return f.PC() == 0 || from >= f.PC() || f.Proto().DbgSourcePositions[from] != f.Line()
}

// A position is an instruction of a frame.
type position struct {
	frame vm.Frame
	pc    int
}

// frameAt returns that of the Lua function this many levels down, from 1. It is no call if there are too few.
func (s *State) frameAt(levels int) vm.Frame {
	for f := range s.Frames() {
		levels--
		if levels == 0 {
			return f
		}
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

// stackEnds describes the open calls, or the two ends of a deep stack of them.
func (s *State) stackEnds() []OpenCall {
	const inner, outer = 8, 4
	depth := 0
	for f := range s.Frames() {
		if f.Proto() != s.chunk.Main { // which is no call
			depth++
		}
	}
	var stack []OpenCall
	for f := range s.Frames() {
		if depth > 0 && (len(stack) < inner || depth <= outer) {
			args := f.Args()
			shown := make([]string, min(len(args), inner))
			for i := range shown {
				shown[i] = Summary(args[i])
			}
			if len(args) > len(shown) {
				shown = append(shown, "...")
			}
			text := s.functions[f.Proto()].Name + "(" + strings.Join(shown, ", ") + ")"
			call := OpenCall{Depth: depth, Call: text, Line: f.Line()}
			if !s.inChunk(f) {
				call.Chunk = f.Proto().SourceName
			}
			stack = append(stack, call)
		}
		depth--
	}
	return stack
}

// Locals returns the live locals of the main chunk and of each open call, outermost first.
func (s *State) Locals() [][]Local {
	var stack [][]Local
	for f := range s.Frames() {
		var locals []Local
		for register, name := range f.Locals() {
			if !strings.HasPrefix(name, "(") {
				locals = append(locals, Local{name, Summary(f.Operand(register))})
			}
		}
		stack = append(stack, locals)
	}
	slices.Reverse(stack)
	return stack
}
