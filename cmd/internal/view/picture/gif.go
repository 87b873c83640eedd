package picture

import (
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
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

// An animation is the GIF of a run on a maze, in the making.
type animation struct {
	*mazeLayout
	background raster // what lasts from frame to frame
	frame      raster
	encoder    *gifEncoder

	isFrame        []bool // for each event, whether it deserves a frame
	frames, passed int    // how many do, before any are left out, and how many of those have happened
	deepest        int    // the greatest depth at any of them
	stride, delay  int
	solved         bool // whether the goal has had its frame
}

func mazeGIF(ctx context.Context, w io.Writer, subject Subject) (notes []string, err error) {
	l := newMazeLayout(GIF, subject)
	a := &animation{mazeLayout: l, encoder: newGIFEncoder(l.bounds)}
	a.background = newRaster(l.bounds, Floor, l.fonts)
	a.frame = newRaster(l.bounds, Floor, l.fonts)
	a.pickFrames()
	most := min(maxFrames, maxPixels/(l.bounds.Dx()*l.bounds.Dy()))
	a.stride = max(1, (a.frames+most-1)/most)
	a.delay = max(fastestFrame, min(slowestFrame, idealLength*a.stride/max(1, a.frames)))
	aside := ""
	if a.stride > 1 {
		const note = "the run would take %d frames, so the GIF shows one in every %d"
		a.notes = append(a.notes, fmt.Sprintf(note, a.frames, a.stride))
		aside = fmt.Sprint("1 frame in ", a.stride)
	}
	a.drawBackground(aside)
	a.addFrame("Ready at the start", firstHold)
	if err := a.Play(ctx, subject.Progress, a.onEvent); err != nil {
		return nil, err
	}
	a.beginFrame()
	a.drawEnding(a.frame)
	a.encoder.add(a.frame.RGBA, lastHold)
	return a.notes, gif.EncodeAll(w, &a.encoder.GIF)
}

// pickFrames finds the events that deserve a frame: moves, labels, stretches of wall,
// work on another cell than the last, and the returns of calls that did something.
func (a *animation) pickFrames() {
	// If the run leaves the maze alone, its calls are all that there is to see.
	idle := a.Moves() == 0 && a.WidestMark() == ' ' && a.LabelWidth() == 0 && !a.Builds()
	a.isFrame = make([]bool, a.Record.Len())
	cursor := a.Record.Cursor()
	var at engine.Cell
	lastChange := 0 // the index of the last change to the maze
	for i, e := range a.Record.Events() {
		cursor.Seek(i + 1)
		stack := cursor.Stack()
		switch e.Kind {
		case engine.Call, engine.Suspend, engine.Resume:
			a.isFrame[i] = idle
		case engine.Return:
			a.isFrame[i] = idle || lastChange > e.Match
			if len(stack) > 0 && lastChange > e.Match {
				at = a.Record.Event(stack[len(stack)-1]).Cell
			}
		case engine.Build, engine.Carve:
			a.isFrame[i], lastChange = a.IsStep(replay.After(i)), i
		case engine.Move, engine.Mark, engine.Label:
			a.isFrame[i] = e.Cell != at || e.Kind != engine.Mark
			at, lastChange = e.Cell, i
		}
		if a.isFrame[i] {
			a.frames++
			a.deepest = max(a.deepest, len(stack))
		}
	}
}

func (a *animation) drawBackground(aside string) {
	a.background.drawMaze(a.mazeLayout)
	a.drawHeading(a.background, aside)
	a.drawRulers(a.background)
	a.drawLegend(a.background)
	a.background.fill(image.Rect(a.chart.Min.X, a.chart.Max.Y, a.chart.Max.X, a.chart.Max.Y+2), Seen)
}

func (a *animation) onEvent(e *engine.Event) {
	for _, c := range a.Changed() {
		a.background.drawCell(a.mazeLayout, c)
	}
	if !a.isFrame[a.Now().Passed-1] {
		return
	}
	a.passed++
	a.drawChart(e)
	switch {
	case a.Arrived() && !a.solved:
		a.solved = true
		a.addFrame(a.Headline()+": "+string(a.Record.Outcome), goalHold)
	case a.passed%a.stride == 0:
		a.addFrame(a.Headline(), a.delay)
	}
}

// drawChart extends the chart of depth over time up to the present frame.
func (a *animation) drawChart(e *engine.Event) {
	colour := Open
	if e.Kind == engine.Return {
		colour = Trail
		if a.solved && a.Call(e.Match).FromGoal {
			colour = Path
		}
	}
	x := func(frame int) int { return a.chart.Min.X + a.chart.Dx()*frame/a.frames }
	column := func(depth, thinnest int) image.Rectangle {
		height := max(thinnest, a.chart.Dy()*depth/max(1, a.deepest))
		return image.Rect(x(a.passed-1), a.chart.Max.Y-height, x(a.passed), a.chart.Max.Y)
	}
	depth, _ := a.Running()
	a.background.fill(column(depth, 0), colour)
	if a.HasTailCalls() && depth > 0 { // the stack is a band at the bottom
		a.background.fill(column(a.Frames(), 2), Text)
	}
}

func (a *animation) addFrame(caption string, delay int) {
	a.beginFrame()
	scene := a.Scene()
	if depth, c := a.Running(); depth > 0 && (c != scene.Position() || !a.HasWalker()) {
		a.drawFigure(a.frame, c, CallFrame())
	}
	if a.HasWalker() {
		a.drawFigure(a.frame, scene.Position(), WalkerFigure(scene.Heading(), a.Record.Setup.MayExit))
	}
	a.drawLines(a.frame, a.caption, a.em, Text, caption)
	a.encoder.add(a.frame.RGBA, delay)
}

func (a *animation) beginFrame() {
	copy(a.frame.Pix, a.background.Pix)
	depth, _ := a.Running()
	title := fmt.Sprint("stack depth ", depth)
	if a.HasTailCalls() {
		title = fmt.Sprintf("depth %d · stack %d", depth, min(depth, a.Frames()))
	}
	a.drawLines(a.frame, a.chart.Min.Y-a.em/4, a.small(), Wall, title)
	a.drawMarkers(a.frame)
}
