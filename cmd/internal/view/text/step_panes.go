package text

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

func (s *stepView) header(width int) string {
	step, move := s.Count()
	counts := fmt.Sprintf("  step %d of %d", step, s.Steps())
	if s.HasWalker() {
		counts += fmt.Sprintf("  move %d of %d", move, s.Moves())
	}
	counts += fmt.Sprint("  depth ", s.Depth())
	if s.HasTailCalls() {
		counts += fmt.Sprint("  stack ", s.Frames())
	}
	name := term.Cut(term.SafeLine(s.Name), max(leastWidth/2, width-len(counts)-len("--  ")))
	return titledRule(s.screen, s.screen.Paint(term.Bold, name)+counts, width)
}

// footer holds what was printed, the caption and the story, in at most height lines.
func (s *stepView) footer(v StepOptions, height int) []string {
	var lines []string
	story := s.Story()
	told := wrapToHeight(story.Label+": "+story.Text, v.Width, min(height, 2*storyHeight))
	for _, line := range wrapToHeight(s.Caption(), v.Width, height-len(told)) {
		lines = append(lines, s.screen.Paint(term.Bold, line))
	}
	for i, line := range told {
		if rest, ok := strings.CutPrefix(line, story.Label); ok && i == 0 {
			line = s.screen.Paint(toneStyles[story.Tone].With(term.Bold), story.Label) + rest
		}
		lines = append(lines, line)
	}
	if printed := []rune(term.SafeLine(s.Printed())); len(printed) > 0 && len(lines) < height {
		const label = "Printed: "
		if extra := len(printed) - max(1, v.Width-len(label)); extra > 0 { // the newest text matters most
			printed = append([]rune("…"), printed[extra+1:]...)
		}
		lines = append(lines, s.screen.Paint(term.Dim, label)+string(printed))
	}
	if s.screen.IsTerminal() { // so that what is above stands still
		return lengthen(lines, min(height, storyHeight))
	}
	return lines
}

// wrapToHeight makes text safe and breaks it into at most height lines. It keeps the
// text's own line end if what comes before that fits a line.
func wrapToHeight(text string, width, height int) []string {
	if height < 1 {
		return nil
	}
	text = term.Safe(text)
	lines := plaintext.Wrap(text, width, "")
	if first, rest, _ := strings.Cut(text, "\n"); term.Width(first) <= width {
		lines = append(plaintext.Wrap(first, width, ""), plaintext.Wrap(rest, width, "")...)
	}
	if len(lines) > height {
		lines = append(lines[:height-1], term.Cut(strings.Join(lines[height-1:], " "), width))
	}
	return lines
}

func (s *stepView) stackPane(room size) []string {
	if room.width < leastWidth || room.height < 2 {
		return nil
	}
	title := s.screen.Paint(term.Dim, "open calls, newest last")
	lines := append([]string{title}, s.stack(room.width, room.height-1)...)
	if left := room.height - s.Deepest() - 2; left > 0 && len(s.data.Values)+len(s.data.Tables) > 0 {
		lines = append(lengthen(lines, room.height-left), s.dataPane(size{room.width, left})...)
	}
	return lines
}

// stackLines returns how many lines the stack pane can use.
func (s *stepView) stackLines() int {
	const dataLines = 10
	if s.ShowsData() {
		return s.Deepest() + 2 + dataLines
	}
	return s.Deepest() + 2
}

// focusSpots holds the look of the cell in focus, for each reason.
var focusSpots = map[replay.Reason]Spot{
	replay.NewCall:      {Char: '?', Style: term.Accent},
	replay.Resumes:      {Char: '=', Style: term.Accent},
	replay.SelectedCall: {Char: '=', Style: term.Accent},
	replay.Labelled:     {Char: '»', Style: term.Accent},
	replay.Marked:       {Char: '»', Style: term.Accent},
	replay.StoppedHere:  {Char: '!', Style: term.Bad},
}

func (s *stepView) drawOptions() GridOptions {
	opts := GridOptions{
		Square: true, Walker: s.HasWalker(), Heading: s.Turns(), Visited: s.HasWalker(),
		WidestMark: s.WidestMark(), LabelWidth: s.LabelWidth(),
	}
	if s.HasPlaces() {
		opts.Open = s.IsOpen
	}
	spot := Spot{Char: '+', Style: term.Accent, Label: "built"}
	if s.At(engine.Carve) {
		spot.Char, spot.Label = '-', "carved"
	}
	for _, spot.Cell = range s.ChangedWalls() {
		opts.Spots = append(opts.Spots, spot)
		spot.Label = ""
	}
	if cell, reason, ok := s.Focus(); ok {
		spot := focusSpots[reason]
		spot.Cell, spot.Label = cell, string(reason)
		opts.Spots = []Spot{spot}
	}
	return opts
}
