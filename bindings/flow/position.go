package flow

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// A Position is the two arguments, or fields of one, that say which cell a function's call is about.
type Position struct {
	Row, Col Coordinate
	Origin   int // what they are in the top left cell
}

// A Coordinate is an argument, or a field of one.
type Coordinate struct {
	Text string // as the function would write it
	arg  int
	key  lua.Value // nil for the argument itself
}

// Positions returns, of those that a test admits, the ones that best name the cells of some calls of one function.
// It tries each two of the first few numbers that the function is given, the neighbouring
// ones first, in either order and counted from 0 or 1.
func Positions(calls []*Call, admits func(Position) bool) (best []Position) {
	const mostNumbers = 8
	var numbers []Coordinate
	for i := 0; i < min(len(calls), 2) && len(numbers) == 0; i++ { // the outermost call may leave them to a default
		numbers = calls[i].coordinates()
	}
	numbers = numbers[:min(len(numbers), mostNumbers)]
	most := 0
	for apart := 1; apart < len(numbers) && best == nil; apart++ {
		for i, b := range numbers[apart:] {
			a := numbers[i]
			for _, p := range []Position{{a, b, 0}, {b, a, 0}, {a, b, 1}, {b, a, 1}} {
				switch fit := p.fit(calls); {
				case fit < most || !admits(p):
				case fit > most:
					best, most = []Position{p}, fit
				default:
					best = append(best, p)
				}
			}
		}
	}
	return best
}

// fit returns -1 unless a position names the right cells: by it each outermost call is where a search
// would begin, or else nearly each call first asks the maze about its own cell. Otherwise it counts
// those that ask so, those that move straight, and those that recurse from an open cell.
func (p Position) fit(calls []*Call) int {
	var straight, open, astray, agree, disagree int
	for _, c := range calls {
		cell, ok := p.CellOf(c)
		if offset, moved := p.Offset(c); moved && (offset.Row == 0) != (offset.Col == 0) {
			straight++
		} else if c.Outer() == nil && ok && !mayBeginOn(c.Flow.Maze, cell) {
			astray++
		}
		if c.recurses && c.Flow.Maze.IsOpen(cell) {
			open++
		}
		if len(c.Cells) > 0 && cellOf(c.Cells[0].Via) == cell {
			agree++
		} else if len(c.Cells) > 0 {
			disagree++
		}
	}
	if astray > 0 && agree <= 4*disagree {
		return -1
	}
	return straight + open + agree
}

// mayBeginOn reports whether a cell is the goal, or is on or beside the start. With no start, any open one will do.
func mayBeginOn(maze *engine.Maze, cell engine.Cell) bool {
	start, hasStart := maze.Start()
	goal, hasGoal := maze.Goal()
	_, isBeside := start.AngleTo(cell)
	return hasGoal && cell == goal || hasStart && (cell == start || isBeside) || !hasStart && maze.IsOpen(cell)
}

// CellOf returns the cell that a call is about, and false if its position is not two whole numbers.
func (p Position) CellOf(c *Call) (engine.Cell, bool) {
	row, hasRow := p.Row.intIn(c)
	col, hasCol := p.Col.intIn(c)
	return engine.Cell{Row: row - p.Origin, Col: col - p.Origin}, hasRow && hasCol
}

// Offset returns how far a call is from its [Call.Outer], and false unless both have a cell.
func (p Position) Offset(c *Call) (engine.Cell, bool) {
	if c.Outer() == nil {
		return engine.Cell{}, false
	}
	to, hasTo := p.CellOf(c)
	from, hasFrom := p.CellOf(c.Outer())
	return engine.Cell{Row: to.Row - from.Row, Col: to.Col - from.Col}, hasTo && hasFrom
}

// In returns the value that a call was given, or nil.
func (x Coordinate) In(c *Call) *Value {
	switch {
	case x.arg >= len(c.Args):
		return nil
	case x.key == nil:
		return c.Args[x.arg]
	}
	for _, write := range slices.Backward(c.fields(x.arg)) {
		if write.Kind == Write && write.Via[1].Is == x.key {
			return write
		}
	}
	return nil
}

// intIn returns the number that a call was given, and false unless that is a whole one.
func (x Coordinate) intIn(c *Call) (int, bool) {
	v := x.In(c)
	if v == nil {
		return 0, false
	}
	n, isNumber := v.Is.(lua.Number)
	return int(n), isNumber && float64(n) == math.Trunc(float64(n))
}

// mostFields is the size of the largest table that may stand for a cell.
const mostFields = 4

// coordinates returns the whole numbers that c was given, as arguments or in a small table.
func (c *Call) coordinates() (all []Coordinate) {
	for i, name := range c.Func.Params[:min(len(c.Func.Params), len(c.Args))] {
		all = append(all, Coordinate{Text: name, arg: i})
		for _, write := range c.fields(i) {
			if write.Kind != Write || len(c.fields(i)) > mostFields {
				continue
			}
			key := write.Via[1].Is
			text := fmt.Sprintf("%s[%s]", name, lua.Summary(key))
			if field, isString := key.(lua.String); isString && syntax.IsName(string(field)) {
				text = name + "." + string(field)
			}
			all = append(all, Coordinate{text, i, key})
		}
	}
	return slices.DeleteFunc(all, func(x Coordinate) bool {
		_, isWhole := x.intIn(c)
		return !isWhole
	})
}

// fields returns the writes that had filled an argument when the call began, if that is a table.
// It leaves out those from before the table was last looked at as a whole.
func (c *Call) fields(arg int) []*Value {
	if c.contents[arg] == nil {
		return nil
	}
	return c.contents[arg].Operands
}

// String shows a call as it began. A function, or a table that is not a few
// numbers, stands as the name of its parameter, and self is left out.
func (c *Call) String() string {
	var args []string
	for i, name := range c.Func.Params[:min(len(c.Func.Params), len(c.Args))] {
		switch kind := lua.TypeName(c.Args[i].Is); {
		case name == "self":
		case kind == "function" || kind == "table" && !c.holdsNumbers(i):
			args = append(args, name)
		default:
			args = append(args, lua.Summary(c.Args[i].Is))
		}
	}
	return c.Func.Name + "(" + strings.Join(args, ", ") + ")"
}

// holdsNumbers reports whether an argument that is a table has only a few numbers, which are still as they were.
func (c *Call) holdsNumbers(arg int) bool {
	table, fields := c.Args[arg].Is.(*lua.Table), c.fields(arg)
	isOther := func(w *Value) bool {
		return w.Kind != Write || lua.TypeName(w.Is) != "number" || table.RawGet(w.Via[1].Is) != w.Is
	}
	return len(fields) >= 2 && len(fields) <= mostFields && !slices.ContainsFunc(fields, isOther)
}
