package judge_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

var update = flag.Bool("update", false, "rewrite the golden file")

// TestSubmissions checks scripts such as students write. Each must get the code
// that EXPECTED.tsv gives it, on a small maze that shows the fault by itself,
// and in the words of the golden file.
func TestSubmissions(t *testing.T) {
	t.Parallel()
	var transcript strings.Builder
	for file, want := range expectations() {
		name := strings.TrimSuffix(file, ".lua")
		opts, mostCells := judge.Options{Mazes: 120}, 49
		if want == string(judge.RepeatsWork) {
			mostCells = 100
		} else if want != "pass" {
			opts.Limits.Steps = 200_000 // a runaway need not run for long
		}
		v := check(t, script(name), opts)
		got := firstCode(v.Faults)
		if !slices.Contains(strings.Split(want, "|"), got) {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
		describe(&transcript, name, v)
		if v.Passed {
			continue
		}
		if rows, cols := v.Record.Maze().Size(); rows*cols > mostCells {
			t.Errorf("%s: the counterexample is %dx%d, want at most %d cells", name, rows, cols, mostCells)
		}
		setup := place(rowsOf(v.Record.Maze()), v.Record.Setup.Task)
		setup.Limits = opts.Limits
		again := judge.Diagnose(t.Context(), engine.Run(t.Context(), script(name), setup))
		if firstCode(again.Faults) != got && !slices.Contains(again.Notes, v.Faults[0].Message) {
			t.Errorf("%s: the check gives %s, but a run on its maze gives %+v", name, got, again)
		}
	}
	compareWithGolden(t, "testdata/submissions.golden", transcript.String())
}

func describe(b *strings.Builder, name string, v judge.Verdict) {
	fmt.Fprintf(b, "%s: %s\n", name, firstCode(v.Faults))
	for _, f := range v.Faults {
		fmt.Fprintf(b, "  on %q\n  line %d: %s\n  %s\n", rowsOf(v.Record.Maze()), f.Line, f.Message, f.Hint)
	}
	for _, note := range v.Notes {
		fmt.Fprintf(b, "  note: %s\n", note)
	}
}

func compareWithGolden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(string(must(os.ReadFile(path))), got); diff != "" {
		t.Errorf("%s differs (-want +got):\n%s", path, diff)
	}
}
