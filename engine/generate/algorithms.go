package generate

// backtrack walks to a random new room while there is one, and else steps back.
func (p *plan) backtrack() {
	path := []int32{int32(p.pick(len(p.rooms)))}
	for len(path) > 0 {
		at := int(path[len(path)-1])
		if next, ok := p.pickNeighbor(at, joined, 0); ok {
			p.join(at, next)
			path = append(path, int32(next))
		} else {
			path = path[:len(path)-1]
		}
	}
}

// prim grows the maze by a random room of its frontier at a time.
func (p *plan) prim() {
	frontier := []int32{int32(p.pick(len(p.rooms)))}
	for len(frontier) > 0 {
		var at int
		at, frontier = p.take(frontier)
		if inside, ok := p.pickNeighbor(at, joined, joined); ok {
			p.join(at, inside)
		}
		p.rooms[at] |= joined
		for _, next := range p.neighbors(make([]int, 0, 4), at, joined|queued, 0) {
			p.rooms[next] |= queued
			frontier = append(frontier, int32(next))
		}
	}
}

// A block is a rectangle of rooms, seen from one corner along one side.
type block struct {
	corner        int
	along, across int // the steps to the next room on each side
	length, depth int // the rooms on each side
}

func (p *plan) whole() block { return block{0, 1, p.cols, p.cols, p.rows} }

// flipped returns the block as seen along its other side.
func (b block) flipped() block { return block{b.corner, b.across, b.along, b.depth, b.length} }

// divide cuts each block in two across its longer side, and leaves one door.
func (p *plan) divide() {
	for todo := []block{p.whole()}; len(todo) > 0; {
		near := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		if near.depth > near.length || near.depth == near.length && p.pick(2) == 0 {
			near = near.flipped()
		}
		if near.length == 1 {
			continue
		}
		far := near
		near.length = 1 + p.pick(near.length-1)
		far.length -= near.length
		far.corner += near.length * near.along
		door := far.corner + p.pick(far.depth)*far.across
		p.join(door-far.along, door)
		todo = append(todo, near, far)
	}
}

// wilson walks at random from each room until it meets the maze, and adds the
// walk without its loops.
func (p *plan) wilson() {
	p.addRoot()
	exits := make([]int32, len(p.rooms)) // where the walk last went from each room
	for first := range p.rooms {
		for at := first; p.rooms[at]&joined == 0; {
			next, _ := p.pickNeighbor(at, 0, 0)
			exits[at], at = int32(next), next
		}
		for at, met := first, p.rooms[first]&joined != 0; !met; at = int(exits[at]) {
			met = p.rooms[exits[at]]&joined != 0
			p.join(at, int(exits[at]))
		}
	}
}

// addRoot gives Wilson's walks something to meet: the middle room or, in a
// long strip, where a walk would take quadratic time, a path from end to end.
func (p *plan) addRoot() {
	const longestWalk, narrowest = 100, 8
	b := p.whole()
	if b.depth > b.length {
		b = b.flipped()
	}
	lane := b.depth / 2
	if b.length <= max(longestWalk, narrowest*b.depth) {
		p.rooms[lane*b.across+b.length/2*b.along] |= joined
		return
	}
	for step := range b.length - 1 {
		at := lane*b.across + step*b.along
		if drift := p.pick(3) - 1; drift != 0 && lane+drift >= 0 && lane+drift < b.depth {
			p.join(at, at+drift*b.across)
			at, lane = at+drift*b.across, lane+drift
		}
		p.join(at, at+b.along)
	}
}

// spiral winds two arms in from opposite corners until they meet, so that the
// way from the entrance to the exit leads through the whole maze.
func (p *plan) spiral() {
	last := len(p.rooms) - 1
	extend := func(at, step int) int {
		p.join(at, at+step)
		p.join(last-at, last-at-step)
		return at + step
	}
	for b := p.whole(); ; {
		if b.depth == 2 && b.length != 2 { // the arms would pass each other: zigzag instead
			b = b.flipped()
		}
		at := b.corner
		for range b.length - 1 {
			at = extend(at, b.along)
		}
		if b.depth == 2 {
			p.join(at, at+b.across)
		}
		if b.depth <= 2 {
			return
		}
		b = block{extend(at, b.across), b.across, -b.along, b.depth - 2, b.length}
	}
}
