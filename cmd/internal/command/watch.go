package command

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

// watchable gives a verb the flag --watch, if the program can wait for a save.
func (r *Runner) watchable(cmd *cobra.Command) *cobra.Command {
	if r.AwaitPoll == nil {
		return cmd
	}
	watch, run := cmd.Flags().Bool("watch", false, "do it again whenever the script, maze or task is saved"), cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		switch {
		case !*watch:
			return run(cmd, args)
		case slices.Contains(args, "-"):
			return errors.New("--watch needs the maze in a file, since - can be read only once")
		}
		return r.repeatOnSave(cmd, args, func() error { return run(cmd, args) })
	}
	return cmd
}

// repeatOnSave runs a verb whenever a file that it has read is saved, until its context ends.
func (r *Runner) repeatOnSave(cmd *cobra.Command, args []string, run func() error) error {
	defer r.Session.PinSeed()() // so that only the edit makes a difference
	r.Files.Watch()
	ctx, err := cmd.Context(), run()
	paths := r.filesRead(nil)
	if _, explained := errors.AsType[Status](err); len(paths) == 0 && err != nil && !explained {
		return err
	} else if len(paths) == 0 {
		return fmt.Errorf("there is no file to watch, since all of that is built in or typed. To start one: %s", r.spell("new mine.lua"))
	}
	for _, arg := range args {
		if filepath.Ext(arg) != "" && !files.Exists(r.Disk, arg) { // it may be saved yet
			paths = append(paths, arg)
		}
	}
	for ctx.Err() == nil {
		r.Explain(ctx, err)
		writeLines(r.Err, r.Err.Paint(term.Dim, term.SafeLine(fmt.Sprintf("Watching %s. Ctrl-C stops.", strings.Join(paths, ", ")))))
		var saved []string
		if saved, err = r.Files.AwaitSave(paths, func() error { return r.AwaitPoll(ctx) }); err != nil {
			return err
		}
		writeLines(r.Err, "", r.Err.Paint(term.Accent.With(term.Bold), term.SafeLine("── "+strings.Join(saved, ", ")+" changed ──")))
		if err = r.beginAgain(cmd, paths, saved); err == nil {
			err = run()
		}
		paths = r.filesRead(paths)
	}
	return ctx.Err()
}

// filesRead adds to some paths those that the present command has read.
func (r *Runner) filesRead(paths []string) []string {
	for _, path := range r.Files.Inputs() {
		isKnown := func(other string) bool { return other == path || files.Same(r.Disk, other, path) }
		if !slices.Contains(r.Inputs, path) && !slices.ContainsFunc(paths, isKnown) {
			paths = append(paths, path)
		}
	}
	return paths
}

// beginAgain readies a command to be run once more, after some files were saved.
func (r *Runner) beginAgain(cmd *cobra.Command, paths, saved []string) error {
	if err := r.beginCommand(paths...); err != nil {
		return err
	}
	r.Files.Watch()
	if r.atPrompt {
		if err := r.Session.Reread(saved); err != nil {
			return err
		}
	}
	return cmd.PreRunE(cmd, nil)
}
