package text

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// writePicture draws a scene with numbered rows and columns, and its legend.
// Where no wall shows the edge of a search's maze, it shades what lies beyond.
func writePicture(screen *term.Screen, rules engine.Rules, scene engine.Scene, opts GridOptions) {
	opts.Width, _ = screen.Size()
	opts.Height, opts.Square = 21, true
	opts.Outside = !rules.MayExit && len(scene.Maze().Openings()) > 0
	writeLines(screen, Grid(screen, scene, opts))
	if legend := GridLegend(screen, scene, opts); legend != "" {
		fmt.Fprintln(screen, legend)
	}
}

// FinalMaze draws the maze as a run left it, in the style of a fault's picture.
func FinalMaze(screen *term.Screen, rec *engine.Record) {
	writePicture(screen, rec.Setup.Rules, rec, GridOptions{Walker: true, Heading: usesHeading(rec)})
}

// usesHeading reports whether a script moves by the walker's heading, which then matters to a picture.
func usesHeading(rec *engine.Record) bool {
	return strings.Contains(replay.SourceOf(rec.Strategy), "maze.forward")
}

// writeFaultPicture draws the end of a run with the cell of a fault, or its cycle, pointed out.
func writeFaultPicture(screen *term.Screen, rec *engine.Record, f judge.Fault) {
	if len(f.Cycle) > 1 {
		spots := cycleSpots(rec.Maze(), f.Cycle)
		writePicture(screen, rec.Setup.Rules, MazeScene(rec.Maze()), GridOptions{Spots: spots})
		return
	}
	var scene engine.Scene = unmarked{rec}
	if f.Code == judge.BrokenPath || rec.Setup.NoStart { // with no start, the marks are all that shows how far it got
		scene = rec
	}
	writePicture(screen, rec.Setup.Rules, scene, GridOptions{
		Walker:  rec.Stop != nil && rec.Position() != *f.Cell && (rec.Visits > 1 || !rec.Setup.Prints),
		Heading: usesHeading(rec),
		Visited: f.Code == judge.GaveUpEarly && rec.Visits > 1,
		Spots:   []Spot{{Cell: *f.Cell, Char: '!', Style: term.Bad, Label: cellLabel(rec.Maze(), *f.Cell)}},
	})
}

// unmarked is a scene without its marks, among which a spot would be lost.
type unmarked struct{ engine.Scene }

func (unmarked) MarkAt(engine.Cell) rune { return ' ' }

// cellLabel names a cell, and whatever a spot on it hides.
func cellLabel(m *engine.Maze, c engine.Cell) string {
	start, goal := m.Markers()
	switch {
	case goal != nil && c == *goal:
		return c.String() + ", on H"
	case start != nil && c == *start:
		return c.String() + ", on G"
	}
	return c.String()
}

// cycleSpots points from each cell of a cycle to the next. A cell that is
// passed more than once shows the first way out of it.
func cycleSpots(m *engine.Maze, cycle []engine.Cell) []Spot {
	const most = 2000 // more than a picture has room for
	spots := make([]Spot, min(len(cycle), most))
	for i := range spots {
		spots[i] = Spot{Cell: cycle[i], Char: '!', Style: term.Bad}
		if angle, ok := cycle[i].AngleTo(cycle[(i+1)%len(cycle)]); ok {
			spots[i].Char = engine.Arrow(angle)
		}
	}
	spots[0].Label = "the lap, from " + cellLabel(m, cycle[0])
	return spots
}

// writeFrames lists open calls, innermost first.
func writeFrames(screen *term.Screen, frames []engine.Frame) {
	for i, frame := range frames {
		if i > 0 {
			writeSkippedCalls(screen, frame, frames[i-1])
		}
		fmt.Fprintf(screen, "  in %s%s\n", term.SafeLine(frame.Call), lineNote(screen, frame.Line, ", line %d"))
	}
}

// writeLap lists the calls of one lap, given innermost first, in the order in which they are made.
func writeLap(screen *term.Screen, frames []engine.Frame) {
	if len(frames) == 0 {
		return
	}
	fmt.Fprintln(screen, "One lap of the calls:")
	for i, frame := range slices.Backward(frames[1:]) {
		note := lineNote(screen, frame.Line, ", which on line %d calls")
		fmt.Fprintf(screen, "  %s%s\n", term.SafeLine(frame.Call), note)
		writeSkippedCalls(screen, frame, frames[i])
	}
	fmt.Fprintf(screen, "  %s%s\n", term.SafeLine(frames[0].Call), screen.Paint(term.Dim, ", and so on"))
}

// writeSkippedCalls counts the calls that are left out between two frames, if there are any.
func writeSkippedCalls(screen *term.Screen, outer, inner engine.Frame) {
	if n := inner.Depth - outer.Depth - 1; n > 0 {
		fmt.Fprintln(screen, screen.Paint(term.Dim, "  ... "+plaintext.Count(n, "more call")+" ..."))
	}
}

// lineNote formats a line number, unless it is unknown.
func lineNote(screen *term.Screen, line int, format string) string {
	if line == 0 {
		return ""
	}
	return screen.Paint(term.Dim, fmt.Sprintf(format, line))
}
