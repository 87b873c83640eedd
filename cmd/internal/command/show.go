package command

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
)

func (r *Runner) showCommand() *cobra.Command {
	var opts session.MazeOptions
	var to output
	cmd := &cobra.Command{
		Use:   "show MAZE",
		Short: "Draw a maze and say how it was read",
		Long: "A maze that is larger than the window is cropped. " +
			"In the REPL, with no maze named, it also shows the walker that typed Lua moves.",
		Example:           "show islands",
		Args:              r.Takes(1, 1),
		ValidArgsFunction: completeInTurn(r.completeMaze),
		RunE: func(_ *cobra.Command, args []string) error {
			result, err := r.Session.Show(firstOf(args), opts)
			if err != nil {
				return err
			}
			return r.show(result, to)
		},
	}
	r.addOutputFlags(cmd, &to, "the maze, in mazelab's own form,")
	addMazeFlags(cmd, &opts)
	return cmd
}

func (r *Runner) show(m session.MazeResult, to output) error {
	if err := r.saveMaze(to, m.Maze); err != nil {
		return err
	}
	if to.json {
		return WriteJSON(r.Out, m)
	}
	if to.path == "" {
		r.draw(m)
	}
	writeSentence(r.Out, summary(m))
	if m.Walk != nil && m.Walk.Position() != engine.Nowhere {
		fmt.Fprintf(r.Out, "The walker is at %v, facing %s.\n", m.Walk.Position(), engine.Direction(m.Walk.Heading()))
	} else if m.Walk == nil && m.Reading != "" {
		writeSentence(r.Out, m.Reading)
	}
	return nil
}

// draw draws a maze, cropped to the window if there is one.
func (r *Runner) draw(m session.MazeResult) {
	const linesBelow = 5
	scene, opts := text.MazeScene(m.Maze.Maze), text.GridOptions{}
	if m.Walk != nil {
		scene, opts = m.Walk, text.GridOptions{Walker: true, Heading: true, Visited: true}
	}
	if r.Out.IsTerminal() {
		cols, rows := r.Out.Size()
		opts.Width, opts.Height = cols, max(rows-linesBelow, 8)
		if _, height := text.GridSize(r.Out, scene, opts); height <= rows+linesBelow {
			opts.Height = 0 // a few lines scrolling off the top are better than a crop
		}
	}
	writeLines(r.Out, text.Grid(r.Out, scene, opts)...)
}

func summary(m session.MazeResult) string {
	text := fmt.Sprintf("%s: %dx%d, %s", term.SafeLine(m.Name), m.Rows, m.Cols, term.Count(m.Open, "open cell"))
	if m.Start != nil {
		text += fmt.Sprint(", start G ", *m.Start)
	}
	if m.Goal != nil {
		text += fmt.Sprint(", goal H ", *m.Goal)
	}
	if m.Shortest != nil {
		text += ", " + term.Count(*m.Shortest, "step") + " apart"
	} else if m.Start != nil && m.Goal != nil {
		text += ", no path between"
	}
	return text + "."
}
