package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
)

var exportVerb = Verb{
	Name:    "export",
	Summary: "Save a run as a web page, a picture or an animation",
	Help: "The kind follows from the name after -o: .html is a page that steps through the run and works offline, " +
		".svg and .png show the finished walk, and .gif animates it.",
	Example: "export find-path fork -o fork.html",
	Request: exportRequest{},
}

type exportRequest struct {
	Path    string `flag:"output,o" help:"write to <FILE>"`
	Against string `flag:"against" help:"on a page, show this <STRATEGY> alongside"`
	JobRequest
}

// Do refuses all that it can before it makes a run.
func (req exportRequest) Do(ctx context.Context, e *Env) error {
	if req.Path == "" {
		return errors.New("export needs a file to write: add -o run.html, or a name that ends in .svg, .png or .gif")
	}
	kind, err := exportKindOf(req.Path)
	if err != nil {
		return err
	}
	if err := e.Library.Files.Claim("-o", req.Path); err != nil {
		return err
	}
	j, err := req.shownJob(e)
	if err != nil {
		return err
	}
	if j.Setup.NoMaze && req.Against != "" {
		return fmt.Errorf("--against shows two walks of one maze, and %s uses no maze: export each script by itself",
			j.Strategy.Name())
	}
	walks := 1
	var opponent engine.Strategy
	if req.Against != "" {
		walks++
		opponent, err = e.Library.Strategy(req.Against)
	}
	if err := cmp.Or(kind.check(j.Setup.Maze, walks, j.Setup.Limits.Memory), err); err != nil {
		return err
	}
	return e.view(ctx, j, func(t workspace.Trace) error {
		subject := page.Subject{Replay: t.Replay, MazeName: j.Maze.Name, Drawn: true}
		if opponent != nil {
			other, err := e.Library.Trace(ctx, j.With(opponent))
			if err != nil {
				return err
			}
			subject.Against = other.Replay
		}
		return req.write(ctx, e, kind, subject)
	})
}

func (req exportRequest) write(ctx context.Context, e *Env, kind exportKind, subject page.Subject) error {
	return e.saveFile(req.Path, func(file io.Writer) (err error) {
		progress, stop := e.Library.Progress("drawing")
		var notes []string
		if kind.format == "" {
			subject.Progress = progress
			notes, err = page.Write(ctx, file, subject)
		} else {
			r := subject.Replay
			drawn := picture.Subject{Replay: r, Title: r.Title(subject.MazeName), Progress: progress}
			notes, err = picture.Write(ctx, file, kind.format, drawn)
		}
		stop()
		for _, note := range notes {
			e.Note("%s", note)
		}
		return err
	})
}
