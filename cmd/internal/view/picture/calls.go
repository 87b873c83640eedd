package picture

import (
	"context"
	"fmt"
	"image"
	"image/gif"
	"image/png"
	"io"
	"slices"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file draws a run that has no maze, as its calls, each indented under the one that made it.

// A callChart is the layout of such a picture. From the top it has a title, the calls, what was printed and a caption.
type callChart struct {
	*layout
	rows    []callRow
	indent  int
	printed int // how many lines of printed text there is room for
	notes   []string
}

// A callRow is a call, and where it is drawn.
type callRow struct {
	replay.Row
	call   replay.Call
	at     image.Point // the left end of its baseline
	branch int         // the y at which the line from its caller begins
}

const maxPrintedLines = 8

// newCallChart lays out at most so many calls, leaving out the deepest first.
func newCallChart(subject Subject, width, mostRows int) (*callChart, error) {
	tree, err := subject.Tree(replay.TreeOptions{Unfold: true, Rows: mostRows, Depth: depthWithin(subject, mostRows)})
	if err != nil {
		return nil, err
	}
	em := width / 40
	c := &callChart{layout: &layout{Subject: subject, fonts: newFonts(), em: em, margin: em}}
	c.bounds.Max.X = width
	c.indent = max(1, min(3*em/2, width/3/max(1, tree.Levels)))
	y := 2 * em
	var baselines []int // of the latest row of each level
	for row := range tree.Rows() {
		y += c.leading()
		baselines = append(baselines[:row.Level], y)
		at := image.Pt(c.margin+row.Level*c.indent, y)
		c.rows = append(c.rows, callRow{row, c.Call(row.Event), at, baselines[max(0, row.Level-1)] + em/3})
	}
	if len(c.rows) < tree.Calls {
		c.notes = []string{fmt.Sprintf("the run makes %d calls, so the picture shows only %d of the outermost",
			tree.Calls, len(c.rows))}
	}
	if lines, _ := c.LastPrinted(maxPrintedLines, c.End()); len(lines) > 0 {
		c.printed = len(lines)
		y += (c.printed+1)*c.leading() + em/2
	}
	ending, fault := c.captions()
	c.ending = append(c.fonts.wrap(ending, em, c.textWidth()), c.fonts.wrap(fault, em, c.textWidth())...)
	c.caption = image.Pt(c.margin, y+2*em)
	c.bounds.Max.Y = c.caption.Y + len(c.ending)*c.leading()
	return c, nil
}

// depthWithin returns the greatest depth down to which a run has at most so many calls, or else 1.
func depthWithin(subject Subject, most int) int {
	calls, cursor := make([]int, subject.Deepest()+1), subject.Record.Cursor()
	for i := range subject.Record.Events(engine.Call) {
		cursor.Seek(i + 1)
		calls[len(cursor.Stack())]++
	}
	total := 0
	for depth, count := range calls {
		total += count
		if total > most {
			return max(1, depth-1)
		}
	}
	return len(calls)
}

// draw draws the run as it stands at a moment, above a caption.
func (c *callChart) draw(on surface, now replay.Moment, caption []string) {
	total, _ := c.Record.Calls()
	c.drawHeading(on, fmt.Sprintf("calls %d · %s", total, c.Ending().Figures))
	for _, row := range c.rows {
		c.drawRow(on, row, now)
	}
	if c.printed > 0 {
		c.drawPrinted(on, now)
	}
	for i, line := range caption {
		on.drawText(c.caption.Add(image.Pt(0, i*c.leading())), c.em, Text, c.fonts.clip(line, c.em, c.textWidth()))
	}
}

func (c *callChart) drawRow(on surface, row callRow, now replay.Moment) {
	at := row.at
	if row.Level > 0 {
		x, y := at.X-c.indent+c.em/4, at.Y-c.em/3
		on.fill(image.Rect(x, row.branch, x+1, y+1), Trail)
		on.fill(image.Rect(x, y, max(x, at.X-c.em/4), y+1), Trail)
	}
	var spans []span
	room := c.margin + c.textWidth() - at.X
	add := func(wanted bool, colour Colour, text string) {
		if wanted && room > 2*c.em {
			text = c.fonts.clip(c.WithoutFolder(text), c.em, room)
			spans, room = append(spans, span{colour, text}), room-c.fonts.width(text, c.em)-c.em/2
		}
	}
	begun, returned := row.Event < now.Passed, row.call.Result != "" && row.call.Match < now.Passed
	printed := c.PrintedBy(row.Event, now)
	add(!begun, PaleWall, row.call.Name)
	add(begun && !returned, Open, row.call.Name)
	add(returned, Text, row.call.Name+" → "+row.call.Result)
	add(returned && row.How != "", Dim, row.How)
	add(printed != "", Start, "printed "+printed)
	add(begun && row.Inside > 0, Dim, fmt.Sprintf("+%d inside", row.Inside))
	add(returned && row.Remark() != "", Dim, "["+row.Remark()+"]")
	on.drawSpans(at, c.em, spans)
}

func (c *callChart) drawPrinted(on surface, now replay.Moment) {
	lines, title := c.LastPrinted(c.printed, now)
	at := c.caption.Sub(image.Pt(0, 2*c.em+c.printed*c.leading()))
	on.drawText(at, c.small(), Dim, title)
	for _, line := range lines {
		at.Y += c.leading()
		on.drawText(at, c.em, Start, c.fonts.clip(c.WithoutFolder(line), c.em, c.textWidth()))
	}
}

// The most calls in a still picture, and in one that moves.
const stillRows, movingRows = 200, 32

func callsSVG(w io.Writer, subject Subject) (notes []string, err error) {
	c, err := newCallChart(subject, 720, stillRows)
	if err != nil {
		return nil, err
	}
	s := newPage(c.layout)
	c.draw(s, c.End(), c.ending)
	return c.notes, s.end(w)
}

func callsPNG(w io.Writer, subject Subject) (notes []string, err error) {
	c, err := newCallChart(subject, 1080, stillRows)
	if err != nil {
		return nil, err
	}
	picture := newRaster(c.bounds, Floor, c.fonts)
	c.draw(picture, c.End(), c.ending)
	return c.notes, png.Encode(w, picture.RGBA)
}

// callsGIF has a frame for the beginning and the end of each call that it shows.
func callsGIF(ctx context.Context, w io.Writer, subject Subject) (notes []string, err error) {
	const delay = 60
	c, err := newCallChart(subject, 640, movingRows)
	if err != nil {
		return nil, err
	}
	var events []int
	for _, row := range c.rows {
		events = append(events, row.Event)
		if row.call.Result != "" {
			events = append(events, row.call.Match)
		}
	}
	slices.Sort(events)
	encoder, run := newGIFEncoder(c.bounds), c.Fresh()
	addFrame := func(now replay.Moment, delay int, caption ...string) {
		frame := newRaster(c.bounds, Floor, c.fonts)
		c.draw(frame, now, caption)
		encoder.add(frame.RGBA, delay)
	}
	addFrame(replay.Moment{}, firstHold, "Ready at the start")
	for _, event := range events {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		run.Seek(replay.After(event))
		addFrame(run.Now(), delay, c.WithoutFolder(run.Headline()))
	}
	addFrame(c.End(), lastHold, c.ending...)
	return c.notes, gif.EncodeAll(w, &encoder.GIF)
}
