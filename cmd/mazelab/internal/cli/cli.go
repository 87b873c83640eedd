// Package cli is mazelab in a terminal. It gives package command the disk, the
// keyboard and the signals, and adds the verbs that need them.
package cli

import (
	"context"
	"io"
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
	"github.com/mazelab/mazelab/engine"
)

// A System is the process's view of the world.
type System struct {
	Stdin          io.Reader
	Stdout, Stderr io.Writer
	Getenv         func(string) string
}

// A program is a runner of commands, in a process.
type program struct {
	*command.Runner
	sys        System
	stdout     *stdout
	keyboard   *terminal.Keyboard // nil unless standard input is a terminal
	interrupts *interrupts
	home       disk.Home
	folder     string            // the path of the current folder, or "" if it has none
	keeper     *keeper           // nil unless a prompt is open
	rejected   map[string]string // edits that did not compile, for the next to start from, by script
}

// Main runs a command line, and returns its exit status.
func Main(args []string, sys System) int {
	p := newProgram(sys)
	p.interrupts = watchInterrupts(p)
	defer p.interrupts.stop()
	defer surviveClosedPipes()()
	return int(p.attempt(func(ctx context.Context) error { return p.Execute(ctx, args) }))
}

func newProgram(sys System) *program {
	p := &program{sys: sys, stdout: &stdout{w: sys.Stdout}, home: disk.FindHome(sys.Getenv), rejected: map[string]string{}}
	if file, ok := sys.Stdin.(*os.File); ok && terminal.IsTerminal(file) {
		p.keyboard = terminal.NewKeyboard(file)
	}
	p.folder, _ = os.Getwd()
	userHome, _ := os.UserHomeDir() // without one, ~/ stays as it is
	p.Runner = command.NewRunner(command.Program{
		Disk: disk.FS{}, Home: userHome, Keyboard: p.keyboard != nil,
		Out: terminal.NewScreen(sys.Stdout, sys.Getenv), Err: terminal.NewScreen(sys.Stderr, sys.Getenv),
		Stdin: sys.Stdin, Inputs: []string{"/dev/stdin"},
		Commands:    map[string]func() *cobra.Command{"tree": p.playCommand, "learn": p.gradeCommand, "grade": p.autograderCommand, "list": p.editCommand, "save": p.resumeCommand},
		CommandLine: p.completeRoot, AwaitPoll: p.awaitPoll,
	})
	p.Out.Writer = p.stdout
	if p.canAnimate() {
		p.Watch = p.watch
	}
	return p
}

func (p *program) canAnimate() bool { return p.keyboard != nil && p.Out.CanRedraw() }

// completeRoot makes mazelab with no verb open the prompt.
func (p *program) completeRoot(root *cobra.Command) {
	root.AddCommand(p.gradeChildCommand())
	root.Version = version()
	var limits engine.Limits
	echo := root.Flags().Bool("echo", false, "when reading a pipe, show each prompt and line")
	command.AddLimitFlags(root, &limits)
	root.Args = p.ScriptAndMaze
	root.RunE = func(_ *cobra.Command, args []string) error { return p.repl(args, *echo, limits) }
}

// attempt does work that Ctrl-C may interrupt, and says what went wrong with it.
func (p *program) attempt(work func(context.Context) error) command.Status {
	ctx, done := p.interrupts.begin()
	defer done()
	return p.Explain(ctx, p.stdout.judge(work(ctx)))
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
