package quiz

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Kind is a kind of question.
type Kind string

// The kinds. The first four are about the whole run of a script as it is written, and the rest about one call.
const (
	Result Kind = "result"
	Output Kind = "output"
	Calls  Kind = "calls"
	Map    Kind = "map"

	CallResult Kind = "call-result"
	CallOutput Kind = "call-output"
	CallCount  Kind = "call-count"
	NextCall   Kind = "next-call"
	Stack      Kind = "stack"
	Resume     Kind = "resume"
)

// An asker drafts a question of its kind about a call, or returns the zero draft.
type asker struct {
	kind    Kind
	ask     func(*Case, call) draft
	isOfRun bool
}

// askers are in the order in which they take turns.
var askers = []asker{
	{Result, (*Case).askResult, true},
	{Output, (*Case).askOutput, true},
	{Calls, (*Case).askCount, true},
	{NextCall, (*Case).askNextCall, false},
	{Map, (*Case).askMap, true},
	{Stack, (*Case).askStack, false},
	{Resume, (*Case).askResume, false},
	{CallResult, (*Case).askResult, false},
	{CallOutput, (*Case).askOutput, false},
	{CallCount, (*Case).askCount, false},
}

const nothing = "nothing"

// measure drafts a question whose answer is some measure of a call, with the choice that each misconception leads to.
func (c *Case) measure(k call, text string, of func(trace, call) string) draft {
	d := draft{text: text, answer: of(c.trace, k), event: k.Match}
	if base, ok := c.firstBaseCase(k); ok {
		cut := k
		cut.Match, cut.Result = base.Match, base.Result
		d.believe(BaseCaseEndsAll, of(c.trace, cut), base.Match)
	}
	for _, r := range c.rewrites {
		if twin, ok := r.find(k.Name, k.nth); ok {
			d.believe(r.Misconception, of(r.trace, twin), c.parting(k, r.trace, twin))
		}
	}
	return d
}

// isBusy reports whether a call makes enough others to be worth asking what it comes to.
func (c *Case) isBusy(k call) bool { return len(c.between(k.index, k.Match)) >= 2 }

// isAskedOfRun reports whether a call is all that the run does, so that a question about it would be asked twice.
func (c *Case) isAskedOfRun(k call) bool {
	return !c.isChanged && !k.isWhole() && len(c.between(k.index, k.Match)) == len(c.calls)-1
}

// subject names a call or the whole run, as the subject of a verb.
func (c *Case) subject(k call) string {
	if k.isWhole() {
		return "the script"
	}
	return c.phrase(k)
}

func (c *Case) askResult(k call) draft {
	const longest = 60
	isCut := strings.Contains(k.Result, "…") || strings.Contains(k.Result, "...") || len(k.Result) > longest
	isAsked := c.isAskedOfRun(k) && k.Result == c.whole().Result
	if k.Result == nothing || isCut || isAsked || !c.isBusy(k) {
		return draft{}
	}
	d := c.measure(k, "What does "+c.subject(k)+" return?", func(_ trace, k call) string { return k.Result })
	inner := c.between(k.index, k.Match)
	isComputed := slices.ContainsFunc(inner, func(other call) bool { return other.Result == k.Result }) ||
		slices.ContainsFunc(c.rewrites, func(r rewrite) bool { return r.whole().Result != k.Result })
	if k.isWhole() && !isComputed { // it may be written in the last line
		return draft{}
	}
	for _, other := range inner {
		d.distractor(other.Result, "That is what "+c.phrase(other)+" returns.")
	}
	if truth, err := strconv.ParseBool(k.Result); err == nil && len(k.Result) > 1 {
		d.distractor(strconv.FormatBool(!truth), "")
	}
	d.addNeighbours()
	return d
}

// addNeighbours adds the numbers on either side of an answer that is a whole number.
func (d *draft) addNeighbours() {
	if n, err := strconv.Atoi(d.answer); err == nil {
		for _, near := range []int{n + 1, n - 1, n + 2} {
			d.distractor(strconv.Itoa(near), "")
		}
	}
}

func (c *Case) askCount(k call) draft {
	if !c.isBusy(k) || c.isAskedOfRun(k) {
		return draft{}
	}
	text := "How many calls of its own functions does the script make in all?"
	if !k.isWhole() {
		text = "How many calls are made from the start of " + c.phrase(k) + " until it returns? Count that one too."
	}
	during := func(t trace, k call) []call { return t.between(k.index-1, k.Match) }
	d := c.measure(k, text, func(t trace, k call) string { return strconv.Itoa(len(during(t, k))) })
	isLeaf := func(other call) bool { return len(c.between(other.index, other.Match)) == 0 }
	d.distractor(strconv.Itoa(len(slices.DeleteFunc(during(c.trace, k), isLeaf))),
		"That leaves out the calls that make no others. A base case is a call too.")
	if k.isWhole() {
		d.distractor(strconv.Itoa(c.Deepest()), "That is the most calls that are open at once.")
	}
	d.addNeighbours()
	return d
}

// prints returns the pieces of text that are printed while a call is open.
func (t trace) prints(k call) (pieces []string) {
	for i, e := range t.Record.Events(engine.Print) {
		if k.index < i && i < k.Match {
			pieces = append(pieces, e.Text)
		}
	}
	return pieces
}

func joined(pieces []string) string {
	return cmp.Or(strings.TrimRight(strings.Join(pieces, ""), " \t\n"), "("+nothing+")")
}

