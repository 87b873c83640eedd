package stage

import (
	"strings"

	"github.com/mazelab/mazelab/cmd/mazelab/internal/draw"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/term"
)

// A View says how to draw a stage.
type View struct {
	Width, Height int    // the room, in characters
	Caption       string // why this moment is shown; it goes above the story
	Breakpoints   []int  // the lines to flag

	// WholeMaze gives up the stack, the source and part of the story where
	// that saves the maze from being cropped.
	WholeMaze bool
}

type size struct{ width, height int }

// The room that the panes need in order to be of use.
const (
	gap          = 2
	stackWidth   = 36
	stackHeight  = 8
	sourceWidth  = 74
	sourceHeight = 6
	storyHeight  = 2
	leastWidth   = 20
)

// A layout shares out the room between the header and the story. It does not
// depend on the moment, so the picture stands still from one step to the next.
type layout struct {
	maze, stack, source size
	wide                bool // the source is over the stack, not under the maze
}

// Lines draws the present moment in at most the room that the view gives.
func (s *Stage) Lines(screen *term.Screen, v View) []string {
	var whole, keep size
	whole.width, whole.height = draw.Size(screen, s.rec, draw.Options{Walker: true}) // at the end, to count the exit
	if v.WholeMaze && whole.width <= v.Width && whole.height+2 <= v.Height {
		keep = whole
	}
	footer := s.footer(screen, v, min(v.Height/2, v.Height-1-keep.height))
	room := size{v.Width, v.Height - 1 - len(footer)}
	l := arrange(room, whole, keep, s.rec.MaxDepth+2, len(s.source.on(screen)))

	body := s.body(screen, v, l)
	lines := append([]string{s.header(screen, v.Width)}, body[:max(0, min(len(body), room.height))]...)
	lines = append(lines, footer...)
	for i, line := range lines {
		lines[i] = term.Cut(strings.TrimRight(line, " "), v.Width)
	}
	return lines
}

// arrange lays out a maze that needs whole and must get keep, a stack that
// needs stackLines at its deepest, and the source.
func arrange(room, whole, keep size, stackLines, sourceLines int) layout {
	height := max(1, room.height-1, keep.height) // one line goes to the legend
	if spare := room.width - gap - sourceWidth; sourceLines > 0 && spare >= max(keep.width, min(whole.width, 2*leastWidth)) {
		maze := size{min(whole.width, spare), height}
		right := room.width - gap - maze.width
		source := size{right, min(sourceLines, height-1-min(stackLines, max(stackHeight, height/3), height/2))}
		return layout{maze: maze, source: source, stack: size{right, min(stackLines, height-1-source.height)}, wide: true}
	}
	top := max(keep.height, height-min(sourceLines, max(sourceHeight, height/3), height/2))
	maze := size{max(keep.width, min(whole.width, max(leastWidth, room.width-gap-stackWidth))), top}
	if maze.width == whole.width {
		maze.height = min(top, whole.height)
	}
	stack := size{room.width - gap - maze.width, min(top, stackLines, max(stackHeight, maze.height, height-sourceLines))}
	return layout{maze: maze, stack: stack, source: size{room.width, height - max(maze.height, stack.height)}}
}

func (s *Stage) body(screen *term.Screen, v View, l layout) []string {
	opts := s.drawOptions()
	opts.Width = v.Width - len("-- ")
	legend := rule(screen, draw.Legend(screen, s.cursor, opts), v.Width)
	opts.Width, opts.Height = l.maze.width, l.maze.height
	maze := draw.Scene(screen, s.cursor, opts)
	stack, source := s.stackPane(screen, l.stack), s.sourcePane(screen, l.source, v.Breakpoints)
	if l.wide {
		return append(beside(maze, l.maze.width, append(append(source, ""), stack...)), legend)
	}
	return append(append(beside(lengthen(maze, l.maze.height), l.maze.width, stack), legend), source...)
}

// beside puts two panes side by side.
func beside(left []string, leftWidth int, right []string) []string {
	lines := lengthen(left, len(right))
	for i, line := range right {
		lines[i] = term.Pad(lines[i], leftWidth+gap) + line
	}
	return lines
}

// lengthen adds blank lines to a pane that has fewer than height.
func lengthen(lines []string, height int) []string {
	return append(lines, make([]string, max(0, height-len(lines)))...)
}

// rule returns a line across the screen with a title in it.
func rule(screen *term.Screen, title string, width int) string {
	title = term.Cut(" "+title+" ", width-2)
	return screen.Paint(term.Dim, "──") + title + screen.Paint(term.Dim, strings.Repeat("─", max(0, width-2-term.Width(title))))
}
