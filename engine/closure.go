package engine

import (
	"fmt"
	"sort"
	"strings"
)

// Anonymous is the name of a [Func] that has none in the source.
const Anonymous = "function"

// A madeBy says which call made the closure that a function's calls are of, from one of them on.
type madeBy struct{ from, maker int32 }

// MadeBy notes that the call which has just been recorded is of a closure that the Call at an index made.
func (t *Tracer) MadeBy(maker int) {
	if t.room == 0 {
		return
	}
	call := t.Len() - 1
	fn := &t.log.funcs[t.log.entries.at(call).fn]
	if len(fn.makers) == 0 || int(fn.makers[len(fn.makers)-1].maker) != maker {
		fn.makers = append(fn.makers, madeBy{int32(call), int32(maker)})
	}
}

// Maker returns the index of the call that made the function of the Call at an
// index, or -1 if no call did. It also reports whether any other call made one
// from the same source, so that the function's name does not tell them apart.
func (r *Record) Maker(call int) (maker int, hasTwins bool) {
	makers := r.log.funcs[r.log.entries.at(call).fn].makers
	later := sort.Search(len(makers), func(i int) bool { return int(makers[i].from) > call })
	if later == 0 {
		return -1, false
	}
	return int(makers[later-1].maker), len(makers) > 1
}

// Closure returns a function as a value. Maker is the index of the Call that made it, or -1.
func (t *Tracer) Closure(fn *Func, maker int) Value {
	t.log.passed[fn] = true
	if maker < 0 {
		return Text(fn.Label("") + closureMark)
	}
	return Text(fn.Label(t.log.briefSignature(maker)) + closureMark)
}

// IsPassed reports whether a function is among the arguments or the results of any call in a trace.
func (r *Record) IsPassed(fn *Func) bool { return r.log.passed[fn] }

// Label names the function as a value, with the call that made it unless that
// is "". One that has no name goes by its line: "<function line 10 of try(90)>".
func (fn *Func) Label(maker string) string {
	name := fn.Name
	if name == Anonymous {
		name = fmt.Sprint("line ", fn.Line)
	}
	if fn.Ordinal > 0 {
		name += fmt.Sprint(" #", fn.Ordinal)
	}
	if maker != "" {
		name += " of " + maker
	}
	return "<function " + name + ">"
}

// written returns what stands before the arguments of a call.
func (fn *Func) written() string {
	if fn.Name == Anonymous {
		return fn.Label("")
	}
	return fn.Name
}

// BriefSignature is like [Event.Signature] for the Call at an index, but
// leaves out the arguments from the first function or long value on.
func (r *Record) BriefSignature(call int) string { return r.log.briefSignature(call) }

func (l *log) briefSignature(call int) string {
	const longest = 18 // bytes
	e := l.entries.at(call)
	var args []string
	for _, v := range l.unpackValues(e) {
		if v.IsClosure() || len(v.String()) > longest {
			args = append(args, "…")
			break
		}
		args = append(args, v.String())
	}
	return l.funcs[e.fn].written() + "(" + strings.Join(args, ", ") + ")"
}
