package judge

import (
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// A Family is a kind of maze that [Check] tries.
type Family string

// The families. All but NoBorder and Scatter have a wall all round them, and in
// all but Unreachable and Scatter the goal can be reached. The last four do not
// apply to an escape.
const (
	NoLoops     Family = "no-loops"    // corridors, with one way between any two cells
	Loops       Family = "loops"       // corridors that run round islands
	Rooms       Family = "rooms"       // an open room, bare or with pillars
	Oblong      Family = "oblong"      // corridors without loops, much wider than tall or the reverse
	Unreachable Family = "unreachable" // corridors or a room, with the goal walled in
	NoBorder    Family = "no-border"   // corridors or a room, open to the edge of the grid
	Beside      Family = "beside"      // corridors without loops, with the goal next to the start
	Scatter     Family = "scatter"     // walls strewn by chance, thinly or thickly, right up to the edge
)

// Families returns every family.
func Families() []Family {
	return []Family{NoLoops, Loops, Rooms, Oblong, Unreachable, NoBorder, Beside, Scatter}
}

// FamiliesOf returns the families that a check under some rules can use. There
// are none if the task makes its own cases. Among frozen cases, they pick those that fit.
func FamiliesOf(rules engine.Rules) []Family {
	return slices.DeleteFunc(Families(), func(f Family) bool {
		return rules.Exam != nil && rules.Exam.Make != nil ||
			rules.MayExit && (f == NoBorder || f == Scatter) ||
			!rules.NeedsGoal() && (f == Unreachable || f == Beside)
	})
}

// keepTo drops all but some families, or else all but the task's own choice.
func (s *mazeSource) keepTo(some []Family) error {
	if len(some) == 0 {
		for _, name := range s.exam().Families {
			some = append(some, Family(name))
		}
	}
	for _, f := range some {
		if !slices.Contains(Families(), f) {
			return fmt.Errorf("there is no family of mazes called %q: the families are %v", f, Families())
		}
	}
	s.frozen = s.exam().Cases
	if len(some) > 0 {
		s.families = slices.DeleteFunc(s.families, func(f Family) bool { return !slices.Contains(some, f) })
	}
	if len(some) > 0 || s.anywhere {
		s.frozen = slices.DeleteFunc(slices.Clone(s.frozen), func(m *engine.Maze) bool { return !s.inFamilies(m) })
	}
	if len(some) > 0 && len(s.families) == 0 || s.frozen != nil && len(s.frozen) == 0 {
		return fmt.Errorf("none of the families %v suits the task %s", some, s.rules.Task)
	}
	if len(s.families) == 0 || s.frozen != nil {
		s.families = nil
	}
	return nil
}

// has reports whether the source uses any of some families.
func (s mazeSource) has(some ...Family) bool {
	return slices.ContainsFunc(some, func(f Family) bool { return slices.Contains(s.families, f) })
}

// inFamilies reports whether a maze keeps the promises of the task, and asks
// nothing that none of the source's families asks.
func (s mazeSource) inFamilies(m *engine.Maze) bool {
	const loopsToExplore = 9 // few enough to try every path
	start, _ := m.Start()
	switch {
	case s.rules.NoStart:
	case !s.has(Loops, Rooms, Unreachable, NoBorder, Scatter) && CountLoops(m) > 0:
		return false
	case s.rules.WantsAnswer && !s.rules.NoGoal && CountLoops(m) > loopsToExplore:
		return false
	case s.rules.MayExit && s.anywhere:
		return !m.OnBorder(start) && countDoors(m) > 0 && otherExit(m, start) != nil
	case s.rules.MayExit:
		return m.OnBorder(start) && countDoors(m) == 2 && otherExit(m, start) != nil
	}
	return (s.has(NoBorder, Scatter) || len(m.Openings()) == 0) &&
		(s.has(Unreachable, Scatter) || s.rules.NoGoal || goalIsReachable(m))
}

// countDoors returns how many openings m has, or 0 if any is wider than one
// cell or in a corner.
func countDoors(m *engine.Maze) int {
	rows, cols := m.Size()
	open := 0
	for c := range gridCells(rows, cols) {
		if m.IsOpen(c) && m.OnBorder(c) {
			open++
			if (c.Row == 0 || c.Row == rows-1) && (c.Col == 0 || c.Col == cols-1) {
				return 0
			}
		}
	}
	if open != len(m.Openings()) || min(rows, cols) < 3 {
		return 0
	}
	return open
}
