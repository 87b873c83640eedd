package picture

import (
	"context"
	"fmt"
	"image/png"
	"io"

	"github.com/mazelab/mazelab/engine/replay"

	"github.com/mazelab/mazelab/engine"
)

// PNG writes the finished walk. Its notes say what could not be shown.
func PNG(ctx context.Context, w io.Writer, subject Subject) (notes []string, err error) {
	run, err := subject.finish(ctx)
	if err != nil {
		return nil, err
	}
	s := newSheet(subject, format{maxCell: 72, maxMaze: 2000, minWidth: 900})
	picture := newMosaic(s, run)
	s.drawStill(picture, run)
	return s.scaleNotes(), png.Encode(w, picture.RGBA)
}

// finish returns a playthrough that has come to the end.
func (s Subject) finish(ctx context.Context) (*replay.Playthrough, error) {
	run := s.Playthrough()
	return run, run.Play(ctx, s.Progress, func(*engine.Event) {})
}

func (s *sheet) scaleNotes() []string {
	if !s.tinted {
		return nil
	}
	return []string{fmt.Sprintf("the maze is large, so each cell is %dx%[1]d pixels of one colour, without arrows or marks", s.cell)}
}
