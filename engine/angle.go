package engine

import "strings"

// The four headings, in degrees. Any other multiple of 90 is a heading too.
const (
	Right = 0
	Up    = 90
	Left  = 180
	Down  = -90
)

// compass lists the headings anticlockwise, in the order of [quarter].
var compass = [4]int{Right, Up, Left, Down}

// quarter reduces an angle to 0 (right), 1 (up), 2 (left) or 3 (down).
func quarter(angle int) int { return angle / 90 & 3 }

const arrows = ">^<v"

// Arrow returns the mark that points along angle: one of > ^ < v.
func Arrow(angle int) rune { return rune(arrows[quarter(angle)]) }

// ArrowAngle returns the heading along which a mark points, and false if the
// mark is no [Arrow].
func ArrowAngle(mark rune) (int, bool) {
	if i := strings.IndexRune(arrows, mark); i >= 0 {
		return compass[i], true
	}
	return 0, false
}

// Direction names the way along angle: "right", "up", "left" or "down".
func Direction(angle int) string { return [...]string{"right", "up", "left", "down"}[quarter(angle)] }
