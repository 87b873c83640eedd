package lua

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// A Frame is a call that was open when an error happened.
type Frame struct {
	Depth int    // from 1 for the outermost
	Call  string // the function's name and its arguments, as they stood
	Line  int
	Chunk string // the name of the one that the function is in, unless that is being run
}

// A Variable is a local variable, with its value as [Summary] shows it.
type Variable struct{ Name, Value string }

// framesAbove yields the Lua frames above a height, innermost first.
func (s *State) framesAbove(h height) iter.Seq2[*thread, *frame] {
	return func(yield func(*thread, *frame) bool) {
		for t := s.thread; t != nil; t = t.below {
			floor := 0
			if t == h.thread {
				floor = h.frames
			}
			for i := t.stack.sp - 1; i >= floor; i-- {
				if f := &t.stack.array[i]; !f.Fn.IsG && !yield(t, f) {
					return
				}
			}
			if t == h.thread {
				return
			}
		}
	}
}

// frames yields every Lua frame, innermost first.
func (s *State) frames() iter.Seq2[*thread, *frame] { return s.framesAbove(height{}) }

// Line returns the innermost line that is open in the chunk being run, or 0.
// It is quick, as it gives up if very many calls of other chunks stand above.
func (s *State) Line() int { return s.lineBelow(0, nearbyFrames) }

// CallerLine is like [State.Line], but looks below the innermost function.
func (s *State) CallerLine() int { return s.lineBelow(1, nearbyFrames) }

const nearbyFrames = 256

func (s *State) lineBelow(skip, most int) int {
	for _, f := range s.frames() {
		if skip--; skip < 0 && s.inChunk(f) {
			return f.line()
		}
		if -skip > most {
			break
		}
	}
	return 0
}

func (s *State) inChunk(f *frame) bool { return f.Fn.Proto.SourceName == s.chunk.Main.SourceName }

// StartsLine reports whether the instruction that [State.OnStep] was called
// for is the first of its line, or one that a loop comes back to.
func (s *State) StartsLine() bool {
	f := s.thread.currentFrame
	if f.Fn.IsG || !s.inChunk(f) {
		return false
	}
	last := s.stepped
	s.stepped = position{f, f.Pc}
	from := f.Pc - 1 // a call that has just returned comes from the instruction before
	if last.frame == f {
		from = last.pc
	}
	lines := f.Fn.Proto.DbgSourcePositions
	return f.Pc == 1 || from >= f.Pc || lines[from-1] != lines[f.Pc-1]
}

// A position is an instruction of a frame.
type position struct {
	frame *frame
	pc    int
}

// where returns "name:line: " for the Lua function this many levels down, from 1.
func (s *State) where(levels int) string {
	for _, f := range s.frames() {
		if levels--; levels == 0 {
			return fmt.Sprintf("%s:%d: ", f.Fn.Proto.SourceName, f.line())
		}
	}
	return ""
}

// stackEnds describes the open calls, or the two ends of a deep stack of them.
func (s *State) stackEnds() []Frame {
	const inner, outer = 8, 4
	depth := 0
	for _, f := range s.frames() {
		if f.Fn.Proto != s.chunk.Main { // which is no call
			depth++
		}
	}
	var stack []Frame
	for t, f := range s.frames() {
		if depth > 0 && (len(stack) < inner || depth <= outer) {
			args := t.arguments(f)
			shown := make([]string, min(len(args), inner))
			for i := range shown {
				shown[i] = Summary(args[i])
			}
			if len(args) > len(shown) {
				shown = append(shown, "...")
			}
			call := s.functions[f.Fn.Proto].Name + "(" + strings.Join(shown, ", ") + ")"
			if stack = append(stack, Frame{Depth: depth, Call: call, Line: f.line()}); !s.inChunk(f) {
				stack[len(stack)-1].Chunk = f.Fn.Proto.SourceName
			}
		}
		depth--
	}
	return stack
}

// Locals returns the live locals of the main chunk and of each open call, outermost first.
func (s *State) Locals() [][]Variable {
	var stack [][]Variable
	for t, f := range s.frames() {
		var locals []Variable
		for register, name := range compile.LocalsAt(f.Fn.Proto, max(f.Pc-1, 0)) {
			if !strings.HasPrefix(name, "(") {
				locals = append(locals, Variable{name, Summary(t.register(f, register))})
			}
		}
		stack = append(stack, locals)
	}
	slices.Reverse(stack)
	return stack
}

// Reentered returns the innermost Lua function if an outer call of it is open too, or else nil.
func (s *State) Reentered() *compile.Function {
	var innermost *glua.FunctionProto
	for _, f := range s.frames() {
		s.Charge(1)
		if f.Fn.Proto == innermost {
			return s.functions[innermost]
		}
		innermost = cmp.Or(innermost, f.Fn.Proto)
	}
	return nil
}
