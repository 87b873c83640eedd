package lua_test

import (
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

func TestARecycledStateIsAsGoodAsNew(t *testing.T) {
	// Each calls do_to with every table that it can reach.
	const everyTable = `
		local pairs, type, getmetatable, seen, all = pairs, type, getmetatable, {}, {}
		local function reach(t)
			if type(t) ~= "table" or seen[t] then return end
			seen[t], all[#all + 1] = true, t
			for _, v in pairs(t) do reach(v) end
			reach(getmetatable(t))
		end
		reach(_G) reach(getmetatable(""))
		for i = 1, #all do do_to(all[i]) end`
	const look = `local function do_to(t)
		print(#t, getmetatable(t))
		for k, v in pairs(t) do print(k, v) end
	end` + everyTable
	own := lua.NewModule("own", nil, lua.Field{Name: "x", Value: lua.Number(1)})
	prints := func(source string) string {
		var output strings.Builder
		state := newState(classroom, &output)
		defer state.Recycle()
		state.Open(own)
		if _, err := state.Run(t.Context(), mustCompile(t, source)); err != nil {
			output.WriteString("error: " + err.Message)
		}
		return output.String()
	}
	want := prints(look)
	for _, harm := range []string{
		`for k in pairs(t) do t[k] = nil end`,
		`for k in pairs(t) do t[k] = 7 end`,
		`t[1], t.leak, t[true], t[2.5] = 1, 2, 3, 4`,
		`setmetatable(t, { __index = print })`,
		`do_to(t)`,
	} {
		prints(`local pairs, setmetatable = pairs, setmetatable local function do_to(t) ` + harm + ` end` + everyTable)
		if got := prints(look); got != want || !strings.Contains(want, "upper") {
			t.Errorf("after %s, a state has:\n%s\nand not:\n%s", harm, got, want)
		}
	}
}
