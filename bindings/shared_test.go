package bindings_test

import (
	"maps"
	"testing"
)

func TestSharedVariables(t *testing.T) {
	tests := []struct {
		name, source string
		want         map[string]int
	}{
		{"a global that is set and then read", "function f()\n i = 0\n i = i + 1\nend", map[string]int{"i": 2}},
		{"a local of the file", "local i\nfunction f()\n i = 0\n return i\nend", map[string]int{"i": 3}},
		{"several at once", "function f() r, c = 1, 2 return r + c end", map[string]int{"r": 1, "c": 1}},
		{"a counter is read first", "function f() calls = calls + 1 return calls end", nil},
		{"a flag is only set", "function f() found = true end", nil},
		{"locals and parameters", "function f(a) local b a, b = 1, 2 return a + b end", nil},
		{"outside any function", "i = 0 print(i)", nil},
		{"a syntax error", "function f( i = 0", nil},
	}
	for _, test := range tests {
		if got := compile(t, test.source).SharedVariables(); !maps.Equal(got, test.want) {
			t.Errorf("%s: got %v, want %v", test.name, got, test.want)
		}
	}
}
