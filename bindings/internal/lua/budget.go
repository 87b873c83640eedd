package lua

import (
	"runtime"
	"runtime/metrics"
	"slices"
)

// Limits are the budgets of one [State.Run].
type Limits struct {
	Depth  int   // Lua functions open at once
	Steps  int64 // instructions, with builtins and long strings counted by their work
	Memory int64 // bytes that the process may take on top of what it held at the start
}

// A budget is what is left of the limits. Steps are handed to the hook a
// tankful at a time, and everything slow is checked in between.
type budget struct {
	fuel      int64 // steps until the next check
	issued    int64 // steps handed out so far
	refuels   int
	held      int64 // bytes in use when the run began
	collected int64 // bytes needed on top of those after the last collection
	unchecked int   // bytes allocated since memory was last measured
	spin      spinCheck
}

const (
	tankful           = 1024
	refuelsPerMeasure = 16
	BytesPerStep      = 32      // what copying costs
	bytesPerMeasure   = 4 << 20 // how much may be allocated without a look at the heap
	spinSteps         = 20_000  // the last steps, which are watched for a repeat
	spinSegments      = 4       // more of the stack than so few steps can unwind and build again
)

func (s *State) resetBudget() {
	s.budget = budget{held: readMetrics("/gc/heap/live:bytes")}
}

// ResetSteps gives the run its whole budget of steps again.
func (s *State) ResetSteps() { s.fuel, s.issued, s.spin = 0, 0, spinCheck{} }

// Steps returns how many steps the run has taken.
func (s *State) Steps() int64 { return s.issued - s.fuel }

// refuel stops the run if it is over a limit or its context has ended.
func (s *State) refuel() {
	s.issued, s.fuel = s.Steps(), 0
	left := s.Limits.Steps - s.issued
	if left < 0 {
		panic(&Error{Limit: StepLimit, Spinning: s.spin.repeated})
	}
	s.StopIfInterrupted()
	if left <= spinSteps {
		s.watchForSpin()
		return
	}
	if s.refuels++; s.refuels%refuelsPerMeasure == 0 {
		s.measure(0)
	}
	s.fuel = min(tankful, left-spinSteps)
	s.issued += s.fuel
}

// StopIfInterrupted stops the run if its context has ended. A builtin that
// takes long calls it.
func (s *State) StopIfInterrupted() {
	if s.ctx.Err() != nil {
		panic(&Error{Limit: Interrupted, Message: "interrupted"})
	}
}

// Charge counts work that a builtin does.
func (s *State) Charge(steps int) {
	if s.fuel -= int64(steps); s.fuel < 0 {
		s.refuel()
	}
}

// Allocate pays for memory that is about to be taken and filled, or refuses it.
func (s *State) Allocate(bytes int) {
	s.reserve(bytes)
	s.Charge(bytes / BytesPerStep)
}

// reserve refuses memory for which there is no room.
func (s *State) reserve(bytes int) {
	if s.unchecked += bytes; s.unchecked > bytesPerMeasure {
		s.measure(int64(bytes))
	}
}

// measure stops the run unless the process has room for this many more bytes.
// Garbage does not count, but collecting it is slow. So a run that stays close
// to its limit may pass it by a sixteenth before the next collection.
func (s *State) measure(more int64) {
	s.unchecked = 0
	needed := func() int64 {
		return readMetrics("/memory/classes/heap/objects:bytes", "/memory/classes/heap/stacks:bytes") - s.held + more
	}
	if needed() <= max(s.Limits.Memory, s.collected+s.Limits.Memory/16) {
		return
	}
	runtime.GC()
	if s.collected = needed(); s.collected > s.Limits.Memory {
		panic(&Error{Limit: MemoryLimit})
	}
}

func readMetrics(names ...string) (sum int64) {
	samples := make([]metrics.Sample, len(names))
	for i, name := range names {
		samples[i].Name = name
	}
	metrics.Read(samples)
	for _, sample := range samples {
		sum += int64(sample.Value.Uint64())
	}
	return sum
}

// A spinCheck tells a loop that is stuck from one that is merely long: a stuck
// one comes back to the same instruction with the same values on the stack.
type spinCheck struct {
	frame     *frame
	pc        int
	registers [spinSegments][]Value
	steps     int
	repeated  bool
	compared  int // values, with a string counted by its length
}

func (s *State) watchForSpin() {
	t := s.thread
	f := t.currentFrame
	if f == nil || f.Fn.IsG {
		return
	}
	var registers [spinSegments][]Value
	for i := 0; i < spinSegments && t != nil; i, t = i+1, t.below {
		registers[i] = t.reg.array[:t.reg.top]
	}
	c := &s.spin
	if !c.repeated && c.frame == f && c.pc == f.Pc {
		c.repeated = slices.EqualFunc(c.registers[:], registers[:], c.same)
	}
	// Brent's method: the first samples may hold values that are no part of the loop.
	if c.steps++; c.steps&(c.steps-1) == 0 {
		c.frame, c.pc = f, f.Pc
		for i, segment := range registers {
			c.registers[i] = append(c.registers[i][:0], segment...)
		}
	}
}

// same compares from the top of the stack, where a loop's counter is. It gives
// up after a fixed amount of work, since it is no part of the script's.
func (c *spinCheck) same(before, now []Value) bool {
	const mostCompared = 16 << 20
	if len(before) != len(now) {
		return false
	}
	for i, v := range slices.Backward(now) {
		if c.compared += 1 + textLength(v)/BytesPerStep; c.compared > mostCompared || v != before[i] {
			return false
		}
	}
	return true
}
