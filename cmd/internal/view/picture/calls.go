package picture

import (
	"context"
	"fmt"
	"image"
	"image/gif"
	"io"
	"slices"

	"github.com/mazelab/mazelab/engine/replay"
)

// This file draws a [Diagram]. That is also the picture of a run that has no maze.

// A callChart is the layout of such a picture. From the top it has a title, the calls, what was printed and a caption.
type callChart struct {
	*Drawing
	*Diagram
	run     *replay.Replay
	origin  image.Point // of the diagram
	printed int         // how many lines of printed text there is room for
	caption int         // the baseline of its first line
}

// Tree lays out a picture of a run's diagram.
func Tree(subject Subject, d *Diagram) *Drawing { return newCallChart(subject, d).Drawing }

func plainChart(subject Subject, room Room) *callChart {
	d, _ := NewDiagram(subject.Replay, replay.TreeOptions{}, room) // only options can be wrong
	return newCallChart(subject, d)
}

func newCallChart(subject Subject, d *Diagram) *callChart {
	const leastWidth, maxPrintedLines = 36, 8
	em, width := d.Em, max(leastWidth*d.Em, d.Width+2*d.Em)
	c := &callChart{Drawing: newDrawing(subject.Title, width, em, em), Diagram: d, run: subject.Replay}
	c.origin = image.Pt((width-d.Width)/2, 3*em)
	c.caption = c.origin.Y + d.Height + 2*em
	if lines, _ := c.run.LastPrinted(maxPrintedLines, c.run.End()); len(lines) > 0 {
		c.printed = len(lines)
		c.caption += (c.printed+1)*c.leading() + em/2
	}
	c.setEnding(subject)
	c.bounds.Max.Y = c.caption + (len(c.ending)+len(c.footnotes()))*c.leading()
	c.notes = d.Notes
	c.draw = func(on surface) { c.drawStep(on, c.run.Steps(), c.ending) }
	return c
}

// footnotes explain what the nodes do not say themselves.
func (c *callChart) footnotes() (notes []string) {
	if slices.ContainsFunc(c.Edges, func(e Branch) bool { return e.Tail }) {
		notes = append(notes, "a dashed line is a tail call")
	}
	if slices.ContainsFunc(c.Nodes, func(n Node) bool { return n.Border == Path }) {
		notes = append(notes, "the amber calls are the path that succeeded")
	}
	return append(notes, c.Notes...)
}

// drawStep draws the run as it stands at a step, above a caption.
func (c *callChart) drawStep(on surface, step int, caption []string) {
	c.drawHeading(on, fmt.Sprintf("calls %d · %s", c.Calls, c.run.Ending().Figures))
	for _, e := range c.Edges {
		from, to := c.origin.Add(image.Pt(e.X1, e.Y1)), c.origin.Add(image.Pt(e.X2, e.Y2))
		switch {
		case c.Nodes[e.To].Begins > step:
		case e.Tail:
			drawDashes(on, from, to, c.stroke(), Trail)
		default:
			on.drawLine(from, to, c.stroke(), Trail)
		}
	}
	for _, n := range c.Nodes {
		if n.Begins <= step {
			c.drawNode(on, n, step)
		}
	}
	if c.printed > 0 {
		lines, title := c.run.LastPrinted(c.printed, c.run.AtStep(step))
		for i, line := range lines {
			lines[i] = c.run.WithoutFolder(line)
		}
		y := c.caption - 2*c.em - c.printed*c.leading()
		c.drawLines(on, y, c.small(), Dim, title)
		c.drawLines(on, y+c.leading(), c.em, Start, lines...)
	}
	c.drawLines(on, c.caption, c.em, Text, caption...)
	c.drawLines(on, c.caption+len(c.ending)*c.leading(), c.small(), Dim, c.footnotes()...)
}

func (c *callChart) stroke() int { return max(2, c.em/10) }

func (c *callChart) drawNode(on surface, n Node, step int) {
	if step < c.run.Steps() && (n.Returns == 0 || step < n.Returns) {
		n.Fill, n.Border = Floor, Open
	}
	box, border := n.box().Add(c.origin), c.stroke()
	if n.Border != Trail {
		border *= 2
	}
	on.drawBox(box, c.em/3, n.Border)
	on.drawBox(box.Inset(border), c.em/3-border, n.Fill)
	for _, line := range n.Lines {
		size := c.em
		for c.fonts.width(line.Text, size) > n.Width-2*border { // as a row of Ws is
			size--
		}
		if line.Step <= step {
			on.drawText(box.Min.Add(image.Pt(n.Width/2, line.Y)), atMiddle, size, line.Colour, line.Text)
		}
	}
}

// callsGIF has a frame for the beginning and the end of each call that it shows.
func callsGIF(ctx context.Context, w io.Writer, subject Subject) (notes []string, err error) {
	const delay = 60
	c := plainChart(subject, animated)
	var steps []int
	for _, n := range c.Nodes {
		steps = append(steps, n.Begins)
		if n.Returns > 0 {
			steps = append(steps, n.Returns)
		}
	}
	slices.Sort(steps)
	encoder, run := newGIFEncoder(c.bounds), c.run.Fresh()
	addFrame := func(step, delay int, caption ...string) {
		frame := newRaster(c.bounds, Floor, c.fonts)
		c.drawStep(frame, step, caption)
		encoder.add(frame.RGBA, delay)
	}
	addFrame(0, firstHold, "Ready at the start")
	for _, step := range steps {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		run.Seek(run.AtStep(step))
		addFrame(step, delay, run.WithoutFolder(run.Headline()))
	}
	addFrame(c.run.Steps(), lastHold, c.ending...)
	return c.Notes, gif.EncodeAll(w, &encoder.GIF)
}
