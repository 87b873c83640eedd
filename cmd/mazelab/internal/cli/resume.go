package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
	"github.com/mazelab/mazelab/engine/plaintext"
)

func (p *program) resumeVerb() verb.Verb {
	return verb.Verb{
		Name:    "resume",
		Group:   verb.Session,
		Follows: "save",
		Summary: "Bring back the last strategy, maze and unsaved work",
		Help: "Every prompt stores its own session as it goes, with its breakpoints and displays. " +
			"N picks an earlier one from the list. What you have here already is put aside, and not lost.",
		Request: resumeRequest{Number: "1", program: p},
	}
}

type resumeRequest struct {
	Number  string `arg:"[N]" kind:"word"`
	List    bool   `flag:"list" help:"list the earlier sessions, newest first"`
	program *program
}

func (req resumeRequest) Do(ctx context.Context, _ *verb.Env) error {
	earlier := req.program.earlierSessions()
	n, err := strconv.Atoi(req.Number)
	switch {
	case len(earlier) == 0:
		return errors.New("there is no earlier session to bring back")
	case req.List:
		req.program.listSessions(earlier)
		return nil
	case err != nil || n < 1 || n > len(earlier):
		return fmt.Errorf("there is no session %s: :resume --list numbers them", req.Number)
	}
	return req.program.resume(ctx, earlier, n)
}

// earlierSessions returns those of every other prompt, open or not, newest first.
func (p *program) earlierSessions() []disk.Stored {
	isOwn := func(s disk.Stored) bool { return s.Path == p.store.file.Path }
	return slices.DeleteFunc(p.home.Sessions(), isOwn)
}

// snapshotHere returns a stored session with its paths made good for the current folder.
func snapshotHere(file disk.Stored) (workspace.Snapshot, error) {
	stored, err := readSession(file)
	here, _ := os.Getwd()
	if err != nil || stored.Folder == here {
		return stored.Snapshot, err
	}
	return stored.Moved(func(path string) string {
		if !filepath.IsAbs(path) {
			path = filepath.Join(stored.Folder, path)
		}
		if below, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(below) {
			return below
		}
		return path
	}), nil
}

func (p *program) listSessions(earlier []disk.Stored) {
	for i, file := range earlier {
		snap, err := snapshotHere(file)
		var about any = snap
		if err != nil {
			about = err
		}
		fmt.Fprintf(p.Out, "%3d  %s  %s\n",
			i+1, p.Out.Paint(term.Dim, file.Time.Format("Jan _2 15:04")), term.SafeLine(fmt.Sprint(about)))
	}
}

func (p *program) resume(ctx context.Context, earlier []disk.Stored, n int) error {
	snap, err := snapshotHere(earlier[n-1])
	if err != nil {
		return fmt.Errorf("the session in %s cannot be brought back: %w. :resume --list shows any others",
			earlier[n-1].Path, err)
	}
	if err := p.restore(ctx, snap); err != nil {
		return err
	}
	if len(earlier) > 1 && n == 1 {
		p.Note("For an earlier session, see :resume --list.")
	}
	return nil
}

// restore brings back the session of a snapshot, and says what that is.
func (p *program) restore(ctx context.Context, snap workspace.Snapshot) error {
	last := p.Workspace.Current()
	if err := p.Workspace.Restore(ctx, snap); err != nil {
		return err
	}
	now := snap.Current()
	parts := []string{"Using " + now.Name}
	if p.Workspace.Current().Unsaved {
		parts = append(parts, "with your unsaved alterations")
	}
	if n := len(now.Breakpoints); n > 0 {
		parts = append(parts, plaintext.Count(n, "breakpoint")+" set")
	}
	p.Note("%s.", strings.Join(parts, ", "))
	for _, other := range snap.Strategies {
		if other.Name != now.Name && other.Unsaved() {
			p.Note("Your unsaved alterations to %s are back too: :use it to go on with them.", other.Name)
		}
	}
	p.TellKept(last)
	p.TellMaze()
	return nil
}

// offerResume ends the greeting with what :resume would bring back, if anything.
func (p *program) offerResume() {
	if earlier := p.earlierSessions(); len(earlier) > 0 {
		if snap, err := snapshotHere(earlier[0]); err == nil {
			fmt.Fprintf(p.Out, "%s brings back %s.\n",
				p.Out.Paint(term.Accent, ":resume"), term.SafeLine(snap.String()))
		}
	}
}