func (c *Case) askOutput(k call) draft {
	const mostLines, longest = 16, 400
	pieces := c.prints(k)
	all := joined(pieces)
	showsResult := func(inner call) bool { return strings.Contains(all, strings.Trim(inner.Result, `"`)) }
	isComputed := len(pieces) > 1 || len(pieces) == 1 && k.isWhole() && slices.ContainsFunc(c.subjects(), showsResult)
	if !isComputed || len(all) > longest || strings.Count(all, "\n") >= mostLines || !c.isBusy(k) || c.isAskedOfRun(k) {
		return draft{}
	}
	text := "What does the script print?"
	if !k.isWhole() {
		text = "What is printed from the start of " + c.phrase(k) + " until it returns?"
	}
	d := c.measure(k, text, func(t trace, k call) string { return joined(t.prints(k)) })
	backwards := slices.Clone(pieces)
	slices.Reverse(backwards)
	d.distractor(joined(backwards), "That is in reverse order.")
	d.distractor(joined(pieces[:len(pieces)-1]), "That stops too soon.")
	d.distractor(joined(pieces[1:]), "That leaves out the start.")
	d.addNeighbours()
	return d
}

func (c *Case) askMap(k call) draft {
	if !c.HasMaze() || c.Record.Numbered || c.Map(0) == c.Map(k.Match) {
		return draft{}
	}
	text := "What does the map look like at the end? Show the last mark on each cell, but for G and H."
	d := c.measure(k, text, func(t trace, k call) string { return t.Map(k.Match) })
	for event := k.Match; event > 0; event -= 1 + k.Match/8 {
		d.distractor(c.Map(event), "That is the map before the run has ended.")
	}
	return d
}

// askNextCall asks what follows the return of a call or, if no call follows that, its beginning.
func (c *Case) askNextCall(k call) draft {
	const none = "none: the script ends"
	verb, moment := "returned", func(k call) int { return k.Match }
	isLast := len(c.between(k.Match, c.Record.Len())) == 0
	if isLast {
		verb, moment = "begun", func(k call) int { return k.index }
	}
	later := c.between(moment(k), c.Record.Len())
	if len(later) == 0 {
		return draft{}
	}
	d := draft{answer: later[0].Name, event: later[0].index}
	d.text = fmt.Sprintf("Suppose that %s has just %s. Which call is made next?", c.phrase(k), verb)
	if base, ok := c.firstBaseCase(c.whole()); ok && base.Match <= moment(k) {
		d.believe(BaseCaseEndsAll, none, d.event)
	}
	for _, r := range c.rewrites {
		if twin, ok := r.find(k.Name, k.nth); ok {
			next := append(r.between(moment(twin), r.Record.Len()), call{})[0]
			d.believe(r.Misconception, cmp.Or(next.Name, none), d.event)
		}
	}
	if frames := c.frames(k.index); !isLast && len(frames) > 2 {
		d.distractor(frames[len(frames)-2].Name, "That call has begun already. A return does not make it again.")
	}
	for _, other := range later[1:] {
		d.distractor(other.Name, "That call is made later.")
	}
	for _, other := range slices.Backward(c.between(-1, d.event)) {
		d.distractor(other.Name, "That call was made earlier.")
	}
	return d
}

func (c *Case) askStack(k call) draft {
	const leastOpen, mostOpen = 3, 8
	frames := c.frames(k.index)[1:]
	if len(frames) < leastOpen || len(frames) > mostOpen {
		return draft{}
	}
	var open, shared, begun []string
	newest := map[*engine.Func]string{}
	for _, frame := range frames {
		open = append(open, frame.Name)
		newest[frame.Call.Func] = frame.Name
	}
	for _, frame := range frames {
		shared = append(shared, newest[frame.Call.Func])
	}
	for _, other := range c.between(-1, k.index+1) {
		begun = append(begun, other.Name)
	}
	list := func(names []string) string { return strings.Join(names, "\n") }
	d := draft{answer: list(open), event: k.index}
	d.text = "Suppose that " + c.phrase(k) + " has just begun. Which calls are open? List the oldest first."
	if slices.ContainsFunc(frames, func(f replay.Frame) bool { return f.Gone }) {
		d.text += " Count those that have made a tail call."
	}
	d.believe(SharedVariables, list(shared), d.event)
	if len(begun) <= mostOpen {
		d.distractor(list(begun), "That has every call so far. A call that has returned is no longer open.")
	}
	latest := begun[len(begun)-len(open):]
	d.distractor(list(latest), "Those are the latest calls. A call that has returned is no longer open.")
	d.distractor(k.Name, "That is only the newest. A call stays open until it returns.")
	d.distractor(list(open[:len(open)-1]), "That leaves out the call that has just begun.")
	return d
}

func (c *Case) askResume(k call) draft {
	frames := c.frames(k.Match)
	if k.Tail || len(frames) < 3 {
		return draft{}
	}
	frames[0].Name = "the main script"
	place := func(name string, f replay.Frame) string { return fmt.Sprintf("%s, on line %d", name, f.Line) }
	caller := frames[len(frames)-2]
	d := draft{answer: place(caller.Name, caller), event: k.Match}
	d.text = "Suppose that " + c.phrase(k) + " has just returned. Which call resumes, and on which line was it waiting?"
	if k.Recursive {
		d.believe(BaseCaseEndsAll, "none: the script ends", d.event)
		outer := frames[0]
		for _, f := range frames[1:] {
			if slices.Contains(c.recursive, f.Call.Func.Line) {
				break
			}
			outer = f
		}
		d.believe(NothingAfterCall, place(outer.Name, outer), d.event)
	}
	if caller.Call.Func == k.Func {
		d.believe(SharedVariables, place(k.Name, caller), d.event)
	}
	d.distractor(caller.Name+", from its first line again", "A caller does not start again. It goes on from its call.")
	above := frames[len(frames)-3]
	d.distractor(place(above.Name, above), "That one waits until "+caller.Name+" has returned.")
	return d
}
