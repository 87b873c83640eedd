package session

import (
	"context"
	"errors"
	"fmt"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/cause"
)

// findCause adds to a failed check the lines to look at, and the repair if that is wanted.
func (s *Session) findCause(ctx context.Context, r *CheckResult, withRepair bool) error {
	script, isScript := r.Checked.(*bindings.Script)
	if r.Verdict.Record == nil || !isScript {
		return nil
	}
	progress, stop := s.host.Progress("looking for the cause")
	defer stop()
	found, err := cause.Find(ctx, script, r.Verdict, cause.Options{Check: r.Options, Accept: r.accept, Progress: progress})
	r.Suspects = append(r.Suspects, found.Suspects...)
	if r.Mendable = found.Repair != ""; r.Mendable && withRepair {
		r.Repair = &found.Repair
	}
	return err
}

// leadToSuspect leads to the moment at which the first suspect had the values that it tells of.
func (s *Session) leadToSuspect(j *job, suspects []cause.Suspect) {
	if len(suspects) > 0 {
		first := suspects[0]
		s.leadTo(j, first.Event-1, first.Line, fmt.Sprintf("Look at line %d. %s", first.Line, first.Message), fmt.Sprint("line ", first.Line))
	}
}

// Repair checks the current script, and alters it by the repair that the check
// finds. It returns the text as it was, and the check.
func (s *Session) Repair(ctx context.Context, req CheckRequest) (before string, r CheckResult, err error) {
	script, err := s.Script("")
	if err != nil {
		return "", r, err
	}
	req.Strategy, req.Repair = "", true
	switch r, err = s.Check(ctx, req); {
	case err != nil:
		return "", r, err
	case r.Passed:
		return "", r, fmt.Errorf("%s passes its check, so there is nothing to repair", script.Name())
	case r.Repair == nil:
		return "", r, errors.New("no small edit was found that mends it. :check says which lines to look at")
	}
	return script.Source(), r, s.SetSource(*r.Repair)
}
