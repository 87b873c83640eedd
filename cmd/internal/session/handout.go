package session

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/scripts"
)

// A HandoutRequest asks for what students need to check their work.
type HandoutRequest struct {
	From       string // a task, or a rubric's file
	Dir        string
	KeepVerify bool // hands out a verify that searches the maze
}

// A HandoutResult says what students were given.
type HandoutResult struct {
	bindings.Handout // with no Source for a task that has no file

	Starter, Task, Rubric string   // the paths that were written; the last two may be ""
	LeftOut               []string // the parts of the rubric that students cannot check
}

// Handout writes a task's starter into a folder, with the task file as
// [bindings.Freeze] makes it, and what a rubric shows. It replaces no file.
func (s *Session) Handout(ctx context.Context, req HandoutRequest) (r HandoutResult, err error) {
	defer s.busy("freezing")()
	from, err := s.handoutSource(ctx, req.From)
	if err != nil {
		return r, err
	}
	stem := task.Name(from.Rules)
	if starter, _ := bindings.NewScript("", "-- task: "+stem); starter == nil || string(starter.Task()) != stem {
		return r, fmt.Errorf("a script's first line cannot name the task %q. Give its file a name such as dead-ends%s",
			stem, task.Ending)
	}
	r.Starter, r.LeftOut = filepath.Join(req.Dir, cmp.Or(from.File, stem+".lua")), from.LeftOut
	texts := map[string][]byte{r.Starter: []byte(task.Starter(from.Rules, from.Marking()...))}
	if from.Text != nil {
		r.Rubric = filepath.Join(req.Dir, stem+rubric.HandoutEnding)
		texts[r.Rubric] = from.Text
	}
	if from.TaskFile != "" || from.Text == nil && from.Exam != nil {
		if r.Handout, err = s.freeze(ctx, from, req.KeepVerify); err != nil {
			return r, err
		}
		r.Task = filepath.Join(req.Dir, stem+task.Ending)
		texts[r.Task] = []byte(r.Source)
	}
	return r, s.writeNew(req.Dir, texts)
}

// handoutSource opens a rubric, or else a task as a rubric with no text.
func (s *Session) handoutSource(ctx context.Context, name string) (rubric.Handout, error) {
	if files.HasEnding(name, ".toml") {
		return rubric.NewHandout(ctx, s.guard, name)
	}
	rules, err := s.Task(engine.Task(name))
	return rubric.Handout{Rubric: &rubric.Rubric{Rules: rules}, TaskFile: task.File(s.guard, rules.Task, ".")}, err
}

func (s *Session) freeze(ctx context.Context, from rubric.Handout, keepVerify bool) (h bindings.Handout, err error) {
	text, _ := scripts.Tasks.Read(string(from.Task))
	if from.TaskFile != "" {
		if text, err = fs.ReadFile(s.guard, from.TaskFile); err != nil {
			return h, err
		}
	}
	file := cmp.Or(from.TaskFile, string(from.Task)+task.Ending)
	h, err = bindings.Freeze(ctx, from.Task, file, bytes.NewReader(text), from.Mazes...)
	if err == nil && h.Searches != nil && from.TaskFile != "" && !keepVerify { // a bundled task is no secret
		err = fmt.Errorf("%s: students could read %s, whose loops or recursion may be a solution. If so, move that work "+
			"to answer or want, whose result verify gets as its second parameter. If not, add --keep-verify",
			file, strings.Join(h.Searches, " or "))
	}
	return h, err
}

// CopyAssignment copies a bundled assignment into a folder, and returns the
// paths that it wrote. It replaces no file.
func (s *Session) CopyAssignment(name, dir string) ([]string, error) {
	names := scripts.AssignmentNames()
	if !slices.Contains(names, name) {
		return nil, fmt.Errorf("there is no assignment %q: choose from %s", name, strings.Join(names, ", "))
	}
	texts := map[string][]byte{}
	found, _ := fs.Glob(scripts.Assignments(), name+"/*") // the pattern is well formed
	for _, file := range found {
		texts[filepath.Join(dir, filepath.Base(file))], _ = fs.ReadFile(scripts.Assignments(), file) // it is embedded
	}
	return slices.Sorted(maps.Keys(texts)), s.writeNew(dir, texts)
}

// writeNew writes texts to their paths in a folder, or none if one of those is taken.
func (s *Session) writeNew(dir string, texts map[string][]byte) error {
	paths := slices.Sorted(maps.Keys(texts))
	for _, path := range paths {
		if _, err := s.guard.Stat(path); err == nil {
			return fmt.Errorf("%s is there already, and is never replaced: name another folder with -o", path)
		}
	}
	err := s.guard.MkdirAll(dir)
	for i := 0; i < len(paths) && err == nil; i++ {
		err = s.guard.WriteFile(paths[i], texts[paths[i]])
	}
	return err
}
