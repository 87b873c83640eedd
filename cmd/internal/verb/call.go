package verb

import (
	"context"
	"fmt"
	"reflect"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/files"
)

// A Call is one use of a verb, with the request that its words fill in.
type Call struct {
	Verb
	request reflect.Value
}

// NewCall returns a call whose request has the verb's defaults.
func (v Verb) NewCall() Call {
	request := reflect.New(reflect.TypeOf(v.Request)).Elem()
	request.Set(reflect.ValueOf(v.Request))
	return Call{v, request}
}

// Default returns the text that one of the verb's flags has if it is not given, or "".
func (v Verb) Default(flag Param) string {
	text, _ := reflect.ValueOf(v.Request).FieldByIndex(flag.index).Interface().(string)
	return text
}

// Set gives a flag a value.
func (c Call) Set(flag Param, text string) error { return flag.set(c.request, text) }

// An argArranger is a request that takes its arguments in other forms than its usage shows.
type argArranger interface {
	// arrange returns the arguments as the usage has them. The flags have been set.
	arrange(e *Env, args []string) ([]string, error)
}

// SetArgs gives the call its arguments, after its flags.
func (c Call) SetArgs(e *Env, args []string) (err error) {
	for _, arg := range args {
		if strings.IndexAny(arg, "–—") == 0 && !files.Exists(e.Library.Disk, arg) {
			return fmt.Errorf("%s begins with a word processor's dash. Write: --%s",
				arg, strings.TrimLeft(arg, "–—-"))
		}
	}
	if c.TakesLuaCall && len(args) == 1 && e.IsLuaCall(args[0]) {
		c.request.FieldByName("LuaCall").SetString(args[0])
		return nil
	}
	if request, ok := c.request.Addr().Interface().(argArranger); ok {
		if args, err = request.arrange(e, args); err != nil {
			return err
		}
	}
	if err := c.checkCount(e, args); err != nil {
		return err
	}
	return c.setArgs(args)
}

func (c Call) setArgs(args []string) error {
	params := c.Args()
	for i, arg := range args {
		if err := params[min(i, len(params)-1)].set(c.request, arg); err != nil {
			return err
		}
	}
	return nil
}

func (c Call) checkCount(e *Env, args []string) error {
	params := c.Args()
	isNeeded := func(p Param) bool { return p.Name[0] != '[' && (e.Workspace == nil || p.Prompt != "optional") }
	switch most := len(params); {
	case len(args) < most && isNeeded(params[len(args)]):
		return fmt.Errorf("something is missing. Write %q, or see %q", e.Spell(c.Usage()), e.Spell("help "+c.Name))
	case len(args) <= most || most > 0 && params[most-1].IsList():
		return nil
	case most > 0:
		return fmt.Errorf("%q is one word too many (put quotes round anything with spaces in it). Write: %s",
			args[most], e.Spell(c.Usage()))
	case c.Example != "":
		return fmt.Errorf("%q needs a flag before it, as in: %s", args[0], e.Spell(c.Example))
	}
	return fmt.Errorf("%q is one word too many. Write: %s", args[0], e.Spell(c.Name))
}

// Claim reserves the file of the request's [Output], if it has one.
func (c Call) Claim(e *Env) error {
	if output, ok := c.request.Interface().(interface{ claim(*Env, string) error }); ok {
		return output.claim(e, c.Name)
	}
	return nil
}

// Do does the request.
func (c Call) Do(ctx context.Context, e *Env) error {
	return nameOption("--", c.request.Interface().(Request).Do(ctx, e))
}

// An optionError is about the value of an option. Its text does not name that, since a page has no options.
type optionError struct {
	option string
	error
}

func (e optionError) Unwrap() error { return e.error }

// nameOption begins an [optionError] with its option's name, after a prefix.
func nameOption(prefix string, err error) error {
	if e, ok := err.(optionError); ok {
		return fmt.Errorf("%s%s: %w", prefix, e.option, e.error)
	}
	return err
}
