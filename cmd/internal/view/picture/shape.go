package picture

import (
	"math"
	"slices"
	"strconv"
	"unicode/utf8"
)

// Unit is the width of a cell in the coordinates of a [Shape], whose origin
// is the middle of the cell.
const Unit = 100

// A Shape is a filled outline, or a letter or a number.
type Shape struct {
	Ink     Ink     `json:"ink"`
	Outline Outline `json:"outline,omitempty"`
	Letter  string  `json:"letter,omitempty"`

	// A letter has a font size, and the middle of its baseline is at X and Y.
	Size int `json:"size,omitempty"`
	X    int `json:"x,omitempty"`
	Y    int `json:"y,omitempty"`
}

// letter returns a text in the middle of the cell, as large as will fit.
func letter(ink Ink, text string) Shape {
	size := min(58, 130/utf8.RuneCountInString(text))
	return Shape{Ink: ink, Letter: text, Size: size, Y: (size*36 + 50) / 100}
}

// inCorner returns a shape from the middle of the cell, shrunk into its lower right.
func (s Shape) inCorner() Shape {
	const percent, x, y = 62, 16, 21
	if s.Letter != "" {
		s.Size, s.X, s.Y = s.Size*percent/100, x, y+s.Y*percent/100
	} else {
		s.Outline = s.Outline.transformed(func(p Point) Point { return Point{x + p.X*percent/100, y + p.Y*percent/100} })
	}
	return s
}

// A Point is a place in a shape. Y grows downwards.
type Point struct{ X, Y float32 }

// A Segment is a command of an SVG path: M or L with one point, C with three, or Z.
type Segment struct {
	Command byte
	Points  []Point
}

// An Outline is one or more closed curves. One that runs the other way is a hole.
type Outline []Segment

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

func (o Outline) transformed(f func(Point) Point) Outline {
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
	return o.transformed(func(p Point) Point {
		x, y := float64(p.X), float64(p.Y)
		return Point{tenths(x*cos + y*sin), tenths(y*cos - x*sin)}
	})
}

// without cuts a hole, which must be the same on its left as on its right.
func (o Outline) without(hole Outline) Outline {
	return slices.Concat(o, hole.transformed(func(p Point) Point { return Point{-p.X, p.Y} }))
}

// polygon joins points, which like every outline here should run clockwise.
func polygon(points ...Point) Outline {
	o := Outline{{'M', points[:1]}}
	for _, p := range points[1:] {
		o = append(o, Segment{'L', []Point{p}})
	}
	return append(o, Segment{Command: 'Z'})
}

// corner is a quarter circle round the top right of a centred square.
func corner(half, radius float32) Segment {
	const bulge = 0.448 // makes a cubic curve circular
	return Segment{'C', []Point{{half - bulge*radius, -half}, {half, bulge*radius - half}, {half, radius - half}}}
}

// square is centred, and has round corners.
func square(half, radius float32) Outline {
	side := Outline{{'L', []Point{{half - radius, -half}}}, corner(half, radius)}
	o := slices.Concat(side, side.turned(-90), side.turned(180), side.turned(90), Outline{{Command: 'Z'}})
	o[0].Command = 'M'
	return o
}

func disc(radius float32) Outline { return square(radius, radius) }

// bar runs from the middle of the cell to the right.
func bar(length, half float32) Outline {
	return polygon(Point{0, -half}, Point{length, -half}, Point{length, half}, Point{0, half})
}

// chip is what rounding takes off the top right corner of a cell.
func chip(radius float32) Outline {
	const half, beyond = Unit / 2, Unit/2 + 1
	return Outline{
		{'M', []Point{{half - radius, -half}}}, corner(half, radius),
		{'L', []Point{{beyond, -beyond}}}, {Command: 'Z'},
	}
}

// star has five points.
func star(radius float64) Outline {
	points := make([]Point, 10)
	for i := range points {
		sin, cos := math.Sincos(float64(i) * math.Pi / 5)
		r := radius / float64(1+i%2)
		points[i] = Point{float32(math.Round(r * sin)), float32(math.Round(-r * cos))}
	}
	return polygon(points...)
}
