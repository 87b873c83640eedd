package text

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
)

// A Rerun is what a verb such as run, play or diff needs to repeat a run.
type Rerun struct {
	Record  *engine.Record
	Against *engine.Record // the run that it was compared with, or nil
	Script  string         // the strategy's name, or its file
	Maze    string         // the maze's file, "-", or "" for the current maze
	Defines []string
	Limits  engine.Limits // those that were asked for
}

// String returns the arguments and flags, ready to follow the verb in a shell or at the prompt.
func (r Rerun) String() string {
	words := []string{filepath.ToSlash(r.Script)}
	if r.Maze != "" {
		words = append(words, filepath.ToSlash(r.Maze))
	}
	flag := func(needed bool, name string, value any) {
		if needed {
			words = append(words, "--"+name, fmt.Sprint(value))
		}
	}
	if r.Against != nil {
		flag(true, "against", r.Against.Strategy.Name())
	}
	for _, definition := range r.Defines {
		flag(true, "define", definition)
	}
	setup := r.Record.Setup
	flag(setup.Task != r.Record.Strategy.Task(), "task", setup.Task)
	flag(r.Record.Seeded || r.Against != nil && r.Against.Seeded, "seed", setup.Seed)
	flag(r.Limits.Depth != 0, "max-depth", r.Limits.Depth)
	steps := cmp.Or(setup.Limits.Steps, r.Limits.Steps) // a check may have given the run more
	flag(steps != 0, "max-steps", steps)
	flag(r.Limits.Memory != 0, "max-memory", r.Limits.Memory>>20)
	return term.JoinCommand(words...)
}
