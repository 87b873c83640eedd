package picture

import (
	"image"

	"github.com/mazelab/mazelab/cmd/internal/growth"
)

// This file draws plots of growth side by side. Under each is the order of every curve.

var seriesColours = []Colour{Open, Goal, Start, Walker, Edge, Wall}

// Growth lays out a plot of each figure of some curves.
func Growth(curves []growth.Curve) *Drawing {
	const em, plotWidth, plotHeight, gap = slideEm, 18 * slideEm, 16 * slideEm, 4 * slideEm
	plots, notes := growth.Plots(curves), growth.Notes(curves)
	d := newDrawing("Growth with the size of the maze", len(plots)*(gap+plotWidth)+2*em, em, em)
	first := image.Rect(gap, 5*em, gap+plotWidth, 5*em+plotHeight)
	caption := first.Max.Y + 5*em + len(curves)*d.leading()
	d.bounds.Max.Y = caption + len(notes)*d.leading()
	d.draw = func(on surface) {
		d.drawHeading(on, "both axes are logarithmic")
		for i, plot := range plots {
			d.drawPlot(on, plot, first.Add(image.Pt(i*(gap+plotWidth), 0)))
		}
		d.drawLines(on, caption, d.small(), Dim, notes...)
	}
	return d
}

func (d *Drawing) drawPlot(on surface, plot growth.Plot, box image.Rectangle) {
	place := func(dot growth.Dot) image.Point {
		return image.Pt(box.Min.X+int(dot.X*float64(box.Dx())), box.Max.Y-int(dot.Y*float64(box.Dy())))
	}
	middle := box.Min.X + box.Dx()/2
	on.drawText(image.Pt(middle, box.Min.Y-d.em), atMiddle, d.em, Text, plot.Figure)
	for _, tick := range plot.YTicks {
		at := place(growth.Dot{Y: tick.At})
		on.drawLine(at, image.Pt(box.Max.X, at.Y), 2, Seen)
		on.drawText(at.Add(image.Pt(-d.em/3, d.em/4)), atEnd, d.small(), Dim, tick.Label)
	}
	free := 0 // the x from which there is room for a label
	for _, tick := range plot.XTicks {
		at := place(growth.Dot{X: tick.At})
		half := d.fonts.width(tick.Label, d.small()) / 2
		on.drawLine(at, image.Pt(at.X, box.Min.Y), 2, Seen)
		if at.X-half > free {
			on.drawText(at.Add(image.Pt(0, d.em*5/4)), atMiddle, d.small(), Dim, tick.Label)
			free = at.X + half + d.em/3
		}
	}
	on.drawText(image.Pt(middle, box.Max.Y+9*d.em/4), atMiddle, d.small(), Dim, "open cells, n")
	for i, s := range plot.Series {
		colour := seriesColours[i%len(seriesColours)]
		for n := 1; n < len(s.Dots); n++ {
			on.drawLine(place(s.Dots[n-1]), place(s.Dots[n]), d.em/6, colour)
		}
		if s.Stop != nil {
			at, arm := place(*s.Stop), d.em/3
			on.drawLine(at.Sub(image.Pt(arm, arm)), at.Add(image.Pt(arm, arm)), d.em/6, colour)
			on.drawLine(at.Sub(image.Pt(arm, -arm)), at.Add(image.Pt(arm, -arm)), d.em/6, colour)
		}
		for _, dot := range s.Dots {
			d.drawDot(on, place(dot), i)
		}
		key := image.Pt(box.Min.X-d.em, box.Max.Y+7*d.em/2+i*d.leading())
		d.drawDot(on, key, i)
		label := ": " + s.Label
		name := d.fonts.clip(s.Name, d.em, box.Dx()+d.em-d.fonts.width(label, d.em))
		on.drawText(key.Add(image.Pt(d.em, d.em/3)), atStart, d.em, colour, name+label)
	}
}

// drawDot draws a point of a series. Its letter tells it from the others without colour.
func (d *Drawing) drawDot(on surface, at image.Point, series int) {
	shapes := []Shape{{Colour: seriesColours[series%len(seriesColours)], Outline: disc(50)}}
	on.drawShapes(image.Rectangle{at, at}.Inset(-d.em/2), append(shapes, letter(Floor, string(rune('A'+series%26)))))
}
