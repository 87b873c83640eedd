package cause

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/engine"
)

// A position is how a recursive function is told which cell it is on, with the steps that its calls took.
type position struct {
	flow.Position
	steps []step
}

// A step is a way in which a call's position was seen to differ from its caller's.
type step struct {
	offset   engine.Cell
	site     *node // the call
	row, col *node // the sums that made the new coordinates, or nil
}

// cell returns the arguments by which the function would name a cell to the maze table, at an offset from its own.
func (p *position) cell(offset engine.Cell) string {
	return plusText(p.Row.Text, offset.Row-p.Origin) + ", " + plusText(p.Col.Text, offset.Col-p.Origin)
}

// plusText returns the text of a sum.
func plusText(text string, n int) string {
	switch {
	case n > 0:
		return fmt.Sprint(text, " + ", n)
	case n < 0:
		return fmt.Sprint(text, " - ", -n)
	}
	return text
}

// positionOf returns that of a function, or nil.
func (s *observedScript) positionOf(f *function) *position {
	const mostSteps = 32
	if !f.isRecursive {
		return nil
	}
	best := flow.Positions(f.calls, func(flow.Position) bool { return true }) // a faulty search may go anywhere
	if best == nil {
		return nil
	}
	sum := func(coordinate *flow.Value, moved int) *node {
		v := coordinate.Source()
		if n := s.at(v.Line); moved != 0 && v.Kind == flow.Operation && n != nil && v.Name == n.operator() {
			return n
		}
		return nil
	}
	p := &position{Position: best[0]}
	for _, c := range f.calls {
		if offset, moved := p.Offset(c); moved && s.at(c.Line) != nil && len(p.steps) < mostSteps {
			taken := step{offset, s.at(c.Line), sum(p.Row.In(c), offset.Row), sum(p.Col.In(c), offset.Col)}
			p.steps = distinct(append(p.steps, taken))
		}
	}
	return p
}

// stride returns the length of the shortest step: 1 in a search, and often 2 in a generator of mazes.
func (p *position) stride() (stride int) {
	for _, step := range p.steps {
		length := max(step.offset.Row, -step.offset.Row, step.offset.Col, -step.offset.Col)
		if length > 0 && (stride == 0 || length < stride) {
			stride = length
		}
	}
	return max(stride, 1)
}

// straight returns the offsets of the four neighbours.
func (p *position) straight() []engine.Cell {
	stride := p.stride()
	return []engine.Cell{{Row: -stride}, {Row: stride}, {Col: -stride}, {Col: stride}}
}

// headingOf returns the angle of an offset along one axis, whatever its length.
func headingOf(offset engine.Cell) int {
	angle, _ := engine.Cell{}.AngleTo(engine.Cell{Row: cmp.Compare(offset.Row, 0), Col: cmp.Compare(offset.Col, 0)})
	return angle
}

// isStraight reports whether an offset is that of one of the four neighbours.
func (p *position) isStraight(offset engine.Cell) bool { return slices.Contains(p.straight(), offset) }

// untried returns the directions in which no call was seen to go.
func (p *position) untried() []engine.Cell {
	return slices.DeleteFunc(p.straight(), func(offset engine.Cell) bool {
		return slices.ContainsFunc(p.steps, func(step step) bool { return step.offset == offset })
	})
}

// canReach reports whether the steps that were seen lead from G to H. It is true of a maze that lacks either.
func (p *position) canReach(m *engine.Maze) bool {
	start, goal := m.Markers()
	if start == nil || goal == nil {
		return true
	}
	reached := []engine.Cell{*start}
	for i := 0; i < len(reached); i++ {
		for _, step := range p.steps {
			next := engine.Cell{Row: reached[i].Row + step.offset.Row, Col: reached[i].Col + step.offset.Col}
			if m.IsOpen(next) && !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	return slices.Contains(reached, *goal)
}
