package verb

import (
	"cmp"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/engine"
)

// A Param is an argument, a flag or an option of lab. It is read from the tags
// of a request's field, or of a field of a struct in the request:
//
//	arg:"[MAZE]"       an argument, as the usage shows it. A list takes all that remain
//	flag:"output,o"    a flag, with any letter. It is an option of lab too, with _ for -
//	help:"to <FILE>"   the flag's help, which names its value. On a struct, it fills any %s in the help of its fields
//	kind:"angle"       one of [kinds], if neither the value's name nor the field's type says which
//	bare:"1"           the value of a flag that is given none
//	lab:"maze"         the option's name, if it has no flag; "-" if it is no option
//	prompt:"optional"  at the prompt, the argument may be left out; with "-", the flag is not there
type Param struct {
	Name   string // of a flag, without its dashes; or an argument as the usage shows it
	Letter string
	Value  string // the name of its value, or "" for a switch
	Help   string
	Bare   string
	Prompt string
	Kind

	option string // its name in lab
	index  []int  // of its field
	typ    reflect.Type
}

// IsList reports whether a param takes any number of values.
func (p Param) IsList() bool { return p.typ.Kind() == reflect.Slice }

// params are those of a request, in the order of its fields, but for the options, which are sorted.
type params struct{ args, flags, options []Param }

var knownParams sync.Map // from a request's type to its *params

func (v Verb) params() *params {
	t := reflect.TypeOf(v.Request)
	if known, ok := knownParams.Load(t); ok {
		return known.(*params)
	}
	all := &params{}
	if t.Kind() == reflect.Struct {
		all.add(t, reflect.StructField{})
	}
	slices.SortFunc(all.options, func(a, b Param) int { return cmp.Compare(a.option, b.option) })
	knownParams.Store(t, all)
	return all
}

// add adds the fields of a struct, which is the value of an outer field.
func (all *params) add(t reflect.Type, outer reflect.StructField) {
	for field := range t.Fields() {
		field.Index = slices.Concat(outer.Index, field.Index)
		if field.Anonymous {
			all.add(field.Type, field)
			continue
		}
		p := paramOf(field, outer)
		if field.Tag.Get("arg") != "" {
			all.args = append(all.args, p)
		} else if p.Name != "" {
			all.flags = append(all.flags, p)
		}
		if p.option != "" && p.option != "-" {
			all.options = append(all.options, p)
		}
	}
}

func paramOf(field, outer reflect.StructField) Param {
	tag := field.Tag.Get
	p := Param{Bare: tag("bare"), Prompt: cmp.Or(tag("prompt"), outer.Tag.Get("prompt"))}
	p.index, p.typ = field.Index, field.Type
	p.Name, p.Letter, _ = strings.Cut(tag("flag"), ",")
	p.option = cmp.Or(tag("lab"), strings.ReplaceAll(p.Name, "-", "_"))
	p.Help = strings.Replace(tag("help"), "%s", outer.Tag.Get("help"), 1)
	if before, rest, ok := strings.Cut(p.Help, "<"); ok {
		value, after, _ := strings.Cut(rest, ">")
		p.Value, p.Help = value, before+value+after
	}
	if field.Type.Kind() == reflect.Bool {
		p.Bare = "true"
	}
	if arg := tag("arg"); arg != "" {
		p.Name, p.Value = arg, strings.Trim(arg, "[].")
	}
	element := field.Type
	if element.Kind() == reflect.Pointer || p.IsList() {
		element = element.Elem()
	}
	for _, name := range []string{element.Name(), p.Value, tag("kind")} {
		if kind, ok := kinds[name]; ok {
			p.Kind = kind
		}
	}
	if p.IsList() {
		p.Help += "; may be repeated"
	} else if p.about != "" {
		p.Help += ": " + p.about
	}
	return p
}

// set parses a value into the param's field of a request, or adds it to the list there.
func (p Param) set(request reflect.Value, text string) error {
	parsed, err := p.parse(text)
	if err != nil {
		return err
	}
	field := request.FieldByIndex(p.index)
	value := reflect.ValueOf(parsed)
	switch field.Kind() {
	case reflect.Slice:
		field.Set(reflect.Append(field, value))
	case reflect.Pointer:
		field.Set(reflect.New(p.typ.Elem()))
		field.Elem().Set(value.Convert(p.typ.Elem()))
	default:
		field.Set(value.Convert(p.typ))
	}
	return nil
}

// Limits are the flags for an [engine.Limits].
type Limits struct {
	Depth  int   `flag:"max-depth" kind:"depth" help:"allow <N> calls to be open at once"`
	Steps  int64 `flag:"max-steps" kind:"steps" help:"allow <N> steps of the script"`
	Memory int64 `flag:"max-memory" help:"allow this many <MiB> of memory"`
}

// Budgets returns the limits that the flags set.
func (l Limits) Budgets() engine.Limits {
	return engine.Limits{Depth: l.Depth, Steps: l.Steps, Memory: l.Memory}
}
