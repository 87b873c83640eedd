package verb

import (
	"context"
	"fmt"
	"io"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/replay"
)

var treeVerb = Verb{
	Name:    "tree",
	Summary: "Print the calls and their results as a tree",
	Help: "The path that succeeded is set off from the dead ends. Corridors and immediate base cases are folded. " +
		"At the prompt it also takes one call of a function, as in :tree fib(5).",
	TakesLuaCall: true,
	Example:      "tree find-path fork",
	Request:      treeRequest{},
}

type treeRequest struct {
	Depth  int    `flag:"depth" help:"show only the calls up to <N> deep"`
	Unfold bool   `flag:"unfold" help:"give every call a line of its own"`
	Path   string `flag:"output,o" help:"write nodes and edges to a <FILE>: .svg, .png, .dot or .json"`
	JobRequest
}

func (req treeRequest) Do(ctx context.Context, e *Env) error {
	if isPicture(req.Path) && !hasPictures {
		return errNoPictures
	}
	if req.Path != "" && !isPicture(req.Path) && !files.HasEnding(req.Path, ".dot", ".json") {
		return fmt.Errorf("cannot tell what to write as %q: end the name with .svg or .png (a picture), "+
			".dot (for Graphviz) or .json (data)", req.Path)
	}
	if err := e.Library.Files.Claim("-o", req.Path); err != nil {
		return err
	}
	return req.View(ctx, e, func(t workspace.Trace) error {
		opts := replay.TreeOptions{Depth: req.Depth, Unfold: req.Unfold}
		if req.Path == "" {
			return text.Tree(e.Out, t.Replay, opts)
		}
		return req.save(e, t, opts)
	})
}

func (req treeRequest) save(e *Env, t workspace.Trace, opts replay.TreeOptions) error {
	d, err := picture.NewDiagram(t.Replay, opts, picture.Slide)
	if err != nil {
		return err
	}
	if d.Calls == 0 {
		e.Note("%s called no function of its own, so the tree is empty.", t.Job.Strategy.Name())
	}
	for _, note := range d.Notes {
		e.Note("%s", note)
	}
	if hasPictures && isPicture(req.Path) {
		subject := picture.Subject{Replay: t.Replay, Title: t.Replay.Title(t.Job.Maze.Name)}
		return e.savePicture(req.Path, picture.Tree(subject, d))
	}
	return e.saveFile(req.Path, func(w io.Writer) error {
		if files.HasEnding(req.Path, ".json") {
			return WriteJSON(w, d)
		}
		_, err := io.WriteString(w, d.DOT())
		return err
	})
}
