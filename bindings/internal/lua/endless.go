package lua

import (
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// A tail recursion has no depth to run out of, and spending all its steps takes long.
// So one that is seen to come back to the same state is stopped at once.

// A World is all that a host's builtins can read and change.
type World interface {
	// Pose is the part that changes most often, and must be quick.
	Pose() Pose
	// Snapshot returns the rest. Two are equal only if nothing differs.
	Snapshot() string
}

// A Pose is a place, and an angle in degrees. Whole turns make no difference to it.
type Pose struct{ X, Y, Angle int }

// UseHiddenState notes that a builtin depends on something that is in no variable, such as the clock.
func (s *State) UseHiddenState() { s.hiddenReads++ }

// A tailCycleDetector holds one call of a long chain of tail calls, and compares the later ones with it.
type tailCycleDetector struct {
	frame vm.Frame
	calls int // in the chain, when it was last seen
	renew int // the length at which a new sample is taken

	sample checkpoint
	tries  int // that are left for the sample, since each reads all that the script can reach
}

// A checkpoint is what decides how a run goes on from the start of a call.
type checkpoint struct {
	function    *Function
	args        []Value
	pose        Pose
	hiddenReads int

	// These are taken only once the others have been seen to repeat.
	reachable []Value
	world     string
}

// TailCall stops the run if a call begins in the same state as an earlier one that it replaced.
func (h handler) TailCall(f vm.Frame) {
	const triesPerSample = 4
	if h.World == nil {
		return
	}
	d, calls := &h.tailCycle, f.TailCalls()
	d.calls++
	switch {
	case d.frame != f || d.calls != calls || d.calls == d.renew:
		*d = tailCycleDetector{f, calls, 2 * calls, h.checkpointAt(f), triesPerSample}
	case d.tries > 0 && h.beginsLike(f, &d.sample):
		d.tries--
		now := h.checkpointAt(f)
		now.world = h.World.Snapshot()
		now.reachable = reachable(slices.Concat([]Value{now.function, h.Globals()}, h.Slots, now.args))
		turned := now.pose.Angle - d.sample.pose.Angle
		if d.sample.reachable == nil {
			d.sample = now
		} else if now.world == d.sample.world && sameValues(now.reachable, d.sample.reachable, turned) {
			panic(&Error{Limit: Endless, Message: "a tail call came round again with nothing changed"})
		}
	}
}

func (s *State) checkpointAt(f vm.Frame) checkpoint {
	return checkpoint{
		function: f.Function(), args: slices.Clone(f.Args()), pose: s.World.Pose(), hiddenReads: s.hiddenReads,
	}
}

// beginsLike compares all that is quick to compare.
func (s *State) beginsLike(f vm.Frame, before *checkpoint) bool {
	if f.Function() != before.function || s.hiddenReads != before.hiddenReads {
		return false
	}
	pose := s.World.Pose()
	turned := pose.Angle - before.pose.Angle
	return pose.X == before.pose.X && pose.Y == before.pose.Y && turned%360 == 0 &&
		sameValues(f.Args(), before.args, turned)
}

// sameValues compares values with those of an earlier checkpoint. A number may have turned just as the pose has.
func sameValues(values, earlier []Value, turned int) bool {
	return slices.EqualFunc(values, earlier, func(a, b Value) bool {
		x, isNumber := a.(Number)
		y, wasNumber := b.(Number)
		if isNumber && wasNumber {
			return x == y || x-y == Number(turned)
		}
		return a == b
	})
}

// reachable appends to some values all that they lead to. It returns nil if that is too much.
func reachable(values []Value) []Value {
	const most = 1 << 20
	seen := map[Value]bool{}
	for i := 0; i < len(values); i++ {
		switch v := values[i].(type) {
		case *Table:
			if !seen[v] {
				seen[v] = true
				values = append(values, v.Metatable)
				for key, item := range pairs(v, func(int) bool { return len(values) <= most }) {
					values = append(values, key, item)
				}
			}
		case *Function:
			if !seen[v] && !v.IsG {
				seen[v] = true
				values = append(values, v.Env)
				for _, upvalue := range v.Upvalues {
					values = append(values, upvalue.Value())
				}
			}
		}
		if len(values) > most {
			return nil
		}
	}
	return values
}
