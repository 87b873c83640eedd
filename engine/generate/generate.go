// Package generate makes mazes. The same [Options] give the same maze on every
// machine and in every release.
package generate

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// An Algorithm is a way to lay out a maze. All but [Room] leave exactly one
// path between any two open cells.
type Algorithm string

// The algorithms.
const (
	Backtracker Algorithm = "backtracker" // long winding corridors
	Division    Algorithm = "division"    // long straight walls, each with one door
	Prim        Algorithm = "prim"        // many short dead ends
	Wilson      Algorithm = "wilson"      // no bias towards any shape
	Spiral      Algorithm = "spiral"      // one corridor through it all: the deepest recursion
	Room        Algorithm = "room"        // no inner walls
)

// Algorithms returns every algorithm, the default first.
func Algorithms() []Algorithm {
	return []Algorithm{Backtracker, Division, Prim, Wilson, Spiral, Room}
}

// Options describe a maze to make.
type Options struct {
	Rows, Cols int       // the exact size in characters, walls included; at least 3 each
	Algorithm  Algorithm // empty means Backtracker
	Loops      int       // extra walls to open, or as many as there are; each makes an island
	Closed     bool      // leave out the entrance and the exit
	Seed       int64
}

// minSide is the room for one open cell between two walls.
const minSide = 3

// New returns a maze with no start or goal. Unless it is closed, it has an
// entrance at the top of its left side and an exit at the bottom of its right.
func New(opts Options) (*engine.Maze, error) {
	opts.Algorithm = cmp.Or(opts.Algorithm, Backtracker)
	if err := opts.check(); err != nil {
		return nil, err
	}
	walls := opts.walls()
	if !opts.Closed {
		walls[opts.Cols] = false
		walls[(opts.Rows-1)*opts.Cols-1] = false
	}
	return engine.NewMaze(opts.Rows, opts.Cols, walls)
}

func (o Options) check() error {
	switch {
	case !slices.Contains(Algorithms(), o.Algorithm):
		return fmt.Errorf("there is no algorithm %q: choose one of %s", o.Algorithm, plaintext.List(Algorithms(), "or"))
	case o.Rows < minSide || o.Cols < minSide:
		return fmt.Errorf("%dx%d is too small: the size counts the outer walls, so the least is 3x3", o.Rows, o.Cols)
	case o.Loops < 0:
		return fmt.Errorf("the number of loops is %d: it must be 0 or more", o.Loops)
	}
	return engine.CheckSize(o.Rows, o.Cols)
}

func (o Options) walls() []bool {
	if o.Algorithm == Room {
		return emptyRoom(o.Rows, o.Cols)
	}
	p := newPlan((o.Rows-1)/2, (o.Cols-1)/2, o.Seed)
	switch o.Algorithm {
	case Backtracker:
		p.backtrack()
	case Division:
		p.divide()
	case Prim:
		p.prim()
	case Wilson:
		p.wilson()
	case Spiral:
		p.spiral()
	}
	p.addLoops(o.Loops)
	return p.draw(o.Rows, o.Cols)
}

// ParseSize reads "ROWSxCOLS", such as "21x31", or one number for a square.
// [New] decides whether a maze can have that size.
func ParseSize(text string) (rows, cols int, err error) {
	rowText, colText, both := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(text), "x")
	if !both {
		colText = rowText
	}
	rows, rowErr := strconv.Atoi(strings.TrimSpace(rowText))
	cols, colErr := strconv.Atoi(strings.TrimSpace(colText))
	if rowErr != nil || colErr != nil || rows < 1 || cols < 1 {
		return 0, 0, fmt.Errorf("%q is not a size: write the rows and the columns, such as 21x31", text)
	}
	return rows, cols, nil
}
