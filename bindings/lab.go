package bindings

import (
	"context"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// A Lab is the functions of the table lab, through which typed Lua drives a program.
type Lab []LabFunction

// A LabFunction is one function of a [Lab].
type LabFunction struct {
	Name  string // without its table, as in "run"
	Help  string // as in [Entry]
	Takes LabArgs
	Gives string // its result, as in "rows: string[]", or ""

	// Call gets the rows or the strategies, and the options. Lua sees its result as its JSON would make it.
	Call func(ctx context.Context, args []string, options []LabOption) (any, error)
}

// LabArgs says what a [LabFunction] takes.
type LabArgs int

// All but the first end in a table of options, which may be left out.
const (
	TakesNothing LabArgs = iota
	TakesRows
	TakesOptions
	TakesStrategy   // which may be left out too
	TakesStrategies // as a list, or several in a row
)

// A LabOption is a field of a table of options, as text. A list has several items.
type LabOption struct {
	Name  string
	Items []string
}

// Entry describes the function. The type of its options is called lab.NAME.options.
func (f LabFunction) Entry() Entry {
	options := "lab." + f.Name + ".options"
	params := map[LabArgs]string{
		TakesRows:       "rows: string[], ",
		TakesStrategy:   "strategy?: string|" + options + ", ",
		TakesStrategies: "strategies?: string[]|" + options + ", ",
	}[f.Takes]
	if f.Takes != TakesNothing {
		params += "options?: " + options
	}
	return section("Lab", function("lab."+f.Name, params, f.Gives, f.Help))[0]
}

func (l Lab) module() *lua.Module {
	var builtins []*lua.Builtin
	for _, f := range l {
		builtins = append(builtins, f.Entry().builtin(f.call))
	}
	return lua.NewModule("lab", builtins)
}

func (f LabFunction) call(c *lua.Call) {
	args, options := f.Takes.read(c)
	result, err := f.Call(c.Context(), args, options)
	c.StopIfInterrupted()
	must(err)
	// A run has budgets of its own. The caller's steps start afresh, so that a long experiment needs no higher limit.
	if f.Takes == TakesStrategy || f.Takes == TakesStrategies {
		c.ResetSteps()
	}
	if f.Gives != "" {
		c.Return(toLua(c, result))
	}
}

func must(err error) {
	if err != nil {
		panic(lua.Errorf("%v", err))
	}
}

func (takes LabArgs) read(c *lua.Call) (args []string, options []LabOption) {
	switch _, isTable := c.Arg(0).(*lua.Table); {
	case takes == TakesNothing:
		return nil, nil
	case takes == TakesRows:
		return stringsArg(c, 0, "table.concat(row) makes a string of a list of characters."), optionsArg(c, 1)
	case takes == TakesStrategies:
		return strategiesArgs(c)
	case takes == TakesOptions || isTable:
		return nil, optionsArg(c, 0)
	case c.Has(0):
		args = []string{c.StringArg(0)}
	}
	return args, optionsArg(c, 1)
}

func strategiesArgs(c *lua.Call) (names []string, options []LabOption) {
	if list, ok := c.Arg(0).(*lua.Table); ok && (lua.Length(list) > 0 || c.Has(1)) {
		names = stringsArg(c, 0, `Name each strategy, as in { "find-path", "mine.lua" }.`)
		return names, append(namedValues(c, list), optionsArg(c, 1)...)
	}
	for i := 0; c.Has(i); i++ {
		if _, isOptions := c.Arg(i).(*lua.Table); isOptions {
			break
		}
		names = append(names, c.StringArg(i))
	}
	return names, optionsArg(c, max(len(names), len(c.Args)-1))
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
		rows[j] = string(row)
		size += len(row)
	}
	c.Allocate(size) // the rows may all be one string here, but not in a maze
	return rows
}
