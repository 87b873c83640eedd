package stdlib

import (
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

func tableLibrary() *lua.Module {
	quick := lua.Quick(
		lua.Define("getn(list)", func(c *lua.Call) { c.Return(c.Int(lua.Length(c.TableArg(0)))) }),
		lua.Define("insert(list, position, value)", tableInsert),
		lua.Define("remove(list, position)", tableRemove),
	)
	return lua.NewModule("table", append(quick,
		lua.Define("concat(list, separator, first, last)", tableConcat),
		lua.Define("maxn(table)", tableMaxn),
		lua.Define("sort(list, comparison)", tableSort),
	))
}

func tableConcat(c *lua.Call) {
	list, separator := c.TableArg(0), ""
	if c.Has(1) {
		separator = c.StringArg(1)
	}
	var texts []string
	size := 0
	for i, last := c.OptionalInt(2, 1), c.OptionalInt(3, lua.Length(list)); i <= last; i++ {
		c.Charge(1)
		text, ok := lua.ToString(lua.At(list, i))
		if !ok {
			panic(lua.Errorf("invalid value (%s) at index %d in table for 'concat'", lua.TypeName(lua.At(list, i)), i))
		}
		texts = append(texts, text)
		size += len(text) + len(separator)
	}
	c.Allocate(size)
	c.Return(lua.String(strings.Join(texts, separator)))
}

func tableInsert(c *lua.Call) {
	list := c.TableArg(0)
	end := lua.Length(list) + 1
	position := end
	switch len(c.Args) {
	case 2:
		if vm.InArray(end) {
			vm.Append(list, c.Arg(1))
			return
		}
	case 3:
		position = c.IntArg(1)
		move(c, list, position+1, position, end-position)
		if vm.InArray(position) {
			c.ChargeStore(list, c.Int(position))
		}
	default:
		panic(lua.Errorf("wrong number of arguments to 'insert'").
			WithHint("Write table.insert(list, value), or table.insert(list, position, value)."))
	}
	c.Charge(stepsToStore(position) - 1)
	list.RawSetInt(position, c.Arg(len(c.Args)-1))
}

func tableRemove(c *lua.Call) {
	list := c.TableArg(0)
	length := lua.Length(list)
	position := c.OptionalInt(1, length)
	if position < 1 || position > length {
		return
	}
	c.Return(lua.At(list, position))
	if position == 1 && length < vm.ArrayLimit-1 {
		// Taking from the front is how students write a queue, so it must not cost a shift.
		array := vm.Array(list)
		array[0] = nil
		vm.SetArray(list, array[1:])
		return
	}
	move(c, list, position, position+1, length-position)
	list.RawSetInt(length, lua.Nil)
}

// move copies count items of a list one place up or down.
func move(c *lua.Call, list *lua.Table, to, from, count int) {
	if count <= 0 {
		return
	}
	if vm.InArray(min(to, from)) && vm.InArray(max(to, from)+count) {
		const itemsPerStep = 16
		c.Charge(count / itemsPerStep)
		if to > from {
			list.RawSetInt(to+count-1, lua.Nil) // makes room
		}
		copy(vm.Array(list)[to-1:], vm.Array(list)[from-1:from-1+count])
		return
	}
	for i := range count {
		if to > from {
			i = count - 1 - i
		}
		c.Charge(stepsToStore(to + i))
		list.RawSetInt(to+i, lua.At(list, from+i))
	}
}

func stepsToStore(index int) int {
	if vm.InArray(index) {
		return 1
	}
	return lua.StepsPerHashStore
}

func tableMaxn(c *lua.Call) {
	var most lua.Number
	for key := range c.Pairs(c.TableArg(0)) {
		c.Charge(1)
		if n, ok := key.(lua.Number); ok {
			most = max(most, n)
		}
	}
	c.Return(most)
}

func tableSort(c *lua.Call) {
	list := c.TableArg(0)
	less := func(a, b lua.Value) bool {
		c.ChargeComparison(a, b)
		return c.LState().LessThan(a, b)
	}
	if c.Has(1) {
		comparison := c.FunctionArg(1)
		less = func(a, b lua.Value) bool { return lua.IsTrue(c.Call1(comparison, a, b)) }
	}
	items := make([]lua.Value, lua.Length(list))
	c.Allocate(16 * len(items))
	for i := range items {
		items[i] = lua.At(list, i+1)
	}
	// A stable sort only asks whether one item is less than another.
	slices.SortStableFunc(items, func(a, b lua.Value) int {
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
