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
	fn := t.log.entries.at(call).fn
	if t.log.makers == nil {
		t.log.makers = map[uint16][]madeBy{}
	}
	makers := t.log.makers[fn]
	if len(makers) == 0 || int(makers[len(makers)-1].maker) != maker {
		t.log.makers[fn] = append(makers, madeBy{int32(call), int32(maker)})
	}
}

// Maker returns the index of the call that made the function of the Call at an
// index, or -1 if no call did. It also reports whether any other call made one
// from the same source, so that the function's name does not tell them apart.
func (r *Record) Maker(call int) (maker int, hasTwins bool) {
	makers := r.log.makers[r.log.entries.at(call).fn]
	later := sort.Search(len(makers), func(i int) bool { return int(makers[i].from) > call })
	if later == 0 {
		return -1, false
	}
	return int(makers[later-1].maker), len(makers) > 1
}

// Closure returns a function as a value. Maker is the index of the Call that made it, or -1.
func (t *Tracer) Closure(fn *Func, maker int) Value {
	return Text(t.log.closureName(fn, maker) + closureMark)
}

// ClosureName names a function by where it is in the source, and by the Call at an
// index that made it, unless that is -1: "<function line 10 of try(90)>".
func (r *Record) ClosureName(fn *Func, maker int) string { return r.log.closureName(fn, maker) }

func (l *log) closureName(fn *Func, maker int) string {
	name := fn.Name
	if name == Anonymous {
		name = fmt.Sprint("line ", fn.Line)
	}
	if maker >= 0 {
		name += " of " + l.briefSignature(maker)
	}
	return "<function " + name + ">"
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
	return l.funcs[e.fn].Name + "(" + strings.Join(args, ", ") + ")"
}
