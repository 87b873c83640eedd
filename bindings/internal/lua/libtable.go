package lua

import (
	"slices"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

func tableLibrary() *Module {
	return NewModule("table", []*Builtin{
		Define("concat(list, separator, first, last)", tableConcat),
		Define("getn(list)", func(c *Call) { c.Return(c.Int(Length(c.TableArg(0)))) }),
		Define("insert(list, position, value)", tableInsert),
		Define("maxn(table)", tableMaxn),
		Define("remove(list, position)", tableRemove),
		Define("sort(list, comparison)", tableSort),
	})
}

func tableConcat(c *Call) {
	list, separator := c.TableArg(0), ""
	if c.Has(1) {
		separator = c.StringArg(1)
	}
	var texts []string
	size := 0
	for i, last := c.OptionalInt(2, 1), c.OptionalInt(3, Length(list)); i <= last; i++ {
		c.Charge(1)
		text, ok := ToString(At(list, i))
		if !ok {
			panic(Errorf("invalid value (%s) at index %d in table for 'concat'", TypeName(At(list, i)), i))
		}
		texts = append(texts, text)
		size += len(text) + len(separator)
	}
	c.Allocate(size)
	c.Return(String(strings.Join(texts, separator)))
}

func tableInsert(c *Call) {
	list := c.TableArg(0)
	end := Length(list) + 1
	position := end
	switch len(c.Args) {
	case 2:
	case 3:
		position = c.IntArg(1)
		move(c, list, position+1, position, end-position)
		if isInArray(position) {
			c.ChargeStore(list, c.Int(position))
		}
	default:
		panic(Errorf("wrong number of arguments to 'insert'").
			WithHint("Write table.insert(list, value), or table.insert(list, position, value)."))
	}
	c.Charge(stepsToStore(position) - 1)
	list.RawSetInt(position, c.Arg(len(c.Args)-1))
}

func tableRemove(c *Call) {
	list := c.TableArg(0)
	length := Length(list)
	position := c.OptionalInt(1, length)
	if position < 1 || position > length {
		return
	}
	c.Return(At(list, position))
	if array := Array(list); position == 1 && length < ArrayLimit-1 {
		// Taking from the front is how students write a queue, so it must not cost a shift.
		array[0] = nil
		SetArray(list, array[1:])
		return
	}
	move(c, list, position, position+1, length-position)
	list.RawSetInt(length, Nil)
}

// move copies count items of a list one place up or down.
func move(c *Call, list *Table, to, from, count int) {
	if count <= 0 {
		return
	}
	if isInArray(min(to, from)) && isInArray(max(to, from)+count) {
		const itemsPerStep = 16
		c.Charge(count / itemsPerStep)
		if to > from {
			list.RawSetInt(to+count-1, Nil) // makes room
		}
		copy(Array(list)[to-1:], Array(list)[from-1:from-1+count])
		return
	}
	for i := range count {
		if to > from {
			i = count - 1 - i
		}
		c.Charge(stepsToStore(to + i))
		list.RawSetInt(to+i, At(list, from+i))
	}
}

func isInArray(index int) bool { return 1 <= index && index < ArrayLimit }

func stepsToStore(index int) int {
	if isInArray(index) {
		return 1
	}
	return StepsPerHashStore
}

func tableMaxn(c *Call) {
	var most Number
	for key := range c.Pairs(c.TableArg(0)) {
		c.Charge(1)
		if n, ok := key.(Number); ok {
			most = max(most, n)
		}
	}
	c.Return(most)
}

func tableSort(c *Call) {
	list := c.TableArg(0)
	less := func(a, b Value) bool {
		c.ChargeComparison(a, b)
		return c.LState().LessThan(a, b)
	}
	if c.Has(1) {
		comparison := c.FunctionArg(1)
		less = func(a, b Value) bool { return glua.LVAsBool(c.Call1(comparison, a, b)) }
	}
	items := make([]Value, Length(list))
	c.Allocate(16 * len(items))
	for i := range items {
		items[i] = At(list, i+1)
	}
	// A stable sort only asks whether one item is less than another.
	slices.SortStableFunc(items, func(a, b Value) int {
		c.Charge(1)
		if less(a, b) {
			return -1
		}
		return 0
	})
	for i, item := range items {
		list.RawSetInt(i+1, item)
	}
}
