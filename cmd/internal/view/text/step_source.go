package text

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A listing is the lines of a strategy. A native one has none.
type listing struct{ plain, painted []string }

func newListing(screen *term.Screen, r *replay.Replay) listing {
	text := replay.SourceOf(r.Record.Strategy)
	if text == "" {
		return listing{}
	}
	text = strings.ReplaceAll(strings.TrimRight(text, "\r\n"), "\t", "  ")
	return listing{strings.Split(term.Safe(text), "\n"), strings.Split(screen.Lua(text), "\n")}
}

// folded returns a line in one piece or, if it is wider than width and has a
// space to break at, in two.
func (src listing) folded(screen *term.Screen, n, width int) []string {
	line := src.plain[n-1]
	indent := len(line) - len(strings.TrimLeft(line, " "))
	at := strings.LastIndex(term.Cut(line, width), " ")
	if term.Width(line) <= width || at <= indent {
		return []string{src.painted[n-1]}
	}
	return []string{screen.Lua(line[:at]), line[:indent] + "   " + screen.Lua(line[at:])}
}

// sourcePane shows the source around the selected frame's line, and at a call
// or a return the caller's line too. Those two are folded rather than cut.
func (s *stepView) sourcePane(room size) []string {
	for height := room.height; height > 0; height-- {
		if lines := s.sourceLines(size{room.width, height}); len(lines) <= room.height {
			return lines
		}
	}
	return nil
}

// sourceLines shows room.height lines of the source, some of which may be folded.
func (s *stepView) sourceLines(room size) []string {
	count := len(s.source.plain)
	digits := len(strconv.Itoa(count))
	margin := strings.Repeat(" ", digits+len("*>  "))
	current, breakpoints := s.Line(s.Selected()), s.Breakpoints()
	callerLine, remark := s.callerRemark()
	var lines []string
	for _, n := range shownLines(count, current, callerLine, room.height) {
		if n == skippedLines {
			lines = append(lines, s.screen.Paint(term.Dim, fmt.Sprintf("  %*s", digits, "⋮")))
			continue
		}
		pieces := []string{s.source.painted[n-1]}
		if n == current || n == callerLine {
			pieces = s.source.folded(s.screen, n, room.width-len(margin))
		}
		flag := " "
		if slices.ContainsFunc(breakpoints, func(b replay.Breakpoint) bool { return b.Line == n }) {
			flag = s.screen.Paint(term.Bad, "*")
		}
		lines = append(lines, flag+lineNumber(s.screen, n, digits, current, callerLine)+pieces[0])
		for _, rest := range pieces[1:] {
			lines = append(lines, margin+rest)
		}
		if last := &lines[len(lines)-1]; n == callerLine && term.Width(*last+remark) <= room.width {
			*last += s.screen.Paint(term.Accent, remark)
		}
	}
	return lines
}

func lineNumber(screen *term.Screen, n, digits, current, callerLine int) string {
	pointer, style := " ", term.Dim
	switch n {
	case current:
		pointer, style = ">", term.Bold.With(term.Reverse)
	case callerLine:
		pointer, style = "»", term.Accent.With(term.Reverse)
	}
	return screen.Paint(style, fmt.Sprintf("%s%*d ", pointer, digits, n)) + " "
}

// callerRemark returns the line that control has just left or is about to go back to, or 0.
func (s *stepView) callerRemark() (line int, remark string) {
	switch depth := s.Depth(); {
	case s.Selected() != depth:
	case s.At(engine.Call):
		return s.Line(depth - 1), "  <- caller"
	case s.At(engine.Return) && !s.Frame(depth-1).Gone:
		return s.Line(depth - 1), "  <- resumes"
	}
	return 0, ""
}

// skippedLines stands for a gap among line numbers.
const skippedLines = 0

// shownLines picks at most height of count lines: those around current, and
// other too if there is room. With no current line it picks the last ones,
// where a script usually begins its search.
func shownLines(count, current, other, height int) []int {
	if current < 1 || current > count {
		current = count
	}
	window := func(middle, height int) []int {
		first := max(1, min(middle-(height-1)/2, count-height+1))
		return numbersFrom(first, min(first+height, count+1))
	}
	switch around := window(current, height); {
	case other < 1 || other > count || height < 4 || slices.Contains(around, other):
		return around
	case max(current, other)-min(current, other) < height:
		return window((current+other)/2, height)
	case other < current:
		return append([]int{other, skippedLines}, window(current, height-2)...)
	}
	return append(window(current, height-2), skippedLines, other)
}
