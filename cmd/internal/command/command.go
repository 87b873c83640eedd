// Package command is mazelab's language: its verbs with their flags and help,
// and the lines of its prompt. A verb turns words into a request to a session,
// and hands the result to a view. Each is written once, and serves both the
// command line and the prompt.
//
// It needs no terminal and no disk. A program supplies those, with any verbs that do.
package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
)

func init() { cobra.EnableCommandSorting = false }

// A Program is what runs commands. Only Disk, Out and Err must be set.
type Program struct {
	Disk     files.FS
	Out, Err *term.Screen // for reports; for notes and errors
	Stdin    io.Reader    // holds the maze called "-", on the command line
	Inputs   []string     // files that every command is taken to read
	Home     string       // the folder that ~/ stands for at the prompt
	Seed     func() int64 // as in [session.Host]
	Keyboard bool         // whether a person types the lines

	// Progress, if set, is as in [session.Host], and takes the place of a line on Err.
	Progress func(label string) (set func(done, total int), stop func())
	// Commands are the program's own, by the name of the one that each follows.
	Commands map[string]func() *cobra.Command
	// CommandLine completes the root command, where there is no prompt.
	CommandLine func(root *cobra.Command)
	// Watch stays with a student after learn has listed the lessons.
	Watch func(context.Context, *Tutor) error
	// AwaitPoll waits until it is time to look for a save again. Without it, there is no --watch.
	AwaitPoll func(context.Context) error
}

// A Runner runs commands on one session.
type Runner struct {
	Program
	Session *session.Session
	Files   *files.Guard // the disk as the present command sees it

	atPrompt bool
	prompt   *Prompt // if atPrompt
	quit     bool
	printed  *scriptOutput
	input    func() (name string, text io.Reader, err error) // gives the maze called "-"
}

// NewRunner returns a runner for a command line. See [Runner.OpenPrompt] for more.
func NewRunner(p Program) *Runner {
	r := &Runner{Program: p, printed: &scriptOutput{screen: p.Out}}
	r.input = func() (string, io.Reader, error) {
		if p.Stdin == nil {
			return "", nil, errors.New("there is no standard input to read the maze - from: name a file")
		}
		return "standard input", p.Stdin, nil
	}
	r.Session = session.New(session.Host{
		Files: p.Disk, Print: r.printed, Seed: p.Seed, Note: r.tell,
		Input: func() (string, io.Reader, error) { return r.input() },
		Progress: func(label string) (func(int, int), func()) {
			if p.Progress != nil {
				return p.Progress(label)
			}
			progress := p.Err.Progress(label)
			return progress.Set, progress.Stop
		},
	})
	return r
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
func (r *Runner) Explain(ctx context.Context, err error) Status {
	if err == nil {
		return Succeeded
	}
	if ctx.Err() != nil {
		if r.Err.CanRedraw() {
			fmt.Fprint(r.Err, "\r") // over the ^C that the terminal showed
		}
		r.Note("Interrupted.")
		return Interrupted
	}
	if explained, ok := errors.AsType[Status](err); ok {
		return explained
	}
	if r.explainSyntax(err) {
		return Failed
	}
	text.Paragraph(r.Err, term.Bad, "error", err.Error())
	return Misused
}

// explainSyntax explains an error if it is that of a script's syntax, and reports whether it is.
func (r *Runner) explainSyntax(err error) bool {
	e, ok := errors.AsType[*session.SyntaxError](err)
	if ok {
		text.LuaError(r.Err, e.Name, e.Source, e.Stop)
	}
	return ok
}

// Execute runs one command, given as words. Pass its error to [Runner.Explain].
func (r *Runner) Execute(ctx context.Context, words []string) error {
	_, err := r.execute(ctx, words)
	return err
}

func (r *Runner) execute(ctx context.Context, words []string) (*cobra.Command, error) {
	if err := r.beginCommand(); err != nil {
		return nil, err
	}
	root := r.rootCommand()
	root.SetArgs(append([]string{}, words...)) // given nil, cobra would read the process's own
	return root.ExecuteContextC(ctx)
}

// beginCommand renews [Runner.Files], with some inputs beside the usual ones.
func (r *Runner) beginCommand(inputs ...string) error {
	if r.prompt != nil {
		for _, file := range r.prompt.sources {
			inputs = append(slices.Clip(inputs), file.name)
		}
	}
	r.Files = r.Session.BeginCommand()
	return r.Files.Protect(slices.Concat(r.Inputs, inputs)...)
}

const verbGroup = "verbs"

// verbs returns the commands of both the command line and the prompt.
func (r *Runner) verbs() []*cobra.Command {
	verbs := []*cobra.Command{
		r.newCommand(), r.watchable(r.runCommand()), r.watchable(r.diffCommand()), r.watchable(r.checkCommand()),
		r.showCommand(), r.genCommand(), r.treeCommand(), r.compareCommand(), r.sourceCommand(),
	}
	if runtime.GOOS != "js" { // a browser has no use for folders of files, and its download is a quarter less without these
		verbs = append(verbs, r.exportCommand(), r.stubsCommand(), r.learnCommand(), r.assignmentCommand(), r.handoutCommand())
	}
	return r.withProgramsOwn(verbs...)
}

func (r *Runner) withProgramsOwn(commands ...*cobra.Command) []*cobra.Command {
	for i := 0; i < len(commands); i++ {
		if own := r.Commands[commands[i].Name()]; own != nil {
			commands = slices.Insert(commands, i+1, own())
		}
	}
	return commands
}

// rootCommand makes every command anew, so that no flag outlasts its line.
func (r *Runner) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:           "mazelab",
		Short:         "A playground for learning recursion on mazes",
		Args:          r.refuseUnknownCommand,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetOut(r.Out)
	root.SetErr(r.Err)
	root.SetFlagErrorFunc(r.flagError)
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) { r.writeHelp(cmd) })
	root.SetHelpCommand(r.helpCommand())
	root.Run = root.HelpFunc()
	addGroup(root, verbGroup, r.verbs())
	root.InitDefaultHelpCmd()
	if r.atPrompt {
		root.CompletionOptions.DisableDefaultCmd = true
		addGroup(root, "session", r.sessionCommands())
		addGroup(root, "stepper", r.stepperCommands())
	} else if r.CommandLine != nil {
		r.CommandLine(root)
		refuseRepeats(root)
	}
	return root
}

func addGroup(root *cobra.Command, name string, commands []*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: name})
	for _, cmd := range commands {
		cmd.GroupID = name
		cmd.Flags().SortFlags = false
		refuseRepeats(cmd)
		root.AddCommand(cmd)
	}
}

// spell returns a command as the user would type it here.
func (r *Runner) spell(command string) string {
	if r.atPrompt {
		return ":" + command
	}
	return "mazelab " + command
}
