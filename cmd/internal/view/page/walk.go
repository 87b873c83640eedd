package page

import (
	"context"
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// How many of a walk's steps, and of its stops at breakpoints, a browser holds with ease.
const (
	maxKeyframes = 50_000
	maxBreaks    = 10_000
)

// A recorder makes a walk from a playthrough. Of too many steps it keeps evenly
// spaced ones.
type recorder struct {
	*walk
	doc    *Document
	run    *replay.Playthrough
	live   bool
	wanted []replay.Moment // those still to come that must be keyframes, whether or not they are steps
	stride int             // one step in this many is a keyframe
	next   int             // the next such step

	calls callLog
	looks []int         // of the cells, at the last keyframe
	dirty []engine.Cell // those that may have changed since
}

// addWalk adds that of a subject's Replay, under a name.
func (d *Document) addWalk(ctx context.Context, subject Subject, name string, landmarks []replay.Landmark) error {
	run := subject.Replay.Playthrough()
	run.Name = name
	r := &recorder{walk: newWalk(run.Replay, subject.Live), doc: d, run: run, live: subject.Live}
	r.calls = newCallLog(run.Record)
	var breaks []replay.Moment
	if subject.Live {
		breaks = subject.Replay.BreakMoments(maxBreaks)
		r.wanted = append(slices.Clone(breaks), subject.Replay.Now())
	}
	for _, landmark := range landmarks {
		r.wanted = append(r.wanted, landmark.Moment)
	}
	if err := r.record(ctx, subject.Progress); err != nil {
		return err
	}
	for _, m := range breaks {
		if i := r.keyframeAt(m); i < len(r.Keyframes)-1 { // it stops at the end anyway
			r.Keyframes[i].Break = true
		}
	}
	d.Notes = append(d.Notes, r.notes(r.listCalls())...)
	if subject.Drawn {
		// Only options can be wrong.
		r.Diagram, _ = picture.NewDiagram(run.Replay, replay.TreeOptions{}, picture.Scrolling)
	}
	d.Walks = append(d.Walks, r.walk)
	d.addKeys(picture.Legend(run.Replay, true)...)
	for _, landmark := range landmarks {
		p := pin{Kind: landmark.Kind, Keyframe: r.keyframeAt(landmark.Moment), Cell: -1}
		if p.Kind == replay.AtFault {
			p.Line = run.Fault.Line
			p.Cell = indexOf(run.Replay, run.Fault.Cell)
		}
		if p.Cell != -1 {
			d.addKeys(picture.FigureKey("fault", picture.Cross()))
		}
		r.Pins = append(r.Pins, p)
	}
	return nil
}

// newWalk returns a walk with all that holds at every keyframe.
func newWalk(r *replay.Replay, live bool) *walk {
	ending := r.Ending()
	w := &walk{
		Name: r.Name, Ending: r.WithoutFolder(ending.Caption), Failed: ending.Stopped || r.Fault != nil,
		Source: highlighted(replay.SourceOf(r.Record.Strategy)),
		Moves:  r.Moves(), Deepest: r.Deepest(), Frames: r.MostFrames(), Unreached: r.Unreached(),
		Broken: -1, Pins: []pin{}, Changes: []int{}, Output: []string{},
	}
	// A live page also shows the heading of a walker that turns, or is moved by a bare list of commands.
	isSteered := r.Turns() || r.Deepest() == 0 && !r.Record.Setup.NoStart
	for i := range w.Walkers {
		w.Walkers[i] = picture.WalkerFigure(90*i, r.Record.Setup.MayExit || live && isSteered)
	}
	if r.Record.Stop != nil {
		w.Broken = indexOf(r, r.Record.Stop.Cell)
	}
	if r.Fault != nil {
		w.Fault = new(*r.Fault)
		w.Fault.Message = r.WithoutFolder(r.Fault.Message)
		w.Fault.Hint = r.WithoutFolder(r.Fault.Hint)
	}
	return w
}

// indexOf returns the number of a cell, which may be nil.
func indexOf(r *replay.Replay, c *engine.Cell) int {
	if c == nil {
		return -1
	}
	return replay.GridOf(r.Record.Maze()).Index(*c)
}

// record plays the run, and makes its keyframes.
func (r *recorder) record(ctx context.Context, progress func(done, total int)) error {
	slices.SortFunc(r.wanted, replay.Moment.Compare)
	r.stride = (r.run.Steps() + maxKeyframes - 1) / maxKeyframes
	r.Keyframes = make([]keyframe, 0, r.run.Steps()/r.stride+len(r.wanted)+2)
	for c := range r.run.Cells() {
		r.Cells = append(r.Cells, r.doc.lookID(picture.LookAt(r.run, c)))
	}
	r.looks = slices.Clone(r.Cells)
	r.addKeyframe()
	r.addWanted()
	if err := r.run.Play(ctx, progress, r.onEvent); err != nil {
		return err
	}
	r.addKeyframe()
	return nil
}

func (r *recorder) onEvent(e *engine.Event) {
	r.dirty = append(r.dirty, r.run.Changed()...)
	if e.Kind == engine.Print {
		r.Output = append(r.Output, r.run.WithoutFolder(e.Text))
	}
	if r.run.Now() == r.run.AtStep(r.next) {
		r.addKeyframe()
	}
	r.addWanted()
}

// addWanted makes a keyframe of each wanted moment that comes before the next event.
func (r *recorder) addWanted() {
	for ; len(r.wanted) > 0 && r.wanted[0].Passed <= r.run.Now().Passed; r.wanted = r.wanted[1:] {
		if r.wanted[0].Compare(r.moments[len(r.moments)-1]) > 0 {
			r.run.Seek(r.wanted[0])
			r.addKeyframe()
		}
	}
}

func (r *recorder) addKeyframe() {
	run := r.run
	for _, c := range r.dirty {
		cell, id := run.Index(c), r.doc.lookID(picture.LookAt(run, c))
		if r.looks[cell] != id {
			r.looks[cell] = id
			r.Changes = append(r.Changes, cell, id)
		}
	}
	step, moves := run.Count()
	scene := run.Scene()
	k := keyframe{
		Step: step, Line: run.Line(run.Depth()), Gone: run.Depth() - run.Frames(), Yielding: run.Yielding(),
		Cell: -1, Moves: moves, Changes: len(r.Changes), Output: len(r.Output),
	}
	if run.HasWalker() {
		k.Cell = run.Index(scene.Position())
		k.Heading = scene.Heading() / 90 & 3
	}
	if r.live {
		k.Moment = MomentBetweenSteps(run.Replay)
	} else {
		story := run.Story()
		k.Label = r.labelID(label{story.Label, story.Tone})
		k.Text = run.WithoutFolder(story.Text)
	}
	r.calls.follow(run.Replay, &k)
	r.Keyframes = append(r.Keyframes, k)
	r.dirty = r.dirty[:0]
	r.moments = append(r.moments, run.Now())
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
		const note = "%s takes %d steps, so the page shows one in every %d, and only the %s at those"
		notes = append(notes, fmt.Sprintf(note, r.Name, r.run.Steps(), r.stride, calls))
	}
	if len(r.run.Record.Output) > engine.MaxOutput {
		const note = "%s prints more than %d MiB, so the page shows only the start of it"
		notes = append(notes, fmt.Sprintf(note, r.Name, engine.MaxOutput>>20))
	}
	return append(notes, picture.LabelNotes(r.run.Replay)...)
}
