package replay

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// A Landmark is a moment that is worth going to. It need not be a step.
type Landmark struct {
	Kind LandmarkKind
	Moment
}

// A LandmarkKind is what happens at a landmark, in a word.
type LandmarkKind string

// The kinds of landmark.
const (
	AtFault   LandmarkKind = "Fault"   // the fault shows
	AtCircle  LandmarkKind = "Circle"  // the walker begins the lap that it never leaves
	AtGoal    LandmarkKind = "Goal"    // it reaches the goal
	AtExit    LandmarkKind = "Exit"    // it steps off the grid
	AtParting LandmarkKind = "Parting" // it does otherwise than the walker of another run
)

// Landmarks returns those of the run itself, the fault first.
func (r *Replay) Landmarks() []Landmark {
	var landmarks []Landmark
	rec := r.Record
	if r.Fault != nil {
		landmarks = append(landmarks, Landmark{AtFault, After(min(r.Fault.Event, rec.Len()))})
	}
	if rec.Lap != nil {
		landmarks = append(landmarks, Landmark{AtCircle, After(rec.Lap.First)})
	}
	switch {
	case !r.HasPath():
	case rec.Outcome == engine.Exited:
		landmarks = append(landmarks, Landmark{AtExit, After(r.arrival)})
	default:
		landmarks = append(landmarks, Landmark{AtGoal, After(r.arrival)})
	}
	return landmarks
}

// HasPath reports whether the run was a search for a way, and found one.
func (r *Replay) HasPath() bool { return r.arrival < r.Record.Len() }

// Arrived reports whether, by the present moment, the run has found its way.
func (r *Replay) Arrived() bool { return r.HasPath() && r.now.Passed > r.arrival }

// A Pair is two runs of one setup, to be seen side by side.
type Pair struct {
	Replays [2]*Replay  // fresh ones, with names that differ
	Remark  string      // where the walks part, or that they do not
	Parted  bool        // whether they do; if so,
	From    engine.Cell // where both walkers then stood,
	Parting [2]Landmark // and the next move of each, or its end
}

// NewPair compares two runs of one setup.
func NewPair(a, b *Replay) Pair {
	a, b = a.Fresh(), b.Fresh()
	if a.Name == b.Name {
		a.Name, b.Name = distinctNames(a.Record.Strategy.Name(), b.Record.Strategy.Name())
	}
	pair := Pair{Replays: [2]*Replay{a, b}, Remark: "Both walkers make the same moves."}
	if a.Moves()+b.Moves() == 0 && a.builds {
		pair.Remark = "Neither has a walker, so they go step for step."
	}
	if parting, parted := judge.Part(a.Record, b.Record); parted {
		pair.Parted, pair.From = true, parting.From
		pair.Parting = [2]Landmark{{AtParting, After(parting.Events[0])}, {AtParting, After(parting.Events[1])}}
		from := ""
		if parting.From != engine.Nowhere {
			from = fmt.Sprint(", from ", parting.From)
		}
		pair.Remark = fmt.Sprintf("The walks part at move %d%s: %s %s, and %s %s.",
			parting.Move, from, a.Name, parting.Action(0), b.Name, parting.Action(1))
	}
	return pair
}

// distinctNames names two files of one name by the nearest folder in which their
// paths differ, which gives away no more of them than it must.
func distinctNames(a, b string) (string, string) {
	name := filepath.Base(a)
	for a, b = filepath.Dir(a), filepath.Dir(b); a != b; a, b = filepath.Dir(a), filepath.Dir(b) {
		if nameA, nameB := inFolder(a, name), inFolder(b, name); nameA != nameB {
			return nameA, nameB
		}
		if a == filepath.Dir(a) && b == filepath.Dir(b) { // each is a root
			break
		}
	}
	return name + " (1)", name + " (2)"
}

func inFolder(folder, name string) string {
	return strings.TrimPrefix(filepath.ToSlash(filepath.Join(filepath.Base(folder), name)), "/")
}
