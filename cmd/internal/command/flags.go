package command

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazelab/mazelab/cmd/internal/verb"
)

// bind makes a command take the arguments and flags of a verb, and do it.
func (r *Runner) bind(cmd *cobra.Command, v verb.Verb) {
	call := v.NewCall()
	cmd.Use, cmd.Example = v.Usage(), v.Example
	cmd.ValidArgsFunction = r.completeArgs(v.Args())
	r.addFlags(cmd, call)
	watch := false
	if v.Watchable && r.AwaitPoll != nil {
		cmd.Flags().BoolVar(&watch, "watch", false, "do it again whenever the script, maze or task is saved")
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := call.SetArgs(r.Env, args); err != nil {
			return err
		}
		if err := call.Claim(r.Env); err != nil {
			return err
		}
		if watch {
			return r.watch(cmd.Context(), call, args)
		}
		return call.Do(cmd.Context(), r.Env)
	}
}

func (r *Runner) addFlags(cmd *cobra.Command, call verb.Call) {
	cmd.Flags().SortFlags = false
	for _, p := range call.Flags() {
		if p.Prompt == "-" && r.prompt != nil {
			continue
		}
		var value pflag.Value = &flagValue{call: call, param: p}
		if p.IsList() {
			value = listValue{value}
		}
		cmd.Flags().VarPF(value, p.Name, p.Letter, p.Help).NoOptDefVal = p.Bare
		if p.Names != nil {
			complete := func(_ *cobra.Command, _ []string, word string) ([]string, cobra.ShellCompDirective) {
				return r.complete(p.Kind, word)
			}
			_ = cmd.RegisterFlagCompletionFunc(p.Name, complete) // the flag has just been added
		}
	}
}

// A flagValue is a flag of a call. Unless it is a list, it refuses a second value, which would drop the first.
type flagValue struct {
	call  verb.Call
	param verb.Param
	given *string
}

func (v *flagValue) String() string { return v.call.Default(v.param) }
func (v *flagValue) Type() string   { return cmp.Or(v.param.Value, "bool") }

func (v *flagValue) Set(text string) error {
	if v.given != nil && *v.given != text && !v.param.IsList() {
		return fmt.Errorf("it takes one value, but was given both %q and %q", *v.given, text)
	}
	v.given = &text
	return v.call.Set(v.param, text)
}

// A listValue is a [cobra.SliceValue], whose flag is still offered for completion once it has been given.
type listValue struct{ pflag.Value }

func (listValue) GetSlice() []string { return nil }
