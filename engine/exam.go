package engine

import (
	"context"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// An Exam is the part of a task that takes code: its cases, and what a right
// answer is. Package judge puts it to use. Any of its functions may be nil, and
// all are safe for concurrent use. Each keeps to the limits that it is given.
// An error of theirs is never a strategy's fault.
type Exam struct {
	File, Source string   // the name and the text of the task file that it was read from
	Title, Brief string   // what a student is told
	Starter      string   // the script that a student begins with
	Hints        []string // the gentlest first
	Example      *Maze    // the case to run on if no other is named, or nil

	// The cases are Cases and DeepCases, or else come from Make, or else from
	// these families of generated mazes, of which none means all.
	Cases     []*Maze
	DeepCases []*Maze // ever deeper, to find a limit that a strategy sets on its own depth
	Make      func(ctx context.Context, rows, cols int, seed int64, limits Limits) (*Maze, error)
	Families  []string

	// Admits reports whether a setup is a fair case.
	Admits func(context.Context, Setup) (bool, error)
	// Answer solves a fair case.
	Answer func(context.Context, Setup) (Solution, error)
	// Verify decides whether a run is right, where equality with Answer will not
	// do. It is given what Answer returns, if there is one.
	Verify func(ctx context.Context, run *Record, want Value) (Ruling, error)
	// Vet looks for a mistake in the exam itself, on a fair case.
	Vet func(context.Context, Setup) error
}

// A Ruling says whether a run is right.
type Ruling struct {
	OK  bool
	Why string          // it is not, or ""
	At  plaintext.Place // where a printed answer goes wrong, or the zero Place
}

// A Solution is the right answer to a case, which under [Rules.Prints] is a string, and
// the steps that it took to find.
type Solution struct {
	Answer Value
	Steps  int64
}
