package session

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/debug"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file holds Lua that looks at the run which is being stepped through.

// AtStop reports whether the [Session.Replay] is past its start. Then
// [Session.Eval] puts questions to the selected call, and not to the live walk.
func (s *Session) AtStop() bool { return s.replay != nil && s.replay.Now() != replay.Moment{} }

// steppedScript returns the script of the stop, or nil for a native search or no stop.
func (s *Session) steppedScript() *bindings.Script {
	if !s.AtStop() {
		return nil
	}
	script, _ := s.replay.Record.Strategy.(*bindings.Script)
	return script
}

func (s *Session) ask(ctx context.Context, input string, from bindings.Origin) (EvalResult, error) {
	a, err := s.prompt.Ask(ctx, s.replay.Pause(), input, from)
	r := EvalResult{Values: a.Values, Stop: a.Stop}
	switch {
	case a.Lost:
		r.Advice = "That changed only a copy: the run stays as it was. :reset leaves the stepper."
	case len(a.Unknown) == 0:
	case a.Stop != nil:
		a.Stop.Hint = debug.WhyUnknown(s.steppedScript(), a.Unknown[0]) + "."
	case slices.Contains(a.Values, "nil") || slices.Contains(a.Values, "false"):
		r.Advice = debug.WhyUnknown(s.steppedScript(), a.Unknown[0]) + "."
	}
	return r, err
}

// A Display is an expression that is shown at every stop, with its value there.
type Display struct {
	Lua     string
	Value   string // or else why it has none
	Missing bool   // it has none
}

// AddDisplay has an expression shown at every stop of the current strategy.
func (s *Session) AddDisplay(lua string) error {
	if stop := debug.ExpressionError(lua); stop != nil {
		return errors.New(strings.TrimSpace(fmt.Sprintf("%q is not an expression: %v. %s", lua, stop, stop.Hint)))
	}
	if b := &s.steppedDraft().breakpoints; !slices.Contains(b.displays, lua) {
		b.displays = append(slices.Clip(b.displays), lua)
	}
	return nil
}

// RemoveDisplay undoes [Session.AddDisplay] for an expression, or for all if it is "".
func (s *Session) RemoveDisplay(lua string) error {
	b := &s.steppedDraft().breakpoints
	if lua != "" && !slices.Contains(b.displays, lua) {
		return fmt.Errorf("%s is not displayed. :display lists what is", lua)
	}
	b.displays = slices.DeleteFunc(slices.Clone(b.displays), func(shown string) bool { return lua == "" || shown == lua })
	return nil
}

// steppedDraft returns the draft of the replay's strategy if it has one, and otherwise the current one.
func (s *Session) steppedDraft() *draft {
	if s.replay != nil {
		if d := s.draftOf(s.replay.Record.Strategy.Name()); d != nil {
			return d
		}
	}
	return s.draft
}

// Displays returns each display with its value at the stop. Together they cost one more run.
func (s *Session) Displays(ctx context.Context) ([]Display, error) {
	expressions := s.steppedDraft().breakpoints.displays
	answers := make([]debug.Answer, len(expressions))
	if s.AtStop() && len(expressions) > 0 {
		defer s.busy("replaying")()
		var err error
		if answers, err = s.prompt.Inspect(ctx, s.replay.Pause(), expressions); err != nil {
			return nil, err
		}
	}
	var displays []Display
	for i, a := range answers {
		d := Display{Lua: expressions[i], Missing: true}
		switch {
		case !s.AtStop():
			d.Value = "to be shown at each stop"
		case len(a.Unknown) > 0:
			d.Value = "there is no " + a.Unknown[0] + " here"
		case a.Stop != nil:
			d.Value = a.Stop.Message
		case len(a.Values) == 0:
			d.Value = "no value"
		default:
			d.Value, d.Missing = strings.Join(a.Values, ", "), false
		}
		displays = append(displays, d)
	}
	return displays, nil
}
