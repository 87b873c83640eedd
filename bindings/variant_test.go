package bindings_test

import (
	"slices"
	"testing"

	"github.com/mazelab/mazelab/engine"
)

func TestWithoutRecursion(t *testing.T) {
	const sum = "function sum(n) return n == 0 and 0 or n + (sum(n - 1) or 50) end "
	for _, test := range []struct{ name, source, result, want string }{
		{"with a result", sum + "return sum(3)", "100", "103"},
		{"with none", sum + "return sum(3)", "", "53"},
		{"each outer call runs", sum + "return sum(3) + sum(4)", "0", "7"},
		{"another on its line goes on", sum + "function f(n) return n == 0 and sum(2) or f(n - 1) end return f(5)", "0",
			"2"},
		{"through a helper", "function sum(n) return n + help(n) end\nfunction help(n) return n > 0 and sum(n - 1) " +
			"or 0 end return sum(3)", "10", "13"},
		{"after an error", "function sum(n) return n + 0 end pcall(sum) return sum(1)", "0", "1"},
	} {
		variant := compile(t, test.source).WithoutRecursion(&engine.Func{Name: "sum", Line: 1}, test.result)
		if rec := engine.Run(t.Context(), variant, small(t, engine.Explore)); rec.Answer.String() != test.want {
			t.Errorf("%s: got %v (%v), want %s", test.name, rec.Answer, rec.Stop, test.want)
		}
	}
}

func TestEffortShowsWhereTheStepsWent(t *testing.T) {
	script := compile(t, "maze.visit(1, 2) for _ = 1, 1000 do end maze.visit(1, 3) for _ = 1, 5000 do end")
	trace, steps := script.Effort(t.Context(), small(t, engine.Find))
	for i := range steps {
		steps[i] /= 1000
	}
	if want := []int64{0, 1, 6}; trace.Len() != 2 || !slices.Equal(steps, want) {
		t.Errorf("got %d events and %v thousand steps, want 2 and %v", trace.Len(), steps, want)
	}
}
