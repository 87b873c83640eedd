package replay

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// prints says who printed what. All its numbers are the indexes of events.
type prints struct {
	all    []int
	byCall map[int][]int // those that a call made itself, and not through another
}

func printsOf(rec *engine.Record) prints {
	if rec.Output == "" {
		return prints{}
	}
	p, cursor := prints{byCall: map[int][]int{}}, rec.Cursor()
	for i := range rec.Events(engine.Print) {
		p.all = append(p.all, i)
		cursor.Seek(i)
		if open := cursor.Stack(); len(open) > 0 {
			call := open[len(open)-1]
			p.byCall[call] = append(p.byCall[call], i)
		}
	}
	return p
}

// between reports whether anything is printed between two events.
func (p prints) between(first, end int) bool {
	next, _ := slices.BinarySearch(p.all, first)
	return next < len(p.all) && p.all[next] < end
}

// A Printout is what a call has printed by some moment, in a few words: each line in quotes, or the first few.
type Printout struct {
	Moment
	Text string
}

// Printouts returns what the call that an event began has printed itself, each time that this changes.
func (r *Replay) Printouts(call int) (outs []Printout) {
	const longest = 40 // columns
	text := ""
	for _, i := range r.prints.byCall[call] {
		text += r.Record.Event(i).Text
		quoted := `"` + strings.NewReplacer("\n", `", "`, "\t", " ").Replace(strings.TrimSuffix(text, "\n")) + `"`
		outs = append(outs, Printout{After(i), cut(quoted, longest)})
		if outs[len(outs)-1].Text != quoted || len(outs) == longest {
			break
		}
	}
	return outs
}

// PrintedBy returns the text of the last of a call's [Replay.Printouts] up to a moment, or "".
func (r *Replay) PrintedBy(call int, by Moment) string {
	for _, out := range slices.Backward(r.Printouts(call)) {
		if out.Passed <= by.Passed {
			return out.Text
		}
	}
	return ""
}

// LastPrinted returns the last lines that the run has printed up to a moment, and a title that says which they are.
func (r *Replay) LastPrinted(most int, by Moment) (lines []string, title string) {
	end, _ := slices.BinarySearch(r.prints.all, by.Passed)
	isCut := end == len(r.prints.all) && len(r.Record.Output) > engine.MaxOutput
	var pieces []string
	for ends := 0; end > 0 && ends <= most; end-- {
		piece := r.Record.Event(r.prints.all[end-1]).Text
		pieces = append(pieces, piece)
		ends += strings.Count(piece, "\n")
	}
	slices.Reverse(pieces)
	for line := range strings.Lines(strings.Join(pieces, "")) {
		lines = append(lines, strings.ReplaceAll(strings.TrimSuffix(line, "\n"), "\t", "  "))
	}
	switch {
	case isCut:
		title = fmt.Sprintf("printed, up to %d MiB", engine.MaxOutput>>20)
	case len(lines) > most:
		title = fmt.Sprint("printed, the last ", most)
	default:
		title = "printed"
	}
	return lines[max(0, len(lines)-most):], title
}
