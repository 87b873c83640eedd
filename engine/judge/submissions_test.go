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

// TestSubmissions checks scripts such as students write, as users would: with
// the usual budgets. Each must get the code that EXPECTED.tsv gives it, on a
// small maze that shows the fault by itself, and in the words of the golden file.
func TestSubmissions(t *testing.T) {
	if testing.Short() {
		t.Skip("the runaways spend their whole budgets")
	}
	t.Parallel()
	var reports []*strings.Builder
	t.Run("each", func(t *testing.T) {
		for file, want := range expectations() {
			name, report := strings.TrimSuffix(file, ".lua"), new(strings.Builder)
			reports = append(reports, report)
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				describe(report, name, checkSubmission(t, name, want))
			})
		}
	})
	var transcript strings.Builder
	for _, report := range reports {
		transcript.WriteString(report.String())
	}
	compareWithGolden(t, "testdata/submissions.golden", transcript.String())
}

func checkSubmission(t *testing.T, name, want string) judge.Verdict {
	v := check(t, script(name), judge.Options{})
	got := firstCode(v.Faults)
	if slices.ContainsFunc(v.Notes, func(note judge.Note) bool { return note.Code == judge.Slow }) {
		got = "slow"
	}
	if !slices.Contains(strings.Split(want, "|"), got) {
		t.Errorf("got %s, want %s", got, want)
	}
	if v.Passed {
		return v
	}
	if rows, cols := v.Record.Maze().Size(); rows*cols > 49 && name != "depth-capped" {
		t.Errorf("the counterexample is %dx%d, want at most 49 cells", rows, cols)
	}
	again := judge.Diagnose(t.Context(), engine.Run(t.Context(), script(name),
		place(rowsOf(v.Record.Maze()), v.Record.Setup.Task)))
	isNoted := slices.ContainsFunc(again.Notes, func(note judge.Note) bool { return note.Code == v.Faults[0].Code })
	if firstCode(again.Faults) != got && !isNoted {
		t.Errorf("the check gives %s, but a run on its maze gives %+v", got, again)
	}
	return v
}

func describe(b *strings.Builder, name string, v judge.Verdict) {
	fmt.Fprintf(b, "%s: %s\n", name, firstCode(v.Faults))
	for _, f := range v.Faults {
		fmt.Fprintf(b, "  on %.100q\n  line %d: %s\n  %s\n", rowsOf(v.Record.Maze()), f.Line, f.Message, f.Hint)
	}
	for _, note := range v.Notes {
		fmt.Fprintf(b, "  note: %s\n", note.Message)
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
