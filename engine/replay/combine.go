package replay

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/lazy"
)

// A combination is a call's result, and the results of the recursive calls that it made.
type combination struct {
	result engine.Value
	parts  engine.Values
}

// A rule is a way in which a function may make its result from its parts.
type rule struct {
	// apply reports whether a combination is in keeping with the rule, and puts it
	// in words. There are none where the rule has nothing to say.
	apply func(combination) (words func() string, holds bool)
	// pattern matches source that plainly shows the rule.
	pattern func() *regexp.Regexp
	// needsPattern is set if values alone cannot tell the rule from another.
	needsPattern bool
}

var rules = slices.Concat(
	arithmetic("", `[\pL_)\]]\d*\s*\+\s*[\pL_(]`, func(a, b float64) float64 { return a + b }),
	arithmetic("min", `min\s*\(`, math.Min),
	arithmetic("max", `max\s*\(`, math.Max),
	[]rule{logic("or", true), logic("and", false), {apply: passedOn}},
)

// arithmetic returns the rules that join the parts by an operation, and then add
// 0 or 1. They go by the lengths of lists. A part of another kind than the result
// is passed over as meaning "no way", and so may -1 be.
func arithmetic(name, sign string, join func(a, b float64) float64) (family []rule) {
	pattern := lazy.Regexp(sign)
	for _, extra := range []float64{0, 1} {
		for _, noWay := range []engine.Value{{}, engine.Number(-1)} {
			family = append(family, rule{pattern: pattern, apply: func(r combination) (func() string, bool) {
				want, ofLists, ok := measure(r.result)
				terms := termsOf(r.parts, ofLists, noWay)
				if !ok || len(terms) == 0 {
					return nil, true
				}
				got := terms[0]
				for _, term := range terms[1:] {
					got = join(got, term)
				}
				if ofLists && extra == 0 && (name != "" || len(terms) == 1) && !slices.Contains(r.parts, r.result) {
					return nil, false // a list that is only as long as another
				}
				return func() string { return formula(name, terms, extra, ofLists) }, got+extra == want
			}})
		}
	}
	return family
}

// measure returns a number, or the length of a list.
func measure(v engine.Value) (size float64, isList, ok bool) {
	if n, ok := v.Float(); ok {
		return n, false, true
	}
	n, ok := v.Length()
	return float64(n), true, ok
}

func termsOf(parts engine.Values, ofLists bool, noWay engine.Value) (terms []float64) {
	for _, part := range parts {
		if size, isList, ok := measure(part); ok && isList == ofLists && part != noWay {
			terms = append(terms, size)
		}
	}
	return terms
}

func formula(name string, terms []float64, extra float64, ofLists bool) string {
	shown := make([]string, len(terms))
	for i, term := range terms {
		shown[i] = engine.Number(term).String()
	}
	text := joinFew(shown, " + ")
	switch {
	case len(terms) == 1 && extra == 0:
		return passedOnWords
	case len(terms) == 1 && ofLists:
		return "grown by one"
	case len(terms) > 1 && name != "":
		text = name + "(" + joinFew(shown, ", ") + ")"
	}
	if extra != 0 {
		text = "1 + " + text
	}
	if ofLists {
		text += " items"
	}
	return "from " + text
}

// logic returns the rule of an operator that stops at the first part that is true, or that is not.
func logic(operator string, stopsAt bool) rule {
	sign := lazy.Regexp(`\)\s*` + operator + `\s+[\pL_][\w.:]*\(`)
	return rule{pattern: sign, needsPattern: true, apply: func(r combination) (func() string, bool) {
		last := len(r.parts) - 1
		stoppedEarly := slices.ContainsFunc(r.parts[:last], func(v engine.Value) bool { return v.IsTrue() == stopsAt })
		words := func() string { return "from " + joinFew(shortForms(r.parts), " "+operator+" ") }
		if last == 0 {
			words = func() string { return passedOnWords }
		}
		return words, !stoppedEarly && r.result == r.parts[last]
	}}
}

const passedOnWords = "passed on"

// passedOn is the rule of a search that returns the first thing that any call finds.
func passedOn(r combination) (func() string, bool) {
	last := len(r.parts) - 1
	if !slices.ContainsFunc(r.parts, engine.Value.IsTrue) {
		return nil, true
	}
	holds := r.result == r.parts[last] && !slices.ContainsFunc(r.parts[:last], engine.Value.IsTrue)
	return func() string { return passedOnWords }, holds
}

// shortForms shows each part in a word or two.
func shortForms(parts engine.Values) []string {
	shown := make([]string, len(parts))
	for i, part := range parts {
		if n, isList := part.Length(); isList && len(part.String()) > 12 {
			shown[i] = fmt.Sprint("a list of ", n)
		} else {
			shown[i] = Brief(part)
		}
	}
	return shown
}

// joinFew joins items, and leaves out the middle of many.
func joinFew(items []string, separator string) string {
	const most = 8
	if len(items) > most {
		items = slices.Concat(items[:most-2], []string{"…"}, items[len(items)-1:])
	}
	return strings.Join(items, separator)
}

var comment = lazy.Regexp(`--.*`)

// likeliest narrows the rules that held for every call of a function to those
// that its source plainly shows, if it shows any.
func likeliest(held []rule, source string) []rule {
	source = comment().ReplaceAllString(source, "")
	isAbsent := func(r rule) bool { return r.pattern == nil || !r.pattern().MatchString(source) }
	shown := slices.DeleteFunc(slices.Clone(held), isAbsent)
	if len(shown) > 0 {
		return shown
	}
	return slices.DeleteFunc(held, func(r rule) bool { return r.needsPattern })
}

// explain puts a combination in the words on which the rules agree. If they do not,
// it only lists the parts.
func (r combination) explain(rules []rule) string {
	var accounts []string
	for _, rule := range rules {
		if words, _ := rule.apply(r); words != nil {
			accounts = append(accounts, words())
		}
	}
	switch accounts = slices.Compact(accounts); {
	case len(accounts) == 1:
		return accounts[0]
	case !r.result.IsTrue() && !slices.ContainsFunc(r.parts, engine.Value.IsTrue):
		return "" // a dead end
	}
	return "after getting " + joinFew(shortForms(r.parts), ", ")
}
