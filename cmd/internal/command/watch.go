package command

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

// watch makes a call whenever a file that it has read is saved, until ctx ends.
func (r *Runner) watch(ctx context.Context, call verb.Call, args []string) error {
	if slices.Contains(args, "-") {
		return errors.New("--watch needs the maze in a file, since - can be read only once")
	}
	draw, seed := r.Library.Seed, r.Library.Seed()
	r.Library.Seed = func() int64 { return seed } // so that only the edit makes a difference
	defer func() { r.Library.Seed = draw }()
	r.Library.Files.Watch()
	err := call.Do(ctx, r.Env)
	paths := r.filesRead(nil)
	if _, explained := errors.AsType[verb.Status](err); len(paths) == 0 && err != nil && !explained {
		return err
	} else if len(paths) == 0 {
		return fmt.Errorf("there is no file to watch, since all of that is built in or typed. To start one: %s",
			r.Spell("new mine.lua"))
	}
	for _, arg := range args {
		if filepath.Ext(arg) != "" && !files.Exists(r.Library.Disk, arg) { // it may be saved yet
			paths = append(paths, arg)
		}
	}
	for ctx.Err() == nil {
		r.Explain(ctx, err)
		watching := fmt.Sprintf("Watching %s. Ctrl-C stops.", strings.Join(paths, ", "))
		verb.WriteLines(r.Err, r.Err.Paint(term.Dim, term.SafeLine(watching)))
		var saved []string
		if saved, err = r.Library.Files.AwaitSave(paths, func() error { return r.AwaitPoll(ctx) }); err != nil {
			return err
		}
		changed := "── " + strings.Join(saved, ", ") + " changed ──"
		verb.WriteLines(r.Err, "", r.Err.Paint(term.Accent.With(term.Bold), term.SafeLine(changed)))
		if err = r.beginAgain(call, paths, saved); err == nil {
			err = call.Do(ctx, r.Env)
		}
		paths = r.filesRead(paths)
	}
	return ctx.Err()
}

// filesRead adds to some paths those that the present command has read.
func (r *Runner) filesRead(paths []string) []string {
	for _, path := range r.Library.Files.Inputs() {
		isKnown := func(other string) bool { return other == path || files.Same(r.Library.Disk, other, path) }
		if !slices.Contains(r.Inputs, path) && !slices.ContainsFunc(paths, isKnown) {
			paths = append(paths, path)
		}
	}
	return paths
}

// beginAgain readies a command to be run once more, after some files were saved.
func (r *Runner) beginAgain(call verb.Call, paths, saved []string) error {
	if err := r.beginCommand(paths...); err != nil {
		return err
	}
	r.Library.Files.Watch()
	if r.prompt != nil {
		if err := r.Workspace.Reread(saved); err != nil {
			return err
		}
	}
	return call.Claim(r.Env)
}
