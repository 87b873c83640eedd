package replay

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/engine"
)

// Derivations knows how the results of a recursion came about, and which of its calls
// work out again what an earlier one had. It has nothing to say of a search that
// only answers yes or no.
type Derivations struct {
	// Repeats counts the calls that recursed although an earlier call, with the
	// same arguments and the same result, had done so.
	Repeats int
	// Wasted counts the calls that were made inside those.
	Wasted int
	// Varies is set if equal arguments did not always give equal results, so that
	// a memo would change what the recursion returns.
	Varies bool

	rec         *engine.Record
	explanation func() Explanation    // which costs a second run
	funcs       map[*engine.Func]bool // those that call themselves, and return values
	results     map[callKey]string    // the first to each
	tallies     map[resultKey]*tally
}

// A callKey is a call, as it is written. A resultKey is one that recursed, with its results.
type (
	callKey struct {
		fn    *engine.Func
		maker int // closures of one function are as different as their variables
		args  string
	}
	resultKey struct {
		callKey
		results string
	}
	tally struct{ first, times int }
)

// maxKeys bounds the memory of [Derivations]. Calls of later kinds are never called repeats.
const maxKeys = 200_000

// A Derivation is what there is to say of a call's result.
type Derivation struct {
	How    string // such as "from 3 + 4", or ""
	Whole  bool   // whether that has the results of all its recursive calls in it
	Memo   bool   // whether it returned what an earlier call had stored
	Times  int    // how often it is worked out in the run, if more than once
	Repeat bool   // whether an earlier call had worked it out
}

// Derivations analyses the results of the run's calls.
func (r *Replay) Derivations() *Derivations {
	ds := &Derivations{
		rec: r.Record, funcs: valuedFuncs(r.Record),
		results: map[callKey]string{}, tallies: map[resultKey]*tally{},
	}
	ds.explanation = sync.OnceValue(func() Explanation {
		if script, ok := ds.rec.Strategy.(Explainer); ok {
			return script.Explain(context.Background(), ds.rec) // which is brief
		}
		return Explanation{}
	})
	if !ds.Any() {
		return ds
	}
	until := 0 // the end of the outermost repeat
	for i, call := range ds.rec.Events(engine.Call) {
		if i < until {
			ds.Wasted++
		}
		if ds.funcs[call.Func] && ds.add(i, call) {
			ds.Repeats, until = ds.Repeats+1, max(until, call.Match)
		}
	}
	return ds
}

// valuedFuncs returns the recursive functions of a run, unless all they return is yes or no.
func valuedFuncs(rec *engine.Record) map[*engine.Func]bool {
	funcs, valued := map[*engine.Func]bool{}, false
	for _, e := range rec.Events(engine.Return) {
		if !e.Recursive {
			continue
		}
		funcs[e.Func] = true
		valued = valued || e.Values.First().IsTrue() && e.Values.First() != engine.Bool(true)
	}
	if !valued {
		return nil
	}
	return funcs
}

// Any reports whether the run has a recursion on values.
func (ds *Derivations) Any() bool { return ds.funcs != nil }

// resultsOf returns those of the call at an index, and false unless it is of the recursion and returned.
func (ds *Derivations) resultsOf(call int) (engine.Values, bool) {
	if !ds.Any() || !ds.funcs[ds.rec.Event(call).Func] {
		return nil, false
	}
	return ds.rec.Results(call)
}

// add takes in a call of the recursion, and reports whether it is a repeat.
func (ds *Derivations) add(index int, call engine.Event) (repeat bool) {
	results, _ := ds.rec.Results(index)
	if len(call.Values) == 0 || len(results) == 0 {
		return false // a memo could not stand in for it
	}
	recursed := len(ds.parts(index)) > 0
	if ds.Varies && !recursed {
		return false // there is no more to learn
	}
	k := ds.resultKeyOf(index, results)
	if first, known := ds.results[k.callKey]; known {
		ds.Varies = ds.Varies || first != k.results
	} else if len(ds.results) < maxKeys {
		ds.results[k.callKey] = k.results
	} else {
		return false
	}
	return recursed && ds.count(k, index)
}

// count adds a call to its tally, and reports whether it had one.
func (ds *Derivations) count(k resultKey, index int) bool {
	t, known := ds.tallies[k]
	if known {
		t.times++
	} else if len(ds.tallies) < maxKeys {
		ds.tallies[k] = &tally{first: index, times: 1}
	}
	return known
}

