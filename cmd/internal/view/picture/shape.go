package picture

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// unit is the width of a cell in the coordinates of a [Shape], whose origin
// is the middle of the cell.
const unit = 100

// A Shape is a filled outline, or a letter or a number.
type Shape struct {
	Colour  Colour  `json:"colour"`
	Outline Outline `json:"outline,omitempty"`
	Letter  string  `json:"letter,omitempty"`

	// A letter has a font size, and the middle of its baseline is at X and Y.
	Size int `json:"size,omitempty"`
	X    int `json:"x,omitempty"`
	Y    int `json:"y,omitempty"`
}

// letter returns a text in the middle of the cell, as large as will fit.
func letter(colour Colour, text string) Shape {
	size := min(58, 130/utf8.RuneCountInString(text))
	return Shape{Colour: colour, Letter: text, Size: size, Y: (size*36 + 50) / 100}
}

// inCorner shrinks shapes from the middle of the cell into its lower right, and returns them.
func inCorner(shapes []Shape) []Shape {
	const percent, x, y = 62, 16, 21
	shrink := func(p point) point { return point{x + p.X*percent/100, y + p.Y*percent/100} }
	for i, s := range shapes {
		if s.Letter != "" {
			s.Size, s.X, s.Y = s.Size*percent/100, x, y+s.Y*percent/100
		} else {
			s.Outline = s.Outline.transformed(shrink)
		}
		shapes[i] = s
	}
	return shapes
}

// A point is a place in a shape. Y grows downwards.
type point struct{ X, Y float32 }

// A segment is a command of an SVG path: M or L with one point, C with three, or Z.
type segment struct {
	Command byte
	Points  []point
}

// An Outline is one or more closed curves. One that runs the other way is a hole.
type Outline []segment

// MarshalText encodes the outline as SVG path data.
func (o Outline) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// String returns the outline as SVG path data.
func (o Outline) String() string {
	var data []byte
	for _, s := range o {
		data = append(data, s.Command)
		for _, p := range s.Points {
			for _, n := range [...]float32{p.X, p.Y} {
				data = append(strconv.AppendFloat(data, float64(n+0), 'g', 3, 32), ' ') // adding 0 turns -0 into 0
			}
		}
	}
	return string(data)
}

func (o Outline) transformed(f func(point) point) Outline {
	result := make(Outline, len(o))
	for i, s := range o {
		result[i].Command = s.Command
		for _, p := range s.Points {
			result[i].Points = append(result[i].Points, f(p))
		}
	}
	return result
}

// turned returns the outline rotated anticlockwise by a multiple of 45 degrees.
func (o Outline) turned(degrees int) Outline {
	sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
	tenths := func(v float64) float32 { return float32(math.Round(v*10) / 10) }
	return o.transformed(func(p point) point {
		x, y := float64(p.X), float64(p.Y)
		return point{tenths(x*cos + y*sin), tenths(y*cos - x*sin)}
	})
}

// without cuts a hole, which must be the same on its left as on its right.
func (o Outline) without(hole Outline) Outline {
	return slices.Concat(o, hole.transformed(func(p point) point { return point{-p.X, p.Y} }))
}

// polygon joins points, which like every outline here should run clockwise.
func polygon(points ...point) Outline {
	o := Outline{{'M', points[:1]}}
	for _, p := range points[1:] {
		o = append(o, segment{'L', []point{p}})
	}
	return append(o, segment{Command: 'Z'})
}

// corner is a quarter circle round the top right of a centred square.
func corner(half, radius float32) segment {
	const bulge = 0.448 // makes a cubic curve circular
	return segment{'C', []point{{half - bulge*radius, -half}, {half, bulge*radius - half}, {half, radius - half}}}
}

// square is centred, and has round corners.
func square(half, radius float32) Outline {
	side := Outline{{'L', []point{{half - radius, -half}}}, corner(half, radius)}
	o := slices.Concat(side, side.turned(-90), side.turned(180), side.turned(90), Outline{{Command: 'Z'}})
	o[0].Command = 'M'
	return o
}

func disc(radius float32) Outline { return square(radius, radius) }

// bar runs from the middle of the cell to the right.
func bar(length, half float32) Outline {
	return polygon(point{0, -half}, point{length, -half}, point{length, half}, point{0, half})
}

// offcut is what rounding takes off the top right corner of a cell.
func offcut(radius float32) Outline {
	const half, beyond = unit / 2, unit/2 + 1
	return Outline{
		{'M', []point{{half - radius, -half}}}, corner(half, radius),
		{'L', []point{{beyond, -beyond}}}, {Command: 'Z'},
	}
}

// star has five points.
func star(radius float64) Outline {
	points := make([]point, 10)
	for i := range points {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		r := radius / float64(1+i%2)
		points[i] = point{float32(math.Round(r * sin)), float32(math.Round(-r * cos))}
	}
	return polygon(points...)
}
