package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
)

// A labFunction is a verb as a function of lab. Its options are those of the verb's request.
type labFunction struct {
	takes  bindings.LabArgs
	help   string
	result reflect.Type // nil if it gives nothing
	do     func(ctx context.Context, e *Env, request any, args []string) (any, error)
}

// inLab returns the function that gives the result of a request.
func inLab[R, T any](takes bindings.LabArgs, give func(R, context.Context, *Env) (T, error), help string) *labFunction {
	do := func(ctx context.Context, e *Env, request any, _ []string) (any, error) {
		return give(request.(R), ctx, e)
	}
	return &labFunction{takes, help, reflect.TypeFor[T](), do}
}

// labVerbs returns the verbs that lab has, those with the simplest arguments first.
func (e *Env) labVerbs() []Verb {
	verbs := []Verb{{Name: "rows", Request: showRequest{}, lab: inLab(bindings.TakesNothing, showRequest.rows,
		"Gives the current maze as a list of strings, with its `G` and `H`.")}}
	for _, v := range e.Verbs {
		if v.lab != nil {
			verbs = append(verbs, v)
		}
	}
	slices.SortStableFunc(verbs, func(a, b Verb) int { return cmp.Compare(a.lab.takes, b.lab.takes) })
	return verbs
}

func (e *Env) lab() (lab bindings.Lab) {
	for _, v := range e.labVerbs() {
		f := bindings.LabFunction{Name: v.Name, Help: v.lab.help, Takes: v.lab.takes}
		if v.lab.givesTable() {
			f.Gives = "result: lab." + v.Name + ".result"
		} else if v.lab.result != nil {
			f.Gives = "rows: string[]"
		}
		f.Call = func(ctx context.Context, args []string, options []bindings.LabOption) (any, error) {
			result, err := v.NewCall().doInLab(ctx, e, args, options)
			if err != nil {
				return nil, errors.New(text.WithAdvice(nameOption("the option ", err)))
			}
			return result, nil
		}
		lab = append(lab, f)
	}
	return lab
}

// givesTable reports whether the function gives a verb's result, and not rows or nothing.
func (f *labFunction) givesTable() bool { return f.result != nil && f.result.Kind() == reflect.Struct }

// Reference describes all that the tables maze and lab hold.
func (e *Env) Reference() []bindings.Entry {
	entries := bindings.Reference()
	for _, f := range e.lab() {
		entries = append(entries, f.Entry())
	}
	return entries
}

func (c Call) doInLab(ctx context.Context, e *Env, args []string, options []bindings.LabOption) (any, error) {
	for _, option := range options {
		if err := c.setOption(option); err != nil {
			return nil, err
		}
	}
	if c.lab.givesTable() {
		if err := c.setArgs(args); err != nil {
			return nil, err
		}
		if json := c.request.FieldByName("JSON"); json.IsValid() {
			json.SetBool(true) // its result is what --json prints
		}
		e.printed.countLabCall(e.Library)
		progress := e.Library.Progress
		e.Library.Progress = noProgress
		defer func() { e.Library.Progress = progress }()
	}
	return c.lab.do(ctx, e, c.request.Interface(), args)
}

// setOption sets an option as its flag would be set. Its name may have "-" for "_".
func (c Call) setOption(given bindings.LabOption) error {
	options := c.params().options
	name := strings.ReplaceAll(given.Name, "-", "_")
	i := slices.IndexFunc(options, func(p Param) bool { return p.option == name })
	if i < 0 {
		var names []string
		for _, p := range options {
			names = append(names, p.option)
		}
		return fmt.Errorf("there is no option %s. The options are: %s", given.Name, strings.Join(names, ", "))
	}
	if !options[i].IsList() { // a list is one value too, as in start = {1, 1}
		given.Items = []string{strings.Join(given.Items, ",")}
	}
	for _, item := range given.Items {
		if err := c.Set(options[i], item); err != nil {
			return optionError{given.Name, err}
		}
	}
	return nil
}

func noProgress(string) (set func(int, int), stop func()) { return func(int, int) {}, func() {} }
