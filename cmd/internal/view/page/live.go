package page

import (
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file holds what a Live [Subject] needs.

// Has reports whether a moment is one of a walk's keyframes.
func (d *Document) Has(walk int, m replay.Moment) bool {
	_, found := slices.BinarySearchFunc(d.Walks[walk].moments, m, replay.Moment.Compare)
	return found
}

// MomentBetweenSteps returns the present moment of a replay, or nil if that is a step.
func MomentBetweenSteps(r *replay.Replay) *replay.Moment {
	if r.IsStep(r.Now()) {
		return nil
	}
	return new(r.Now())
}

// A Sketch is what Lua at a prompt has done to a maze. It is drawn over the start of a run.
type Sketch struct {
	Cell    int     `json:"cell"` // the walker's, as a keyframe has that
	Heading int     `json:"heading"`
	Patches []patch `json:"patches"`
}

// A patch is a cell that looks otherwise than at the start.
type patch struct {
	Cell int  `json:"cell"`
	Look look `json:"look"`
}

// NewSketch returns how a walk differs from the start of a run on the same maze, or nil if it does not.
func NewSketch(w *engine.Walk, start engine.Scene) *Sketch {
	grid, ruled := replay.GridOf(w.Maze()), w.Rules().WantsAnswer
	s := &Sketch{grid.Index(w.Position()), w.Heading() / 90 & 3, []patch{}}
	for c := range grid.Cells() {
		if l := picture.LookIn(w, ruled, c); l != picture.LookIn(start, ruled, c) {
			s.Patches = append(s.Patches, patch{grid.Index(c), drawnLook(l)})
		}
	}
	if len(s.Patches) == 0 && w.Position() == start.Position() && w.Heading() == start.Heading() {
		return nil
	}
	return s
}

// explains reports whether results are worth the second run that explains them. Of a search that only
// answers yes or no, that can only point out a memo, for which a live page does not wait in a long run.
func (r *recorder) explains(values *replay.Derivations) bool {
	const long = 500 // steps
	return !r.live || values.Any() || r.run.Steps() <= long
}
