package judge

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file judges what a strategy prints.

// printsText reports whether a run printed a text, as far as its task can tell.
func printsText(r *engine.Record, text string) bool {
	_, differ := plaintext.FirstDifference(r.Output, text, r.Setup.IgnoresSpace)
	return !differ
}

// ComparePrinted returns the first place at which what a run printed differs from
// a text, as a fault, or nil if there is none. The message calls that text by a name.
func ComparePrinted(ctx context.Context, r *engine.Record, name, text string) *Fault {
	return (&diagnoser{ctx: ctx, Record: r}).comparePrinted(name, text)
}

func (d *diagnoser) comparePrinted(name, text string) *Fault {
	places, differ := plaintext.FirstDifference(d.Output, text, d.Setup.IgnoresSpace)
	if !differ {
		return nil
	}
	got, want := quoteAt(d.Output, places[0]), quoteAt(text, places[1])
	why := fmt.Sprintf("it has %s where %s has %s", got, name, want)
	switch {
	case got == "":
		why = fmt.Sprintf("%s goes on with %s", name, want)
	case want == "":
		why = fmt.Sprintf("it has %s where %s has ended", got, name)
	}
	return d.printedFault(Differs, places[0], why)
}

// quoteAt quotes a few words of a line, from the one that is at a place. It returns "" past the last line.
func quoteAt(text string, at plaintext.Place) string {
	const before, most = 12, 40 // characters
	lines := plaintext.Lines(text)
	if at.Line > len(lines) {
		return ""
	}
	line, first := []rune(lines[at.Line-1]), at.Column-1
	switch {
	case len(line) == 0:
		return "an empty line"
	case first == len(line):
		return "the end of a line"
	case len(line) <= most:
		first = 0
	}
	for first > max(0, at.Column-before) && !unicode.IsSpace(line[first-1]) {
		first--
	}
	return fmt.Sprintf("%q", plaintext.Truncate(string(line[first:]), most, "…"))
}

// printedFault describes what is wrong at a place in the output, with the line and the call that printed it.
func (d *diagnoser) printedFault(code Code, at plaintext.Place, why string) *Fault {
	f := &Fault{Code: code, Event: atEnd, Printed: &at}
	lines := plaintext.Lines(d.Output)
	offset := plaintext.Offset(d.Output, at)
	verb := "printed that"
	switch {
	case len(lines) == 0:
		f.Message, f.Printed = "it printed nothing, but "+why, nil
		return f
	case at.Line > len(lines):
		f.Message = fmt.Sprintf("its output ends after line %d, but %s", len(lines), why)
		offset = len(strings.TrimRightFunc(d.Output, unicode.IsSpace)) - 1
		verb = "printed last"
	default:
		f.Message = fmt.Sprintf("at line %d, column %d of its output, %s", at.Line, at.Column, why)
	}
	t := d.trace()
	for i, e := range t.Events(engine.Print) {
		if offset -= len(e.Text); offset >= 0 {
			continue
		}
		f.Event, f.Line = i, e.Line
		if open := stackAt(t, i); len(open) > 0 {
			f.Message += fmt.Sprintf(". The call %s %s", t.BriefSignature(open[0]), verb)
		}
		break
	}
	return f
}

// wrongPrinting describes a printed answer that a task has ruled against, given what the task worked out.
func (d *diagnoser) wrongPrinting(want engine.Value, ruling engine.Ruling) *Fault {
	f := &Fault{Event: atEnd, Message: "the task does not accept what it printed"}
	text, isText := want.Text()
	switch {
	case ruling.At.Line > 0:
		f = d.printedFault(WrongAnswer, ruling.At, cmp.Or(ruling.Why, "the task does not accept it"))
	case ruling.Why != "":
		f.Message += ": " + ruling.Why
	case isText && d.accepts(want):
		f = cmp.Or(d.comparePrinted("the right answer", text), f)
	}
	f.Code, f.Hint = WrongAnswer, d.briefHint()
	if f.Printed != nil {
		f.Hint = "Is it only the printing that is wrong here, or has the search itself gone wrong before it?"
	} else if d.Output == "" {
		f.Hint = "In this task the answer is what the script prints, and not what it returns. " + f.Hint
	}
	return f
}

// A Mover is a strategy that can tell whether it has any code that moves the walker.
type Mover interface{ MayMove() bool }

func cannotMove(r *engine.Record) bool {
	mover, ok := r.Strategy.(Mover)
	return ok && r.Visits <= 1 && !mover.MayMove()
}

// The bundled tasks that ask for the report of find and of escape.
const printMap, printTrail engine.Task = "print-map", "print-trail"

// trailEnd begins the last line of a trail that leads out.
const trailEnd = "left maze"

// PrintingTwin returns the bundled task that asks a script to print the report of find or escape.
func PrintingTwin(rules engine.Rules) (engine.Task, bool) {
	if rules.MayExit {
		return printTrail, rules.Exam == nil
	}
	return printMap, rules.Exam == nil && !rules.WantsAnswer
}

// printingTask returns the bundled task that asks for what a run printed, if its strategy
// has no way to move the walker, and printed a map or a trail instead. Otherwise it returns "".
func printingTask(r *engine.Record) engine.Task {
	if r.Output == "" || r.Setup.Exam != nil || !cannotMove(r) {
		return ""
	}
	start, _ := r.Maze().Start()
	startsTrail := regexp.MustCompile(fmt.Sprintf(`\(%d, *%d\)`, start.Row, start.Col)).MatchString(r.Output)
	switch {
	case strings.Contains(r.Output, "###"):
		return printMap
	case startsTrail && r.Setup.MayExit, strings.Contains(r.Output, trailEnd):
		return printTrail
	}
	return ""
}

// onlyPrints describes a script that has a [printingTask].
func onlyPrints(r *engine.Record) Fault {
	return Fault{
		Code: OnlyPrints, Event: atEnd,
		Message: fmt.Sprintf("the script prints its report, but it never moves the walker, "+
			"and the task %s judges only where the walker goes", r.Setup.Task),
		Hint: fmt.Sprintf("For the task %s, call maze.visit on each cell that the search enters. "+
			"To have the printed text judged instead, make this the first line: -- task: %s",
			r.Setup.Task, printingTask(r)),
	}
}
