package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/quiz"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/plaintext"
)

var quizVerb = Verb{
	Name:    "quiz",
	Summary: "Ask questions that are answered by tracing a script",
	Help: "They are about small mazes of its task, unless you name one. A wrong answer is explained, and opens the " +
		"stepper. At the prompt it also takes one call of a function, as in :quiz fib(5).",
	TakesLuaCall: true,
	Example:      "quiz find-path --seed 1 -o sheet.html --key key.html",
	Request:      QuizRequest{},
}

// A QuizRequest asks for tracing questions. What it leaves out takes a default.
type QuizRequest struct {
	Strategy string `arg:"[STRATEGY]"`
	Maze     string `arg:"[MAZE]"`

	Count int    `flag:"count" kind:"questions" help:"ask <N> questions (default 6)"`
	Seed  *int64 `flag:"seed" help:"choose them with the number <N>"`
	Path  string `flag:"output,o" help:"write a sheet to print, as an .html <FILE>"`
	Key   string `flag:"key" help:"write the sheet's answers, as an .html <FILE>"`
	JSON  bool   `flag:"json" help:"print one JSON object"`
	strategyFlags
	Limits

	LuaCall string // as in a [JobRequest]
}

func (*QuizRequest) arrange(e *Env, args []string) ([]string, error) {
	return new(JobRequest).arrange(e, args)
}

// Do implements [Request].
func (req QuizRequest) Do(ctx context.Context, e *Env) error {
	if err := cmp.Or(claimPage(e, "-o", req.Path), claimPage(e, "--key", req.Key)); err != nil {
		return err
	}
	q, err := req.Result(ctx, e)
	if err != nil {
		return e.explainNoQuiz(err)
	}
	save := func(path string, write func(io.Writer, *quiz.Quiz) error) {
		if path != "" && err == nil {
			err = e.saveFile(path, func(w io.Writer) error { return write(w, q) })
		}
	}
	if hasPictures {
		save(req.Path, page.WriteSheet)
		save(req.Key, page.WriteKey)
	}
	switch {
	case err == nil && req.JSON:
		return WriteJSON(e.Out, q)
	case err != nil || req.Path != "" || req.Key != "":
		return err
	case e.Workspace == nil:
		return e.TakeQuiz(ctx, &quiz.Attempt{Quiz: q})
	}
	e.Workspace.Quiz = &quiz.Attempt{Quiz: q}
	e.Ask(e.Workspace.Quiz)
	e.Note("Type the letter of your answer. Commands and Lua work as usual, and :answer shows the question again.")
	return nil
}

func claimPage(e *Env, flag, path string) error {
	if path != "" && !hasPictures {
		return errNoPictures
	}
	if path != "" && !files.HasEnding(path, ".html", ".htm") {
		return fmt.Errorf("%s writes a page to print, so give it a name that ends in .html. For data, use --json", flag)
	}
	return e.Library.Files.Claim(flag, path)
}

// Result makes the questions. It changes nothing.
func (req QuizRequest) Result(ctx context.Context, e *Env) (*quiz.Quiz, error) {
	seed := cmp.Or(req.Seed, new(e.Library.Seed()))
	job := JobRequest{
		Strategy: req.Strategy, Maze: req.Maze, LuaCall: req.LuaCall,
		strategyFlags: req.strategyFlags, Limits: req.Limits,
	}
	job.Seed = seed
	if req.Strategy == "" && !e.IsCurrent("") {
		job.Strategy = "find-path"
	}
	j, err := job.shownJob(e)
	if err != nil {
		return nil, err
	}
	script, isScript := j.Strategy.(*bindings.Script)
	if !isScript {
		return nil, fmt.Errorf("%s is written in Go, and a quiz is on Lua: name a script, such as find-path",
			j.Strategy.Name())
	}
	opts := quiz.Options{Count: req.Count, Seed: *seed, Rules: j.Setup.Rules, Limits: j.Setup.Limits}
	if req.Maze != "" || req.LuaCall != "" || j.Setup.NoMaze {
		opts.Setups = []engine.Setup{j.Setup}
	} else if e.QuizSetups != nil && req.Task == "" {
		opts.Setups = e.QuizSetups(script)
	}
	q, err := e.newQuiz(ctx, script, opts)
	if err == nil && req.Seed == nil {
		e.Library.NoteSeed(*seed)
	}
	return q, err
}

