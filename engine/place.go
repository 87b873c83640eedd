package engine

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
)

// A Placement asks for a start, a goal and a heading. What it leaves nil comes
// from the maze's markers, then from its openings, and last from chance.
type Placement struct {
	Start, Goal *Cell
	Angle       *int
	Random      bool  // ignore the markers and the openings
	Seed        int64 // fixes all chance, in the placement and in the run
}

// A Setup is everything that decides a run, but for the strategy. Get one
// from [Rules.Place], and then set its Limits if the defaults will not do.
type Setup struct {
	Rules
	Maze   *Maze // has the start and the goal that the rules call for
	Angle  int   // the first heading
	Seed   int64
	Random bool // whether the seed chose the start or the goal
	Limits Limits

	// Iterations makes a trace record each [Iteration] of a script's loops. It changes nothing else.
	Iterations bool
}

// Place puts the walker and the goal on a maze. It refuses a start or a
// goal that is not open, and an angle that is no multiple of 90.
func (r Rules) Place(m *Maze, p Placement) (Setup, error) {
	if r.NoStart {
		bare, err := m.WithMarkers(nil, nil)
		return Setup{Rules: r, Maze: bare, Seed: p.Seed}, err
	}
	start, goal := p.Start, p.Goal
	if !p.Random {
		start, goal = cmp.Or(start, m.start), cmp.Or(goal, m.goal)
		if r.NoGoal {
			start = cmp.Or(start, m.goal) // a file's only marker, which a lone G may have been taken for
		}
		start, goal = m.useOpenings(r, start, goal)
	}
	if r.NoGoal {
		goal = nil
	}
	needsGoal := goal == nil && r.NeedsGoal()
	setup := Setup{Rules: r, Seed: p.Seed, Random: needsGoal || start == nil}
	chance := rand.New(rand.NewPCG(uint64(p.Seed), 0))
	taken := goal
	if taken == nil && (needsGoal || start == nil && m.open > 1) {
		taken = m.randomCell(chance, start) // even if it goes unused, so that a seed gives every task one start
	}
	if needsGoal {
		goal = taken
	}
	if start == nil {
		start = m.randomCell(chance, taken)
	}
	if start == nil || needsGoal && goal == nil {
		return Setup{}, errors.New("the maze has too few open cells to place a start and a goal")
	}
	var err error
	if setup.Maze, err = m.WithMarkers(start, goal); err != nil {
		return Setup{}, err
	}
	setup.Angle = *cmp.Or(p.Angle, new(m.firstHeading(*start)))
	if setup.Angle%90 != 0 || setup.Angle != int(int32(setup.Angle)) {
		return Setup{}, fmt.Errorf("the angle %d is no heading: use 0 (right), 90 (up), 180 (left) or -90 (down)",
			setup.Angle)
	}
	return setup, nil
}

// useOpenings fills in a missing start or goal from the openings that the
// other one has not taken.
func (m *Maze) useOpenings(r Rules, start, goal *Cell) (*Cell, *Cell) {
	if start != nil && (goal != nil || r.MayExit) {
		return start, goal
	}
	openings := m.Openings()
	if !r.MayExit && len(openings) != 2 {
		return start, goal
	}
	openings = slices.DeleteFunc(openings, func(c Cell) bool {
		return start != nil && c == *start || goal != nil && c == *goal
	})
	if len(openings) == 0 {
		return start, goal
	}
	if !r.MayExit {
		goal = cmp.Or(goal, &openings[len(openings)-1])
	}
	return cmp.Or(start, &openings[0]), goal
}

// randomCell returns an open cell other than taken, or nil if there is none.
func (m *Maze) randomCell(chance *rand.Rand, taken *Cell) *Cell {
	choices, skipped := m.open, -1
	if taken != nil && m.IsOpen(*taken) {
		choices, skipped = choices-1, m.index(*taken)
	}
	if choices == 0 {
		return nil
	}
	for i, left := 0, chance.IntN(choices); ; i++ {
		if m.walls[i] || i == skipped {
			continue
		}
		if left == 0 {
			return new(m.cell(i))
		}
		left--
	}
}

// firstHeading points inward from the border, and elsewhere away from walls.
func (m *Maze) firstHeading(c Cell) int {
	switch {
	case c.Col == 0:
		return Right
	case c.Col == m.cols-1:
		return Left
	case c.Row == 0:
		return Down
	case c.Row == m.rows-1:
		return Up
	}
	for _, angle := range compass {
		if !m.IsWall(c.Neighbor(angle)) {
			return angle
		}
	}
	return Right
}

// Plain returns the setup of a run that has no task and no maze. Nothing judges its answer.
// Its Maze is one open cell, which no report or view shows.
func Plain(seed int64, limits Limits) Setup {
	rules := Rules{WantsAnswer: true, NoGoal: true, NoStart: true, NoMaze: true}
	return Setup{Rules: rules, Maze: oneCell, Seed: seed, Limits: limits}
}

var oneCell = &Maze{rows: 1, cols: 1, walls: []bool{false}, open: 1}
