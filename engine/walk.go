package engine

import (
	"context"
	"encoding/binary"
	"fmt"
	"maps"
)

// A Walk is the state of one run, and the moves that change it. It enforces
// the rules, so an outcome is what the engine saw and not what a strategy claims.
//
// A move that breaks a rule changes nothing and panics with a [*Stop], which
// [Run] recovers. That keeps error handling out of the searches. A Walk is
// for one goroutine at a time.
type Walk struct {
	board
	setup    Setup
	limits   Limits // with their defaults filled in
	ctx      context.Context
	solved   Outcome // Found or Exited, once either has happened
	seeded   bool
	numbered bool
	log      log
	tracer   *Tracer
	printed  Excerpt
	answer   []byte // all that was printed, under [Rules.Prints]
	cost     Cost
	depth    int   // how many calls of a native search are open
	recheck  int64 // the count of its calls at which the context and the budget are next looked at
}

// NewWalk returns a walk at the start of a setup, for moving by hand. With
// no [Run] around it, the caller recovers from a broken rule.
func NewWalk(setup Setup) *Walk {
	w := &Walk{board: newBoard(setup), setup: setup, limits: setup.Limits.For(setup.Maze), ctx: context.Background()}
	w.log.cols = setup.Maze.cols
	if w.maze.IsGoal(w.at) {
		w.solved = Found
	}
	return w
}

// Fork returns a walk on a copy of the maze as it stands, marks, visits and all, with
// no record of how it came to be so. The setup must be that of the run.
func (b *board) Fork(setup Setup) *Walk {
	w := NewWalk(setup)
	w.at, w.heading = b.at, b.heading
	copy(w.squares, b.squares)
	w.labels = maps.Clone(b.labels)
	return w
}

// Setup returns what the walk began with.
func (w *Walk) Setup() Setup { return w.setup }

// Rules returns the rules of the walk's task.
func (w *Walk) Rules() Rules { return w.setup.Rules }

// Limits returns the budgets, with their defaults filled in.
func (w *Walk) Limits() Limits { return w.limits }

// Tracer returns the tracer of a traced run, and otherwise nil.
func (w *Walk) Tracer() *Tracer { return w.tracer }

// Seed returns the seed for a strategy's own chance, and notes that it was used.
func (w *Walk) Seed() int64 {
	w.seeded = true
	return w.setup.Seed
}

// UsedSeed reports whether [Walk.Seed] has been called.
func (w *Walk) UsedSeed() bool { return w.seeded }

// Snapshot returns the walls, the marks and the visited cells, in a form that is only for comparing.
func (w *Walk) Snapshot() string {
	data, _ := binary.Append(nil, binary.LittleEndian, w.squares) // it fails only for a type with no fixed size
	return string(data)
}

// Start returns how the walker began.
func (w *Walk) Start() (c Cell, angle int) { return w.maze.origin(), w.setup.Angle }

// IsOutside reports whether c is off the grid. A trace records a [Sight] if c is an exit.
func (w *Walk) IsOutside(c Cell) bool {
	outside := w.maze.IsOutside(c)
	if outside && w.tracer != nil {
		w.noteSight(c)
	}
	return outside
}

// IsGoal reports whether c is the goal. A trace records a [Sight] if it is.
func (w *Walk) IsGoal(c Cell) bool {
	isGoal := w.maze.IsGoal(c)
	if isGoal && w.tracer != nil {
		w.noteSight(c)
	}
	return isGoal
}

// IsFree reports whether c is on the grid, open and unmarked.
func (w *Walk) IsFree(c Cell) bool {
	return !w.maze.IsOutside(c) && w.squares[w.maze.index(c)]&^visitedBit == 0
}

// Get returns 'H' on the goal, else c's mark, else '#' or a space. Off the
// grid it returns false.
func (w *Walk) Get(c Cell) (rune, bool) {
	switch {
	case w.IsOutside(c):
		return 0, false
	case w.IsGoal(c):
		return 'H', true
	case w.IsWall(c):
		return '#', true
	}
	return w.MarkAt(c), true
}

// noteSight records a look at c if going there would solve the task.
func (w *Walk) noteSight(c Cell) {
	if w.maze.IsOpen(c) || w.setup.MayExit && w.touchesVisited(c) {
		w.tracer.add(Sight, w.log.pack(c))
	}
}

// Write adds to what the strategy printed. It fails only past [MaxPrintedAnswer], with a [*Stop].
func (w *Walk) Write(text []byte) (int, error) {
	if w.setup.Prints {
		if len(w.answer)+len(text) > MaxPrintedAnswer {
			message := fmt.Sprintf("it printed more than %d MiB, which is the limit of an answer", MaxPrintedAnswer>>20)
			return 0, &Stop{Cause: FixedLimit, Message: message}
		}
		w.answer = append(w.answer, text...)
	}
	if t := w.tracer; t != nil && w.printed.total < MaxOutput {
		kept := text[:min(len(text), MaxOutput)]
		t.add(Print, w.log.pack(w.at)).now = int32(t.textID(string(kept)))
	}
	return w.printed.Write(text)
}

// Output returns what has been printed, as [Record.Output] has it for a run that ends by itself.
func (w *Walk) Output() string {
	if w.setup.Prints {
		return string(w.answer)
	}
	return w.printed.String()
}
