package bindings

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/stdlib"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// mazeTable returns the maze table, which the [Reference] describes.
var mazeTable = sync.OnceValue(func() *lua.Module {
	quick := lua.Quick(append(looks(), acts()...)...)
	return lua.NewModule("maze", append(quick, define("maze.input", input), define("maze.path", path)),
		lua.Field{Name: "RIGHT", Value: lua.Number(engine.Right)},
		lua.Field{Name: "UP", Value: lua.Number(engine.Up)},
		lua.Field{Name: "LEFT", Value: lua.Number(engine.Left)},
		lua.Field{Name: "DOWN", Value: lua.Number(engine.Down)},
	)
})

// globals returns those that a script starts with, and the fields of each.
var globals = sync.OnceValue(func() map[string][]string {
	return lua.GlobalsOf(append(stdlib.Modules(), mazeTable())...)
})

// namesOf returns the names by which a script calls some functions of the maze table.
func namesOf(builtins []*lua.Builtin) (paths []string) {
	for _, b := range builtins {
		paths = append(paths, "maze."+b.Name)
	}
	return paths
}

// Acts returns the names of the functions that move the walker or change the maze, such as "maze.visit".
func Acts() []string { return namesOf(acts()) }

// looks returns the functions that change nothing.
func looks() []*lua.Builtin {
	return []*lua.Builtin{
		define("maze.size", func(c *lua.Call) {
			rows, cols := walkOf(c).Maze().Size()
			c.Return(c.Int(rows), c.Int(cols))
		}),
		define("maze.start", func(c *lua.Call) {
			if start, angle := walkOf(c).Start(); returnPlace(c, start) {
				c.Return(c.Int(angle))
			}
		}),
		define("maze.position", func(c *lua.Call) { returnPlace(c, marksOf(c).Position()) }),
		define("maze.heading", func(c *lua.Call) { c.Return(c.Int(marksOf(c).Heading())) }),
		define("maze.goal", goal),
		define("maze.neighbor", func(c *lua.Call) { returnCell(c, cellArg(c).Neighbor(angleArg(c, 2))) }),
		define("maze.ahead", ahead),
		define("maze.is_outside", func(c *lua.Call) { c.Return(lua.Bool(walkOf(c).IsOutside(cellArg(c)))) }),
		define("maze.is_wall", func(c *lua.Call) { c.Return(lua.Bool(walkOf(c).IsWall(cellArg(c)))) }),
		define("maze.is_goal", func(c *lua.Call) { c.Return(lua.Bool(walkOf(c).IsGoal(cellArg(c)))) }),
		define("maze.is_free", isFree),
		define("maze.get", get),
		define("maze.tile", tile),
		define("maze.visited", func(c *lua.Call) { c.Return(lua.Bool(marksOf(c).Visited(cellArg(c)))) }),
	}
}

// acts returns the functions that move the walker or mark the maze.
func acts() []*lua.Builtin {
	return []*lua.Builtin{
		define("maze.visit", func(c *lua.Call) { actOn(c).Visit(cellArg(c)) }),
		define("maze.forward", func(c *lua.Call) {
			w := actOn(c)
			w.Visit(w.Position().Neighbor(w.Heading()))
		}),
		define("maze.face", func(c *lua.Call) { actOn(c).Face(angleArg(c, 0)) }),
		define("maze.turn", func(c *lua.Call) {
			w := actOn(c)
			if degrees := angleArg(c, 0); degrees != 0 {
				w.Face(w.Heading() + degrees)
			}
		}),
		define("maze.mark", func(c *lua.Call) { actOn(c).Mark(cellArg(c), markArg(c, 2)) }),
		define("maze.unmark", func(c *lua.Call) { actOn(c).Mark(cellArg(c), ' ') }),
		define("maze.label", func(c *lua.Call) { actOn(c).Label(cellArg(c), labelArg(c, 2)) }),
		define("maze.build", func(c *lua.Call) { actOn(c).SetWall(cellArg(c), true) }),
		define("maze.carve", func(c *lua.Call) { actOn(c).SetWall(cellArg(c), false) }),
	}
}

func goal(c *lua.Call) {
	if goal, ok := walkOf(c).Maze().Goal(); ok {
		returnCell(c, goal)
	} else {
		c.Return(lua.Nil)
	}
}

func ahead(c *lua.Call) {
	w, turn := walkOf(c), 0
	if c.Has(0) {
		turn = angleArg(c, 0)
	}
	returnCell(c, w.Position().Neighbor(w.Heading()+turn))
}

