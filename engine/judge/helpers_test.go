package judge_test

import (
	"iter"
	"os"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

const submissions = "../../testdata/submissions/"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// script returns the bundled script or the submission of this name.
func script(name string) *bindings.Script {
	source, ok := scripts.Strategies.Read(name)
	if !ok {
		source = must(os.ReadFile(submissions + name + ".lua"))
	}
	return must(bindings.NewScript(name, string(source)))
}

func lua(source string) engine.Strategy { return must(bindings.NewScript("test", source)) }

// place returns the setup of a maze whose rows are divided by slashes.
func place(rows string, task engine.Task) engine.Setup {
	file := must(mazefile.Parse([]byte(strings.ReplaceAll(rows, "/", "\n")),
		mazefile.Options{Format: mazefile.Verbatim}))
	return must(task.Rules().Place(file.Maze, engine.Placement{}))
}

func check(tb testing.TB, s engine.Strategy, opts judge.Options) judge.Verdict {
	tb.Helper()
	v, err := judge.Check(tb.Context(), s, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return v
}

// firstCode returns the code of the first fault, or "pass".
func firstCode(faults []judge.Fault) string {
	if len(faults) == 0 {
		return "pass"
	}
	return string(faults[0].Code)
}

func rowsOf(m *engine.Maze) string { return strings.Join(mazefile.Rows(m), "/") }

// expectations yields each submission's file, and "pass" or the codes that may come first.
func expectations() iter.Seq2[string, string] {
	rows := strings.Split(strings.TrimSpace(string(must(os.ReadFile(submissions+"EXPECTED.tsv")))), "\n")[1:]
	return func(yield func(string, string) bool) {
		for _, row := range rows {
			if file, want, _ := strings.Cut(row, "\t"); !yield(file, want) {
				return
			}
		}
	}
}
