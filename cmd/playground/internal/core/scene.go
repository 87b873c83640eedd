package core

import (
	"context"

	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// A scene is a run for the page to show, or two side by side.
type scene struct {
	ID       int           `json:"id"`
	Data     page.Document `json:"data"`
	Board    board         `json:"board"` // as it was placed
	Task     string        `json:"task"`
	Compiles bool          `json:"compiles"`
	Finding  finding       `json:"finding"`
}

// shown is what the core remembers of the latest scene.
type shown struct {
	id       int
	document *page.Document
	replays  []*replay.Replay
}

func (c *Core) run(ctx context.Context, d desk) (*scene, error) {
	if err := c.open(d); err != nil {
		return nil, err
	}
	result, err := c.prompt.Workspace.Trace(ctx)
	if err != nil {
		return nil, err
	}
	if err := c.prompt.Workspace.BreakAtLines(ctx, d.Work.Breakpoints); err != nil {
		return nil, err
	}
	c.work.Board = c.current().Board // as the page will now have it
	return c.stage(ctx, result, runFinding(result))
}

func (c *Core) diff(ctx context.Context, d desk) (*scene, error) {
	if err := c.open(d); err != nil {
		return nil, err
	}
	difference, err := verb.DiffRequest{}.Result(ctx, c.prompt.Env)
	if err != nil {
		return nil, err
	}
	mine, err := c.prompt.Library.Trace(ctx, difference.Run.Job)
	if err != nil {
		return nil, err
	}
	theirs, err := c.prompt.Library.Trace(ctx, difference.Against.Job)
	if err != nil {
		return nil, err
	}
	mine.Against = theirs.Replay
	return c.stage(ctx, mine, diffFinding(difference))
}

// stage makes a scene, which becomes the one that is shown.
func (c *Core) stage(ctx context.Context, result workspace.Trace, f finding) (*scene, error) {
	r := result.Replay
	progress, _ := c.begin("drawing")
	document, err := page.NewDocument(ctx, page.Subject{
		Replay: r, Against: result.Against, MazeName: result.Job.Maze.Name, Breaks: breaks(r), Progress: progress,
	})
	if err != nil {
		return nil, err
	}
	c.shown = shown{c.nextScene, document, []*replay.Replay{r}}
	if result.Against != nil {
		c.shown.replays = append(c.shown.replays, result.Against)
	}
	for _, note := range document.Notes {
		f.Notes = append(f.Notes, judge.Note{Message: note})
	}
	placed := boardOf(result.Job.Maze.Name, r.Record.Setup)
	compiles := workspace.Compiles(r.Record.Strategy) == nil
	return &scene{c.shown.id, *document, *placed, task.Name(r.Record.Setup.Rules), compiles, f}, nil
}

// breaks returns the first moments at which a replay's breakpoints stop it.
func breaks(r *replay.Replay) (moments []replay.Moment) {
	const most = 10_000
	if len(r.Breakpoints()) == 0 {
		return nil
	}
	defer r.Seek(r.Now())
	r.Seek(replay.Moment{})
	for r.Continue(); !r.Ended() && len(moments) < most; r.Continue() {
		moments = append(moments, r.Now())
	}
	return moments
}

// A place is a stop of one walk of a scene.
type place struct {
	Scene int `json:"scene"`
	Walk  int `json:"walk"`
	Stop  int `json:"stop"`
}

// A frame is the variables of an open call.
type frame struct {
	Depth     int        `json:"depth"`
	Variables []variable `json:"variables"`
}

type variable struct {
	Name     string `json:"name"`
	Value    string `json:"value"`
	Argument bool   `json:"argument"` // it is one, and still has the value that the call's name shows
}

// variables returns those of the newest calls at a place, the newest first.
// Of a scene that it does not know, it returns nil.
func (c *Core) variables(ctx context.Context, at place) ([]frame, error) {
	const most = 500
	if at.Scene != c.shown.id {
		return nil, nil
	}
	c.begin("replaying")
	frames := []frame{}
	r := c.shown.replays[at.Walk].Fresh()
	r.Seek(c.shown.document.Moment(at.Walk, at.Stop))
	stack, err := r.StackLocals(ctx, most)
	for i, locals := range stack {
		frames = append(frames, frame{r.Depth() - i, variablesOf(locals)})
	}
	return frames, err
}

func variablesOf(locals replay.Locals) []variable {
	variables, arguments := []variable{}, locals.Frame.Call.Values
	for i, v := range locals.Variables {
		if !v.Hidden && v.Name != "_" {
			isArgument := i < len(arguments) && arguments[i].String() == v.Value
			variables = append(variables, variable{v.Name, v.Value, isArgument})
		}
	}
	return variables
}