// parts returns the results of the recursive calls that the call at an index makes.
func (ds *Derivations) parts(call int) (parts engine.Values) {
	for callee := range ds.rec.OwnEvents(call, engine.Call) {
		if results, ok := ds.resultsOf(callee); ok {
			parts = append(parts, results.First())
		}
	}
	return parts
}

func (ds *Derivations) resultKeyOf(index int, results engine.Values) resultKey {
	call := ds.rec.Event(index)
	maker, _ := ds.rec.Maker(index)
	return resultKey{callKey{call.Func, maker, key(call.Values)}, key(results)}
}

// key tells values apart as far as a trace can, which keeps only the start and the length of a table.
func key(values engine.Values) string {
	var text []byte
	for _, v := range values {
		if n, ok := v.Int(); ok { // the usual case, quickly
			text = strconv.AppendInt(text, int64(n), 10)
		} else {
			length, _ := v.Length()
			text = fmt.Append(text, v, length)
		}
		text = append(text, ',')
	}
	return string(text)
}

// timesOf returns the Times and the Repeat of a call's [Derivation].
func (ds *Derivations) timesOf(call int) (times int, repeat bool) {
	results, ok := ds.resultsOf(call)
	if !ok {
		return 0, false
	}
	t := ds.tallies[ds.resultKeyOf(call, results)]
	if t == nil || t.times < 2 || len(ds.parts(call)) == 0 {
		return 0, false
	}
	return t.times, t.first != call
}

// Of returns the derivation of the call at an index.
func (ds *Derivations) Of(call int) Derivation {
	account := ds.explanation().Results[call]
	d := Derivation{Memo: account.Memo}
	if results, ok := ds.resultsOf(call); ok {
		d.How, d.Whole = account.explain(results, ds.parts(call))
		d.Times, d.Repeat = ds.timesOf(call)
	}
	return d
}

// explain adds the results of a call's recursive calls to an account that leaves some out.
// It reports whether its words have them all.
func (a Account) explain(results, parts engine.Values) (words string, whole bool) {
	useful := len(slices.DeleteFunc(slices.Clone(parts), func(part engine.Value) bool { return !part.IsTrue() }))
	phrases := []string{a.HandsOn, a.How}
	whole = a.Results > 0 && a.Results == len(parts)
	switch {
	case len(results) == 0, !results.First().IsTrue() && useful == 0 && !a.Memo: // a dead end
		return "", false
	case a.HandsOn == "" && (useful > a.Results || a.How == "" && len(parts) > 0):
		phrases = append(phrases, "after getting "+listResults(parts))
		whole = true
	}
	return strings.Join(slices.DeleteFunc(phrases, func(phrase string) bool { return phrase == "" }), ", "), whole
}

// listResults shows each result in a word or two, and leaves out the middle of many.
func listResults(results engine.Values) string {
	const most, longestList = 8, 12
	var shown []string
	for i, result := range results {
		n, isList := result.Length()
		switch {
		case len(results) > most && i == most-2:
			shown = append(shown, "…")
		case len(results) > most && i > most-2 && i < len(results)-1:
		case isList && len(result.String()) > longestList:
			shown = append(shown, fmt.Sprint("a list of ", n))
		default:
			shown = append(shown, Brief(result))
		}
	}
	return strings.Join(shown, ", ")
}

// Forms names the forms of recursion that the run shows, with their lines. It is
// empty if there are none, or if the run is too large to explain.
func (ds *Derivations) Forms() string { return ds.explanation().Forms }

// Remark says in a few words whether the call hits a memo, repeats or is repeated, or is empty.
func (d Derivation) Remark() string {
	switch {
	case d.Memo:
		return "memo"
	case d.Repeat:
		return "repeat"
	case d.Times > 0:
		return fmt.Sprintf("worked out %d times", d.Times)
	}
	return ""
}

// Summary says what the repeats come to, or is empty if there are none.
func (ds *Derivations) Summary() string {
	if ds.Repeats == 0 {
		return ""
	}
	text := fmt.Sprintf("%d calls repeat", ds.Repeats)
	if ds.Repeats == 1 {
		text = "1 call repeats"
	}
	text += " an earlier one, with the same arguments and result. "
	if ds.Varies {
		return text + "But equal arguments also gave different results, so a memo of them would be wrong."
	}
	return fmt.Sprintf("%sIf the result depends on nothing else, a memo would save %d of the %d calls.",
		text, ds.Wasted, ds.rec.Calls().Total)
}
