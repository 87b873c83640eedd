package picture

import (
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"

	"github.com/mazelab/mazelab/engine/replay"

	"github.com/mazelab/mazelab/engine"
)

const (
	maxFrames = 500
	maxPixels = 200_000_000 // of all frames together, which are held in memory
)

// Times, in hundredths of a second.
const (
	idealLength  = 1600
	fastestFrame = 5
	slowestFrame = 30
	firstHold    = 80
	goalHold     = 70
	lastHold     = 300
)

// GIF writes an animation of the run. Its notes say what was thinned.
func GIF(ctx context.Context, w io.Writer, subject Subject) (notes []string, err error) {
	f := newFilm(subject)
	f.shoot("Ready at the start", firstHold)
	if err := f.run.Play(ctx, subject.Progress, f.pass); err != nil {
		return nil, err
	}
	f.shootEnding()
	notes = f.scaleNotes()
	if f.stride > 1 {
		notes = append(notes, fmt.Sprintf("the run would take %d frames, so the GIF shows one in every %d", f.beats, f.stride))
	}
	return notes, gif.EncodeAll(w, &f.reel.GIF)
}

// A film is an animation in the making.
type film struct {
	*sheet
	run   *replay.Playthrough
	set   *mosaic // what lasts from frame to frame
	frame raster
	reel  *reel

	beat          beatFinder
	beats, passed int
	stride, delay int
	deepest       int
	charted       int  // how many of the chart's columns are drawn
	solved        bool // whether the goal has had its frame
}

func newFilm(subject Subject) *film {
	s := newSheet(subject, format{maxCell: 40, maxMaze: 640, minWidth: 520, moving: true})
	f := &film{sheet: s, run: s.Playthrough(), reel: newReel(s.bounds), deepest: 1}
	f.set, f.frame = newMosaic(s, f.run), newRaster(s.bounds, Floor, s.fonts)
	f.measure()
	frames := min(maxFrames, maxPixels/(s.bounds.Dx()*s.bounds.Dy()))
	f.stride = max(1, (f.beats+frames-1)/frames)
	f.delay = max(fastestFrame, min(slowestFrame, idealLength*f.stride/max(1, f.beats)))
	aside := ""
	if f.stride > 1 {
		aside = fmt.Sprint("1 frame in ", f.stride)
	}
	f.drawHeading(f.set, aside)
	f.drawRulers(f.set)
	f.drawLegend(f.set)
	f.set.fill(image.Rect(s.chart.Min.X, s.chart.Max.Y, s.chart.Max.X, s.chart.Max.Y+2), Seen)
	return f
}

// measure counts the beats, and finds the greatest depth at any of them.
func (f *film) measure() {
	f.beat = beatFinder{run: f.Replay, idle: f.Moves() == 0 && f.WidestMark() == ' ' && !f.Builds()}
	beat := f.beat
	for i, e := range f.Record.Events() {
		if beat.is(i, &e) {
			f.beats++
			f.deepest = max(f.deepest, len(beat.stack))
		}
	}
}

// A beatFinder picks the events that deserve a frame: moves, stretches of wall,
// work on another cell than the last, and the returns of calls that did something.
type beatFinder struct {
	run   *replay.Replay
	idle  bool // the run leaves the maze alone, so its calls are all that there is to see
	stack []engine.Cell
	at    engine.Cell
	work  int // the index of the last change to the maze
}

// is must be given every event, in order.
func (b *beatFinder) is(i int, e *engine.Event) bool {
	switch e.Kind {
	case engine.Call:
		b.stack = append(b.stack, e.Cell)
		return b.idle
	case engine.Build, engine.Carve:
		b.work = i
		return b.run.IsStep(replay.After(i))
	case engine.Return:
		b.stack = b.stack[:len(b.stack)-1]
		if len(b.stack) > 0 && b.work > e.Match {
			b.at = b.stack[len(b.stack)-1]
		}
		return b.idle || b.work > e.Match
	case engine.Move, engine.Mark:
		elsewhere := e.Cell != b.at
		b.at, b.work = e.Cell, i
		return elsewhere || e.Kind == engine.Move
	}
	return false
}

func (f *film) pass(e *engine.Event) {
	for _, c := range f.run.Changed() {
		f.set.lay(c)
	}
	if !f.beat.is(f.run.Now().Passed-1, e) {
		return
	}
	f.passed++
	f.drawChart(e)
	switch {
	case f.run.Arrived() && !f.solved:
		f.solved = true
		f.shoot(f.run.Headline()+": "+string(f.Record.Outcome), goalHold)
	case f.passed%f.stride == 0:
		f.shoot(f.run.Headline(), f.delay)
	}
}

// drawChart extends the chart of depth over time up to the present beat.
func (f *film) drawChart(e *engine.Event) {
	ink := Open
	if e.Kind == engine.Return {
		ink = Trail
		if f.solved && f.run.Call(e.Match).Homing {
			ink = Path
		}
	}
	end := f.chart.Dx() * f.passed / f.beats
	depth, _ := f.run.Running()
	height := f.chart.Dy() * depth / f.deepest
	f.set.fill(image.Rect(f.charted, -height, end, 0).Add(image.Pt(f.chart.Min.X, f.chart.Max.Y)), ink)
	f.charted = end
}

func (f *film) shoot(caption string, delay int) {
	f.beginFrame()
	if depth, c := f.run.Running(); depth > 0 && c != f.run.Scene().Position() {
		f.drawFigure(f.frame, c, CallFrame())
	}
	f.drawFigure(f.frame, f.run.Scene().Position(), WalkerOf(f.Record.Setup.Rules, f.run.Scene().Heading()))
	f.frame.write(f.caption, f.em, Text, f.fonts.clip(caption, f.em, f.textWidth()))
	f.reel.add(f.frame.RGBA, delay)
}

func (f *film) shootEnding() {
	f.beginFrame()
	f.drawEnding(f.frame)
	f.reel.add(f.frame.RGBA, lastHold)
}

func (f *film) beginFrame() {
	copy(f.frame.Pix, f.set.Pix)
	depth, _ := f.run.Running()
	f.frame.write(f.chart.Min.Sub(image.Pt(0, f.em/4)), f.small(), Wall, fmt.Sprint("stack depth ", depth))
	f.drawLandmarks(f.frame, f.run)
}
