// Package cli is mazelab in a terminal. It gives package command the disk, the
// keyboard and the signals, and adds the verbs that need them.
package cli

import (
	"context"
	"io"
	"os"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
)

// A System is the process's view of the world.
type System struct {
	Stdin          *os.File
	Stdout, Stderr io.Writer
	Getenv         func(string) string
}

// A program is a runner of commands, in a process.
type program struct {
	*command.Runner
	sys      System
	stdout   *stdout
	keyboard *terminal.Keyboard // nil unless standard input is a terminal
	home     disk.Home
	folder   string // the path of the current folder, or "" if it has none
	store    *sessionStore
	rejected map[string]string // edits that did not compile, for the next to start from, by script

	work atomic.Pointer[work] // nil while Ctrl-C is ignored
	// leave saves what leaving would lose, once. A terminal that closes ends the
	// input and sends a signal, and neither may exit while the other is still writing.
	leave func()
}

// Main runs the command line of a process, and returns its exit status.
func Main(args []string, sys System) int {
	p := newProgram(sys)
	p.handleSignals()
	return int(p.interruptible(func(ctx context.Context) error { return p.Execute(ctx, args) }))
}

func newProgram(sys System) *program {
	p := &program{sys: sys, stdout: &stdout{w: sys.Stdout}, home: disk.FindHome(sys.Getenv)}
	p.rejected = map[string]string{}
	if terminal.IsTerminal(sys.Stdin) {
		p.keyboard = terminal.NewKeyboard(sys.Stdin)
	}
	p.store = &sessionStore{home: p.home, file: p.home.NewSession(p.keyboard == nil)}
	p.leave = sync.OnceFunc(func() { p.store.finish(p.Note) })
	p.folder, _ = os.Getwd()
	userHome, _ := os.UserHomeDir() // without one, ~/ stays as it is
	stdin := func() (string, io.Reader, error) { return "standard input", sys.Stdin, nil }
	p.Runner = command.NewRunner(command.Program{
		Host: workspace.Host{Disk: disk.FS{}, Input: stdin},
		Own: []verb.Verb{
			p.playVerb(), gradeVerb, autograderVerb, p.childVerb(), p.editVerb(), p.resumeVerb(),
		},
		Version: version(), Inputs: []string{"/dev/stdin"}, Home: userHome, Keyboard: p.keyboard != nil,
		ReadLines: p.repl, AwaitPoll: p.awaitPoll,
	}, terminal.NewScreen(sys.Stdout, sys.Getenv), terminal.NewScreen(sys.Stderr, sys.Getenv))
	p.Out.Writer = p.stdout
	p.TakeQuiz = p.takeQuiz
	if p.canAnimate() {
		p.Teach = p.teach
	}
	return p
}

func (p *program) canAnimate() bool { return p.keyboard != nil && p.Out.CanRedraw() }

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
