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
	err := h.state.Continue(func() {
		c := copier{state: h.state}
		answer = c.copyAll(v)
		if c.err == nil {
			return
		}
		c = copier{state: h.state, places: c.placesIn(v)}
		answer = c.copyAll(v)
		if c.err != nil {
			panic(c.err)
		}
	})
	return answer, h.stopFor(err)
}

// A copier turns Lua's values into the engine's, running no metamethod.
//
// A table is copied by its contents, wherever it stands. That will not do for an
// answer with a cycle, or with links that make it too large, as when each cell of
// a route has its parent. In such an answer a table is written out only where it is
// nearest to the top, and is "<table N>" elsewhere.
type copier struct {
	state  *lua.State
	places map[*lua.Table]place // nil for a copy by contents
	copies map[*lua.Table]copied
	size   int
	err    *lua.Error // why the copy cannot be made
}

// A place is where a table is first met, going by depth and then by the order of the keys.
type place struct{ number, depth int }

type copied struct {
	value engine.Value
	size  int // 0 while it is being copied
}

func (c *copier) copyAll(v lua.Value) engine.Value {
	c.copies = map[*lua.Table]copied{}
	return c.copy(v, 0)
}

func (c *copier) copy(v lua.Value, depth int) engine.Value {
	c.grow(valueSize)
	switch v := v.(type) {
	case lua.String:
		c.grow(len(v))
		return engine.String(string(v))
	case *lua.Table:
		return c.copyTable(v, depth)
	}
	return summarize(v)
}

func (c *copier) copyTable(t *lua.Table, depth int) engine.Value {
	known, isKnown := c.copies[t]
	switch {
	case c.err != nil:
		return engine.Value{}
	case c.places != nil && c.places[t].depth < depth:
		return engine.Text(fmt.Sprintf("<table %d>", c.places[t].number))
	case depth == maxAnswerDepth || isKnown && known.size == 0:
		c.err = tooBigAnswer("%d tables inside one another", maxAnswerDepth)
		return engine.Value{}
	case isKnown:
		c.grow(known.size)
		return known.value
	}
	c.copies[t] = copied{}
	before := c.size - valueSize
	entries := c.entries(t)
	fields := make([]engine.Field, len(entries))
	for i, e := range entries {
		fields[i] = engine.Field{Key: c.copy(e.key, depth+1), Value: c.copy(e.value, depth+1)}
	}
	if c.err != nil {
		return engine.Value{}
	}
	c.state.Allocate(c.size - before)
	c.copies[t] = copied{engine.Table(fields...), c.size - before}
	return c.copies[t].value
}

// placesIn finds the place of each table in a value, breadth first.
func (c *copier) placesIn(top lua.Value) map[*lua.Table]place {
	places := map[*lua.Table]place{}
	var queue []*lua.Table
	meet := func(v lua.Value, depth int) {
		if t, isTable := v.(*lua.Table); isTable && places[t].number == 0 {
			places[t] = place{len(places) + 1, depth}
			queue = append(queue, t)
		}
	}
	c.size = 0
	for meet(top, 0); len(queue) > 0; queue = queue[1:] {
		for _, e := range c.entries(queue[0]) {
			meet(e.key, places[queue[0]].depth+1)
			meet(e.value, places[queue[0]].depth+1)
		}
	}
	return places
}

type entry struct{ key, value lua.Value }

// entries returns those of a table by their keys, or none if they cannot fit. Keys
// that are tables or functions have no order but the one in which they were set.
func (c *copier) entries(t *lua.Table) []entry {
	var entries []entry
	size := c.size
	for key, value := range c.state.Pairs(t) {
		text, _ := key.(lua.String)
		size += 2*valueSize + len(text)
		if size > maxAnswerSize {
			c.grow(size)
			return nil
		}
		entries = append(entries, entry{key, value})
	}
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
	c.size += size
	if c.size > maxAnswerSize && c.err == nil {
		c.err = tooBigAnswer("a million items, or %d MiB of text", maxAnswerSize>>20)
	}
}

func tooBigAnswer(format string, limit int) *lua.Error {
	err := lua.Errorf("the script's answer passes the limit of "+format, limit)
	err.Limit = lua.FixedLimit
	return err.WithHint("Return the result alone, and not the tables that the search worked with.")
}

// luaValue returns an engine's value as Lua's. What is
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
