package bindings

import (
	"context"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/option"
)

// A Lab is the playground that a [Prompt] scripts through the lab table.
type Lab interface {
	// Rows returns the current maze.
	Rows() []string
	// Load makes the rows the current maze.
	Load(rows []string, opts option.Values) error
	// Gen generates a maze and makes it the current one.
	Gen(opts option.Values) error
	// Do does a verb, such as "run". It returns a struct, which Lua sees as the
	// table that its JSON would make.
	Do(ctx context.Context, verb string, strategies []string, opts option.Values) (any, error)
}

var labTable = sync.OnceValue(func() *lua.Module {
	return lua.NewModule("lab", []*lua.Builtin{
		define("lab.rows", labRows), define("lab.load", labLoad), define("lab.gen", labGen),
		define("lab.run", labVerb), define("lab.diff", labVerb), define("lab.check", labVerb), define("lab.compare", labCompare),
	})
})

func labOf(c *lua.Call) Lab { return c.Host.(*host).lab }

func must(err error) {
	if err != nil {
		panic(lua.Errorf("%v", err))
	}
}

func labRows(c *lua.Call) { c.Return(toLua(c, labOf(c).Rows())) }

func labLoad(c *lua.Call) {
	rows := stringsArg(c, 0, "table.concat(row) makes a string of a list of characters.")
	must(labOf(c).Load(rows, optionsArg(c, 1)))
	c.StopIfInterrupted()
}

func labGen(c *lua.Call) {
	must(labOf(c).Gen(optionsArg(c, 0)))
	c.StopIfInterrupted()
	labRows(c)
}

// labVerb takes a strategy and options, either of which may be left out.
func labVerb(c *lua.Call) {
	switch _, onlyOptions := c.Arg(0).(*lua.Table); {
	case onlyOptions:
		do(c, nil, optionsArg(c, 0))
	case c.Has(0):
		do(c, []string{c.StringArg(0)}, optionsArg(c, 1))
	default:
		do(c, nil, optionsArg(c, 1))
	}
}

// labCompare also takes a list of strategies, or several in a row.
func labCompare(c *lua.Call) {
	if list, ok := c.Arg(0).(*lua.Table); ok && (lua.Length(list) > 0 || c.Has(1)) {
		names := stringsArg(c, 0, "Name each strategy, as in { \"find-path\", \"mine.lua\" }.")
		do(c, names, append(namedValues(c, list), optionsArg(c, 1)...))
		return
	}
	var names []string
	for i := 0; c.Has(i); i++ {
		if _, isOptions := c.Arg(i).(*lua.Table); isOptions {
			break
		}
		names = append(names, c.StringArg(i))
	}
	do(c, names, optionsArg(c, max(len(names), len(c.Args)-1)))
}

// do does the verb that a call names. The verb has budgets of its own, and the
// caller's steps start afresh after it, so that a long experiment needs no flag.
func do(c *lua.Call, strategies []string, opts option.Values) {
	result, err := labOf(c).Do(c.Context(), strings.TrimPrefix(c.Name(), "lab."), strategies, opts)
	c.StopIfInterrupted()
	must(err)
	c.ResetSteps()
	c.Return(toLua(c, result))
}

func stringsArg(c *lua.Call, i int, hint string) []string {
	table := c.TableArg(i)
	rows, size := make([]string, lua.Length(table)), 0
	c.Allocate(16 * len(rows))
	for j := range rows {
		row, ok := lua.At(table, j+1).(lua.String)
		if !ok {
			panic(c.BadArg(i, "a list of strings").WithHint("%s", hint))
		}
		rows[j], size = string(row), size+len(row)
	}
	c.Allocate(size) // the rows may all be one string here, but not in a maze
	return rows
}
