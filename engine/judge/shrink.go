package judge

import (
	"bytes"
	"context"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// confirm judges the maze of a failed verdict under the full budgets, and
// reports whether it keeps its fault.
func (c *checker) confirm(ctx context.Context, v Verdict) (Verdict, bool) {
	setup := v.Record.Setup
	if setup.Limits == c.Limits {
		return v, true
	}
	setup.Limits = c.Limits
	full := c.try(ctx, setup)
	return full, keepsFault(v, full)
}

// cutDown makes one cut after another, for as long as one keeps the fault.
func (c *checker) cutDown(ctx context.Context, v Verdict, hurry bool) Verdict {
	for resume := 0; ctx.Err() == nil; {
		cuts := cutsOf(draftOf(v.Record.Maze()))
		// Cuts before the last good one have just failed, so try them last.
		nth := func(i int) int { return (resume + i) % len(cuts) }
		i, smaller := firstFailure(ctx, len(cuts), c.Workers, func(ctx context.Context, i int) Verdict {
			return c.tryCut(ctx, v, cuts[nth(i)].maze(), hurry)
		})
		if i == len(cuts) {
			break
		}
		v, resume = smaller, nth(i)
	}
	return v
}

// tryCut fails only if the smaller maze m keeps the fault of v.
func (c *checker) tryCut(ctx context.Context, v Verdict, m *engine.Maze, hurry bool) Verdict {
	if !c.source.admits(m) {
		return Verdict{Passed: true}
	}
	setup := c.source.place(m, v.Record.Setup.Seed)
	// A search that is merely slow looks like one that repeats work, if it is hurried.
	if hurry && v.Faults[0].Code != RepeatsWork {
		setup = hurried(setup)
	}
	smaller := c.try(ctx, setup)
	smaller.Passed = !keepsFault(v, smaller)
	return smaller
}

// keepsFault reports whether next shows the fault of v, or a cause of it that
// a larger maze can hide.
func keepsFault(v, next Verdict) bool {
	if next.Passed {
		return false
	}
	was, is := v.Faults[0].Code, next.Faults[0].Code
	switch is {
	case was, SharedVariable:
		return true
	case EndlessRecursion, EndlessLoop:
		return was == RepeatsWork || was == Limit
	}
	return false
}

// cutsOf returns the different ways to make d a little smaller, the boldest first.
func cutsOf(d draft) []draft {
	var cuts []draft
	rows, cols := d.size()
	flipped := d.transposed()
	// A corridor and the wall beside it often have to go together.
	for _, n := range []int{2, 1} {
		for i := 0; i+n <= rows && n < rows; i++ {
			cuts = append(cuts, d.withoutRows(i, n))
		}
		for i := 0; i+n <= cols && n < cols; i++ {
			cuts = append(cuts, flipped.withoutRows(i, n).transposed())
		}
	}
	for _, c := range d.find(floor) {
		cuts = append(cuts, d.withWall(c))
	}
	for _, marker := range slices.Concat(d.find(startMark), d.find(goalMark)) {
		for _, n := range marker.Neighbors() {
			if d.at(n) == floor {
				moved := d.withWall(marker)
				moved.set(n, d.at(marker))
				cuts = append(cuts, moved)
			}
		}
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(cuts, func(cut draft) bool {
		text := string(bytes.Join(cut, []byte("\n")))
		repeat := seen[text]
		seen[text] = true
		return repeat
	})
}

func (d draft) withWall(c engine.Cell) draft {
	d = d.clone()
	d.set(c, wall)
	return d
}

// withoutRows removes n rows from the first. A marker in them moves to the
// floor just above or below, if there is any.
func (d draft) withoutRows(first, n int) draft {
	left := slices.Delete(d.clone(), first, first+n)
	for _, row := range d[first : first+n] {
		for col, char := range row {
			if char != startMark && char != goalMark {
				continue
			}
			if below := (engine.Cell{Row: first, Col: col}); left.at(below) == floor {
				left.set(below, char)
			} else if above := below.Neighbor(engine.Up); left.at(above) == floor {
				left.set(above, char)
			}
		}
	}
	return left
}
