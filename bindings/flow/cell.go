package flow

import (
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
)

// CellArgs returns the two arguments that each function was seen to give to the maze table,
// unchanged, as a row and a column. If it gave several pairs, it is the one that it gave most.
// A helper that only asks for a neighbour is about that, and not about the cell that it is given.
//
// For a recursive function that gives it none, such as a search of its own grid, it returns
// its [Position], if the calls leave no doubt of that.
func (f *Flow) CellArgs() map[*compile.Function]engine.CellArgs {
	type use struct {
		fn   *compile.Function
		args engine.CellArgs
	}
	times := map[use]int{}
	best := map[*compile.Function]engine.CellArgs{}
	recursing, looks := map[*compile.Function][]*Call{}, 0
	for _, c := range f.Calls {
		if c.Func.Recursive && c.recurses {
			recursing[c.Func.Function] = append(recursing[c.Func.Function], c)
		}
		looks += len(c.Cells)
		for _, cell := range c.Cells {
			cols := cell.Via[1].asArguments()
			for _, row := range cell.Via[0].asArguments() {
				i := slices.IndexFunc(cols, func(col *Value) bool { return col.Call == row.Call })
				if i < 0 || cell.Name == "maze.neighbor" && !row.Call.Func.Recursive {
					continue
				}
				fn, args := row.Call.Func.Function, row.Call.Args
				pair := engine.CellArgs{Row: slices.Index(args, row), Col: slices.Index(args, cols[i])}
				times[use{fn, pair}]++
				if times[use{fn, pair}] >= times[use{fn, best[fn]}] {
					best[fn] = pair
				}
			}
		}
	}
	for fn, calls := range recursing {
		if _, known := best[fn]; known {
			continue
		}
		if all := Positions(calls, func(p Position) bool { return p.walks(calls, looks) }); len(all) == 1 {
			best[fn] = engine.CellArgs{Row: all[0].Row.arg, Col: all[0].Col.arg, Base: all[0].Origin}
		}
	}
	return best
}

// walks reports whether a position is two arguments that walk the maze in the first of some calls, and in most.
// They must do so over several cells, and the script must have looked at the maze as often.
func (p Position) walks(calls []*Call, looks int) bool {
	const leastCells = 3
	majority, cells := 0, map[engine.Cell]bool{}
	for _, c := range calls {
		switch cell, _ := p.CellOf(c); {
		case p.isWalking(c):
			majority++
			cells[cell] = true
		case len(cells) == 0:
			return false
		default:
			majority--
		}
	}
	return p.Row.key == nil && p.Col.key == nil && majority > 0 && leastCells <= len(cells) && len(cells) <= looks
}

// isWalking reports whether a call's cell is open, touches the outer call's,
// and is near one that the call looks at, if it looks at any.
func (p Position) isWalking(c *Call) bool {
	cell, ok := p.CellOf(c)
	offset, moved := p.Offset(c)
	isNear := func(look *Value) bool { return chebyshev(cell, cellOf(look.Via)) <= 1 }
	return ok && c.Flow.Maze.IsOpen(cell) && (!moved || chebyshev(offset, engine.Cell{}) == 1) &&
		(c.Cells == nil || slices.ContainsFunc(c.Cells, isNear))
}

// chebyshev returns the distance between two cells, if a diagonal step counts as one.
func chebyshev(a, b engine.Cell) int { return max(a.Row-b.Row, b.Row-a.Row, a.Col-b.Col, b.Col-a.Col) }

// asArguments returns the arguments that a value is a copy of, in the nearest few of the calls that are open.
func (v *Value) asArguments() (args []*Value) {
	const most = 4
	for user := v.Call; v.isCopy() && len(args) < most; v = v.Operands[0] {
		if v.Kind == Argument && user.innermost(v.Call.Func.Function) == v.Call {
			args = append(args, v)
		}
	}
	return args
}
