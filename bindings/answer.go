package bindings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
)

// Limits on an answer. Its size is that of its strings, and valueSize more for
// each key and each value, with a table counted in every place that holds it.
const (
	maxAnswerSize  = 32 << 20
	maxAnswerDepth = 1000
	valueSize      = 16
)

// answer returns the whole of what a script returned, on what is left of its budgets.
func (h *host) answer(v lua.Value) (answer engine.Value, stop *engine.Stop) {
	c := copier{state: h.state, tables: map[*lua.Table]copied{}}
	err := h.state.Continue(func() { answer = c.copy(v, 0).value })
	return answer, h.stopFor(err)
}

// A copier turns Lua's values into the engine's, running no metamethod.
//
// A table is copied by its contents, wherever it stands. Only a table that leads
// to a cycle cannot be: it is written out where it is first met, going by the
// order of the keys, and is "<table N>" from then on.
type copier struct {
	state    *lua.State
	tables   map[*lua.Table]copied // what stands for a table that is met again
	numbered int                   // the tables that are being copied, or lead to a cycle
	size     int
}

type copied struct {
	value  engine.Value
	size   int
	cyclic bool
}

func (c *copier) copy(v lua.Value, depth int) copied {
	result := copied{size: valueSize}
	switch v := v.(type) {
	case lua.String:
		result = copied{value: engine.String(string(v)), size: valueSize + len(v)}
	case *lua.Table:
		var met bool
		if result, met = c.tables[v]; !met {
			return c.copyTable(v, depth)
		}
	default:
		result.value = summarize(v)
	}
	c.grow(result.size)
	return result
}

func (c *copier) copyTable(t *lua.Table, depth int) copied {
	if depth == maxAnswerDepth {
		panic(tooBigAnswer("%d tables inside one another", maxAnswerDepth))
	}
	c.numbered++
	c.tables[t] = copied{engine.Text(fmt.Sprintf("<table %d>", c.numbered)), valueSize, true}
	before, cyclic := c.size, false
	c.grow(valueSize)
	entries := c.entries(t)
	fields := make([]engine.Field, len(entries))
	for i, e := range entries {
		key, value := c.copy(e.key, depth+1), c.copy(e.value, depth+1)
		fields[i], cyclic = engine.Field{Key: key.value, Value: value.value}, cyclic || key.cyclic || value.cyclic
	}
	c.state.Allocate(c.size - before)
	result := copied{engine.Table(fields...), c.size - before, cyclic}
	if !cyclic {
		c.tables[t] = result
		c.numbered--
	}
	return result
}

type entry struct{ key, value lua.Value }

// entries returns those of a table by their keys. Keys that are tables or
// functions have no order but the one in which they were set.
func (c *copier) entries(t *lua.Table) []entry {
	var entries []entry
	before := c.size
	for key, value := range c.state.Pairs(t) {
		text, _ := key.(lua.String)
		c.grow(2*valueSize + len(text)) // on trial, so as not to sort what cannot fit
		entries = append(entries, entry{key, value})
	}
	c.size = before
	slices.SortStableFunc(entries, func(a, b entry) int { return compareKeys(a.key, b.key) })
	return entries
}

func compareKeys(a, b lua.Value) int {
	if order := cmp.Compare(a.Type(), b.Type()); order != 0 {
		return order
	}
	switch a := a.(type) {
	case lua.Number:
		return cmp.Compare(a, b.(lua.Number))
	case lua.String, lua.Bool:
		return cmp.Compare(a.String(), b.String())
	}
	return 0
}

func (c *copier) grow(size int) {
	if c.size += size; c.size > maxAnswerSize {
		panic(tooBigAnswer("a million items, or %d MiB of text", maxAnswerSize>>20))
	}
}

func tooBigAnswer(format string, limit int) *lua.Error {
	err := lua.Errorf("the script's answer passes the limit of "+format, limit)
	err.Limit = lua.FixedLimit
	return err.WithHint("Return the result alone, and not the tables that the search worked with.")
}

// luaValue is the way back: it returns an engine's value as Lua's. What is
// known only by how it is shown, such as a function, comes as that text.
// It fails as a builtin does.
func luaValue(s *lua.State, v engine.Value) lua.Value {
	if n, ok := v.Float(); ok {
		return lua.Number(n)
	} else if text, ok := v.Text(); ok {
		return s.NewString(text)
	} else if fields, ok := v.Fields(); ok {
		table := s.NewTable()
		for _, f := range fields {
			if index, ok := f.Key.Int(); ok && index > len(fields) {
				s.Allocate(valueSize * min(index, 1<<20)) // the table is padded up to it
			}
			table.RawSet(luaValue(s, f.Key), luaValue(s, f.Value))
		}
		return table
	}
	switch v {
	case engine.Value{}:
		return lua.Nil
	case engine.Bool(true), engine.Bool(false):
		return lua.Bool(v.IsTrue())
	}
	return s.NewString(v.String())
}
