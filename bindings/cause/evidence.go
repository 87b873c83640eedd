package cause

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/mend"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// This file ranks lines where no repair was found.

// A clue is one piece of evidence against a line. Its weight is from 0 to 1.
type clue struct {
	Suspect
	weight float64
}

const lookAgain = "Work this line through by hand on the small maze. Does it do what you mean it to?"

func newClue(line int, weight float64, evidence string, args ...any) clue {
	return clue{Suspect{Line: line, Lines: []int{line}, Evidence: fmt.Sprintf(evidence, args...), Question: lookAgain}, weight}
}

// suspectsByEvidence returns the lines that the clues point to, the likeliest first.
func (s *search) suspectsByEvidence(ctx context.Context, fault judge.Fault) (suspects []Suspect) {
	const leastWeight = 0.15
	clues := slices.Concat(s.partCures(), s.warnings(), s.forcedTests(ctx), s.wrongCall(ctx), s.failingLines(ctx))
	if len(clues) > 0 { // alone, it would only say again what the fault has said
		clues = append(clues, symptom(fault)...)
	}
	slices.SortStableFunc(clues, func(a, b clue) int { return cmp.Compare(b.weight, a.weight) })
	totals := map[int]float64{}
	for _, c := range clues {
		if i := slices.IndexFunc(suspects, func(s Suspect) bool { return slices.Contains(s.Lines, c.Line) }); i >= 0 {
			totals[suspects[i].Line] += c.weight / 4 // a second clue often tells the same thing
		} else {
			totals[c.Line], suspects = c.weight, append(suspects, c.Suspect)
		}
	}
	slices.SortStableFunc(suspects, func(a, b Suspect) int { return cmp.Compare(totals[b.Line], totals[a.Line]) })
	return slices.DeleteFunc(suspects, func(s Suspect) bool { return totals[s.Line] < leastWeight })
}

// partCures finds the changes that put some mazes right.
func (s *search) partCures() (clues []clue) {
	ranked := slices.SortedStableFunc(slices.Values(s.helpful), func(a, b *candidate) int { return cmp.Compare(s.merit(b), s.merit(a)) })
	base, seen := s.score(s.root), map[string]bool{}
	for rank, c := range ranked[:min(len(ranked), 6)] {
		cured, failing := 0, 0
		for i, r := range c.results[:min(len(c.results), len(s.root.results))] {
			if !s.root.results[i].right {
				if failing++; r.right {
					cured++
				}
			}
		}
		for _, change := range c.changes {
			if seen[change.ID()] || cured == 0 {
				continue
			}
			seen[change.ID()] = true
			gain := (s.score(c) - base) / (1 - base)
			found := newClue(change.Lines[0], (0.3+0.7*gain)*(1.35-0.25*change.Cost)/(1+0.4*float64(rank)),
				"A change here is part of one that puts right %d of the %d small mazes on which the script fails.", cured, failing)
			found.Lines, found.Kind, found.Question = change.Lines, string(change.Kind), change.Kind.Question()
			clues = append(clues, found)
		}
	}
	return clues
}

// warnings finds the lines that are hardly ever meant as they are written.
func (s *search) warnings() (clues []clue) {
	for _, w := range s.original.Warnings() {
		clues = append(clues, newClue(w.Line, 0.8, "%s.", strings.TrimSuffix(w.Message, ".")))
	}
	for _, c := range mend.Changes(s.original.Source(), s.rules) {
		if c.EnablesOther && c.Cost <= surestCost {
			found := newClue(c.Lines[0], 0.6, "This line has the shape of a well-known slip.")
			found.Lines, found.Kind, found.Question = c.Lines, string(c.Kind), c.Kind.Question()
			clues = append(clues, found)
		}
	}
	return clues
}

// symptom takes the fault's own line for a clue. That of an error is often the line to change.
func symptom(fault judge.Fault) []clue {
	switch {
	case fault.Line == 0 || fault.Code == judge.Limit:
		return nil
	case fault.Code == judge.ScriptError:
		return []clue{newClue(fault.Line, 0.5, "The error shows here.")}
	}
	return []clue{newClue(fault.Line, 0.2, "The fault shows here.")}
}

