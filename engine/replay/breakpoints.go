package replay

import (
	"context"
	"errors"
	"fmt"
	"slices"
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

// Hits counts the times that a run gets to a breakpoint.
type Hits struct {
	Breakpoint Breakpoint
	Total      int
	Ahead      int    // of the moment at which they were counted
	Problem    string // a sentence on what went wrong with its condition, or ""
}

// String returns the count as a sentence.
func (s Hits) String() string {
	count := fmt.Sprint(s.Total, " stops")
	if s.Total == 1 {
		count = "1 stop"
	}
	switch {
	case s.Total == 0 && s.Breakpoint.If != "":
		count = "no stops in this run"
	case s.Total == 0:
		count = "this run never gets there"
	case s.Ahead == 0:
		count += ", none of them ahead (:goto 0 goes back to the start)"
	case s.Ahead < s.Total:
		count += fmt.Sprintf(", %d of them ahead", s.Ahead)
	}
	return strings.TrimSpace(fmt.Sprintf("Breakpoint on %v: %s. %s", s.Breakpoint, count, s.Problem))
}

// A resolved breakpoint has every moment at which the run gets there.
type resolved struct {
	Breakpoint
	hits    []Moment
	problem string
}

// firstAfter returns the index of the first hit that is later than now.
func (s resolved) firstAfter(now Moment) int {
	i, found := slices.BinarySearchFunc(s.hits, now, Moment.Compare)
	if found {
		i++
	}
	return i
}

func (s resolved) count(now Moment) Hits {
	return Hits{s.Breakpoint, len(s.hits), len(s.hits) - s.firstAfter(now), s.problem}
}

// Break sets a breakpoint, unless it looks like a mistake: a line with nothing to
// run, say. It replaces any at the same place. A line or a condition costs a second run.
func (r *Replay) Break(ctx context.Context, b Breakpoint) (Hits, error) {
	s, err := r.resolve(ctx, b)
	if err != nil {
		return Hits{}, err
	}
	r.set(s)
	return s.count(r.now), nil
}

// SetBreakpoints replaces all the breakpoints. It keeps even those that
// [Replay.Break] would refuse, since a later run may get there. It fails only
// if ctx ends, and then changes nothing.
func (r *Replay) SetBreakpoints(ctx context.Context, breakpoints []Breakpoint) error {
	var all []resolved
	for _, b := range breakpoints {
		s, _ := r.resolve(ctx, b) // one that is refused has no hits
		if err := ctx.Err(); err != nil {
			return err
		}
		all = append(all, s)
	}
	r.breakpoints = nil
	for _, s := range all {
		r.set(s)
	}
	return nil
}

// Breakpoints returns the breakpoints, in the order in which they were set.
func (r *Replay) Breakpoints() []Breakpoint {
	var list []Breakpoint
	for _, s := range r.breakpoints {
		list = append(list, s.Breakpoint)
	}
	return list
}

// Hits counts the hits of each of the [Replay.Breakpoints].
func (r *Replay) Hits() []Hits {
	var list []Hits
	for _, s := range r.breakpoints {
		list = append(list, s.count(r.now))
	}
	return list
}

// BreakMoments returns, in order, the first few moments at which the breakpoints stop the run.
func (r *Replay) BreakMoments(most int) []Moment {
	var moments []Moment
	for _, s := range r.breakpoints {
		moments = append(moments, s.hits[:min(most, len(s.hits))]...)
	}
	slices.SortFunc(moments, Moment.Compare)
	return moments[:min(most, len(moments))]
}

// Clear removes a breakpoint.
func (r *Replay) Clear(b Breakpoint) error {
	i := slices.IndexFunc(r.breakpoints, func(s resolved) bool { return s.place() == b.place() })
	if i < 0 {
		return fmt.Errorf("there is no breakpoint on %v", b)
	}
	r.breakpoints = slices.Delete(r.breakpoints, i, i+1)
	return nil
}

// Continue goes on to the next breakpoint, or to the end.
func (r *Replay) Continue() {
	next, caption := r.End(), ""
	for _, s := range r.breakpoints {
		if i := s.firstAfter(r.now); i < len(s.hits) && s.hits[i].Compare(next) < 0 {
			next, caption = s.hits[i], fmt.Sprintf("Breakpoint on %v, stop %d of %d.", s.Breakpoint, i+1, len(s.hits))
		}
	}
	r.seekWithCaption(next, caption)
}

func (r *Replay) set(s resolved) {
	_ = r.Clear(s.Breakpoint) // there may be none
	r.breakpoints = append(r.breakpoints, s)
}
