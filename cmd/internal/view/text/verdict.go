package text

import (
	"fmt"
	"strconv"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Heading is the sentence that sums up a result, after a label such as "passed".
type Heading struct {
	Style       term.Style
	Label, Text string
}

// VerdictHeading sums up what a check with these options found.
func VerdictHeading(s engine.Strategy, opts judge.Options, v judge.Verdict) Heading {
	judged := plaintext.Count(v.Mazes-v.Unfinished, "maze")
	switch {
	case v.Unjudged:
		const format = "%s ends without a fault on %s, but nothing has judged its answers."
		return Heading{term.Warning, "ran", fmt.Sprintf(format, s.Name(), judged)}
	case v.Passed:
		return Heading{term.Good, "passed", s.Name() + " " + achievement(opts, judged) + "." + Unfinished(v)}
	case workspace.Compiles(s) != nil:
		return Heading{term.Bad, "failed", s.Name() + " cannot be run."}
	case v.Record == nil:
		return Heading{term.Bad, "failed", s.Name() + " gets the right results, but not in the way that is asked for."}
	}
	return Heading{term.Bad, "failed", failure(v)}
}

// Verdict writes what a check with these options found: that it passed, or the
// maze that it failed on and the faults. It leaves out the notes.
func Verdict(screen *term.Screen, s engine.Strategy, opts judge.Options, v judge.Verdict) {
	h := VerdictHeading(s, opts, v)
	if v.Unjudged {
		h.Text += " To do that, compare it with another script, using --against."
	}
	Paragraph(screen, h.Style, h.Label, h.Text)
	switch {
	case v.Unjudged || v.Passed:
		return
	case workspace.Compiles(s) != nil || v.Record == nil:
	case v.Faults[0].Code == judge.WrongAnswer: // what it left may be what is wrong
		writePicture(screen, v.Record.Setup.Rules, v.Record, GridOptions{})
	case v.Faults[0].Cell == nil: // or else the fault draws it
		writePicture(screen, v.Record.Setup.Rules, MazeScene(v.Record.Maze()), GridOptions{})
	}
	Diagnosis(screen, v.Record, judge.Diagnosis{Faults: v.Faults})
}

// Forms names the forms of recursion that a check observed, if there are any.
func Forms(screen *term.Screen, forms flow.Forms) {
	if named := forms.String(); named != "" {
		Paragraph(screen, term.Accent, "recursion", named+".")
	}
}

// Unfinished returns a further sentence on the mazes that a check could not judge, or "".
func Unfinished(v judge.Verdict) string {
	if v.Unfinished == 0 {
		return ""
	}
	return fmt.Sprintf(" Not judged: %d more, which would take too many steps.", v.Unfinished)
}

// failure introduces the maze of a failed check.
func failure(v judge.Verdict) string {
	m, what := v.Record.Maze(), "goes wrong"
	if v.TooSlow {
		what = "is too slow to be judged"
	} else if v.Other != nil {
		what = "differs from " + v.Other.Strategy.Name()
	}
	rows, cols := m.Size()
	article := "a"
	if spoken := strconv.Itoa(rows); spoken[0] == '8' || rows == 11 || rows == 18 {
		article = "an"
	}
	how := ""
	if exam := v.Record.Setup.Exam; exam != nil && exam.Cases != nil {
		how = ", one of its task's cases"
	} else if v.CutDown {
		how = ", cut down as far as it will go"
	}
	return fmt.Sprintf("%s %s on %s %dx%d maze%s.", v.Record.Strategy.Name(), what, article, rows, cols, how)
}

// achievement says what passing a check on some mazes has shown.
func achievement(opts judge.Options, mazes string) string {
	switch {
	case opts.Exact:
		return fmt.Sprintf("gives the same report as %s on %s", opts.Against.Name(), mazes)
	case opts.Against != nil:
		return fmt.Sprintf("ends as %s does on %s", opts.Against.Name(), mazes)
	case opts.Rules.Exam != nil:
		return fmt.Sprintf("does the task %s rightly on %s", opts.Rules.Task, mazes)
	case opts.Anywhere:
		return fmt.Sprintf("finds a way out from inside %s", mazes)
	case opts.Rules.MayExit:
		return fmt.Sprintf("gets from the entrance to the exit of %s", mazes)
	}
	return fmt.Sprintf("reaches H whenever there is a way, on %s", mazes)
}
