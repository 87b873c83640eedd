package text

import (
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

type size struct{ width, height int }

const (
	paneGap     = 2
	stackHeight = 8
	storyHeight = 2
	leastWidth  = 20 // of any pane
)

// A paneRoom is the room that a pane prefers, and the least that it accepts
// so that the maze need not be cropped.
type paneRoom struct{ preferred, least int }

var (
	stackWidth   = paneRoom{36, 28}
	sourceWidth  = paneRoom{78, 56}
	sourceHeight = paneRoom{7, 4}
)

// mazeShare returns how much of room goes to a maze that wants whole.
func (n paneRoom) mazeShare(room, whole int) int {
	if room-whole >= n.least {
		return whole
	}
	return room - n.preferred
}

// A layout shares out the room between the header and the story. It does not
// depend on the moment, so the picture stands still from one step to the next.
type layout struct {
	maze, stack, source size
	wide                bool // the source is over the stack, not under the maze
}

func (l layout) topHeight() int {
	if l.wide {
		return l.source.height + 1 + l.stack.height
	}
	return l.stack.height
}

func (s *stepView) lines(v StepOptions) []string {
	var whole, keep size
	if s.HasMaze() {
		opts := GridOptions{Square: true, Walker: true, WidestMark: s.WidestMark(), LabelWidth: s.LabelWidth()}
		whole.width, whole.height = GridSize(s.screen, s.Record, opts) // at the end, to count the exit
	}
	switch {
	case v.WholeMaze && whole.width <= v.Width && whole.height < v.Height:
		keep = whole
	case v.WholeMaze:
		keep.height = min(whole.height, v.Height-storyHeight-2) // the header and the legend take two
	}
	footer := s.footer(v, min(v.Height/2, v.Height-1-keep.height))
	room := size{v.Width, v.Height - 1 - len(footer)}
	var body []string
	if s.HasMaze() {
		body = s.body(v, arrange(room, whole, keep, s.stackLines(), len(s.source.plain)))
	} else {
		body = s.plainBody(room)
	}
	lines := append([]string{s.header(v.Width)}, body[:max(0, min(len(body), room.height))]...)
	lines = append(lines, footer...)
	for i, line := range lines {
		lines[i] = term.Cut(strings.TrimRight(line, " "), v.Width)
	}
	return lines
}

// arrange lays out a maze that needs whole and must get keep, a stack that
// needs stackLines at its deepest, and the source. The tall layout shows more
// of those two, so the wide one serves only where it shows more of the maze.
func arrange(room, whole, keep size, stackLines, sourceLines int) layout {
	room.height = max(1, room.height-1, keep.height) // one line goes to the legend
	tall := arrangeTall(room, whole, keep, stackLines, sourceLines)
	wide := arrangeWide(room, whole, stackLines, sourceLines)
	shown := func(l layout) int { return l.maze.width * min(l.maze.height, whole.height) }
	if sourceLines > 0 && shown(wide) > shown(tall) && wide.maze.width >= min(whole.width, 2*leastWidth) {
		return wide
	}
	return tall
}

// arrangeWide puts the maze on the left, and the source over the stack on the right.
func arrangeWide(room, whole size, stackLines, sourceLines int) layout {
	maze := size{sourceWidth.mazeShare(room.width-paneGap, whole.width), room.height}
	right, height := room.width-paneGap-maze.width, room.height-1 // a blank line parts the two
	source := size{right, min(sourceLines, height-min(stackLines, max(stackHeight, height/3), height/2))}
	return layout{maze: maze, source: source, stack: size{right, min(stackLines, height-source.height)}, wide: true}
}

// arrangeTall puts the maze and the stack side by side, over the source.
func arrangeTall(room, whole, keep size, stackLines, sourceLines int) layout {
	source := paneRoom{
		preferred: min(sourceLines, max(sourceHeight.preferred, room.height/3), room.height/2),
		least:     min(sourceLines, sourceHeight.least),
	}
	width := max(keep.width, min(whole.width, leastWidth), stackWidth.mazeShare(room.width-paneGap, whole.width))
	maze := size{width, room.height - source.preferred}
	if maze.width == whole.width {
		maze.height = source.mazeShare(room.height, whole.height)
	}
	maze.height = max(maze.height, keep.height)
	stack := size{room.width - paneGap - maze.width, max(maze.height, min(stackLines, room.height-source.preferred))}
	return layout{maze: maze, stack: stack, source: size{room.width, room.height - stack.height}}
}

func (s *stepView) body(v StepOptions, l layout) []string {
	opts := s.drawOptions()
	opts.Width = v.Width - len("-- ")
	legend := titledRule(s.screen, GridLegend(s.screen, s.Scene(), opts), v.Width)
	opts.Width, opts.Height = l.maze.width, l.maze.height
	maze := Grid(s.screen, s.Scene(), opts)
	stack, source := s.stackPane(l.stack), s.sourcePane(l.source)
	if l.wide {
		stack, source = slices.Concat(source, []string{""}, stack), nil
	}
	top := beside(maze, l.maze.width, stack)
	if s.screen.IsTerminal() { // so that what is below stands still
		top = lengthen(top, l.topHeight())
	}
	return slices.Concat(top, []string{legend}, source)
}

// plainBody is the body of a run with no maze: the stack beside what was printed, over the source.
func (s *stepView) plainBody(room size) []string {
	room.height-- // for the rule
	printedLines := 0
	stack := size{room.width, 0}
	if output := s.Record.Output; output != "" {
		printedLines = strings.Count(strings.TrimSuffix(output, "\n"), "\n") + 2
		stack.width = room.width * 2 / 3
	}
	sourceLines := min(len(s.source.plain)+1, max(sourceHeight.preferred, room.height/2), room.height*2/3)
	stack.height = min(max(s.stackLines(), printedLines), room.height-sourceLines)
	top := beside(s.stackPane(stack), stack.width, printedPane(s.screen, s.Replay, s.Now(), stack.height))
	if s.screen.IsTerminal() { // so that what is below stands still
		top = lengthen(top, stack.height)
	}
	source := s.sourcePane(size{room.width, room.height - stack.height})
	return slices.Concat(top, []string{titledRule(s.screen, "", room.width)}, source)
}

// beside puts two panes side by side.
func beside(left []string, leftWidth int, right []string) []string {
	lines := lengthen(left, len(right))
	for i, line := range right {
		lines[i] = term.Pad(lines[i], leftWidth+paneGap) + line
	}
	return lines
}

// lengthen adds blank lines to a pane that has fewer than height.
func lengthen(lines []string, height int) []string {
	return append(lines, make([]string, max(0, height-len(lines)))...)
}

// titledRule returns a line across the screen with a title in it.
func titledRule(screen *term.Screen, title string, width int) string {
	if title != "" {
		title = term.Cut(" "+title+" ", width-2)
	}
	rest := strings.Repeat("─", max(0, width-2-term.Width(title)))
	return screen.Paint(term.Dim, "──") + title + screen.Paint(term.Dim, rest)
}
