// Package verb holds mazelab's verbs, in one table. A verb's request is a tagged
// struct, from which its flags, its help, its function of lab and its stubs are all
// made: see [Param]. The request does the work, and hands the result to a view.
//
// Verbs have no state. They work in an [Env], which has a workspace at the prompt.
// A result's JSON is what --json prints, and its other fields are for the views.
package verb

import (
	"context"
	"errors"
	"runtime"
	"slices"
)

// hasPictures is false in a browser, where the code and the font that draw them would add much to the download.
const hasPictures = runtime.GOOS != "js"

var errNoPictures = errors.New("the playground writes no pictures or pages: " +
	"for those, install mazelab on your own computer")

// table returns the verbs, in the order of the help.
func table() []Verb {
	verbs := []Verb{
		newVerb, runVerb, diffVerb, checkVerb, showVerb, genVerb, treeVerb, compareVerb, quizVerb,
		loadVerb, placeVerb, resetVerb, useVerb, taskVerb, listVerb, undoVerb, repairVerb, saveVerb, answerVerb,
		stepVerb, backVerb, nextVerb, finishVerb, continueVerb, gotoVerb, upVerb, downVerb,
		whereVerb, localsVerb, breakVerb, clearVerb, displayVerb, undisplayVerb, whyVerb,
	}
	if runtime.GOOS == "js" { // a browser has no use for folders of files, and the rest would add much to its download
		return verbs
	}
	return append(verbs, exportVerb, learnVerb, stubsVerb, assignmentVerb, handoutVerb)
}

// A Verb is a command of the command line or the prompt.
type Verb struct {
	Name    string
	Aliases []string
	Group   Group
	Follows string // for a program's own verb, the one that it comes after in the help

	Summary string // one sentence, without its full stop
	Help    string // any further ones
	Example string

	Hidden       bool // from the help
	Repeats      bool // an empty line repeats it
	Watchable    bool // it takes --watch
	TakesLuaCall bool // at the prompt, it takes a Lua call, with no quotes, for its request's field LuaCall

	Request Request // with its defaults
	lab     *labFunction
}

// A Request is a struct whose tagged fields are a verb's arguments and flags.
type Request interface {
	Do(context.Context, *Env) error
}

// An Action is the request of a verb that has no arguments and no flags.
type Action func(context.Context, *Env) error

// Do implements [Request].
func (a Action) Do(ctx context.Context, e *Env) error { return a(ctx, e) }

// A Group says where a verb is offered, and is the help topic that lists it.
type Group string

// The groups. Only the first is offered on the command line too.
const (
	Shared  Group = ""
	Session Group = "session"
	Stepper Group = "stepper"
)

// withOwn returns the table with a program's own verbs in their places.
func withOwn(own []Verb) []Verb {
	verbs := table()
	for _, v := range own {
		before := slices.IndexFunc(verbs, func(other Verb) bool { return other.Name == v.Follows })
		verbs = slices.Insert(verbs, before+1, v)
	}
	return verbs
}

// Args returns the verb's arguments.
func (v Verb) Args() []Param { return v.params().args }

// Flags returns the verb's flags.
func (v Verb) Flags() []Param { return v.params().flags }

// Usage returns the verb's name with its arguments: "run STRATEGY [MAZE]".
func (v Verb) Usage() string {
	usage := v.Name
	for _, arg := range v.Args() {
		usage += " " + arg.Name
	}
	return usage
}
