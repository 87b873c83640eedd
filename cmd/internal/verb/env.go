package verb

import (
	"context"
	"errors"
	"fmt"

	"github.com/mazelab/mazelab/cmd/internal/course/quiz"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
)

// An Env is what verbs work in: on a command line, or at a prompt once it has a workspace.
type Env struct {
	workspace.Scope // the workspace if there is one, or else the library
	Library         *workspace.Library
	Workspace       *workspace.Workspace // nil on a command line
	Out, Err        *term.Screen         // for reports; for notes and errors
	Verbs           []Verb

	// Teach, if set, stays with a student after learn has listed the lessons.
	Teach func(context.Context, *Tutor) error
	// TakeQuiz asks the questions of a quiz on a command line.
	TakeQuiz func(context.Context, *quiz.Attempt) error
	// Observe is given the result of a command, such as a [DiffResult], for a program that also draws it.
	Observe func(result any)
	// QuizSetups, if set, returns the cases for a quiz on a strategy, or nil for small ones of its task.
	QuizSetups func(engine.Strategy) []engine.Setup

	printed scriptOutput
}

// NewEnv returns the environment of a command line, with a program's own verbs
// among the others. It writes the host's notes to err, and by default its progress too.
func NewEnv(host workspace.Host, out, err *term.Screen, own ...Verb) *Env {
	e := &Env{Out: out, Err: err, Verbs: withOwn(own), Observe: func(any) {}, printed: scriptOutput{screen: out}}
	host.Tell = e.tell
	if host.Progress == nil {
		host.Progress = err.Progress
	}
	e.Library = workspace.NewLibrary(host)
	e.Scope = e.Library
	return e
}

// OpenWorkspace makes the environment that of a prompt. The limits hold for every later request that sets none.
func (e *Env) OpenWorkspace(limits engine.Limits) (err error) {
	e.Library.Limits = limits
	e.Workspace, err = workspace.New(e.Library, &e.printed, e.lab())
	e.Scope = e.Workspace
	return err
}

// Spell returns a command as the user would type it here.
func (e *Env) Spell(command string) string {
	if e.Workspace != nil {
		return ":" + command
	}
	return "mazelab " + command
}

// Note tells the user something that is no part of a report.
func (e *Env) Note(format string, args ...any) { e.Library.Note(format, args...) }

// Warn tells the user of something that may be wrong.
func (e *Env) Warn(format string, args ...any) { e.Library.Warn(format, args...) }

func (e *Env) tell(note workspace.Message) {
	e.printed.hideProgress()
	if note.Warning {
		text.Paragraph(e.Err, term.Warning, "warning", text.WithAdvice(note))
	} else {
		writeSentence(e.Err, text.WithAdvice(note))
	}
}

// lead replaces the lead of any workspace.
func (e *Env) lead(to *workspace.Lead) {
	if e.Workspace != nil {
		e.Workspace.SetLead(to)
	}
}

// offerWhy says where :why goes, if anywhere.
func (e *Env) offerWhy() {
	if e.Workspace != nil && e.Workspace.Lead() != nil {
		e.Note(":why steps to %s.", e.Workspace.Lead().What)
	}
}

// warnOfUncalled warns if a name is that of the current strategy, and that does not call a typed search.
func (e *Env) warnOfUncalled(name string) {
	if e.IsCurrent(name) {
		e.Workspace.WarnOfUncalled()
	}
}

// A Status is an exit status. As an error, it is one that has been explained already.
type Status int

// The statuses.
const (
	Succeeded   Status = 0
	Failed      Status = 1 // the run has a fault, the reports differ or the check failed
	Misused     Status = 2 // a wrong call, or a file that cannot be read or written
	Interrupted Status = 130
)

func (s Status) Error() string { return fmt.Sprint("exit status ", int(s)) }

// FailIf returns [Failed] if the condition holds, and otherwise nil.
func FailIf(condition bool) error {
	if condition {
		return Failed
	}
	return nil
}

// Explain says what went wrong with work that was done under ctx, and returns its status.
func (e *Env) Explain(ctx context.Context, err error) Status {
	if err == nil {
		return Succeeded
	}
	if ctx.Err() != nil {
		if e.Err.CanRedraw() {
			fmt.Fprint(e.Err, "\r") // over the ^C that the terminal showed
		}
		e.Note("Interrupted.")
		return Interrupted
	}
	if explained, ok := errors.AsType[Status](err); ok {
		return explained
	}
	if e.ExplainSyntax(err) {
		return Failed
	}
	text.Paragraph(e.Err, term.Bad, "error", text.WithAdvice(err))
	return Misused
}

// ExplainSyntax explains an error if it is that of a script's syntax, and reports whether it is.
func (e *Env) ExplainSyntax(err error) bool {
	syntax, ok := errors.AsType[*workspace.SyntaxError](err)
	if ok {
		text.LuaError(e.Err, syntax.Name, syntax.Source, syntax.Stop)
	}
	return ok
}
