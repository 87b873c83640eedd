package cause

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// A position is the two arguments, or fields of one, that say which cell a function's call is about.
type position struct {
	row, col coordinate
	origin   int // what they are in the top left cell
	steps    []step
}

// A coordinate is an argument, or a field of one.
type coordinate struct {
	text string // as the function would write it
	arg  int
	key  lua.Value // nil for the argument itself
}

// A step is a way in which a call's position was seen to differ from its caller's.
type step struct {
	offset   engine.Cell
	site     *node // the call
	row, col *node // the sums that made the new coordinates, or nil
}

// cell returns the arguments by which the function would name a cell to the maze table, at an offset from its own.
func (p *position) cell(offset engine.Cell) string {
	return plusText(p.row.text, offset.Row-p.origin) + ", " + plusText(p.col.text, offset.Col-p.origin)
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

// cellOf returns the cell that a call is about, and false if its position is not two whole numbers.
func (p *position) cellOf(c *flow.Call) (engine.Cell, bool) {
	row, hasRow := whole(p.row.in(c))
	col, hasCol := whole(p.col.in(c))
	return engine.Cell{Row: row - p.origin, Col: col - p.origin}, hasRow && hasCol
}

func whole(v *flow.Value) (int, bool) {
	if v == nil {
		return 0, false
	}
	n, isNumber := v.Is.(lua.Number)
	return int(n), isNumber && float64(n) == math.Trunc(float64(n))
}

// in returns the value that a call was given, or nil.
func (x coordinate) in(c *flow.Call) *flow.Value {
	switch {
	case x.arg >= len(c.Args):
		return nil
	case x.key == nil:
		return c.Args[x.arg]
	}
	for _, write := range slices.Backward(c.Fields(x.arg)) {
		if write.Kind == flow.Write && write.Via[1].Is == x.key {
			return write
		}
	}
	return nil
}

// mostFields is the size of the largest table that may stand for a cell.
const mostFields = 4

// coordinates returns the numbers that a call was given, as arguments or in a small table.
func coordinates(c *flow.Call) (all []coordinate) {
	for i, name := range c.Func.Params[:min(len(c.Func.Params), len(c.Args))] {
		all = append(all, coordinate{text: name, arg: i})
		for _, write := range c.Fields(i) {
			if write.Kind != flow.Write || len(c.Fields(i)) > mostFields {
				continue
			}
			key := write.Via[1].Is
			text := fmt.Sprintf("%s[%s]", name, lua.Summary(key))
			if field, isString := key.(lua.String); isString && syntax.IsName(string(field)) {
				text = name + "." + string(field)
			}
			all = append(all, coordinate{text, i, key})
		}
	}
	return slices.DeleteFunc(all, func(x coordinate) bool {
		_, isWhole := whole(x.in(c))
		return !isWhole
	})
}

// positionOf tries each two neighbouring numbers, in either order and counted from 0 or 1.
// Of those that name the right cells, it takes the ones that most often move straight.
func (s *program) positionOf(f *function) (best *position) {
	if !f.isRecursive || len(f.calls) == 0 {
		return nil
	}
	most := -1
	numbers := coordinates(f.calls[0])
	if len(numbers) == 0 { // the outermost call may leave its position to a default
		numbers = coordinates(f.calls[min(1, len(f.calls)-1)])
	}
	for i := 1; i < len(numbers); i++ {
		a, b := numbers[i-1], numbers[i]
		for _, p := range []*position{{row: a, col: b}, {row: b, col: a}, {a, b, 1, nil}, {b, a, 1, nil}} {
			if fit := s.fit(f, p); fit > most {
				best, most = p, fit
			}
		}
	}
	if best != nil {
		best.steps = s.steps(f, best)
	}
	return best
}

// fit returns -1 unless a position names the right cells: by it each outermost call is where a search
// would begin, or else nearly each call first asks the maze about its own cell. Otherwise more is better.
func (s *program) fit(f *function, p *position) int {
	var straight, astray, agree, disagree int
	for _, run := range s.runs {
		maze := run.setup.Maze
		start, goal := maze.Markers()
		for _, c := range run.callsOf(f) {
			cell, ok := p.cellOf(c)
			isPlaced := start != nil && cell == *start || goal != nil && cell == *goal
			if offset, moved := p.offset(c); moved && (offset.Row == 0) != (offset.Col == 0) {
				straight++
			} else if c.Outer() == nil && ok && !isPlaced && (start != nil || !maze.IsOpen(cell)) {
				astray++
			}
			if len(c.Cells) > 0 && isAbout(c.Cells[0], cell) {
				agree++
			} else if len(c.Cells) > 0 {
				disagree++
			}
		}
	}
	if astray > 0 && agree <= 4*disagree {
		return -1
	}
	return straight + agree
}

// isAbout reports whether a use of the maze table names a cell.
func isAbout(use *flow.Value, cell engine.Cell) bool {
	if len(use.Via) < 2 {
		return false
	}
	row, _ := whole(use.Via[0])
	col, _ := whole(use.Via[1])
	return cell == engine.Cell{Row: row, Col: col}
}

// callsOf returns the run's calls of a function.
func (r observedRun) callsOf(f *function) []*flow.Call {
	return slices.DeleteFunc(slices.Clone(r.Calls), func(c *flow.Call) bool { return c.Func.Line != f.Number() })
}

// offset returns how far a call is from the one of the same function that led to it.
func (p *position) offset(c *flow.Call) (engine.Cell, bool) {
	if c.Outer() == nil {
		return engine.Cell{}, false
	}
	to, hasTo := p.cellOf(c)
	from, hasFrom := p.cellOf(c.Outer())
	return engine.Cell{Row: to.Row - from.Row, Col: to.Col - from.Col}, hasTo && hasFrom
}

func (s *program) steps(f *function, p *position) (steps []step) {
	sum := func(x coordinate, c *flow.Call, moved int) *node {
		v := x.in(c).Source()
		if n := s.at(v.Line); moved != 0 && v.Kind == flow.Operation && n != nil && v.Name == n.operator() {
			return n
		}
		return nil
	}
	const most = 32
	for _, c := range f.calls {
		if offset, moved := p.offset(c); moved && s.at(c.Line) != nil && len(steps) < most {
			step := step{offset, s.at(c.Line), sum(p.row, c, offset.Row), sum(p.col, c, offset.Col)}
			steps = distinct(append(steps, step))
		}
	}
	return steps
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
