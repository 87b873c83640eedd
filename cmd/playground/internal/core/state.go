package core

import (
	"context"
	"errors"
	"fmt"

	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A state is what the page is to draw of the workspace. It is the reply to all that may change that.
type state struct {
	Change change `json:"change"`
	Scene  *scene `json:"scene"` // nil if the last one stands
	At     place  `json:"at"`
	Line   int    `json:"line"` // that the selected call has reached
	Story  story  `json:"story"`
	Notice string `json:"notice,omitempty"` // on what the user has just asked for

	Sketch *page.Sketch `json:"sketch,omitempty"` // at the start of the run, what typed Lua has done
	Quiz   *quizCard    `json:"quiz,omitempty"`
	Growth *growthCard  `json:"growth,omitempty"`
}

// A place is a moment of one of a scene's walks, and one of the calls that are open then.
type place struct {
	Walk   int            `json:"walk"`
	Step   int            `json:"step"`             // the latest; any beyond the end stands for that
	Moment *replay.Moment `json:"moment,omitempty"` // unless it is that of the step
	Up     int            `json:"up,omitempty"`     // how many calls are newer than the selected one
}

type story struct {
	Label string      `json:"label"`
	Tone  replay.Tone `json:"tone"`
	Text  string      `json:"text"`
}

// act brings the workspace up to date with a desk, does something there, and returns what has come of it.
// If the work cannot be opened, the scene says why.
func (c *Core) act(ctx context.Context, d desk, do func() error) (state, error) {
	if err := c.open(ctx, d); err != nil {
		return c.refusedState(ctx, d.Work, err)
	}
	if err := c.follow(ctx, d); err != nil {
		return state{}, err
	}
	var s state
	if err := do(); err != nil {
		s.Notice = err.Error()
	}
	var err error
	if s.Scene, err = c.draw(ctx, d); err != nil {
		return state{}, err
	}
	s.Change = c.changeFrom(d.Work)
	s.standAt(c.drawn.replay, c.walk())
	if now := c.workspace.Current(); !c.workspace.AtStop() && isOn(c.drawn.replay, now.Job) {
		s.showLiveWalk(now.Walk, c.drawn.replay.Scene())
	}
	s.Growth = c.growthCard()
	s.Quiz, err = c.quizCard(ctx)
	return s, err
}

// follow takes the stepper to where the user has moved. A moment that is not in its step is of another run.
func (c *Core) follow(ctx context.Context, d desk) error {
	if d.To == nil || d.Halted && c.workspace.Current().Replay == nil || !c.compiles() {
		return nil
	}
	if c.walk() != d.To.Walk && c.pair() != nil {
		c.workspace.SwitchTo(c.comparison.replays[min(max(d.To.Walk, 0), 1)])
	}
	r, err := c.workspace.Replay(ctx)
	if err != nil {
		return err
	}
	step := min(max(d.To.Step, 0), r.Steps())
	m := r.AtStep(step)
	to := d.To.Moment
	if to != nil && step < r.Steps() && m.Passed <= to.Passed && to.Passed < r.AtStep(step+1).Passed {
		m = *to
	}
	r.Seek(m)
	for range min(d.To.Up, r.Depth()) {
		_ = r.Up() // there is a caller
	}
	return nil
}

func (s *state) standAt(r *replay.Replay, walk int) {
	step, _ := r.Count()
	s.At = place{walk, step, page.MomentBetweenSteps(r), r.Depth() - r.Selected()}
	s.Line = r.Line(r.Selected())
	told := r.Story()
	s.Story = story{told.Label, told.Tone, r.WithoutFolder(told.Text)}
}

// showLiveWalk shows the maze as the prompt has it, which until the first step is on the live walk.
func (s *state) showLiveWalk(walk *engine.Walk, start engine.Scene) {
	if s.Sketch = page.NewSketch(walk, start); s.Sketch == nil {
		return
	}
	done := "changed the maze"
	if at, heading := walk.Position(), walk.Heading(); at != start.Position() || heading != start.Heading() {
		done = fmt.Sprintf("left the walker on %v, facing %s", at, engine.Direction(heading))
	}
	s.Story = story{"By hand", replay.Plain, "Lua at the prompt has " + done + ". The script begins afresh."}
}

// show only draws the workspace.
func (c *Core) show(ctx context.Context, d desk) (state, error) {
	return c.act(ctx, d, func() error { return nil })
}

// A toggle asks for the breakpoint on a line to be set or, if there is one, cleared.
type toggle struct {
	desk
	Line int `json:"line"`
}

// toggle does as :break or :clear does in the current strategy's run, even while another is looked at.
func (c *Core) toggle(ctx context.Context, t toggle) (state, error) {
	return c.act(ctx, t.desk, func() error {
		if c.walk() == 1 {
			defer c.workspace.SwitchTo(c.workspace.Current().Replay)
		}
		r, err := c.ownReplay(ctx)
		b := replay.Breakpoint{Line: t.Line}
		if err != nil || r.Clear(b) == nil {
			return err
		}
		hits, err := r.Break(ctx, b)
		if err == nil && len(hits.Moments) == 0 {
			err = errors.New(hits.String())
		}
		return err
	})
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

// variables returns those of the newest calls where the stepper stands, the newest first.
func (c *Core) variables(ctx context.Context, _ struct{}) ([]frame, error) {
	const most = 500
	frames, r := []frame{}, c.drawn.replay
	if r == nil {
		return frames, nil
	}
	c.begin("replaying")
	stack, err := r.StackLocals(ctx, max(most, r.Depth()-r.Selected()+1))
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
