package debug

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// Where implements [replay.Evaluator]. A condition may use the prompt's variables. It
// is refused if it changes the run, never works, or needs a name that is not defined there.
func (p *Prompt) Where(ctx context.Context, trace *engine.Record, c replay.Condition) (m replay.Matches, err error) {
	if stop := ExpressionError(c.Text); stop != nil {
		return m, errors.New(strings.TrimSpace(fmt.Sprintf("%q is no condition: %v. %s", c.Text, stop, stop.Hint)))
	}
	if c.Line == 0 && len(c.Among) == 0 {
		return m, nil
	}
	var scope *bindings.Scope
	err = p.PauseAtEach(ctx, trace, c, func(s *bindings.Scope, now replay.Moment) error {
		scope = s
		m.Tried++
		switch holds, stop := s.Holds(ctx, c.Text); {
		case stop != nil && stop.Cause.IsLimit():
			return fmt.Errorf("the condition does not end: %w", stop)
		case stop != nil:
			m.Failures++
			m.Failure = cmp.Or(m.Failure, stop)
		case holds:
			m.Moments = append(m.Moments, now)
		}
		return nil
	})
	switch {
	case err != nil || scope == nil:
		return m, err
	case len(scope.Undefined()) > 0:
		return m, errors.New(WhyUnknown(trace.Strategy.(*bindings.Script), scope.Undefined()[0]))
	case m.Failures == m.Tried:
		return m, fmt.Errorf("the condition fails every time: %w", m.Failure)
	}
	return m, nil
}