func (e *Env) newQuiz(ctx context.Context, script *bindings.Script, opts quiz.Options) (*quiz.Quiz, error) {
	if err := workspace.Compiles(script); err != nil {
		return nil, err
	}
	stop := e.Library.Busy("choosing questions")
	q, err := quiz.New(ctx, script, opts)
	stop()
	if err == nil && len(q.Questions) < opts.Count {
		e.Note("%s offers only %s.", script.Name(), plaintext.Count(len(q.Questions), "question"))
	}
	return q, err
}

// explainNoQuiz explains the fault that is the reason for an error, if one is.
func (e *Env) explainNoQuiz(err error) error {
	fault, ok := errors.AsType[*quiz.FaultError](err)
	if !ok {
		return err
	}
	run, d := fault.Run, fault.Diagnosis
	if run.Setup.NoMaze {
		text.Paragraph(e.Err, term.Bad, "error", err.Error()+".")
	} else {
		text.Paragraph(e.Err, term.Bad, "error", err.Error()+" on this maze:")
		WriteLines(e.Err, term.Safe(strings.TrimSuffix(mazefile.Text(run.Maze()), "\n")))
	}
	e.lead(workspace.FaultLead(&workspace.Job{Strategy: run.Strategy, Setup: run.Setup}, d.Faults))
	return cmp.Or(e.explainRun(run, d), error(Failed))
}

// Ask puts the current question of an attempt, or after the last gives the score.
func (e *Env) Ask(a *quiz.Attempt) {
	q, done := a.Current(), len(a.Answers)
	if q == nil {
		text.Score(e.Out, a)
		return
	}
	isInSight := done > 0 && !a.IsAsked && a.Questions[done-1].Case == q.Case &&
		a.Answers[done-1] == a.Questions[done-1].Right()
	text.Question(e.Out, a, !isInSight)
	a.IsAsked = true
}

// Mark takes the answer to an attempt's current question, and says whether it is right.
// For a wrong one, it returns the lead to the step that settles it.
func (e *Env) Mark(a *quiz.Attempt, letter string) (*workspace.Lead, error) {
	choice, err := a.Choice(letter)
	if err != nil {
		return nil, err
	}
	q := a.Current()
	text.Feedback(e.Out, q, choice)
	if f := a.Answer(choice); !f.IsRight {
		return workspace.QuizLead(q, f), nil
	}
	return nil, nil
}

var answerVerb = Verb{
	Name:    "answer",
	Group:   Session,
	Summary: "Answer the question of a :quiz, or show it",
	Help:    "While a question is waiting, its letter alone will do.",
	Request: answerRequest{},
}

type answerRequest struct {
	Letter string `arg:"[LETTER]" kind:"word"`
}

func (req answerRequest) Do(ctx context.Context, e *Env) error {
	a := e.Workspace.Quiz
	if a == nil || a.Current() == nil {
		return errors.New("there is no question to answer: :quiz asks some")
	}
	if req.Letter == "" || !a.IsAsked {
		e.Ask(a)
		return nil
	}
	lead, err := e.Mark(a, req.Letter)
	if err != nil {
		return err
	}
	if lead != nil {
		e.lead(lead)
		if err := why(ctx, e); err != nil {
			return err
		}
		if e.Out.IsTerminal() && a.Current() != nil { // or the next question would push the step out of sight
			e.Note(":step and :back move from here. Enter, or later :answer, goes on to the next question.")
			return nil
		}
	}
	e.Ask(a)
	return nil
}

// IsAnswer reports whether a line is the letter of a choice, of a question that is waiting.
func (e *Env) IsAnswer(line string) bool {
	if a := e.Workspace.Quiz; a != nil && a.IsAsked {
		_, err := a.Choice(line)
		return err == nil
	}
	return false
}

// Quiz asks questions about the current exercise's file, on the mazes that its lesson lists or else on small ones.
func (t *Tutor) Quiz(ctx context.Context) error {
	t.Current.Reread()
	script, err := t.Current.Script()
	if err != nil {
		return err
	}
	opts := quiz.Options{Seed: t.Library.Seed(), Rules: t.Current.Rules, Setups: t.Current.OpenSetups()}
	q, err := t.newQuiz(ctx, script, opts)
	if _, isWrong := errors.AsType[*quiz.FaultError](err); isWrong && !t.Current.Passed() {
		WriteLines(t.Out, "", "There are no questions on this lesson until your script works.")
		return t.Check(ctx)
	} else if err != nil {
		return t.explainNoQuiz(err)
	}
	return t.TakeQuiz(ctx, &quiz.Attempt{Quiz: q})
}
