package stepper

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/mazelab/internal/stage"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/term"
	"github.com/mazelab/mazelab/engine"
)

// A place is a line of the source or, if line is 0, a cell.
type place struct {
	line int
	cell engine.Cell
}

func parsePlace(text string) (place, error) {
	if line, err := strconv.Atoi(strings.TrimSpace(strings.TrimPrefix(text, "line"))); err == nil && line > 0 {
		return place{line: line}, nil
	}
	if cell, err := engine.ParseCell(strings.TrimPrefix(text, "cell")); err == nil {
		return place{cell: cell}, nil
	}
	return place{}, fmt.Errorf("%q is neither a line nor a cell: write a line as 12, and a cell as 3,9", text)
}

func (p place) String() string {
	if p.line != 0 {
		return fmt.Sprint("line ", p.line)
	}
	return fmt.Sprint("cell ", p.cell)
}

// A breakpoint is a place, and every moment at which the run gets there.
type breakpoint struct {
	place
	hits []stage.Moment
}

// firstAfter returns the index of the first hit that is later than now.
func (b breakpoint) firstAfter(now stage.Moment) int {
	i, found := slices.BinarySearchFunc(b.hits, now, stage.Moment.Compare)
	if found {
		i++
	}
	return i
}

// Break sets a breakpoint on a line, written "12", or on a cell, written
// "3,9". It returns a sentence that says how often the run gets there. A line
// costs a replay of the run.
func (s *Stepper) Break(ctx context.Context, where string) (string, error) {
	p, err := parsePlace(where)
	if err != nil {
		return "", err
	}
	b := breakpoint{place: p}
	if p.line != 0 {
		b.hits, err = s.lineHits(ctx, p.line)
	} else {
		b.hits, err = s.cellHits(p.cell)
	}
	if err != nil {
		return "", err
	}
	s.remove(p)
	s.breakpoints = append(s.breakpoints, b)
	return s.describe(b), nil
}

// Breakpoints returns a sentence on each breakpoint, in the order they were set.
func (s *Stepper) Breakpoints() []string {
	var list []string
	for _, b := range s.breakpoints {
		list = append(list, s.describe(b))
	}
	return list
}

// Clear removes the breakpoint that [Stepper.Break] set at where, or all of
// them if where is empty.
func (s *Stepper) Clear(where string) error {
	if where == "" {
		s.breakpoints = nil
		return nil
	}
	p, err := parsePlace(where)
	if err == nil && !s.remove(p) {
		return fmt.Errorf("there is no breakpoint on %v", p)
	}
	return err
}

// Continue goes on to the next breakpoint, or to the end.
func (s *Stepper) Continue() {
	next, caption := s.stage.End(), ""
	for _, b := range s.breakpoints {
		if i := b.firstAfter(s.stage.Now()); i < len(b.hits) && b.hits[i].Compare(next) < 0 {
			next, caption = b.hits[i], fmt.Sprintf("Breakpoint on %v, stop %d of %d.", b.place, i+1, len(b.hits))
		}
	}
	s.land(next, caption)
}

func (s *Stepper) remove(p place) bool {
	before := len(s.breakpoints)
	s.breakpoints = slices.DeleteFunc(s.breakpoints, func(b breakpoint) bool { return b.place == p })
	return len(s.breakpoints) < before
}

func (s *Stepper) describe(b breakpoint) string {
	total := len(b.hits)
	stops := term.Count(total, "stop")
	switch ahead := total - b.firstAfter(s.stage.Now()); {
	case total == 0:
		stops = "this run never gets there"
	case ahead == 0:
		stops += ", none of them ahead (:goto 0 goes back to the start)"
	case ahead < total:
		stops += fmt.Sprintf(", %d of them ahead", ahead)
	}
	return fmt.Sprintf("Breakpoint on %v: %s.", b.place, stops)
}

func (s *Stepper) breakpointLines() []int {
	var lines []int
	for _, b := range s.breakpoints {
		lines = append(lines, b.line)
	}
	return lines
}

// cellHits returns the moves to a cell. If the walker never goes there, as to
// a wall, it returns the calls about the cell, or failing those its marks.
func (s *Stepper) cellHits(c engine.Cell) ([]stage.Moment, error) {
	var hits []stage.Moment
	for _, kind := range []engine.EventKind{engine.Move, engine.Call, engine.Mark} {
		for i, e := range s.rec.Events(kind) {
			if e.Cell == c {
				hits = append(hits, stage.After(i))
			}
		}
		if hits != nil {
			return hits, nil
		}
	}
	if rows, cols := s.rec.Maze().Size(); s.rec.Maze().IsOutside(c) {
		return nil, fmt.Errorf("%v is off the grid: rows run from 0 to %d and columns from 0 to %d", c, rows-1, cols-1)
	}
	return nil, nil
}

// A lined strategy has source, and can say when a run arrives at a line of it.
type lined interface {
	Source() string
	LineVisits(ctx context.Context, setup engine.Setup, line int) ([]int, error)
}

func (s *Stepper) lineHits(ctx context.Context, line int) ([]stage.Moment, error) {
	script, ok := s.rec.Strategy.(lined)
	if !ok {
		return nil, fmt.Errorf("%s is written in Go and has no lines to stop at: break on a cell, such as 3,9", s.rec.Strategy.Name())
	}
	if last := strings.Count(strings.TrimRight(script.Source(), "\n"), "\n") + 1; line > last {
		return nil, fmt.Errorf("there is no line %d: %s ends at line %d", line, s.rec.Strategy.Name(), last)
	}
	visits, err := script.LineVisits(ctx, s.rec.Setup, line)
	var hits []stage.Moment
	for _, next := range slices.Compact(visits) {
		if next < s.rec.Len() || next == s.rec.Len() && s.rec.Lap == nil { // a lap's record is cut short
			hits = append(hits, stage.Moment{Passed: next, Line: line})
		}
	}
	return hits, err
}
