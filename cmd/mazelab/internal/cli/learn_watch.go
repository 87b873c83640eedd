package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"
	"unicode"

	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
	"github.com/mazelab/mazelab/engine"
)

// This file holds what learn does in a terminal: it waits for a save or a key.

const watchKeys = "Save to check. e edit, c check, p play, t quiz, h hint, n next, l list, q quit"

// A watcher is a tutor at a terminal.
type watcher struct {
	*verb.Tutor
	program *program
	hints   map[int]int // how many have been given, by lesson
}

// teach goes on until the student quits or every lesson has passed.
func (p *program) teach(ctx context.Context, tutor *verb.Tutor) error {
	t := watcher{tutor, p, map[int]int{}}
	err := t.Begin(ctx)
	for err == nil && t.Current != nil {
		var key terminal.Key
		if key, err = t.await(ctx); err == nil {
			err = t.handleKey(ctx, key)
		}
	}
	if errors.Is(err, io.EOF) {
		fmt.Fprintln(t.Out, "To carry on later:", t.Command)
		return nil
	}
	return err
}

// await returns the next key. If an exercise is saved first, it makes that the
// current one and returns the key that checks it.
func (t watcher) await(ctx context.Context) (terminal.Key, error) {
	restore, err := t.program.keyboard.Raw()
	if err != nil {
		return terminal.NoKey, err
	}
	defer restore()
	cols, _ := t.Out.Size()
	fmt.Fprint(t.Out, "\r\n"+t.Out.Paint(term.Dim, term.Cut(watchKeys, cols-1)))
	defer fmt.Fprint(t.Out, "\r\x1b[K\x1b[A") // both lines go
	for {
		if key, err := t.program.keyboard.Key(ctx, time.After(pollInterval)); key != terminal.NoKey || err != nil {
			return key, err
		}
		t.program.reenterFolder()
		if t.FollowSave() {
			return 'c', nil
		}
	}
}

// handleKey does what a key asks. To quit is io.EOF.
func (t watcher) handleKey(ctx context.Context, key terminal.Key) error {
	switch terminal.Key(unicode.ToLower(rune(key))) {
	case 'q', terminal.Escape, terminal.Interrupt, terminal.EndOfFile:
		return io.EOF
	case 'e':
		if err := t.program.runEditor(t.Current.Path); err != nil {
			t.Warn("%v", err)
			return nil
		}
		return t.checkAndAdvance(ctx)
	case 'c', '\r', '\n':
		return t.checkAndAdvance(ctx)
	case 'p':
		return t.playFailure(ctx)
	case 't':
		t.Explain(ctx, t.Quiz(ctx)) // a script that offers no questions is no reason to leave
		return ctx.Err()
	case 'h', '?':
		fmt.Fprintln(t.Out)
		t.hints[t.Current.Number]++
		t.GiveHint(t.hints[t.Current.Number])
	case 'n':
		return t.Next(ctx)
	case 'l':
		fmt.Fprintln(t.Out)
		t.List()
	}
	return nil
}

func (t watcher) checkAndAdvance(ctx context.Context) error {
	t.Current.Reread()
	if err := t.Check(ctx); err != nil || !t.Current.Passed() {
		return err
	}
	return t.Next(ctx)
}

// playFailure animates the run on which the current exercise fails.
func (t watcher) playFailure(ctx context.Context) error {
	attempt, err := t.Attempt(ctx)
	if err != nil {
		return err
	}
	if attempt.Failure == nil || attempt.Failure.Record == nil {
		fmt.Fprintln(t.Out, "\nThere is no failing run to show.")
		return nil
	}
	const slowly = 2 // steps a second
	run := attempt.Failure.Record
	if !run.Traced {
		run = engine.TraceToShow(ctx, run.Strategy, run.Setup)
	}
	return terminal.Play(ctx, t.Out, t.program.keyboard, run, slowly)
}
