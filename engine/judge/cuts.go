package judge

import (
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// A grain is how finely a maze is cut.
type grain bool

// The grains.
const (
	wholeLines grain = false // only rows and columns go
	everyCell  grain = true
)

// Cuts returns the different ways to make g a little smaller or plainer, the boldest first.
func (g grid) Cuts(fineness grain) []grid {
	const mostCells = 1000 // more are not worth trying one by one
	var cuts []grid
	rows, cols := g.Size()
	flipped := g.Transposed()
	for _, span := range spans(rows) {
		cuts = append(cuts, g.withoutRows(span.first, span.n))
	}
	for _, span := range spans(cols) {
		cuts = append(cuts, flipped.withoutRows(span.first, span.n).Transposed())
	}
	slices.SortStableFunc(cuts, func(a, b grid) int { return a.area() - b.area() })
	if fineness == everyCell && g.area() <= mostCells {
		cuts = slices.Concat(cuts, g.withFewerCells(), g.withFewerTiles())
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(cuts, func(cut grid) bool {
		text := string(rune(len(cut))) + string(slices.Concat(cut...))
		repeat := seen[text]
		seen[text] = true
		return repeat
	})
}

// A span is some rows, or some columns.
type span struct{ first, n int }

// spans returns the ways to cut a side. A corridor and the wall beside it often
// have to go together, and a long side loses much at a time.
func spans(side int) (all []span) {
	for n := 32; n >= 4 && side > 36; n /= 2 {
		for first := 2; first+n < side; first += n {
			all = append(all, span{first, n})
		}
	}
	for _, n := range []int{2, 1} {
		for first := 0; first+n <= side && n < side; first++ {
			all = append(all, span{first, n})
		}
	}
	return all
}

// withoutRows removes n rows from the first. A marker in them moves to the
// floor just above or below, if there is any.
func (g grid) withoutRows(first, n int) grid {
	left := slices.Delete(g.clone(), first, first+n)
	for _, row := range g[first : first+n] {
		for col, char := range row {
			if char != startChar && char != goalChar {
				continue
			}
			if below := (engine.Cell{Row: first, Col: col}); left.At(below) == floorChar {
				left.Set(below, char)
			} else if above := below.Neighbor(engine.Up); left.At(above) == floorChar {
				left.Set(above, char)
			}
		}
	}
	return left
}

// withFewerCells returns g with each floor cell walled up, and with each marker moved on by one.
func (g grid) withFewerCells() (cuts []grid) {
	for _, c := range g.Find(floorChar) {
		cuts = append(cuts, g.with(c, wallChar))
	}
	for _, marker := range slices.Concat(g.Find(startChar), g.Find(goalChar)) {
		for _, n := range marker.Neighbors() {
			if g.At(n) == floorChar {
				cuts = append(cuts, g.with(marker, wallChar).with(n, g.At(marker)))
			}
		}
	}
	return cuts
}

// withFewerTiles returns g with each tile changed to the plainest that it has,
// which is the first in the alphabet. So the tiles that matter stand out.
func (g grid) withFewerTiles() (cuts []grid) {
	isNoTile := func(char rune) bool { return char == wallChar || char == startChar || char == goalChar }
	tiles := slices.DeleteFunc(slices.Concat(g...), isNoTile)
	if len(tiles) == 0 {
		return nil
	}
	plainest := slices.Min(tiles)
	for c := range gridCells(g.Size()) {
		if !isNoTile(g.At(c)) && g.At(c) != plainest {
			cuts = append(cuts, g.with(c, plainest))
		}
	}
	return cuts
}
