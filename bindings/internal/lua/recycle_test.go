package lua_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/stdlib"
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
		chunk := mustCompile(t, source)
		chunk.Resolve(lua.GlobalsOf(slices.Concat(stdlib.Modules(), []*lua.Module{own})...))
		if _, err := state.Run(t.Context(), chunk); err != nil {
			output.WriteString("error: " + err.Message)
		}
		return output.String()
	}
	want := prints(look)
	toAll := func(harm string) string {
		return `local pairs, setmetatable = pairs, setmetatable local function do_to(t) ` + harm + ` end` + everyTable
	}
	for _, harm := range []string{
		toAll(`for k in pairs(t) do t[k] = nil end`),
		toAll(`for k in pairs(t) do t[k] = 7 end`),
		toAll(`t[1], t.leak, t[true], t[2.5] = 1, 2, 3, 4`),
		toAll(`setmetatable(t, { __index = print })`),
		toAll(`do_to(t)`),
		`leak, type = math.pi, nil`, // these do not name _G, and so are resolved
		`math.pi = 3`,
		`rawset(own, "x", 2)`,
		`local s = string s.upper = nil`,
		`getmetatable("").__index.upper = nil`,
		`getmetatable("").__add = print`,
	} {
		prints(harm)
		if got := prints(look); got != want || !strings.Contains(want, "upper") {
			t.Errorf("after %s, a state has:\n%s\nand not:\n%s", harm, got, want)
		}
	}
}
