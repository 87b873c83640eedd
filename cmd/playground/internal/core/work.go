package core

import (
	"bytes"
	"context"
	"errors"
	"io/fs"
	"path"
	"reflect"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/replay"
)

// A work is a script with its maze.
type work struct {
	Name        string `json:"name"`
	Source      string `json:"source"`
	Board       *board `json:"board"`       // nil for the task's own maze
	Breakpoints []int  `json:"breakpoints"` // lines
}

// A desk is the work in hand, and those of the other files that are new to the core.
type desk struct {
	Scene int               `json:"scene"` // the ID for any scene that comes of the request
	Work  work              `json:"work"`
	Files map[string]string `json:"files,omitempty"`
}

// open makes the workspace hold a work. If it does already, its replay and its alterations stay.
func (c *Core) open(d desk) (err error) {
	w := d.Work
	changed, err := c.disk.put(d.Files)
	c.nextScene = d.Scene
	if err != nil {
		return err
	}
	if !changed && w.Name == c.work.Name && w.Source == c.work.Source && reflect.DeepEqual(w.Board, c.work.Board) {
		return nil
	}
	c.work = work{}
	req := workspace.OpenRequest{Path: w.Name, Source: w.Source}
	if w.Board != nil {
		if req.Maze, err = w.Board.maze(); err != nil {
			return err
		}
		req.MazeName, req.Placement = w.Board.Name, w.Board.placement()
	}
	if err := c.disk.MkdirAll(path.Dir(w.Name)); err != nil {
		return err
	}
	err = c.prompt.Workspace.Open(req)
	if errors.Is(err, task.ErrUnknown) && c.borrowTask(w) {
		err = c.prompt.Workspace.Open(req)
	}
	if err == nil {
		c.work = w
	}
	return err
}

// borrowTask gives a script the task file of the lesson that it came from, as
// by a link, and reports whether there is one.
func (c *Core) borrowTask(w work) bool {
	script, err := bindings.NewScript(w.Name, w.Source)
	if err != nil {
		return false
	}
	file := string(script.Task()) + task.Ending
	text, err := fs.ReadFile(c.disk, path.Join(verb.LessonFolder, file))
	if err == nil {
		_, err = c.disk.put(map[string]string{file: string(text)})
	}
	return err == nil
}

// current returns the work that the workspace holds. A native search has no text.
func (c *Core) current() work {
	now := c.prompt.Workspace.Position()
	w := work{Name: now.Strategy.Name(), Source: replay.SourceOf(now.Strategy), Breakpoints: []int{}}
	w.Board = boardOf(now.Maze.Name, now.Setup)
	for _, b := range now.Breakpoints {
		if b.Line != 0 {
			w.Breakpoints = append(w.Breakpoints, b.Line)
		}
	}
	return w
}

// An upload is a file that the user has opened or pasted.
type upload struct {
	Name string `json:"name"`
	Data []byte `json:"data,omitempty"`
}

func (c *Core) readScript(_ context.Context, u upload) (string, error) {
	script, err := bindings.ReadScript(u.Name, bytes.NewReader(u.Data))
	if err != nil {
		return "", err
	}
	return script.Source(), nil
}
