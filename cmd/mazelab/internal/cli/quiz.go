package cli

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course/quiz"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file asks the questions of a quiz where there is no prompt.

// takeQuiz goes on to the last question, or until the user quits or the input ends.
func (p *program) takeQuiz(ctx context.Context, a *quiz.Attempt) error {
	input := terminal.Pipe(p.sys.Stdin, p.Out)
	if p.keyboard != nil {
		input = terminal.Plain(p.keyboard, p.Out)
	}
	var err error
	for err == nil && a.Current() != nil {
		err = p.takeQuestion(ctx, a, input)
	}
	if err != nil && !errors.Is(err, io.EOF) && !errors.Is(err, terminal.ErrDropped) {
		return err
	}
	if len(a.Answers) > 0 {
		text.Score(p.Out, a)
	}
	return nil
}

// takeQuestion reads one answer. To quit is io.EOF.
func (p *program) takeQuestion(ctx context.Context, a *quiz.Attempt, input terminal.Reader) error {
	if !a.IsAsked {
		p.Ask(a)
	}
	line, err := readUnlessQuit(input, "Your answer (q quits): ")
	if err != nil || line == "" {
		return err
	}
	lead, err := p.Mark(a, line)
	if err != nil {
		p.Note("%v.", err)
	}
	if lead == nil {
		return nil
	}
	return p.showLead(ctx, lead, input)
}

// showLead draws the step that a lead goes to. At a terminal it then waits, and offers the stepper.
func (p *program) showLead(ctx context.Context, lead *workspace.Lead, input terminal.Reader) error {
	r := replay.New(engine.Trace(ctx, lead.Job.Strategy, lead.Job.Setup))
	r.SeekEvent(lead.Event, lead.Caption)
	const keptInSight = 5 // lines, for what was said of the answer and for the prompt
	cols, rows := p.Out.Size()
	verb.WriteLines(p.Out, text.StepLines(p.Out, r, text.StepOptions{Width: cols, Height: rows - keptInSight})...)
	if !p.canAnimate() {
		return nil
	}
	line, err := readUnlessQuit(input, "Press Enter to go on, or type s to step from here: ")
	if err == nil && strings.EqualFold(line, "s") {
		return terminal.Step(ctx, p.Out, p.keyboard, r)
	}
	return err
}

func readUnlessQuit(input terminal.Reader, prompt string) (string, error) {
	line, err := input.ReadLine(prompt)
	line = strings.TrimSpace(line)
	if strings.EqualFold(line, "q") || strings.TrimPrefix(line, ":") == "quit" {
		return "", io.EOF
	}
	return line, err
}
