package generate

import "slices"

// An axis lays a line of rooms along a side of the maze. Rooms and walls are
// one cell thick, which fills an odd side. On an even side the middle room is
// two cells thick; doors stay one cell wide, so that makes no loop.
type axis struct {
	middle int // the middle room
	spare  int // 1 on an even side, else 0
}

func newAxis(side int) axis { return axis{middle: (side - 1) / 4, spare: 1 - side%2} }

// span returns the first and the last cell of a room.
func (a axis) span(room int) (first, last int) {
	first = 2*room + 1
	switch {
	case room < a.middle:
		return first, first
	case room == a.middle:
		return first, first + a.spare
	}
	return first + a.spare, first + a.spare
}

// door picks an end of a thick wall for the door after a room. The ends
// alternate, so that a corridor through thick rooms uses all their cells.
func (a axis) door(room, first, last int) int {
	if (room-a.middle)%2 == 0 {
		return last
	}
	return first
}

// draw returns the walls of the plan as a maze of this size, row by row.
func (p *plan) draw(rows, cols int) []bool {
	walls := slices.Repeat([]bool{true}, rows*cols)
	dig := func(row, col int) { walls[row*cols+col] = false }
	down, across := newAxis(rows), newAxis(cols)
	for row := range p.rows {
		top, bottom := down.span(row)
		for col, r := range p.rooms[row*p.cols:][:p.cols] {
			left, right := across.span(col)
			// Three corners cover a thin room, and make an L of one that is thick both ways.
			dig(top, left)
			dig(top, right)
			dig(bottom, right)
			if r&doorRight != 0 {
				dig(across.door(col, top, bottom), right+1)
			}
			if r&doorBelow != 0 {
				dig(bottom+1, down.door(row, left, right))
			}
		}
	}
	return walls
}

// emptyRoom returns a border of walls and nothing else.
func emptyRoom(rows, cols int) []bool {
	walls := slices.Repeat([]bool{true}, rows*cols)
	for row := 1; row < rows-1; row++ {
		clear(walls[row*cols+1:][:cols-2])
	}
	return walls
}
