package lua

import (
	"cmp"
	"fmt"
	"runtime"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Limit is a reason to stop a script that no pcall can catch.
type Limit int

// The limits. The first four are those of [Limits].
const (
	DepthLimit Limit = iota + 1
	ChainLimit
	StepLimit
	MemoryLimit
	Endless     // a tail call has come round with nothing changed
	FixedLimit  // one that cannot be raised, which the message names
	Interrupted // the context ended
	Internal    // the interpreter failed
)

// An Error is what stopped a script.
type Error struct {
	Message string // without a file or a line; empty for the limits of [Limits]
	Hint    string // what to try, or ""
	Line    int    // the innermost line of the chunk that was run; 0 if none is open
	Stack   []OpenCall

	Limit     Limit // 0 for an error that pcall could have caught
	Repeating bool  // with StepLimit: the script was repeating itself exactly
	Cause     error // what a builtin panicked with, if it was not an *Error

	// Value is what pcall returns. If a builtin leaves it nil, it is the message after a position.
	Value Value

	lazyHint func() string
}

// Error returns the message.
func (e *Error) Error() string { return e.Message }

// Errorf returns an error for a builtin to panic with. A builtin may also
// panic with any other error, which becomes the Cause.
func Errorf(format string, args ...any) *Error {
	return &Error{Message: fmt.Sprintf(format, args...)}
}

// WithHint adds advice to the error, and returns it.
func (e *Error) WithHint(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// withLazyHint is WithHint for advice that is worked out only if nothing catches
// the error, while the stack still stands.
func (e *Error) withLazyHint(hint func() string) *Error {
	e.lazyHint = hint
	return e
}

// stepsPerError is about what raising and catching an error costs.
const stepsPerError = 200

// Protect runs body, and returns the error that ended it with the stack
// unwound. A [Limit] passes through.
func (s *State) Protect(body func()) *Error {
	h, open := s.Height(), s.OpenCalls()
	err := catch(body)
	if err == nil {
		return nil
	}
	if err.Limit != 0 {
		panic(err)
	}
	s.setValue(err)
	s.Fuel -= stepsPerError
	if s.Observer != nil {
		for range s.OpenCalls() - open {
			s.Observer.Return(nil)
		}
	}
	s.Unwind(h)
	return err
}

// catch returns the error that ends body, and leaves Lua's stack as it stood then.
func catch(body func()) (err *Error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = asError(cause)
		}
	}()
	body()
	return nil
}

func asError(cause any) *Error {
	switch cause {
	case vm.ErrTooDeep:
		return &Error{Limit: DepthLimit}
	case vm.ErrLongChain:
		return &Error{Limit: ChainLimit}
	case vm.ErrTooNested:
		return &Error{
			Limit:   FixedLimit,
			Message: vm.ErrTooNested.Error() + " (Lua's limit on nesting)",
			Hint:    "Does a metamethod or a callback set itself off again? Inside __index, use rawget.",
		}
	}
	switch cause := cause.(type) {
	case *Error:
		return cause
	case runtime.Error:
	case error:
		return &Error{Message: cause.Error(), Cause: cause}
	}
	return internalError(cause)
}

func internalError(cause any) *Error {
	failure := syntax.InterpreterFailed(cause)
	return &Error{Limit: Internal, Message: failure.Message, Hint: failure.Hint}
}

// setValue gives an error the value that a script catches, unless it is only passing through.
func (s *State) setValue(err *Error) {
	if err.Value == nil && s.CalledByBuiltin() {
		err.Value = String(err.Message)
	} else if err.Value == nil {
		err.Value = s.WithPosition(1, err.Message)
	}
	s.noteString(textLength(err.Value))
}

// WithPosition puts the line of the function this many levels down before a message.
func (s *State) WithPosition(levels int, message string) Value {
	s.Charge(min(levels, s.Deepest()) / 4)
	s.Allocate(len(message))
	return String(where(s.errorLevel(levels)) + message)
}

// longestMessage is how many bytes are kept of the error that ends a run.
const longestMessage = 10_000

// finish adds what only a person will read.
func (s *State) finish(err *Error) {
	err.Message = plaintext.Truncate(err.Message, longestMessage, "...")
	err.Line, err.Stack = s.failedLine(), s.stackEnds()
	s.failed = true
	if err.lazyHint != nil {
		err.Hint = cmp.Or(err.lazyHint(), err.Hint)
	}
	s.pause()
}

// pause calls [State.OnStep] where there is no instruction to run.
func (s *State) pause() {
	if s.OnStep != nil {
		s.OnStep()
	}
}
