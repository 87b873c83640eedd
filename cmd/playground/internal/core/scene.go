package core

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// A scene is a run for the page to show, or two side by side.
type scene struct {
	Data    page.Document `json:"data"`
	Board   board         `json:"board"` // as it was placed
	Task    string        `json:"task"`
	Ran     bool          `json:"ran"` // if not, there is only the maze, and the finding says why
	Finding finding       `json:"finding"`
	Lines   int           `json:"lines"` // how many of the run's first lines are the work's: of a typed call, not all
}

// drawn is what the latest scene was made of.
type drawn struct {
	sceneKey
	document *page.Document
	replay   *replay.Replay // the one that the page stands in
}

// A sceneKey is all that decides a scene, but for where the stepper stands.
type sceneKey struct {
	strategy    engine.Strategy
	setup       engine.Setup
	record      *engine.Record // nil if nothing has run
	comparison  *comparison
	breakpoints string
	hasDiagram  bool
}

func (c *Core) sceneKey(d desk) sceneKey {
	now := c.workspace.Current()
	key := sceneKey{strategy: now.Strategy, setup: now.Setup, comparison: c.pair()}
	if r := now.Replay; r != nil {
		key.breakpoints = fmt.Sprint(c.workspace.Breakpoints())
		if c.walk() == 1 {
			r = c.comparison.replays[0]
		}
		key.record = r.Record
		key.breakpoints += fmt.Sprint(r.Breakpoints())
		key.hasDiagram = !r.HasMaze()
	}
	if d.Drawn != nil {
		key.hasDiagram = *d.Drawn
	}
	return key
}

func (c *Core) compiles() bool { return workspace.Compiles(c.workspace.Current().Strategy) == nil }

// draw returns the scene of the workspace, or nil if the last one shows it.
func (c *Core) draw(ctx context.Context, d desk) (*scene, error) {
	now := c.workspace.Current()
	if d.Halted && now.Replay == nil {
		stopped := finding{Label: "stopped", Headline: "Your script and maze are as you left them."}
		return c.mazeScene(ctx, now.Maze.Name, now.Setup, stopped)
	}
	if now.Replay != nil && c.sceneKey(d) == c.drawn.sceneKey && c.drawn.document.Has(c.walk(), now.Replay.Now()) {
		c.drawn.replay = now.Replay
		return nil, nil
	}
	trace, err := c.workspace.Trace(ctx)
	if err != nil {
		return nil, err
	}
	key := c.sceneKey(d)
	subject := page.Subject{Replay: trace.Replay, Drawn: key.hasDiagram}
	f := c.runFinding(trace)
	if pair := c.pair(); pair != nil {
		subject.Replay, subject.Against, f = pair.replays[0], pair.replays[1], pair.finding
	}
	s, err := c.newScene(ctx, subject, f)
	if err != nil {
		return nil, err
	}
	c.drawn.sceneKey, c.drawn.replay = key, trace.Replay
	run := subject.Replay.Record
	s.Ran = c.compiles()
	s.Lines = sharedLines(replay.SourceOf(run.Strategy), replay.SourceOf(now.Strategy))
	s.Finding.keepToLines(s.Lines)
	s.Board.Name = now.Maze.Name
	if run.Setup.NoMaze { // the work keeps its maze, for when the script uses one
		s.Board = *placedBoard(now.Maze.Name, now.Setup)
		s.Task = course.TaskName(now.Setup.Rules)
	} else if lead := c.workspace.Lead(); lead != nil && lead.Job.Setup.Maze == run.Maze() {
		s.Board.Name = cmp.Or(lead.Job.Maze.Name, "quiz maze") // the only kind that has no name
	}
	return s, nil
}

// newScene makes a scene, which becomes the one that is drawn.
func (c *Core) newScene(ctx context.Context, subject page.Subject, f finding) (*scene, error) {
	subject.Live = true
	subject.Progress, _ = c.begin("drawing")
	document, err := page.NewDocument(ctx, subject)
	if err != nil {
		return nil, err
	}
	c.drawn = drawn{document: document, replay: subject.Replay}
	for _, note := range document.Notes {
		f.Notes = append(f.Notes, judge.Note{Code: "not-drawn", Message: note})
	}
	setup := subject.Replay.Record.Setup
	return &scene{Data: *document, Board: *placedBoard("", setup), Task: course.TaskName(setup.Rules), Finding: f}, nil
}

// mazeScene makes the scene of a maze on which nothing has run.
func (c *Core) mazeScene(ctx context.Context, name string, setup engine.Setup, f finding) (*scene, error) {
	r := replay.New(engine.Trace(ctx, judge.Guess{}, setup))
	s, err := c.newScene(ctx, page.Subject{Replay: r}, f)
	if err == nil {
		s.Board.Name = name
	}
	return s, err
}

// refusedState returns the state of a work that the workspace has refused. Its maze is shown if it can be.
func (c *Core) refusedState(ctx context.Context, w work, refusal error) (s state, err error) {
	name, setup := "", engine.Plain(0, engine.Limits{})
	if w.Board == nil {
		now := c.workspace.Current()
		name, setup = now.Maze.Name, now.Setup
	} else if m, err := w.Board.maze(); err == nil {
		name, setup = w.Board.Name, engine.Setup{Rules: engine.Rules{NoStart: true, NoGoal: true}, Maze: m}
	}
	s.Scene, err = c.mazeScene(ctx, name, setup, refusalFinding(refusal))
	return s, err
}

// sharedLines returns how many of the first lines of an excerpt hold nothing but what a source has there.
func sharedLines(excerpt, source string) int {
	lines, originals := strings.Split(excerpt, "\n"), strings.Split(source, "\n")
	for i, line := range lines {
		if i == len(originals) || !strings.Contains(originals[i], line) {
			return i
		}
	}
	return len(lines)
}
