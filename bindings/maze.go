package bindings

import (
	"fmt"
	"math"
	"strconv"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/mazelab/mazelab/bindings/internal/lua/stdlib"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// mazeTable returns the maze table, which the [Reference] describes.
var mazeTable = sync.OnceValue(func() *vm.Module {
	return vm.NewModule("maze", append(vm.Quick(append(looks(), acts()...)...), define("maze.input", input), define("maze.path", path)),
		vm.Field{Name: "RIGHT", Value: vm.Number(engine.Right)},
		vm.Field{Name: "UP", Value: vm.Number(engine.Up)},
		vm.Field{Name: "LEFT", Value: vm.Number(engine.Left)},
		vm.Field{Name: "DOWN", Value: vm.Number(engine.Down)},
	)
})

// globals returns those that a script starts with, and the fields of each.
var globals = sync.OnceValue(func() map[string][]string { return vm.GlobalsOf(append(stdlib.Modules(), mazeTable())...) })

// pathsOf returns the names by which a script calls some functions of the maze table.
func pathsOf(builtins []*vm.Builtin) (paths []string) {
	for _, b := range builtins {
		paths = append(paths, "maze."+b.Name)
	}
	return paths
}

// looks returns the functions that change nothing.
func looks() []*vm.Builtin {
	return []*vm.Builtin{
		define("maze.size", func(c *vm.Call) {
			rows, cols := walkOf(c).Maze().Size()
			c.Return(c.Int(rows), c.Int(cols))
		}),
		define("maze.start", func(c *vm.Call) {
			if start, angle := walkOf(c).Start(); returnPlace(c, start) {
				c.Return(c.Int(angle))
			}
		}),
		define("maze.position", func(c *vm.Call) { returnPlace(c, marksOf(c).Position()) }),
		define("maze.heading", func(c *vm.Call) { c.Return(c.Int(marksOf(c).Heading())) }),
		define("maze.goal", goal),
		define("maze.neighbor", func(c *vm.Call) { returnCell(c, cellArg(c).Neighbor(angleArg(c, 2))) }),
		define("maze.ahead", ahead),
		define("maze.is_outside", func(c *vm.Call) { c.Return(vm.Bool(walkOf(c).IsOutside(lookArg(c)))) }),
		define("maze.is_wall", func(c *vm.Call) { c.Return(vm.Bool(walkOf(c).IsWall(lookArg(c)))) }),
		define("maze.is_goal", func(c *vm.Call) { c.Return(vm.Bool(walkOf(c).IsGoal(lookArg(c)))) }),
		define("maze.is_free", isFree),
		define("maze.get", get),
		define("maze.tile", tile),
		define("maze.visited", func(c *vm.Call) { c.Return(vm.Bool(marksOf(c).Visited(lookArg(c)))) }),
	}
}

// acts returns the functions that move the walker or mark the maze.
func acts() []*vm.Builtin {
	return []*vm.Builtin{
		define("maze.visit", func(c *vm.Call) { actOn(c).Visit(cellArg(c)) }),
		define("maze.forward", func(c *vm.Call) {
			w := actOn(c)
			w.Visit(w.Position().Neighbor(w.Heading()))
		}),
		define("maze.face", func(c *vm.Call) { actOn(c).Face(angleArg(c, 0)) }),
		define("maze.turn", func(c *vm.Call) {
			if w, degrees := actOn(c), angleArg(c, 0); degrees != 0 {
				w.Face(w.Heading() + degrees)
			}
		}),
		define("maze.mark", func(c *vm.Call) { actOn(c).Mark(cellArg(c), markArg(c, 2)) }),
		define("maze.unmark", func(c *vm.Call) { actOn(c).Mark(cellArg(c), ' ') }),
		define("maze.build", func(c *vm.Call) { actOn(c).SetWall(cellArg(c), true) }),
		define("maze.carve", func(c *vm.Call) { actOn(c).SetWall(cellArg(c), false) }),
	}
}

func goal(c *vm.Call) {
	if goal, ok := walkOf(c).Maze().Goal(); ok {
		returnCell(c, goal)
	} else {
		c.Return(vm.Nil)
	}
}

func ahead(c *vm.Call) {
	w, turn := walkOf(c), 0
	if c.Has(0) {
		turn = angleArg(c, 0)
	}
	returnCell(c, w.Position().Neighbor(w.Heading()+turn))
}

func isFree(c *vm.Call) {
	h := c.Host.(*host)
	h.readFree = true
	c.Return(vm.Bool(h.atLine().IsFree(lookArg(c))))
}

func get(c *vm.Call) {
	if char, ok := marksOf(c).Get(lookArg(c)); ok {
		c.Return(vm.String(engine.MarkText(char)))
	} else {
		c.Return(vm.Nil)
	}
}

func tile(c *vm.Call) {
	if char := walkOf(c).Maze().Tile(lookArg(c)); char != 0 {
		c.Return(vm.String(char))
	} else {
		c.Return(vm.Nil)
	}
}

func input(c *vm.Call) {
	value := walkOf(c).Maze().Input()
	c.Allocate(value.Size())
	c.Return(luaValue(c.State, value))
}

func path(c *vm.Call) {
	w := marksOf(c)
	rows, cols := w.Maze().Size()
	c.Charge(rows * cols)
	cells := judge.DrawnPath(w)
	if cells == nil {
		c.Return(vm.Nil)
		return
	}
	c.Return(toLua(c, cells))
}

// returnPlace returns a cell, or nil for nowhere, and reports whether it was a cell.
func returnPlace(c *vm.Call, cell engine.Cell) bool {
	if cell == engine.Nowhere {
		c.Return(vm.Nil)
		return false
	}
	returnCell(c, cell)
	return true
}

func returnCell(c *vm.Call, cell engine.Cell) { c.Return(c.Int(cell.Row), c.Int(cell.Col)) }

func cellArg(c *vm.Call) engine.Cell { return engine.Cell{Row: c.WholeArg(0), Col: c.WholeArg(1)} }

// lookArg is cellArg for a look, of which the walk itself tells no tracer.
func lookArg(c *vm.Call) engine.Cell {
	cell := engine.Cell{Row: c.WholeArg(0), Col: c.WholeArg(1)}
	if tracer := c.Host.(*host).tracer; tracer != nil {
		tracer.Touch(cell)
	}
	return cell
}

func angleArg(c *vm.Call, i int) int {
	angle := c.WholeArg(i)
	if angle%90 != 0 {
		panic(c.BadArg(i, "a multiple of 90").WithHint("Angles are degrees: 0 is right, 90 up, 180 left and -90 down."))
	}
	return angle
}

func markArg(c *vm.Call, i int) rune {
	switch what := c.Arg(i).(type) {
	case vm.Number:
		return numberMark(c, i, float64(what))
	case vm.String:
		if char, size := utf8.DecodeRuneInString(string(what)); size == len(what) && char != utf8.RuneError && unicode.IsPrint(char) {
			return char
		}
		if n, err := strconv.Atoi(string(what[:min(len(what), 8)])); err == nil && isNumberMark(c, float64(n)) {
			return engine.NumberMark(n)
		}
	default:
		if what == vm.Nil {
			return '*'
		}
	}
	panic(c.BadArg(i, "an angle or one character"))
}

// numberMark takes a multiple of 90 for an arrow, unless the task has no start for arrows to lead from.
func numberMark(c *vm.Call, i int, n float64) rune {
	isAngle := math.Mod(n, 90) == 0
	switch {
	case isNumberMark(c, n) && (!isAngle || walkOf(c).Rules().NoStart):
		return engine.NumberMark(int(n))
	case isAngle:
		return engine.Arrow(int(n))
	case walkOf(c).Rules().WantsAnswer:
		panic(c.BadArg(i, fmt.Sprintf("an angle, one character, or a whole number from 0 to %d", engine.MaxNumberMark)))
	}
	panic(c.BadArg(i, "an angle or one character").WithHint("A number must be a multiple of 90. To mark with a digit, use tostring(n)."))
}

// isNumberMark reports whether a cell may show n. It may in a task that draws no path.
func isNumberMark(c *vm.Call, n float64) bool {
	return n == math.Trunc(n) && 0 <= n && n <= engine.MaxNumberMark && walkOf(c).Rules().WantsAnswer
}
