package lua_test

import (
	"strings"
	"testing"
)

func TestNothingReachesOutside(t *testing.T) {
	for name := range strings.FieldsSeq(`dofile loadfile require module package.loadlib debug.getregistry debug.sethook
		io.open io.lines io.read io.input io.output io.popen io.tmpfile
		os.execute os.exit os.getenv os.remove os.rename os.tmpname`) {
		if got := prints(name + "()"); !strings.Contains(got, name+" is not available") {
			t.Errorf("%s() gives %q, want to be told why it is not available", name, got)
		}
	}
}

func TestNothingReachesTheNextState(t *testing.T) {
	const look = `print(leak, string.leak, math.pi, ("x"):upper(), getmetatable(_G), getmetatable("").leak,
		getfenv(print).leak, math.random(1e6), tostring({}), pcall(table.concat, { 1 }))`
	const vandalise = `
		math.randomseed(99) tostring({})
		pcall(setfenv, print, { leak = 1 })
		leak, string.leak, math.pi, string.upper, table.concat = 1, 1, 3, string.lower, nil
		getmetatable("").leak = 1
		getmetatable("").__index = nil
		setmetatable(_G, { __index = function() return 1 end })
		print("done")`
	before := prints(look)
	if got := prints(vandalise); got != "done\n" || strings.Contains(before, "error") {
		t.Fatalf("the scripts print %q and %q", before, got)
	}
	if after := prints(look); after != before {
		t.Errorf("a new state prints %q, where it printed %q", after, before)
	}
}
