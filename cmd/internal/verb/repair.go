package verb

import (
	"context"
	"errors"
	"fmt"

	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
)

var repairVerb = Verb{
	Name:    "repair",
	Group:   Session,
	Summary: "Mend the strategy by the edit that :check has in mind",
	Help: "It shows the edit, and makes it as an alteration. No file is changed. " +
		"You will learn more by finding it yourself.",
	Request: repairRequest{},
}

type repairRequest struct {
	checkFlags
	Task engine.Task `flag:"task" help:"use this <TASK> and not the script's own"`
}

func (req repairRequest) Do(ctx context.Context, e *Env) error {
	script, err := e.Workspace.Script()
	if err != nil {
		return err
	}
	e.Workspace.WarnOfUncalled()
	check := CheckRequest{checkFlags: req.checkFlags, strategyFlags: strategyFlags{Task: req.Task}, Repair: true}
	r, err := check.Result(ctx, e)
	switch {
	case err != nil:
		return err
	case r.Passed:
		return fmt.Errorf("%s passes its check, so there is nothing to repair", script.Name())
	case r.Repair == nil:
		return errors.New("no small edit was found that mends it. :check says which lines to look at")
	}
	if err := e.Workspace.SetSource(*r.Repair); err != nil {
		return err
	}
	text.Repair(e.Out, r.Strategy, script.Source(), *r.Repair)
	e.Note("Altered %s, which now passes. :undo takes it back.", r.Strategy)
	return nil
}
