package engine

import (
	"fmt"
	"slices"
)

// A Task names what a strategy is for. What it means is in its [Rules].
type Task string

// The tasks.
const (
	// Escape is solved by stepping off the grid or onto the goal. Its report is the trail.
	Escape Task = "escape"
	// Find is solved by reaching the goal. Its report is the map.
	Find Task = "find"
	// Explore is solved by ending, and may jump. Its report is the map and the answer.
	Explore Task = "explore"
)

// Rules say what a task lets the walker do, and what counts as doing it. A move
// reads only their plain data, and never calls out to ask.
type Rules struct {
	Task Task

	// WantsAnswer is set if the result is what the strategy returns. Otherwise
	// it is where the walker goes, and the answer only says yes or no.
	WantsAnswer bool
	// Prints is set, with WantsAnswer, if the result is the text that the strategy prints, which is also its
	// report. Line ends and trailing spaces do not count in it, and with IgnoresSpace no white space does.
	Prints, IgnoresSpace bool
	// MayExit is set if a step off the grid is an exit. Such a task needs no
	// goal, and its report is the trail and not the map.
	MayExit bool
	// MayJump is set if the walker may go to any open cell.
	MayJump bool
	// MayBuild is set if the strategy may put up walls and take them down.
	MayBuild bool
	// NoGoal is set if no goal is placed, and NoStart if there is no start either.
	// Without a start, the walker is [Nowhere] until its first visit.
	NoGoal, NoStart bool
	// NoMaze is set for a run that is only calls, a result and printed text. See [Plain].
	NoMaze bool

	// Exam, if set, brings the task's own cases and judges its answers.
	Exam *Exam
}

// WantsValue reports whether the result is the value that the strategy returns.
func (r Rules) WantsValue() bool { return r.WantsAnswer && !r.Prints }

// NeedsGoal reports whether every case of the task has a goal.
func (r Rules) NeedsGoal() bool { return !r.MayExit && !r.NoGoal }

// JudgesNothing reports whether the task wants an answer, and does not say which is right.
func (r Rules) JudgesNothing() bool { return r.WantsAnswer && r.Exam == nil }

// Tasks returns the tasks that the engine knows by name.
func Tasks() []Task { return []Task{Escape, Find, Explore} }

// Rules returns the rules of one of the [Tasks]. Any other has those of [Find].
func (t Task) Rules() Rules {
	switch t {
	case Escape:
		return Rules{Task: t, MayExit: true}
	case Explore:
		return Rules{Task: t, WantsAnswer: true, MayJump: true}
	}
	return Rules{Task: t}
}

// ParseTask returns the one of the [Tasks] that has this name.
func ParseTask(name string) (Task, error) {
	if !slices.Contains(Tasks(), Task(name)) {
		return "", fmt.Errorf("there is no task %q: the tasks are escape, find and explore", name)
	}
	return Task(name), nil
}
