package cli

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"sync"
	"syscall"
	"time"

	xterm "golang.org/x/term"

	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
)

// interrupts turns Ctrl-C into the end of the present work's context. If the
// work does not end, a second Ctrl-C leaves the program, as other signals do.
type interrupts struct {
	program *program
	signals chan os.Signal
	restore func() // puts the terminal back as it was found

	mu     sync.Mutex
	work   *work  // nil while Ctrl-C is ignored
	rescue func() // saves what leaving would lose

	rescued sync.Once
}

type work struct {
	ctx    context.Context
	cancel func()
	done   chan struct{}
}

// grace is how long interrupted work has to end by itself.
const grace = 500 * time.Millisecond

func watchInterrupts(p *program) *interrupts {
	in := &interrupts{program: p, signals: make(chan os.Signal, 1), restore: func() {}, rescue: func() {}}
	if file, ok := p.sys.Stdin.(*os.File); ok && p.keyboard != nil {
		if state, err := xterm.GetState(int(file.Fd())); err == nil {
			in.restore = func() { _ = xterm.Restore(int(file.Fd()), state) }
		}
	}
	signal.Notify(in.signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() {
		for received := range in.signals {
			in.handle(received)
		}
	}()
	return in
}

func (in *interrupts) stop() {
	signal.Stop(in.signals)
	close(in.signals)
}

// begin returns the context of new work, which takes Ctrl-C until done is called.
func (in *interrupts) begin() (ctx context.Context, done func()) {
	w := &work{done: make(chan struct{})}
	w.ctx, w.cancel = context.WithCancel(context.Background())
	outer := in.swap(w)
	return w.ctx, func() {
		in.swap(outer)
		close(w.done)
		w.cancel()
	}
}

// ignore leaves Ctrl-C to another program, or to the line reader, until resume is called.
func (in *interrupts) ignore() (resume func()) {
	outer := in.swap(nil)
	return func() { in.swap(outer) }
}

func (in *interrupts) swap(w *work) *work {
	in.mu.Lock()
	defer in.mu.Unlock()
	outer := in.work
	in.work = w
	return outer
}

// onLeave sets what to do if a signal ends the program. It runs while other
// work may still be going on.
func (in *interrupts) onLeave(rescue func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	in.rescue = rescue
}

// leave does what onLeave last set, once. A terminal that closes ends the input
// and sends a signal, and neither may exit while the other is still writing.
func (in *interrupts) leave() {
	in.mu.Lock()
	rescue := in.rescue
	in.mu.Unlock()
	in.rescued.Do(rescue)
}

func (in *interrupts) handle(received os.Signal) {
	in.mu.Lock()
	w := in.work
	in.mu.Unlock()
	isCtrlC := received == os.Interrupt
	if w == nil && isCtrlC {
		return
	}
	if w != nil {
		isFirst := w.ctx.Err() == nil
		ended := w.end()
		if isCtrlC && (ended || isFirst) {
			if !ended {
				in.program.Note("\nStill busy. Press Ctrl-C again to leave mazelab.")
			}
			return
		}
	}
	in.restore()
	if in.program.Out.CanRedraw() {
		fmt.Fprintln(in.program.Out, terminal.UnmarkPastes)
	}
	in.leave()
	os.Exit(int(verb.Interrupted))
}

// end cancels the work, and reports whether it ended in good time.
func (w *work) end() bool {
	w.cancel()
	select {
	case <-w.done:
		return true
	case <-time.After(grace):
		return false
	}
}
