package engine

import "context"

// cutAtLap looks for a circle at the end of a run that a budget stopped. If
// there is one, it returns a trace of the run up to the end of the first lap.
func cutAtLap(ctx context.Context, whole *Record) *Record {
	if whole.Stop == nil || !whole.Stop.Cause.IsLimit() {
		return whole
	}
	trail := whole.trail()
	first, period, ok := repeatingTail(trail)
	if !ok {
		return whole
	}
	// A lap reads best from a cell to the same cell, so begin it at a move if it has one.
	for i := first; i < first+period; i++ {
		if trail[i] >= 0 {
			first = i
			break
		}
	}
	r := trace(ctx, whole.Strategy, whole.Setup, first+period)
	if ctx.Err() != nil {
		return whole
	}
	r.Outcome = whole.Outcome
	r.Stop = whole.Stop
	r.Output = whole.Output
	r.Cost = whole.Cost
	if !r.Outcome.Solved() {
		r.Outcome = Loop
	}
	r.Lap = &Lap{Cell: r.at}
	for i := range r.Events(Move, Turn) {
		first--
		if first == 0 {
			r.Lap.First = i + 1
		}
	}
	return r
}

// trail returns the start, then each move and turn, as numbers that are equal
// when those are. Turns are negative, and count modulo 360.
func (r *Record) trail() []int32 {
	trail := []int32{r.log.pack(r.maze.origin())}
	for i := range r.Len() {
		switch e := r.log.entries.at(i); e.kind {
		case Move:
			trail = append(trail, e.cell)
		case Turn:
			trail = append(trail, -1-e.now&3)
		}
	}
	return trail
}

// repeatingTail finds the longest tail of a trail that is one stretch over and
// over. One repeat proves little, since a script may hold state, so the tail
// must go round at least twice and be most of the run, or go round many times.
func repeatingTail(trail []int32) (first, period int, ok bool) {
	const manyLaps = 100
	n := len(trail)
	back := func(i int) int32 { return trail[n-1-i] }
	// border[i] is the Knuth-Morris-Pratt failure function of the last i+1 items, read backwards.
	border := make([]int32, n)
	for i := 1; i < n; i++ {
		k := int(border[i-1])
		for k > 0 && back(i) != back(k) {
			k = int(border[k-1])
		}
		if back(i) == back(k) {
			k++
		}
		border[i] = int32(k)
		length, stretch := i+1, i+1-k
		if length > 2*stretch && (2*length >= n || length >= manyLaps*stretch) {
			first, period, ok = n-length, stretch, true
		}
	}
	return first, period, ok
}
