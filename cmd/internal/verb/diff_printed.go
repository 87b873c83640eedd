package verb

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file compares a run with a text: what another strategy printed, or what a file holds.

// expectedText returns the text of a file, or nil if a name is that of a strategy. A
// file is one if its name ends in .lua, or if it holds Lua that does anything.
func (e *Env) expectedText(name string) (*string, error) {
	if files.HasEnding(name, ".lua") || !files.Exists(e.Library.Files, name) {
		return nil, nil
	}
	if e.Library.PathOf(name) != "" { // a pipe can be read only once
		strategy, _ := e.Library.Strategy(name)
		script, _ := strategy.(*bindings.Script)
		if script != nil && script.SyntaxError() == nil && !script.IsBlank() {
			return nil, nil
		}
	}
	expected, err := files.Read(e.Library.Files, files.Strategy, name, readText)
	return &expected, err
}

func readText(r io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(plaintext.NewReader(r), engine.MaxPrintedAnswer+1))
	switch {
	case len(data) > engine.MaxPrintedAnswer:
		err = fmt.Errorf("the text is over the limit of %d MiB", engine.MaxPrintedAnswer>>20)
	case strings.ContainsRune(string(data), 0):
		err = errors.New("this is not a text file: save it as plain text, in UTF-8")
	}
	return string(data), err
}

// diffText compares the text of a file with what a job prints or, if it prints nothing, with its report.
func (e *Env) diffText(ctx context.Context, j *workspace.Job, req DiffRequest, expected string) (DiffResult, error) {
	if req.Task == "" {
		j = j.Shown()
	}
	run, err := e.run(ctx, j, req.JSON)
	if err != nil {
		return DiffResult{}, err
	}
	r := DiffResult{Run: run, Faults: run.Faults, Names: [2]string{run.Strategy, req.Against}, OfFile: true}
	r.Against = RunResult{Strategy: req.Against, Report: expected, Faults: []judge.Fault{}, Notes: []judge.Note{}}
	expected = plaintext.Tidy(expected)
	switch shown := plaintext.Tidy(run.Output) + plaintext.Tidy(run.Report); {
	case !j.Setup.Prints && shown == expected: // the file holds all that run shows
		r.Same = true
	case !j.Setup.Prints && run.Output == "":
		r.setDiff(shown, expected)
	case !j.Setup.Prints && len(run.Output) > engine.MaxOutput && run.Record.Stop == nil:
		return r, fmt.Errorf("%s prints more than %d MiB, which is kept whole only for a task that judges printed text",
			run.Strategy, engine.MaxOutput>>20)
	default:
		r.comparePrinted(ctx, expected)
	}
	r.ToBlame = run.Record.Stop != nil && (r.ByPrinting || !r.Same)
	return r, ctx.Err()
}

// comparePrinted compares what the strategy printed with a text.
func (r *DiffResult) comparePrinted(ctx context.Context, expected string) {
	r.Printed = judge.ComparePrinted(ctx, r.Run.Record, r.Names[1], expected)
	r.Same, r.ByPrinting = r.Printed == nil, true
	if !r.Same {
		r.setDiff(plaintext.Tidy(r.Run.Output), plaintext.Tidy(expected))
	}
}

// writeTextDifference follows a heading that tells of a difference in printed text, or from a file.
func writeTextDifference(screen *term.Screen, r *DiffResult, full bool) {
	rec := r.Run.Record
	if f := r.Printed; f != nil && f.Printed != nil {
		text.Source(screen, replay.SourceOf(rec.Strategy), f.Line, 0)
		text.PrintedAt(screen, rec.Output, *f.Printed, 0)
	}
	if full || !rec.Setup.IgnoresSpace { // or every line might differ, and only in how it is wrapped
		fmt.Fprintln(screen)
		writeUnified(screen, r, full)
	}
	if _, differ := plaintext.FirstDifference(rec.Output, r.Against.Report, true); r.ByPrinting && !differ {
		fmt.Fprintln(screen, "\nThe two differ only in white space.")
	}
	isUnjudged := func(n judge.Note) bool { return n.Code == judge.NotACase }
	if rec.Setup.Prints && len(r.Faults) == 0 && !slices.ContainsFunc(r.Run.Notes, isUnjudged) {
		fmt.Fprintf(screen, "\nThe task %s accepts what %s prints.\n", rec.Setup.Task, term.SafeLine(r.Names[0]))
	}
}

// uncompared returns a further sentence if two runs printed different text, and that was not compared.
func (r *DiffResult) uncompared() string {
	if plaintext.Tidy(r.Run.Output) == plaintext.Tidy(r.Against.Output) {
		return ""
	}
	how := "name a file of the expected text with --against"
	if task, ok := judge.PrintingTwin(r.Run.Record.Setup.Rules); ok {
		how = fmt.Sprintf("add --task %s, or %s", task, how)
	}
	return fmt.Sprintf("Printed text was not compared. To compare it, %s.", how)
}
