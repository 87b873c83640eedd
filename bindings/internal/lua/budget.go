package lua

import (
	"cmp"
	"runtime"
	"runtime/metrics"
	"slices"

	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
)

// Limits are the budgets of one [State.Run].
type Limits struct {
	Depth  int   // frames of Lua functions held at once
	Chain  int   // calls open at once, tail calls included; 0 for any number
	Steps  int64 // instructions, with builtins and long strings counted by their work
	Memory int64 // bytes that the process may take on top of what it held at the start
}

// A budget is what is left of the limits. Steps are handed to the machine as
// fuel, a batch at a time, and everything slow is checked in between.
type budget struct {
	issued    int64 // steps handed out so far
	refuels   int
	held      int64 // bytes in use when the run began
	collected int64 // bytes needed on top of those after the last collection
	unchecked int   // bytes allocated since memory was last measured
	cycle     cycleDetector
	tailCycle tailCycleDetector
}

const (
	stepsPerBatch     = 1024
	refuelsPerMeasure = 16
	BytesPerStep      = vm.BytesPerStep
	bytesPerMeasure   = 4 << 20 // how much may be allocated without a look at the heap
	cycleSteps        = 20_000  // the last steps, which are watched for a repeat
)

// ResetSteps gives the run its whole budget of steps again.
func (s *State) ResetSteps() { s.Fuel, s.issued, s.cycle = 0, 0, cycleDetector{} }

// Steps returns how many steps the run has taken.
func (s *State) Steps() int64 { return s.issued - s.Fuel }

// Refuel stops the run if it is over a limit or its context has ended.
func (h handler) Refuel() {
	s := h.State
	s.issued, s.Fuel = s.Steps(), 0
	left := s.Limits.Steps - s.issued
	if left < 0 {
		panic(&Error{Limit: StepLimit, Repeating: s.cycle.period > 0})
	}
	s.StopIfInterrupted()
	if left <= cycleSteps {
		s.cycle.step(&s.Machine)
		return
	}
	s.refuels++
	if s.refuels%refuelsPerMeasure == 0 {
		s.measure(0)
	}
	s.Fuel = min(stepsPerBatch, left-cycleSteps)
	s.issued += s.Fuel
}

// StopIfInterrupted stops the run if its context has ended. A builtin that
// takes long calls it.
func (s *State) StopIfInterrupted() {
	if s.ctx.Err() != nil {
		panic(&Error{Limit: Interrupted, Message: "interrupted"})
	}
}

// Allocate charges for memory that is about to be taken and filled, or refuses it.
func (s *State) Allocate(bytes int) {
	s.Reserve(bytes)
	s.Charge(bytes / BytesPerStep)
}

// Reserve refuses memory for which there is no room.
func (s *State) Reserve(bytes int) {
	s.unchecked += bytes
	if s.unchecked > bytesPerMeasure {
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
	s.collected = needed()
	if s.collected > s.Limits.Memory {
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

// A cycleDetector tells a loop that is stuck from one that is merely long: a stuck one comes back
// to the same instruction with the same values on the stack, and after as many steps each time.
// One that is at work in a table or a coroutine may come back so too, but at uneven times.
type cycleDetector struct {
	position  position
	registers vm.Registers
	steps     int
	sampled   int // the step at which those were taken
	period    int // 0 unless every lap since then has ended alike
	compared  int // values, with a string counted by its length
}

// lapsToBeSure is how many laps of a cycle are compared.
const lapsToBeSure = 64

func (c *cycleDetector) step(m *vm.Machine) {
	f := m.Top()
	if !f.IsLua() {
		return
	}
	c.steps++
	since := c.steps - c.sampled
	if c.period > 0 && (since%c.period != 0 || since > lapsToBeSure*c.period) {
		return
	}
	if c.position == (position{f, f.PC()}) {
		if registers := m.Registers(); slices.EqualFunc(c.registers[:], registers[:], c.same) {
			c.period = cmp.Or(c.period, since)
			return
		}
	}
	// Brent's method: the first samples may hold values that are no part of the loop.
	c.period = 0
	if since > c.sampled {
		c.position, c.sampled = position{f, f.PC()}, c.steps
		for i, segment := range m.Registers() {
			c.registers[i] = append(c.registers[i][:0], segment...)
		}
	}
}

// same compares from the top of the stack, where a loop's counter is. It gives
// up after a fixed amount of work, since it is no part of the script's.
func (c *cycleDetector) same(before, now []Value) bool {
	const mostCompared = 16 << 20
	if len(before) != len(now) {
		return false
	}
	for i, v := range slices.Backward(now) {
		c.compared += 1 + textLength(v)/BytesPerStep
		if c.compared > mostCompared || v != before[i] {
			return false
		}
	}
	return true
}
