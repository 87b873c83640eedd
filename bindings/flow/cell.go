package flow

import (
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/engine"
)

// CellArgs returns the two arguments that each function was seen to give to the maze table,
// unchanged, as a row and a column. If it gave several pairs, it is the one that it gave most.
// A helper that only asks for a neighbour is about that, and not about the cell that it is given.
func (f *Flow) CellArgs() map[*compile.Function]engine.CellArgs {
	type use struct {
		fn   *compile.Function
		args engine.CellArgs
	}
	times := map[use]int{}
	best := map[*compile.Function]engine.CellArgs{}
	for _, c := range f.Calls {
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
	return best
}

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
