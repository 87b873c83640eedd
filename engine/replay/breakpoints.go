package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Breakpoint is a place to stop: a line of the source, a function or, if it
// is neither, a cell. It belongs to no one run.
type Breakpoint struct {
	Line     int
	Function string
	Cell     engine.Cell
	If       string // Lua that must be true there, or ""
}

// ParseBreakpoint reads a line, written "12", a cell, written "3,9", or a
// function's name, and then any "if" and a condition. It also reads what
// [Breakpoint.String] writes.
func ParseBreakpoint(text string) (Breakpoint, error) {
	parts := conditional().FindStringSubmatch(text)
	if parts == nil {
		return parsePlace(text)
	}
	b, err := parsePlace(parts[1])
	b.If = strings.TrimSpace(parts[2])
	if err == nil && b.If == "" {
		err = errors.New("a condition must follow the if, as in: 12 if row == 3")
	}
	return b, err
}

var conditional = plaintext.Regexp(`^(.*?)\bif\b(.*)$`)

func parsePlace(text string) (Breakpoint, error) {
	text = strings.Trim(text, " \t\"'")
	if line, err := strconv.Atoi(strings.TrimPrefix(text, "line ")); err == nil && line > 0 {
		return Breakpoint{Line: line}, nil
	}
	if cell, err := engine.ParseCell(strings.TrimPrefix(text, "cell ")); err == nil {
		return Breakpoint{Cell: cell}, nil
	}
	if name := strings.TrimPrefix(text, "function "); isName(name) {
		return Breakpoint{Function: name}, nil
	}
	return Breakpoint{}, fmt.Errorf("%q is no place to stop: "+
		"give a line such as 12, a cell such as 3,9, or a function's name", text)
}

func isName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return (unicode.IsLetter(first) || first == '_') &&
		!strings.ContainsFunc(text, func(r rune) bool { return r == ' ' || r == '(' || !unicode.IsPrint(r) })
}

// String names the place: "line 12", "cell (3,9)" or "function find_path",
// with any condition after it.
func (b Breakpoint) String() string {
	switch {
	case b.If != "":
		return fmt.Sprint(b.place(), " if ", b.If)
	case b.Line != 0:
		return fmt.Sprint("line ", b.Line)
	case b.Function != "":
		return "function " + b.Function
	}
	return fmt.Sprint("cell ", b.Cell)
}

// place returns the breakpoint without its condition.
func (b Breakpoint) place() Breakpoint {
	b.If = ""
	return b
}

// Hits are the times that a run gets to a breakpoint.
type Hits struct {
	Breakpoint Breakpoint
	Moments    []Moment // in order

	problem string // a sentence on what went wrong with its condition, or ""
	passed  int    // how many were not ahead when they were last counted
}

// countedAt returns the hits as they stand at a moment.
func (h Hits) countedAt(now Moment) Hits {
	h.passed = sort.Search(len(h.Moments), func(i int) bool { return h.Moments[i].Compare(now) > 0 })
	return h
}

// String returns the count as a sentence.
func (h Hits) String() string {
	count := plaintext.Count(len(h.Moments), "stop")
	switch ahead := len(h.Moments) - h.passed; {
	case len(h.Moments) == 0 && h.Breakpoint.If != "":
		count = "no stops in this run"
	case len(h.Moments) == 0:
		count = "this run never gets there"
	case ahead == 0:
		count += ", none of them ahead (:goto 0 goes back to the start)"
	case h.passed > 0:
		count += fmt.Sprintf(", %d of them ahead", ahead)
	}
	return strings.TrimSpace(fmt.Sprintf("Breakpoint on %v: %s. %s", h.Breakpoint, count, h.problem))
}

// Break sets a breakpoint, unless it looks like a mistake: a line with nothing to
// run, say. It replaces any at the same place. A line or a condition costs a second run.
func (r *Replay) Break(ctx context.Context, b Breakpoint) (Hits, error) {
	h, err := r.resolve(ctx, b)
	if err != nil {
		return Hits{}, err
	}
	r.breakpoints = append(without(r.breakpoints, b), h)
	return h.countedAt(r.now), nil
}

// SetBreakpoints replaces all the breakpoints. It keeps even those that
// [Replay.Break] would refuse, since a later run may get there. It fails only
// if ctx ends, and then changes nothing.
func (r *Replay) SetBreakpoints(ctx context.Context, breakpoints []Breakpoint) error {
	var all []Hits
	for _, b := range breakpoints {
		h, _ := r.resolve(ctx, b) // one that is refused has no hits
		if err := ctx.Err(); err != nil {
			return err
		}
		all = append(without(all, b), h)
	}
	r.breakpoints = all
	return nil
}

// without removes from a list any breakpoint that is at the same place as b.
func without(list []Hits, b Breakpoint) []Hits {
	return slices.DeleteFunc(list, func(h Hits) bool { return h.Breakpoint.place() == b.place() })
}

// Breakpoints returns the breakpoints, in the order in which they were set.
func (r *Replay) Breakpoints() []Breakpoint {
	var list []Breakpoint
	for _, h := range r.breakpoints {
		list = append(list, h.Breakpoint)
	}
	return list
}

// Hits counts the hits of each of the [Replay.Breakpoints].
func (r *Replay) Hits() []Hits {
	var list []Hits
	for _, h := range r.breakpoints {
		list = append(list, h.countedAt(r.now))
	}
	return list
}

// BreakMoments returns, in order, the first few moments at which the breakpoints stop the run.
func (r *Replay) BreakMoments(most int) []Moment {
	var moments []Moment
	for _, h := range r.breakpoints {
		moments = append(moments, h.Moments[:min(most, len(h.Moments))]...)
	}
	slices.SortFunc(moments, Moment.Compare)
	return moments[:min(most, len(moments))]
}

// Clear removes a breakpoint.
func (r *Replay) Clear(b Breakpoint) error {
	others := without(r.breakpoints, b)
	if len(others) == len(r.breakpoints) {
		return fmt.Errorf("there is no breakpoint on %v", b)
	}
	r.breakpoints = others
	return nil
}

// Continue goes on to the next breakpoint, or to the end.
func (r *Replay) Continue() {
	next, caption := r.End(), ""
	for _, h := range r.Hits() {
		if ahead := h.Moments[h.passed:]; len(ahead) > 0 && ahead[0].Compare(next) < 0 {
			next = ahead[0]
			caption = fmt.Sprintf("Breakpoint on %v, stop %d of %d.", h.Breakpoint, h.passed+1, len(h.Moments))
		}
	}
	r.seekWithCaption(next, caption)
}
