package stage

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/mazelab/internal/term"
	"github.com/mazelab/mazelab/engine"
)

// source is the text of a strategy. A native one has none.
type source struct {
	text    string
	lines   []string // as last painted
	painted bool     // whether in colour
}

func newSource(strategy engine.Strategy) source {
	if script, ok := strategy.(interface{ Source() string }); ok {
		return source{text: strings.TrimRight(script.Source(), "\r\n")}
	}
	return source{}
}

// on returns the lines as a screen shows them.
func (src *source) on(screen *term.Screen) []string {
	if src.text != "" && (src.lines == nil || src.painted != screen.HasColour()) {
		src.lines = strings.Split(strings.ReplaceAll(screen.Lua(src.text), "\t", "  "), "\n")
		src.painted = screen.HasColour()
	}
	return src.lines
}

// sourcePane shows the source around the selected frame's line, and at a call
// or a return the caller's line too.
func (s *Stage) sourcePane(screen *term.Screen, size size, breakpoints []int) []string {
	text := s.source.on(screen)
	digits := len(strconv.Itoa(len(text)))
	current := s.Frame(s.selected).Line
	callerLine, remark := s.callerRemark()
	var lines []string
	for _, n := range shownLines(len(text), current, callerLine, size.height) {
		if n == skippedLines {
			lines = append(lines, screen.Paint(term.Dim, fmt.Sprintf("  %*s", digits, "⋮")))
			continue
		}
		line := gutter(screen, fmt.Sprintf("%*d", digits, n), n == current, slices.Contains(breakpoints, n)) + text[n-1]
		note := ""
		if n == callerLine {
			note = screen.Paint(term.Accent, "  <- "+remark)
		}
		lines = append(lines, term.Cut(line, size.width-term.Width(note))+note)
	}
	return lines
}

func gutter(screen *term.Screen, number string, current, breakpoint bool) string {
	flag := " "
	if breakpoint {
		flag = screen.Paint(term.Bad, "*")
	}
	if current {
		return flag + screen.Paint(term.Bold.With(term.Reverse), ">"+number+" ") + " "
	}
	return flag + screen.Paint(term.Dim, " "+number+" ") + " "
}

// callerRemark returns the line that control has just left or is about to go back to, or 0.
func (s *Stage) callerRemark() (line int, remark string) {
	switch e, ok := s.Event(); {
	case !ok || s.selected != s.Depth():
	case e.Kind == engine.Call:
		return e.Line, "caller"
	case e.Kind == engine.Return:
		return s.Frame(s.selected - 1).Line, "resumes"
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
		return between(first, min(first+height, count+1))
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
