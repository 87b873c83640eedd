// Package picture draws a run as an SVG or a PNG of its end, or as a GIF. It also
// lays out and draws the tree of a run's calls, and draws plots of growth.
package picture

import (
	"context"
	"io"

	"github.com/mazelab/mazelab/engine/replay"
)

// A Format is a kind of picture file.
type Format string

// The formats.
const (
	SVG Format = "svg"
	PNG Format = "png"
	GIF Format = "gif"
)

// A Subject is a run to be drawn. Its replay is not moved.
type Subject struct {
	*replay.Replay
	Title    string
	Progress func(done, total int) // not nil
}

// Write writes the end of a run or, as a GIF, an animation of it. A run with no
// maze is drawn as its calls. The notes say what could not be shown.
func Write(ctx context.Context, w io.Writer, format Format, subject Subject) (notes []string, err error) {
	var d *Drawing
	switch {
	case format == GIF && subject.HasMaze():
		return mazeGIF(ctx, w, subject)
	case format == GIF:
		return callsGIF(ctx, w, subject)
	case subject.HasMaze():
		d, err = finishedMaze(ctx, format, subject)
	default:
		d = plainChart(subject, Slide).Drawing
	}
	if err != nil {
		return nil, err
	}
	if format == SVG {
		return d.notes, d.SVG(w)
	}
	return d.notes, d.PNG(w)
}
