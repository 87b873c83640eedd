package bindings

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// A Lab is the playground that a [Prompt] scripts through the lab table. A
// table of options reaches it as flags, such as "--size=21x31".
type Lab interface {
	// Rows returns the current maze.
	Rows() []string
	// Load makes the rows the current maze.
	Load(ctx context.Context, rows, flags []string) error
	// Gen generates a maze and makes it the current one.
	Gen(ctx context.Context, flags []string) error
	// Run runs a strategy, or the current one for "", and returns the result as JSON.
	Run(ctx context.Context, strategy string, flags []string) ([]byte, error)
}

var labTable = sync.OnceValue(func() *lua.Module {
	return lua.NewModule("lab", []*lua.Builtin{
		lua.Define("rows()", labRows),
		lua.Define("load(rows, options)", func(c *lua.Call) {
			must(labOf(c).Load(c.Context(), rowsArg(c, 0), flagsArg(c, 1)))
		}),
		lua.Define("gen(options)", func(c *lua.Call) {
			must(labOf(c).Gen(c.Context(), flagsArg(c, 0)))
			labRows(c)
		}),
		lua.Define("run(strategy, options)", labRun),
	})
})

func labOf(c *lua.Call) Lab { return c.Host.(*host).lab }

func must(err error) {
	if err != nil {
		panic(lua.Errorf("%v", err))
	}
}

func labRows(c *lua.Call) {
	rows := c.NewTable()
	for _, row := range labOf(c).Rows() {
		rows.Append(lua.String(row))
	}
	c.Return(rows)
}

func labRun(c *lua.Call) {
	strategy, options := "", 1
	if _, onlyOptions := c.Arg(0).(*lua.Table); onlyOptions {
		options = 0
	} else if c.Has(0) {
		strategy = c.StringArg(0)
	}
	data, err := labOf(c).Run(c.Context(), strategy, flagsArg(c, options))
	c.StopIfInterrupted()
	must(err)
	var result any
	must(json.Unmarshal(data, &result))
	c.Return(fromJSON(c, result))
}

func rowsArg(c *lua.Call, i int) []string {
	table := c.TableArg(i)
	rows := make([]string, lua.Length(table))
	for j := range rows {
		row, ok := lua.At(table, j+1).(lua.String)
		if !ok {
			panic(c.BadArg(i, "a list of strings").WithHint("table.concat(row) makes a string of a list of characters."))
		}
		rows[j] = string(row)
	}
	return rows
}

// flagsArg reads a table of options. A list of numbers is one value, as in
// start = {1, 1}, and a list of strings repeats the flag.
func flagsArg(c *lua.Call, i int) []string {
	if !c.Has(i) {
		return nil
	}
	var flags []string
	for key, value := range lua.Pairs(c.TableArg(i)) {
		name, ok := key.(lua.String)
		if !ok {
			panic(c.BadArg(i, "a table of names and values, such as { seed = 1 },"))
		}
		for _, text := range flagValues(value) {
			flags = append(flags, "--"+strings.ReplaceAll(string(name), "_", "-")+"="+text)
		}
	}
	return flags
}

func flagValues(value lua.Value) []string {
	list, isList := value.(*lua.Table)
	if !isList {
		return []string{value.String()}
	}
	var items []string
	for _, item := range lua.Pairs(list) {
		items = append(items, item.String())
	}
	if _, numeric := lua.At(list, 1).(lua.Number); numeric {
		return []string{strings.Join(items, ",")}
	}
	return items
}

func fromJSON(c *lua.Call, value any) lua.Value {
	switch value := value.(type) {
	case bool:
		return lua.Bool(value)
	case float64:
		return lua.Number(value)
	case string:
		return lua.String(value)
	case []any:
		table := c.NewTable()
		for _, item := range value {
			table.Append(fromJSON(c, item))
		}
		return table
	case map[string]any:
		table := c.NewTable()
		for _, key := range slices.Sorted(maps.Keys(value)) {
			table.RawSetString(key, fromJSON(c, value[key]))
		}
		return table
	}
	return lua.Nil
}
