package engine

import (
	"iter"
	"slices"
)

// A coroutine's calls leave the stack when it yields, and come back above whichever
// call resumes it. So the events between a Call and its Return may belong to others.

// A suspension is what the log holds of a Suspend, and of the Resume that matches it.
type suspension struct {
	outermost, innermost int32 // the indexes of those Calls
	calls, tails         int32 // how many there are, and how many of them are tail calls
	resumerLine          int32
}

// suspension returns that of a Suspend or a Resume.
func (l *log) suspension(e *entry) *suspension { return l.suspensions.at(int(e.cell)) }

// A Suspension is the calls of a coroutine that has yielded.
type Suspension struct {
	index int // of the Suspend
	calls []int32
}

// Suspend records that the innermost calls, which are all that a coroutine has, yielded values.
func (t *Tracer) Suspend(calls int, values Values) *Suspension {
	if !t.spendOnSwitch(calls) {
		return nil
	}
	s := &Suspension{t.Len(), slices.Clone(t.open[len(t.open)-calls:])}
	tails := t.tails
	t.pop(calls, suspendedCall)
	logged := suspension{
		outermost: s.calls[0], innermost: s.calls[calls-1], calls: int32(calls), tails: int32(tails - t.tails),
	}
	t.log.suspendedAt[t.log.latestStart(logged.outermost, s.index)] = int32(s.index)
	t.addValues(t.add(Suspend, int32(t.log.suspensions.len)), values)
	*t.log.suspensions.add() = logged
	return s
}

// Resume records that suspended calls go on. The line is that of the call which resumes them.
func (t *Tracer) Resume(s *Suspension, line int, values Values) {
	if s == nil || !t.spendOnSwitch(len(s.calls)) {
		return
	}
	t.push(s.calls...)
	suspend := t.log.entries.at(s.index)
	suspend.was = int32(t.Len())
	logged := t.log.suspension(suspend)
	logged.resumerLine = int32(line)
	t.log.resumes[logged.outermost] = append(t.log.resumes[logged.outermost], suspend.was)
	e := t.add(Resume, suspend.cell)
	e.was = int32(s.index)
	t.addValues(e, values)
}

// spendOnSwitch takes room for the work of moving calls off the stack or onto
// it, which every replay does again. It reports whether there is room for the event.
func (t *Tracer) spendOnSwitch(calls int) bool {
	const callsPerEvent = 8
	if t.room == 0 {
		return false
	}
	t.room = max(1, t.room-calls/callsPerEvent)
	return true
}

// LeftSuspended reports whether the Call at an index was suspended when the trace ended.
func (r *Record) LeftSuspended(call int) bool { return r.log.entries.at(call).was == suspendedCall }

// LineBelow returns the line that waits for the Call at an index, once so many events have
// passed. That is the line which made the call, unless another has resumed it since.
func (r *Record) LineBelow(call, passed int) int {
	e := r.log.entries.at(int(r.log.latestStart(int32(call), passed)))
	if e.kind == Resume {
		return int(r.log.suspension(e).resumerLine)
	}
	return int(e.line)
}

// latestStart returns the index of the latest Resume, among so many events, of the
// coroutine whose outermost call this is. If there is none, it returns the call.
func (l *log) latestStart(call int32, passed int) int32 {
	resumes := l.resumes[call]
	if later, _ := slices.BinarySearch(resumes, int32(passed)); later > 0 {
		return resumes[later-1]
	}
	return call
}

// HasSuspensions reports whether any coroutine yields in a trace.
func (r *Record) HasSuspensions() bool { return r.log.suspensions.len > 0 }

// OwnEvents yields the indexes of the events of one kind that the Call at an index, or [Main],
// makes itself. It passes over all that its callees do, all that a coroutine
// does once it is resumed, and all that happens while the call is suspended.
func (r *Record) OwnEvents(call int, kind EventKind) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, end := call+1, r.End(call); i < end; i = r.log.lastOf(i) + 1 {
			if r.Kind(i) == kind && !yield(i) {
				return
			}
		}
	}
}

// lastOf returns the index of the last event before the call that was innermost at an event goes on.
func (l *log) lastOf(i int) int {
	switch e := l.entries.at(i); e.kind {
	case Call, Resume:
		if suspend, ok := l.suspendedAt[int32(i)]; ok {
			return int(suspend)
		}
		if e.kind == Resume { // for the last time
			e = l.entries.at(int(l.suspension(e).outermost))
		}
		return l.match(e)
	case Suspend:
		return l.match(e)
	}
	return i
}
