package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
)

// repl reads and runs lines until they end. From a pipe, its status is the worst that any line had.
func (p *program) repl(prompt *command.Prompt, echo bool) error {
	input, err := p.openInput(prompt, echo)
	if err != nil {
		return err
	}
	defer p.leave()
	worst, err := p.feed(prompt, input, p.keyboard == nil && !echo)
	if err != nil || worst == verb.Succeeded || p.keyboard != nil && !p.stdout.hasFailed() {
		return err
	}
	return worst
}

func (p *program) openInput(prompt *command.Prompt, echo bool) (terminal.Reader, error) {
	const manyLines = 64 << 10 // bytes
	pipe := bufio.NewReaderSize(storingPipe{p.sys.Stdin, p}, manyLines)
	switch {
	case p.keyboard != nil:
		fmt.Fprintln(p.Out, command.Banner)
		p.offerResume()
		return terminal.Editor(p.keyboard, p.Out, p.home.History(), prompt.Complete)
	case echo:
		return terminal.Pipe(pipe, p.Out), nil
	}
	return terminal.Pipe(pipe, io.Discard), nil
}

// A storingPipe stores the session before it waits for more lines, and so not after each of many.
type storingPipe struct {
	io.Reader
	program *program
}

func (p storingPipe) Read(data []byte) (int, error) {
	_ = p.program.storeSession() // nobody is there to be told
	return p.Reader.Read(data)
}

// feed gives the prompt each line, with its number if the lines are not shown.
func (p *program) feed(prompt *command.Prompt, input terminal.Reader, numbered bool) (worst verb.Status, err error) {
	if p.keyboard != nil {
		defer p.ignoreCtrlC()() // at a plain prompt Ctrl-C is a signal, and only drops the line
	}
	line := command.Line{Piped: p.keyboard == nil}
	for ended := false; !ended && !prompt.HasQuit() && !p.stdout.hasFailed(); {
		work := func(ctx context.Context) error { return prompt.Feed(ctx, line) }
		line.Text, err = input.ReadLine(prompt.Label())
		switch {
		case errors.Is(err, terminal.ErrDropped):
			work = func(context.Context) error { return prompt.Drop() }
		case errors.Is(err, io.EOF):
			work = prompt.End
			ended = p.keyboard == nil || !prompt.WantsMaze() // Ctrl-D may end a maze
		case err != nil:
			return worst, err
		case !prompt.WantsMaze():
			input.Remember(line.Text)
		}
		line.More = input.More()
		if numbered {
			line.Number++
		}
		worst = max(worst, p.interruptible(work))
		if !prompt.IsWaiting() {
			p.noteSession()
		}
	}
	p.store.note(p.Workspace.Snapshot(), p.Workspace.Unsaved())
	return worst, nil
}

// noteSession readies the session, as it now is, for the program's end. A person's is stored at once.
func (p *program) noteSession() {
	if p.keyboard == nil {
		p.store.note(p.Workspace.QuickSnapshot(), p.Workspace.Unsaved())
	} else if err := p.storeSession(); err != nil {
		p.store.warned.Do(func() { p.Warn(":resume will not find this session: %v", err) })
	}
}

func (p *program) storeSession() error {
	p.store.note(p.Workspace.Snapshot(), p.Workspace.Unsaved())
	return p.store.write()
}
