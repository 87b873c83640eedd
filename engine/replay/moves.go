package replay

import (
	"context"
	"errors"
	"fmt"
	"sort"

	"github.com/mazelab/mazelab/engine"
)

// Step goes n steps on, or back if n is negative, and stops at either end.
func (r *Replay) Step(n int) {
	last, exactly := r.lastStep()
	if n < 0 && !exactly {
		n++
	}
	r.Seek(r.AtStep(last + max(-last, min(n, r.Steps()-last))))
}

// Next steps over a call. At a call it goes to that call's return. Elsewhere
// it takes a step, and if that is a call, goes on to its return.
func (r *Replay) Next() {
	if !r.At(engine.Call) {
		r.Step(1)
	}
	if r.At(engine.Call) {
		r.Finish()
	}
}

// Finish goes to the return of the selected call or, if it is returning
// already, of its caller. If that never comes, it goes to the end.
func (r *Replay) Finish() {
	depth := r.selected
	if r.At(engine.Return) && depth == r.Depth() {
		depth--
	}
	call := engine.Main
	if depth > 0 {
		call = r.Began(depth)
	}
	r.Seek(After(r.Record.End(call)))
}

// Goto goes to a move, counted from 1. Move 0 is the start.
func (r *Replay) Goto(move int) error {
	if last := r.Moves(); move < 0 || move > last {
		return fmt.Errorf("there is no move %d: this run goes from move 0, the start, to move %d", move, last)
	}
	r.Seek(Moment{Passed: int(r.moves[move])})
	return nil
}

// SeekEvent goes to the event with this index, of whatever kind, and gives that
// moment a caption. The index -1 is the start, and the Record's length the end.
func (r *Replay) SeekEvent(index int, caption string) { r.seekWithCaption(After(index), caption) }

// SeekLine goes to the last time that a line is about to run, up to when so many events
// have passed, or else to the first. It stays where it is if the line never runs.
// The present caption goes with it.
func (r *Replay) SeekLine(ctx context.Context, line, passed int) {
	hits, _ := r.lineHits(ctx, line) // there are none, then
	if len(hits) > 0 {
		later := sort.Search(len(hits), func(i int) bool { return hits[i].Passed > passed })
		r.seekWithCaption(hits[max(0, later-1)], r.Caption())
	}
}

// Caption says why the replay stopped at the present moment, or is empty.
func (r *Replay) Caption() string {
	if r.now != r.captioned {
		return ""
	}
	return r.caption
}

func (r *Replay) seekWithCaption(m Moment, caption string) {
	r.Seek(m)
	r.caption, r.captioned = caption, r.now
}

// Up selects the caller of the selected call.
func (r *Replay) Up() error {
	if r.selected == 0 {
		return errors.New("this is the strategy itself: nothing called it")
	}
	r.selected--
	return nil
}

// Down selects the call that the selected one is waiting for.
func (r *Replay) Down() error {
	if r.selected == r.Depth() {
		return errors.New("this is the newest call: it is not waiting for another")
	}
	r.selected++
	return nil
}
