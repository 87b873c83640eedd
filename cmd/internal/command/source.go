package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
)

// A sourceFile is a file whose lines are being fed to the prompt.
type sourceFile struct{ name, text string }

// errVerdict is [verb.Failed] from a verb that did its work, and found a fault or a difference.
var errVerdict = fmt.Errorf("%w", verb.Failed)

func (r *Runner) sourceVerb() verb.Verb {
	return verb.Verb{
		Name:    "source",
		Follows: "compare",
		Summary: "Run a file of Lua and commands, as the prompt would",
		Help: "It stops at the first Lua error or wrong command, and names the line. A run with a fault, " +
			"a diff that differs or a check that fails is a result, so it goes on, and ends with status 1.",
		Example: "source experiment.lua",
		Request: sourceRequest{runner: r},
	}
}

type sourceRequest struct {
	Path        string `arg:"FILE"`
	verb.Limits `prompt:"-"`
	runner      *Runner
}

func (req sourceRequest) Do(ctx context.Context, e *verb.Env) error {
	r := req.runner
	if r.prompt == nil {
		if _, err := r.OpenPrompt(req.Budgets()); err != nil {
			return err
		}
		defer e.Workspace.Close()
	}
	return r.prompt.source(ctx, req.Path)
}

func (p *Prompt) source(ctx context.Context, name string) error {
	if slices.ContainsFunc(p.sources, func(f sourceFile) bool { return files.Same(p.Library.Disk, f.name, name) }) {
		return fmt.Errorf("%s is being run already, and would never end if it ran itself", name)
	}
	text, err := p.readSource(name)
	if err != nil {
		return err
	}
	p.sources = append(p.sources, sourceFile{name, text})
	p.sourced[name] = text
	defer func() {
		p.sources, p.repeat = p.sources[:len(p.sources)-1], nil
		_ = p.Drop() // there is an error already, if anything is left
	}()
	return p.feedFile(ctx, name, strings.Split(strings.TrimSuffix(text, "\n"), "\n"))
}

func (p *Prompt) readSource(name string) (string, error) {
	file, err := p.Library.Files.Open(name)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", name, files.Reason(err))
	}
	defer file.Close()
	script, err := bindings.ReadScript(name, file)
	if err != nil {
		return "", fmt.Errorf("cannot read %s: %w", name, files.Reason(err))
	}
	return script.Source(), nil
}

func (p *Prompt) feedFile(ctx context.Context, name string, lines []string) (verdict error) {
	began := 0 // the line on which the present command or block did
	for i := 0; i <= len(lines) && !p.quit; i++ {
		if !p.IsWaiting() {
			began = i + 1
		}
		var err error
		p.repeat = nil // in a file, an empty line is only layout
		if i < len(lines) {
			err = p.Feed(ctx, Line{Text: lines[i], Number: i + 1, Piped: true})
		} else {
			err = p.End(ctx)
		}
		switch status, explained := errors.AsType[verb.Status](err); {
		case errors.Is(err, errVerdict):
			verdict = err
		case explained || p.ExplainSyntax(err):
			p.Note("Stopped at %s:%d.", name, began)
			return cmp.Or(status, verb.Failed)
		case cmp.Or(err, ctx.Err()) != nil:
			return fmt.Errorf("%s:%d: %w", name, began, cmp.Or(err, ctx.Err()))
		}
	}
	return verdict
}