// forcedTests finds the tests that save a failing run if they go the other way just once.
func (s *search) forcedTests(ctx context.Context) (clues []clue) {
	const mostTimes, mostProbes = 6, 4
	var failing []probe
	for i, r := range s.root.results {
		if !r.right && len(failing) < mostProbes {
			failing = append(failing, s.probes[i])
		}
	}
	lines, force := mend.Forced(s.original.Source())
	for test, line := range lines[:min(len(lines), 40)] {
		saved := map[int]bool{}
		for time := 1; time <= mostTimes && len(saved) < len(failing); time++ {
			forced, err := bindings.NewScript(s.original.Name(), force(test, time))
			for i := 0; i < len(failing) && err == nil; i++ {
				if !saved[i] && s.try(ctx, forced, failing[i]).right {
					saved[i] = true
				}
			}
		}
		if len(saved) > 0 {
			clues = append(clues, newClue(line, 0.4*float64(len(saved))/float64(len(failing)),
				"If this test goes the other way just once, a run that fails comes out right."))
		}
	}
	return clues
}

// failingLines finds the lines that most failing runs reach, and no right one.
func (s *search) failingLines(ctx context.Context) (clues []clue) {
	wrong, right := s.linesRun(ctx, s.root, false), s.linesRun(ctx, s.root, true)
	failing := len(slices.DeleteFunc(slices.Clone(s.root.results), func(r result) bool { return r.right }))
	lines := slices.DeleteFunc(slices.Sorted(maps.Keys(wrong)), func(line int) bool { return right[line] > 0 || 2*wrong[line] <= failing })
	for _, line := range lines {
		if len(right) > 0 {
			clues = append(clues, newClue(line, 0.35*float64(wrong[line])/float64(failing)/float64(len(lines)),
				"Only runs that fail reach this line."))
		}
	}
	return clues
}

// wrongCall finds the first call to return a wrong number. Those that it made had
// all returned right ones, so the slip is its own.
//
// The right number is the answer to the maze that is left: with the start on the
// call's cell, and walls on the cells that were marked when it began. That holds only
// for a function which works in this way, so it is first tried on the right runs.
func (s *search) wrongCall(ctx context.Context) []clue {
	if s.rules.Exam == nil || s.rules.Exam.Answer == nil || s.rules.NoStart || !s.rules.WantsAnswer {
		return nil
	}
	agreed := 0
	for i, r := range s.root.results {
		if !r.right {
			continue
		}
		end, checked := s.firstWrongReturn(ctx, s.probes[i].setup)
		if agreed += checked; end != nil {
			return nil
		}
	}
	if end, _ := s.firstWrongReturn(ctx, s.probes[0].setup); end != nil && agreed > 0 {
		return []clue{newClue(end.Line, 0.45, "The call about %v returns %v here, which is wrong, though every result that it was given is right.", end.Cell, end.Values)}
	}
	return nil
}

// firstWrongReturn also returns how many calls were right before it.
func (s *search) firstWrongReturn(ctx context.Context, setup engine.Setup) (wrong *engine.Event, checked int) {
	const most = 40
	t := engine.Trace(ctx, s.original, setup)
	cursor := t.Cursor()
	for _, end := range t.Events(engine.Return) {
		got, isNumber := end.Values.First().Float()
		if cursor.Seek(end.Match); !isNumber || !end.Named || !setup.Maze.IsOpen(end.Cell) || cursor.MarkAt(end.Cell) != ' ' || checked == most {
			continue
		}
		solution, err := judge.Solve(ctx, whatIsLeft(setup, cursor, end.Cell))
		if want, ok := solution.Answer.Float(); ok && err == nil && want != got {
			return &end, checked
		} else if ok {
			checked++
		}
	}
	return nil, checked
}

// whatIsLeft returns a setup that starts on a cell, with walls where a scene has marks.
func whatIsLeft(setup engine.Setup, scene engine.Scene, start engine.Cell) engine.Setup {
	rows := setup.Maze.Rows()
	for row := range rows {
		for col, char := range rows[row] {
			if char != 'H' && scene.MarkAt(engine.Cell{Row: row, Col: col}) != ' ' {
				rows[row][col] = '#'
			}
		}
	}
	_, goal := setup.Maze.Markers()
	left, _ := engine.MazeOfRows(rows) // both hold, as it is a maze with more walls, and none on these cells
	setup.Maze, _ = left.WithInput(setup.Maze.Input()).WithMarkers(&start, goal)
	return setup
}
