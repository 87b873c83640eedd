package lua_test

import (
	"context"
	"io"
	"runtime"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// TestWorkIsChargedByItsSize runs a setting, and counts the steps of some work
// that stands after it, or in place of its "WORK".
func TestWorkIsChargedByItsSize(t *testing.T) {
	const prelude = "a, b, digits = ('a'):rep(1e5), ('a'):rep(1e5), ('1'):rep(1e5)\n"
	for _, test := range []struct {
		name, setting, work string
		least               float64
	}{
		{"arithmetic on a string", "", "x = digits + 1", 1e5},
		{"negating a string", "", "x = -digits", 1e5},
		{"a string as a bound", "", "for _ = digits, 0 do end", 1e5},
		{"a string as an argument", "", "math.floor(digits)", 1e5},
		{"a number that is hard to round", "", "tonumber('1e-320')", 500},
		{"a long division", "", "math.fmod(1e300, 1e-300)", 500},
		{"many decimals", "", "string.format('%.99f', 1e-300)", 500},
		{"equality", "", "x = a == b", 3000},
		{"order", "", "x = a < b", 3000},
		{"raw equality", "", "rawequal(a, b)", 3000},
		{"sorting strings", "t = { a, b }", "table.sort(t)", 3000},
		{"reading a key", "t = {}", "x = t[a]", 3000},
		{"a raw read", "t = {}", "rawget(t, a)", 3000},
		{"a raw store", "t = {}", "rawset(t, a, 1)", 3000},
		{"a key in next", "t = { [a] = 1 }", "next(t)", 3000},
		{"a key in pairs", "t = { [a] = 1 }", "for _ in pairs(t) do end", 3000},
		{"a key in the source", "f = loadstring('local t = {} return t.' .. a)", "f()", 3000},
		{"a global's name", "f = loadstring(a .. ' = 1')", "f()", 3000},
		{"a chain of __index", "t = {} for _ = 1, 90 do t = setmetatable({}, { __index = t }) end", "x = t.x", 150},
		{"padding behind __newindex", "t = { [9e4] = 1 } setmetatable(t, { __newindex = {} })", "t[8e4] = 1", 3e4},
		{"maxn over holes", "t = { [9e4] = 1 }", "table.maxn(t)", 1e4},
		{"next over holes", "t = { [9e4] = 1 }", "next(t)", 1e4},
		{"next over lost keys", "t = {} for i = 1, 1e3 do t[-i] = 1 t[-i] = nil end", "next(t)", 1000},
		{"a shift through the hash part", "", "table.insert({}, -100, 1)", 2000},
		{"a long set", "p = '[' .. digits .. ']'", "x = ('a'):rep(10):match(p)", 2e5},
		{"a long frontier", "p = '%f[' .. digits .. ']'", "x = ('a'):match(p)", 2e4},
		{"a long plain pattern", "", "x = ('a'):find(a)", 1e4},
		{"a plain search", "", "a:find('b', 1, true)", 1e4},
		{"a replacement", "", "x = ('a'):gsub('a', a)", 3000},
		{"quoting", "", "x = ('%q'):format(a)", 2e4},
		{"a long message", "", "pcall(function() error(a) end)", 3000},
		{"a long assertion", "", "pcall(function() assert(false, a) end)", 3000},
		{"a long piece to load", "a = a:rep(11)", "load(function() return a end)", 3e4},
		{"an error in a long function",
			"f = loadstring('if x then ' .. ('x = 1 '):rep(5000) .. 'end y()')", "pcall(f)", 2000},
		{"a far level", "local function f(n) if n > 0 then f(n - 1) else WORK end end f(1000)", "getfenv(1000)", 1000},
		{"varargs", "local function f(...) WORK end f(a:byte(1, 5000))", "x = { ... }", 2000},
		{"a list that is handed down",
			"local function f(n) if n == 0 then return a:byte(1, 5000) end return f(n - 1) end", "f(100)", 2e5},
		{"a list that grows", "local function f(n) if n > 0 then return n, n, f(n - 1) end end", "f(1000)", 4e5},
	} {
		setting := test.setting
		if !strings.Contains(setting, "WORK") {
			setting += " WORK"
		}
		measured := "local t0 = os.clock() " + test.work + " spent = (os.clock() - t0) * 50e6"
		source := prelude + strings.Replace(setting, "WORK", measured, 1)
		state := newState(lua.Limits{Depth: 10_000, Steps: 50_000_000, Memory: 256 << 20}, io.Discard)
		results, err := state.Run(t.Context(), mustCompile(t, source+" return spent"))
		if err != nil || float64(results[0].(lua.Number)) < test.least {
			t.Errorf("%s: took %v steps (%#v), want at least %v", test.name, results, err, test.least)
		}
		state.Close()
	}
}

func TestAStringThatIsBuiltFromShortPiecesIsLongToo(t *testing.T) {
	const source = `local piece = ('a'):rep(200)
		local a, b = piece:gsub('.', piece), piece:gsub('.', piece)
		local t0 = os.clock() x = a == b print((os.clock() - t0) * 50e6 > 1000)`
	if got := prints(source); got != "true\n" {
		t.Errorf("got %q, want the comparison charged for", got)
	}
}

func TestOneLongCallObeysAnInterruption(t *testing.T) {
	for _, call := range []string{
		"a:find(set)", "a:gsub('.-b', '')", "table.sort(list)", "x = ('%q'):format(a)", "a:find('b', 1, true)",
	} {
		ctx, cancel := context.WithCancel(t.Context())
		state := newState(lua.Limits{Depth: 100, Steps: 1 << 60, Memory: 1 << 30}, writerFunc(cancel))
		_, err := state.Run(ctx, mustCompile(t, `local a, b = ('a'):rep(1e6), ('a'):rep(1e6)
			local set, list = '[' .. ('b'):rep(1e6) .. ']', {}
			for i = 1, 1e5 do list[i] = i % 2 == 0 and a or b end print() `+call))
		if err == nil || err.Limit != lua.Interrupted {
			t.Errorf("%s: got %#v, want an interruption", call, err)
		}
		state.Close()
		cancel()
	}
}

func TestMemoryIsRefusedBeforeItIsTaken(t *testing.T) {
	const limit = 32 << 20
	for _, work := range []string{
		"x = ('%q'):format(s)", "x = ('%s%s%s'):format(s, s, s)", "x = ('aaa'):gsub('a', s)", "x = s:upper()",
		"x = s .. s", "print(s)", "io.write(s)", "x = s + 1", "x = missing[s]", "error(s)",
		"pcall(function() assert(false, s) end)",
	} {
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		state := newState(lua.Limits{Depth: 100, Steps: 1 << 40, Memory: limit}, io.Discard)
		_, err := state.Run(t.Context(), mustCompile(t, `local s = ("\0"):rep(20e6) `+work))
		state.Close()
		runtime.ReadMemStats(&after)
		taken := after.TotalAlloc - before.TotalAlloc
		if err == nil || err.Limit != lua.MemoryLimit || taken > limit*3/2 {
			t.Errorf("%s: took %d MiB in all and gave %v, want the limit on memory", work, taken>>20, err)
		}
	}
}
