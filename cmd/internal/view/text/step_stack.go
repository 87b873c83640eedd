package text

import (
	"fmt"
	"strconv"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// stack lists the frames, outermost first, in at most height lines of width
// columns. A deep stack keeps its two ends and the selected frame, and counts the rest.
func (s *stepView) stack(width, height int) []string {
	var lines []string
	next := 0
	for _, depth := range shownDepths(s.Depth(), s.Selected(), height) {
		if depth > next {
			gap := fmt.Sprintf("  %*s %s", s.depthWidth(), "⋮", plaintext.Count(depth-next, "more call"))
			lines = append(lines, s.screen.Paint(term.Dim, term.Cut(gap, width)))
		}
		lines = append(lines, s.frameLine(depth, width))
		next = depth + 1
	}
	return lines[max(0, len(lines)-height):]
}

// shownDepths picks the frames that fill height lines, at a line for each gap.
func shownDepths(innermost, selected, height int) []int {
	outer := min(2, height/4)
	inner := height - outer - 1
	switch {
	case innermost < height:
		return numbersFrom(0, innermost+1)
	case selected < outer || selected > innermost-inner || height < 5:
		return append(numbersFrom(0, outer), numbersFrom(innermost+1-max(1, inner), innermost+1)...)
	case selected < height-2:
		return append(numbersFrom(0, height-2), innermost)
	}
	around := inner - 2
	first := min(selected-around/2, innermost-1-around)
	return append(append(numbersFrom(0, outer), numbersFrom(first, first+around)...), innermost)
}

func numbersFrom(first, end int) []int {
	var numbers []int
	for n := first; n < end; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

func (s *stepView) depthWidth() int { return len(strconv.Itoa(s.Deepest())) }

func (s *stepView) frameLine(depth, width int) string {
	frame := s.Frame(depth)
	marker, style := "  ", term.Style("")
	if depth == s.Selected() {
		marker, style = "> ", term.Bold
	} else if frame.Gone {
		style = term.Dim
	}
	note := s.frameNote(frame, depth, width/2)
	call := fmt.Sprintf("%s%*d %s", marker, s.depthWidth(), depth, term.SafeLine(frame.Name))
	line := s.screen.Paint(style, term.Cut(call, width-term.Width(note))) + note
	if depth > 0 && width-term.Width(line) > len(`  printed "…`) {
		line = term.Cut(line+printedNote(s.screen, "printed", s.PrintedBy(s.Began(depth), s.Now())), width)
	}
	return line
}

// frameNote says what a frame is doing, in at most width columns.
func (s *stepView) frameNote(frame replay.Frame, depth, width int) string {
	returning := s.At(engine.Return)
	var note string
	switch {
	case returning && depth == s.Depth():
		call := s.Call(s.Began(depth))
		note = s.screen.Paint(toneStyles[call.Tone].With(term.Bold), " -> "+term.SafeLine(call.Result))
	case frame.Gone:
		note = s.screen.Paint(term.Dim, "  frame gone")
	case depth > s.Depth()-s.Yielding():
		note = s.screen.Paint(term.Accent, "  suspended")
	case returning && depth == s.Depth()-1:
		note = s.screen.Paint(term.Accent, "  resumes")
	case frame.Line != 0:
		note = s.screen.Paint(term.Dim, fmt.Sprint("  line ", frame.Line))
	}
	return term.Cut(note, width)
}
