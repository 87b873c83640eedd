package rubric

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// HandoutEnding follows a task's name in that of the rubric which students get.
const HandoutEnding = ".handout.toml"

// A Handout is as much of a rubric as students may check for themselves.
type Handout struct {
	*Rubric                // the whole one
	Text    []byte         // a rubric of the parts that are kept, which needs no file but its task's
	Mazes   []*engine.Maze // those that a frozen task must hold, besides its usual ones
	LeftOut []string       // the names of the parts that are not kept
	Marking []string       // the paragraphs that tell students how their work is marked
}

// NewHandout vets the rubric in a file, and keeps the parts that are visible,
// not secret, and need no model answer of the teacher's.
func NewHandout(ctx context.Context, fsys fs.FS, path string) (h Handout, err error) {
	if h.Rubric, err = Open(fsys, path); err != nil {
		return h, err
	}
	if err := h.Vet(ctx, Conditions{}); err != nil {
		return h, fmt.Errorf("%s: %w", path, err)
	}
	var kept []map[string]any
	for _, p := range h.Parts {
		if p.IsSecret() || p.Visibility != visible || p.modelFile != "" {
			h.LeftOut = append(h.LeftOut, p.Name)
			continue
		}
		if err := h.add(ctx, p); err != nil {
			return h, err
		}
		kept = append(kept, p.table.Values)
	}
	if kept == nil {
		return h, errors.New("every part is hidden, secret or compared with your model answer, " +
			"so students could check nothing. " +
			"Add a part that is none of these: a task file can judge in place of a model")
	}
	if h.LeftOut != nil {
		h.Marking = append(h.Marking, "It is also marked on parts that check cannot try for you.")
	}
	task := course.TaskName(h.Rules)
	if _, err := course.BuiltinTask(engine.Task(task)); err == nil && h.TaskFile != "" {
		task += course.TaskEnding // or it would mean the built-in one
	}
	h.Text, err = toml.Marshal(map[string]any{"format": format, "task": task, "reveal": h.Reveal, "part": kept})
	return h, err
}

// add takes in a part, and has its table draw the mazes that it names.
func (h *Handout) add(ctx context.Context, p Part) error {
	mazes, err := p.MazesToFreeze(ctx)
	h.Mazes = append(h.Mazes, mazes...)
	h.Marking = append(h.Marking, "Marked on "+p.demands()+".")
	values := p.table.Values
	if p.check.Setups != nil {
		var drawn []string
		for _, m := range mazes {
			drawn = append(drawn, mazefile.Text(m))
		}
		values["mazes"] = drawn
		for _, key := range mazeKeys {
			delete(values, key)
		}
	}
	if h.TaskFile != "" {
		delete(values, "count") // frozen cases are in order of size, so the first few would be the weakest
	}
	return err
}

// MazesToFreeze returns those that a frozen task must hold, besides its usual ones, for the part
// to be checked: all that the part lists, or else some of the kind that it chooses.
func (p *Part) MazesToFreeze(ctx context.Context) (mazes []*engine.Maze, err error) {
	const enough = 200
	setups := p.check.Setups
	if p.check.Families != nil || p.check.Anywhere {
		opts := p.check
		opts.Seed = bindings.HandoutSeed
		opts.Mazes = min(cmp.Or(opts.Mazes, enough), enough)
		setups, err = judge.Cases(ctx, opts, opts.Mazes)
	}
	for _, setup := range setups {
		mazes = append(mazes, setup.Maze)
	}
	return mazes, err
}

// demands says what a part asks, beyond the task.
func (p *Part) demands() string {
	var musts []string
	must := func(applies bool, what string) {
		if applies {
			musts = append(musts, what)
		}
	}
	must(p.needsRecursion(), "be recursive")
	for _, form := range p.forms {
		musts = append(musts, formDemands[form])
	}
	must(p.recursion != nil && !*p.recursion, "not be recursive")
	must(p.noCounter, "keep no running total outside its calls")
	must(p.path, "draw the path")
	must(p.check.Efficient, "do no more work than it needs to")
	must(p.check.Against != nil, "agree with "+p.table.Text("reference"))
	line := fmt.Sprintf("%q, worth %v", p.Name, p.Points)
	if musts != nil {
		line += ": it must " + strings.Join(musts, ", and ")
	}
	return line
}
