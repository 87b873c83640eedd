package page

import (
	"context"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// maxStops is how many of a walk's steps a browser holds with ease.
const maxStops = 50_000

// A recorder makes a walk from a playthrough. Of too many steps it keeps evenly
// spaced ones.
type recorder struct {
	*walk
	doc       *Document
	run       *replay.Playthrough
	landmarks []replay.Landmark
	breaks    []replay.Moment // those still to come
	stride    int             // one step in this many is a stop
	next      int             // the next such step

	calls callLog
	looks []int         // of the cells, at the last stop
	dirty []engine.Cell // those that may have changed since
}

func (d *Document) addWalk(ctx context.Context, r *replay.Replay, landmarks []replay.Landmark, breaks []replay.Moment, progress func(done, total int)) error {
	rec := &recorder{walk: newWalk(r), doc: d, run: r.Playthrough(), landmarks: landmarks, breaks: breaks, stride: (r.Steps() + maxStops - 1) / maxStops}
	for c := range rec.run.Cells() {
		rec.Cells = append(rec.Cells, d.lookID(picture.LookAt(rec.run, c)))
	}
	rec.looks, rec.Stops = slices.Clone(rec.Cells), make([]stop, 0, r.Steps()/rec.stride+len(landmarks)+2)
	rec.addStop()
	rec.addBreaks()
	if err := rec.run.Play(ctx, progress, rec.pass); err != nil {
		return err
	}
	rec.addStop()
	for _, landmark := range landmarks {
		rec.Pins = append(rec.Pins, pin{landmark.Kind, rec.stopAt(landmark.Moment)})
	}
	d.Notes = append(d.Notes, rec.notes(rec.listCalls())...)
	d.Walks = append(d.Walks, rec.walk)
	d.addKeys(picture.Legend(r, true)...)
	if rec.Fault != nil && rec.Fault.Cell != -1 {
		d.addKeys(picture.Key{Label: "fault", Shapes: picture.Cross()})
	}
	return nil
}

// newWalk returns a walk with all that holds at every stop.
func newWalk(r *replay.Replay) *walk {
	ending := r.Ending()
	w := &walk{
		Name: r.Name, Ending: r.WithoutFolder(ending.Caption), Failed: ending.Stopped || r.Fault != nil,
		Source: sourceOf(r), Moves: r.Moves(), Deepest: r.Deepest(), Unreached: r.Unreached(),
		Broken: -1, Pins: []pin{}, Changes: []int{}, Output: []string{},
	}
	for i := range w.Walkers {
		w.Walkers[i] = picture.WalkerOf(r.Record.Setup.Rules, 90*i)
	}
	index := func(c *engine.Cell) int {
		if c == nil {
			return -1
		}
		return replay.GridOf(r.Record.Maze()).Index(*c)
	}
	if stop := r.Record.Stop; stop != nil {
		w.Broken = index(stop.Cell)
	}
	if f := r.Fault; f != nil {
		w.Fault = &fault{string(f.Code), f.Line, r.WithoutFolder(f.Message), r.WithoutFolder(f.Hint), index(f.Cell)}
	}
	return w
}

func (r *recorder) pass(e *engine.Event) {
	r.dirty = append(r.dirty, r.run.Changed()...)
	if e.Kind == engine.Print {
		r.Output = append(r.Output, r.run.WithoutFolder(e.Text))
	}
	now := r.run.Now()
	if now == r.run.AtStep(r.next) || slices.ContainsFunc(r.landmarks, func(l replay.Landmark) bool { return l.Moment == now }) {
		r.addStop()
	}
	r.addBreaks()
}

// addBreaks makes a stop of each break that comes before the next event.
func (r *recorder) addBreaks() {
	for ; len(r.breaks) > 0 && r.breaks[0].Passed == r.run.Now().Passed; r.breaks = r.breaks[1:] {
		if r.moments[len(r.moments)-1] != r.breaks[0] {
			r.run.Seek(r.breaks[0])
			r.addStop()
		}
		r.Stops[len(r.Stops)-1].Break = true
	}
}

func (r *recorder) addStop() {
	run := r.run
	for _, c := range r.dirty {
		if cell, id := run.Index(c), r.doc.lookID(picture.LookAt(run, c)); r.looks[cell] != id {
			r.looks[cell], r.Changes = id, append(r.Changes, cell, id)
		}
	}
	step, moves := run.Count()
	story, scene := run.Story(), run.Scene()
	r.Stops = append(r.Stops, stop{
		Step: step, Label: r.labelID(label{story.Label, story.Tone}), Text: run.WithoutFolder(story.Text),
		Line: run.Line(run.Depth()), Call: r.calls.follow(run.Replay),
		Cell: run.Index(scene.Position()), Heading: scene.Heading() / 90 & 3,
		Moves: moves, Changes: len(r.Changes), Output: len(r.Output),
	})
	r.dirty, r.moments = r.dirty[:0], append(r.moments, run.Now())
	r.next = min((step/r.stride+1)*r.stride, run.Steps())
}

// labelID returns a label's index in Labels.
func (r *recorder) labelID(l label) int {
	if !slices.Contains(r.Labels, l) {
		r.Labels = append(r.Labels, l)
	}
	return slices.Index(r.Labels, l)
}

// notes says what was left out.
func (r *recorder) notes(wholeStacks bool) (notes []string) {
	if r.stride > 1 {
		calls := "calls that are open"
		if !wholeStacks {
			calls = fmt.Sprint(newestCalls, " newest calls")
		}
		notes = append(notes, fmt.Sprintf("%s takes %d steps, so the page shows one in every %d, and only the %s at those",
			r.Name, r.run.Steps(), r.stride, calls))
	}
	if len(r.run.Record.Output) > engine.MaxOutput {
		notes = append(notes, fmt.Sprintf("%s prints more than %d MiB, so the page shows only the start of it", r.Name, engine.MaxOutput>>20))
	}
	return notes
}
