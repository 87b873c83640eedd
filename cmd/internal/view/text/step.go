package text

import (
	"fmt"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file draws the present step of a replay as text: the maze, the open
// calls, the source and the story, and on request a call's variables.

// StepOptions say how a step is drawn.
type StepOptions struct {
	Width, Height int // the room, in characters

	// WholeMaze gives up the stack, the source and the story where that saves
	// the maze from being cropped. If nothing can, it gives up only the source.
	WholeMaze bool

	Data replay.Data // to show under the stack, as [replay.Replay.Data] gives them
}

// A stepView is a step that is being drawn.
type stepView struct {
	*replay.Replay
	screen *term.Screen
	source listing
	data   replay.Data
}

// StepLines draws the present step in at most the room that the options give.
func StepLines(screen *term.Screen, r *replay.Replay, opts StepOptions) []string {
	s := stepView{r, screen, newListing(screen, r), opts.Data}
	return s.lines(opts)
}

// Stack lists the open calls, outermost first. Of more than fit the screen
// it lists both ends and those around the selected one.
func Stack(screen *term.Screen, r *replay.Replay) {
	cols, rows := screen.Size()
	s := stepView{Replay: r, screen: screen}
	writeLines(screen, s.stack(cols, max(1, rows-1)))
}

// Locals lists a frame's variables.
func Locals(screen *term.Screen, locals replay.Locals) {
	title := screen.Paint(term.Bold, term.SafeLine(locals.Frame.Name))
	if line := locals.Frame.Line; line != 0 {
		title += fmt.Sprintf(", at line %d,", line)
	}
	switch {
	case locals.Frame.Gone && len(locals.Variables) > 0:
		title += " made a tail call, so its frame is gone. It was given:"
	case locals.Frame.Gone:
		title += " made a tail call, so its frame is gone."
	case len(locals.Variables) > 0:
		title += " has:"
	default:
		title += " has no local variables now."
	}
	lines, width := []string{title}, 0
	for _, v := range locals.Variables {
		width = max(width, len(v.Name))
	}
	for _, v := range locals.Variables {
		line := term.SafeLine(fmt.Sprintf("  %-*s = %s", width, v.Name, v.Value))
		if v.Hidden {
			line += screen.Paint(term.Dim, "  (hidden by the "+v.Name+" below)")
		}
		lines = append(lines, line)
	}
	writeLines(screen, lines)
}

var toneStyles = map[replay.Tone]term.Style{
	replay.Plain:   term.Bold,
	replay.Calling: term.Accent,
	replay.Success: term.Good,
	replay.Failure: term.Warning,
	replay.Alarm:   term.Bad,
}
