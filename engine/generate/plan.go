package generate

import (
	"math/bits"
	"math/rand/v2"
)

// A plan is a lattice of rooms, numbered row by row, and the doors between them.
type plan struct {
	rows, cols int
	rooms      []room
	random     *rand.PCG
}

// A room is a set of flags.
type room uint8

const (
	doorRight room = 1 << iota
	doorBelow
	joined // part of the maze so far
	queued // on Prim's frontier
)

func newPlan(rows, cols int, seed int64) *plan {
	const stream = 0x6d617a656c6162 // "mazelab": keeps a maze apart from a placement with the same seed
	return &plan{rows, cols, make([]room, rows*cols), rand.NewPCG(uint64(seed), stream)}
}

// pick returns a number from 0 to n-1. It uses the generator's raw stream,
// which is specified, where the library's own ways to bound it may change.
func (p *plan) pick(n int) int {
	high, _ := bits.Mul64(p.random.Uint64(), uint64(n))
	return int(high)
}

// neighbors appends the rooms beside at whose flags under mask equal want.
func (p *plan) neighbors(list []int, at int, mask, want room) []int {
	col := at % p.cols
	add := func(exists bool, next int) {
		if exists && p.rooms[next]&mask == want {
			list = append(list, next)
		}
	}
	add(col < p.cols-1, at+1)
	add(at >= p.cols, at-p.cols)
	add(col > 0, at-1)
	add(at+p.cols < len(p.rooms), at+p.cols)
	return list
}

// pickNeighbor returns one of those neighbors, and false if there is none.
func (p *plan) pickNeighbor(at int, mask, want room) (int, bool) {
	list := p.neighbors(make([]int, 0, 4), at, mask, want)
	if len(list) == 0 {
		return 0, false
	}
	return list[p.pick(len(list))], true
}

// join opens the door between two rooms that share a side.
func (p *plan) join(a, b int) {
	a, b = min(a, b), max(a, b)
	door := doorRight
	if b-a == p.cols {
		door = doorBelow
	}
	p.rooms[a] |= door | joined
	p.rooms[b] |= joined
}

// take removes a random element from a list, whose order it does not keep.
func (p *plan) take(list []int32) (int, []int32) {
	i, last := p.pick(len(list)), len(list)-1
	taken := list[i]
	list[i] = list[last]
	return int(taken), list[:last]
}

// addLoops opens n more doors, or all that are shut.
func (p *plan) addLoops(n int) {
	if n == 0 {
		return
	}
	var shut []int32 // twice the room, plus one for the door below it
	for at, r := range p.rooms {
		if r&doorRight == 0 && at%p.cols < p.cols-1 {
			shut = append(shut, int32(2*at))
		}
		if r&doorBelow == 0 && at+p.cols < len(p.rooms) {
			shut = append(shut, int32(2*at+1))
		}
	}
	for range min(n, len(shut)) {
		var door int
		door, shut = p.take(shut)
		p.rooms[door/2] |= doorRight << (door % 2)
	}
}
