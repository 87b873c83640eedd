package picture

import (
	"fmt"
	"image/color"
)

// A Colour is one of the palette that every kind of export shares, named by its use.
type Colour uint8

// The colours. Open and Path differ in lightness as well as in hue, as do Start and Goal.
const (
	Floor Colour = iota
	Wall
	PaleWall // a wall that is too small to be drawn in full
	Seen     // a visited cell
	Trail    // a way that was walked and left
	Open     // the calls that have not returned
	Path     // the calls that came back from the goal
	Edge     // whatever is drawn round or on Path
	Start
	Goal
	Walker
	Text
	Dim     // small print, which has a contrast of over 4.5 to 1 with the floor
	Colours // how many there are
)

var colours = [Colours]struct {
	name        string
	light, dark uint32
}{
	Floor:    {"floor", 0xffffff, 0x151b26},
	Wall:     {"wall", 0x2e3a50, 0x4d5c78},
	PaleWall: {"pale-wall", 0xcdd5e1, 0x323d52},
	Seen:     {"seen", 0xe2e8f1, 0x273144},
	Trail:    {"trail", 0x7b889c, 0x8d9ab0},
	Open:     {"open", 0x1468cc, 0x4da3ff},
	Path:     {"path", 0xffb627, 0xffd166},
	Edge:     {"edge", 0x6b3f00, 0x7a4a00},
	Start:    {"start", 0x00836a, 0x5fe0bd},
	Goal:     {"goal", 0xc93a12, 0xff8360},
	Walker:   {"walker", 0xd6339b, 0xff8ad8},
	Text:     {"text", 0x1a2233, 0xeef2f8},
	Dim:      {"dim", 0x556277, 0x9daac0},
}

// String returns the colour's name.
func (c Colour) String() string { return colours[c].name }

// MarshalText encodes the colour as its name.
func (c Colour) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// RGBA returns the colour for a light ground.
func (c Colour) RGBA() color.RGBA {
	rgb := colours[c].light
	return color.RGBA{R: uint8(rgb >> 16), G: uint8(rgb >> 8), B: uint8(rgb), A: 0xff}
}

// Light returns the colour for a light ground, as CSS writes it.
func (c Colour) Light() string { return fmt.Sprintf("#%06x", colours[c].light) }

// Dark returns the colour for a dark ground, as CSS writes it.
func (c Colour) Dark() string { return fmt.Sprintf("#%06x", colours[c].dark) }