func isFree(c *lua.Call) {
	h := c.Host.(*host)
	h.readFree = true
	c.Return(lua.Bool(h.atLine().IsFree(cellArg(c))))
}

func get(c *lua.Call) {
	if char, ok := marksOf(c).Get(cellArg(c)); ok {
		c.Return(c.NewString(engine.MarkText(char)))
	} else {
		c.Return(lua.Nil)
	}
}

func tile(c *lua.Call) {
	if char := walkOf(c).Maze().Tile(cellArg(c)); char != 0 {
		c.Return(lua.String(char))
	} else {
		c.Return(lua.Nil)
	}
}

func input(c *lua.Call) {
	value := walkOf(c).Maze().Input()
	c.Allocate(value.Size())
	c.Return(luaValue(c.State, value))
}

func path(c *lua.Call) {
	w := marksOf(c)
	rows, cols := w.Maze().Size()
	c.Charge(rows * cols)
	cells := judge.DrawnPath(w)
	if cells == nil {
		c.Return(lua.Nil)
		return
	}
	c.Return(toLua(c, cells))
}

// returnPlace returns a cell, or nil for nowhere, and reports whether it was a cell.
func returnPlace(c *lua.Call, cell engine.Cell) bool {
	if cell == engine.Nowhere {
		c.Return(lua.Nil)
		return false
	}
	returnCell(c, cell)
	return true
}

func returnCell(c *lua.Call, cell engine.Cell) { c.Return(c.Int(cell.Row), c.Int(cell.Col)) }

func cellArg(c *lua.Call) engine.Cell { return engine.Cell{Row: c.WholeArg(0), Col: c.WholeArg(1)} }

func angleArg(c *lua.Call, i int) int {
	angle := c.WholeArg(i)
	if angle%90 != 0 {
		panic(c.BadArg(i, "a multiple of 90").WithHint("Angles are degrees: 0 is right, 90 up, 180 left and -90 down."))
	}
	return angle
}

func markArg(c *lua.Call, i int) rune {
	switch what := c.Arg(i).(type) {
	case lua.Number:
		return numberMark(c, i, float64(what))
	case lua.String:
		char, size := utf8.DecodeRuneInString(string(what))
		if size == len(what) && char != utf8.RuneError && unicode.IsPrint(char) {
			return char
		}
		if n, err := strconv.Atoi(string(what[:min(len(what), 8)])); err == nil && isNumberMark(c, float64(n)) {
			return engine.NumberMark(n)
		}
	default:
		if what == lua.Nil {
			return '*'
		}
	}
	panic(c.BadArg(i, "an angle or one character"))
}

// numberMark takes a multiple of 90 for an arrow, unless the task has no start for arrows to lead from.
func numberMark(c *lua.Call, i int, n float64) rune {
	isAngle := math.Mod(n, 90) == 0
	switch {
	case isNumberMark(c, n) && (!isAngle || walkOf(c).Rules().NoStart):
		return walkOf(c).NumberMark(int(n))
	case isAngle:
		return engine.Arrow(int(n))
	case walkOf(c).Rules().WantsAnswer:
		wanted := fmt.Sprintf("an angle, one character, or a whole number from 0 to %d", engine.MaxNumberMark)
		panic(c.BadArg(i, wanted).WithHint("A mark cannot hold that number. " + labelHint))
	}
	panic(c.BadArg(i, "an angle or one character").
		WithHint("A number must be a multiple of 90. To mark with a digit, use tostring(n). " + labelHint))
}

const labelHint = "To show any value on a cell, use maze.label(row, col, value)."

// labelArg returns a value as a label shows it, and "" for nil.
func labelArg(c *lua.Call, i int) string {
	const longest, digits = 12, 5
	switch value := c.Arg(i).(type) {
	case lua.String:
		if chars := []rune(string(value[:min(len(value), longest*utf8.UTFMax+1)])); len(chars) > longest {
			return string(chars[:longest-1]) + "…"
		}
		return strings.ToValidUTF8(string(value), "?")
	case lua.Number:
		if text := lua.Summary(value); len(text) <= longest {
			return text
		}
		return strconv.FormatFloat(float64(value), 'g', digits, 64)
	case lua.Bool:
		return value.String()
	}
	if c.Arg(i) != lua.Nil {
		panic(c.BadArg(i, "a number, a string, a boolean or nil"))
	}
	return ""
}

// isNumberMark reports whether a cell may show n. It may in a task that draws no path.
func isNumberMark(c *lua.Call, n float64) bool {
	return n == math.Trunc(n) && 0 <= n && n <= engine.MaxNumberMark && walkOf(c).Rules().WantsAnswer
}
