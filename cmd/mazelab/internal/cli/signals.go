package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	xterm "golang.org/x/term"

	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
)

// This file turns Ctrl-C into the end of the present work's context. If the
// work does not end, a second Ctrl-C leaves the program, as other signals do.

type work struct {
	ctx    context.Context
	cancel func()
	done   chan struct{}
}

// interruptible does work that Ctrl-C may interrupt, and says what went wrong with it.
func (p *program) interruptible(do func(context.Context) error) verb.Status {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	done := make(chan struct{})
	defer close(done)
	outer := p.work.Swap(&work{ctx, cancel, done})
	defer p.work.Store(outer)
	return p.Explain(ctx, p.stdout.check(do(ctx)))
}

// ignoreCtrlC leaves Ctrl-C to another program, or to the line reader, until resume is called.
func (p *program) ignoreCtrlC() (resume func()) {
	outer := p.work.Swap(nil)
	return func() { p.work.Store(outer) }
}

// handleSignals takes charge of them for as long as the process lasts.
func (p *program) handleSignals() {
	// A write to a closed pipe must fail, and not end the process before files are
	// written and unsaved work is kept. Unlike Ignore, this is not passed on to an editor.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	stdin := int(p.sys.Stdin.Fd())
	mode, _ := xterm.GetState(stdin) // nil unless it is a terminal
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		for received := range signals {
			if mustLeave := p.interrupt(received == os.Interrupt); mustLeave {
				break
			}
		}
		if mode != nil {
			_ = xterm.Restore(stdin, mode) // the terminal may have gone
		}
		if p.Out.CanRedraw() {
			fmt.Fprintln(p.Out, terminal.UnmarkPastes)
		}
		p.leave()
		os.Exit(int(verb.Interrupted))
	}()
}

// interrupt cancels any work, and gives it a moment to end by itself.
func (p *program) interrupt(isCtrlC bool) (mustLeave bool) {
	const grace = 500 * time.Millisecond
	w := p.work.Load()
	if w == nil {
		return !isCtrlC
	}
	isFirst := w.ctx.Err() == nil
	w.cancel()
	select {
	case <-w.done:
		return !isCtrlC
	case <-time.After(grace):
	}
	if isCtrlC && isFirst {
		p.Note("\nStill busy. Press Ctrl-C again to leave mazelab.")
		return false
	}
	return true
}
