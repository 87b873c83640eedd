package command

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
)

// Banner greets a person at the prompt.
const Banner = `mazelab: recursion on mazes. Type one of these, and press Enter:
  :run    run the strategy on the maze     :list   see its Lua
  :step   watch it, one call at a time     :new    start your own
Any other line is Lua. :help has everything else. :quit or Ctrl-D leaves.`

// A Prompt takes lines of Lua and commands, one at a time. It never waits for
// input: what needs more lines is held until they are fed to it. Pass the errors
// of its methods to [verb.Env.Explain].
type Prompt struct {
	*Runner
	quit bool

	block     *debug.Block      // Lua that is unfinished, or nil
	blockLine int               // the Number of its first line
	maze      *typedMaze        // the maze that is being typed, or nil
	skipped   *int              // counts the lines of a paste that follow an error; nil at other times
	repeat    []string          // the command that Enter repeats
	history   []string          // each command and block that was typed
	sources   []sourceFile      // those that are being run, innermost last
	sourced   map[string]string // the text of each that has been run
}

// A Line is one line of input, without its end.
type Line struct {
	Text   string
	Number int  // in its file or pipe, from 1; or 0, and then errors count from the top of each block
	Piped  bool // nobody is there to see an error, and to mend it before the next line
	More   bool // it is part of a paste that goes on
}

// OpenPrompt gives the runner a workspace, and turns it from a command line into a prompt.
func (r *Runner) OpenPrompt(limits engine.Limits) (*Prompt, error) {
	r.prompt = &Prompt{Runner: r, sourced: map[string]string{}}
	r.Library.Input = r.prompt.mazeText
	return r.prompt, r.OpenWorkspace(limits)
}

// Label returns what to show before the next line. It names the strategy, with
// a star if that is unsaved, and the maze.
func (p *Prompt) Label() string {
	if p.IsWaiting() {
		return "...> "
	}
	const room = 24
	short := func(name string) string { return term.Cut(term.SafeLine(filepath.Base(name)), room) }
	now, star := p.Workspace.Current(), ""
	if now.Unsaved {
		star = "*"
	}
	return p.Out.Paint(term.Accent, short(now.Strategy.Name())+star+" on "+short(now.Maze.Name)) + "> "
}

// IsWaiting reports whether the next line goes on from the last.
func (p *Prompt) IsWaiting() bool { return p.block != nil || p.maze != nil || p.skipped != nil }

// WantsMaze reports whether the next line is taken for a row of a maze.
func (p *Prompt) WantsMaze() bool { return p.maze != nil }

// HasQuit reports whether the user has asked to leave.
func (p *Prompt) HasQuit() bool { return p.quit }

// Feed takes the next line, and runs whatever that completes.
func (p *Prompt) Feed(ctx context.Context, line Line) error {
	switch {
	case p.skipped != nil:
		p.skip(line)
		return nil
	case p.maze != nil:
		return p.feedMaze(ctx, line.Text)
	case p.block != nil && isCommand(line.Text):
		defer p.Note("%s was not run, since the Lua above it was unfinished.", strings.TrimSpace(line.Text))
		return p.evalBlock(ctx, line.More)
	case p.block != nil:
		return p.feedLua(ctx, line)
	}
	repeat := p.repeat
	p.repeat = nil
	p.Workspace.Refresh()
	switch text := strings.TrimSpace(line.Text); {
	case text == "" && repeat == nil:
		return nil
	case text == "":
		return p.command(ctx, repeat)
	case p.IsAnswer(text):
		err := p.command(ctx, []string{"answer", text})
		if p.Workspace.Quiz.Current() != nil {
			p.repeat = []string{"answer"}
		}
		return err
	case askedName(text) != "":
		return p.describe(ctx, askedName(text))
	case isCommand(text):
		words, err := p.words(text[1:])
		if err != nil {
			return err
		}
		if len(words) > 0 && words[0] != "history" && words[0] != "redo" {
			p.remember(text)
		}
		return p.command(ctx, words)
	}
	if command := p.missingColon(ctx, line.Text); command != "" {
		return fmt.Errorf("commands begin with a colon here. Write :%s", command)
	}
	p.block, p.blockLine = &debug.Block{}, line.Number
	err := p.feedLua(ctx, line)
	if p.Workspace.AtStop() && !line.Piped && !line.More { // a person may step and ask in turn
		p.repeat = repeat
	}
	return err
}

// End says that no more lines will come, and runs what was waiting for them.
func (p *Prompt) End(ctx context.Context) error {
	switch {
	case p.maze != nil:
		return p.endMaze(ctx)
	case p.block != nil:
		return p.evalBlock(ctx, false)
	}
	return nil
}

// Drop forgets what was waiting for more lines, as Ctrl-C asks.
func (p *Prompt) Drop() (err error) {
	if p.maze != nil {
		err = errors.New("no maze was loaded")
	}
	p.block, p.maze, p.skipped = nil, nil, nil
	return err
}

func isCommand(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), ":") }

// words splits a command, but leaves any Lua in it whole.
func (p *Prompt) words(command string) ([]string, error) {
	name, rest, _ := strings.Cut(strings.TrimSpace(command), " ")
	rest = strings.TrimSpace(rest)
	v, ok := p.find(name)
	takesLua := ok && slices.ContainsFunc(v.Args(), func(arg verb.Param) bool { return arg.IsLua })
	if takesLua && rest != "" && rest != "-h" && !strings.HasPrefix(rest, "--") {
		return []string{name, "--", rest}, nil
	}
	if before, call, after, found := verb.CutLuaCall(rest); found && v.TakesLuaCall {
		words, err := term.SplitCommand(name+" "+before+after, p.Home)
		return append(words, call), err
	}
	return term.SplitCommand(command, p.Home)
}

// command runs a command, and remembers it if Enter should repeat it.
func (p *Prompt) command(ctx context.Context, words []string) error {
	err := p.Execute(ctx, words)
	v, _ := p.find(append(words, "")[0])
	switch {
	case errors.Is(err, errMazeToCome):
		p.maze = &typedMaze{command: words}
		if p.Keyboard && len(p.sources) == 0 {
			p.Note("Paste or type the maze, and end it with an empty line. Ctrl-C gives up.")
		}
		return nil
	case err == nil && v.Repeats:
		p.repeat = slices.DeleteFunc(words, p.IsLuaCall) // which would begin again
	case errors.Is(err, verb.Failed) && v.Group == verb.Shared && v.Name != "source":
		return errVerdict
	}
	return err
}

// A typedMaze is the text of the maze called "-", and the command that asked for
// it. That command fails at first, and is run again once the text is whole.
type typedMaze struct {
	command []string
	text    strings.Builder
}

var errMazeToCome = errors.New("only a command can read the maze -")

func (p *Prompt) mazeText() (string, io.Reader, error) {
	if p.maze == nil {
		return "", nil, errMazeToCome
	}
	return "pasted", strings.NewReader(p.maze.text.String()), nil
}

func (p *Prompt) feedMaze(ctx context.Context, line string) error {
	if isCommand(line) {
		p.Note("%s was not run: it was taken for the end of the maze.", strings.TrimSpace(line))
	} else if line != "" || p.maze.text.Len() == 0 {
		p.maze.text.WriteString(line + "\n")
		return nil
	}
	return p.endMaze(ctx)
}

func (p *Prompt) endMaze(ctx context.Context) error {
	defer func() { p.maze = nil }()
	return p.command(ctx, p.maze.command)
}
