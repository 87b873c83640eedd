// Package grading applies a rubric to a class's scripts, in child processes,
// and reports the grades.
package grading

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/engine"
)

// DefaultTimeout is how long a part may take unless a [Grader] says otherwise.
const DefaultTimeout = 60 * time.Second

// A Grader grades submissions in child processes, each of which is sent a copy of it.
type Grader struct {
	Rubric string      // the path of its file, or "" for [rubric.ForTask]
	Task   engine.Task // of the default rubric
	Limits engine.Limits
	Detail Detail

	Timeout  time.Duration         // for each part of each script; 0 means DefaultTimeout
	Jobs     int                   // children at once; 0 means one for each core
	Progress func(done, total int) // may be nil, and is called concurrently
}

// A Detail is how much is found out about each script. The scores do not depend on it.
type Detail int

// Each detail adds to the one before.
const (
	MarksAlone   Detail = iota // with each fault, on its smallest maze
	WithCauses                 // the suspects
	WithExhibits               // a run to show on the page
)

// classEffort is the share of a full search for a cause that one script of many
// gets. The rest would find few more, at several times the cost of the marks.
const classEffort = 0.15

// OpenRubric returns the rubric that the grader names.
func (g Grader) OpenRubric(fsys fs.FS) (*rubric.Rubric, error) {
	if g.Rubric != "" {
		return rubric.Open(fsys, g.Rubric)
	}
	return rubric.ForTask(fsys, cmp.Or(g.Task, engine.Find))
}

// CommonTask returns the built-in task that most of the scripts name. A tie goes to
// the task of a script that names none. If most name a task that is not built in,
// it fails, since no student's file may supply one.
func CommonTask(submissions []lms.Submission) (engine.Task, error) {
	votes := taskVotes(submissions, func(s *bindings.Script) bool { return strings.TrimSpace(s.Source()) != "" })
	names := slices.Concat([]string{string(engine.Find)}, course.TaskNames(), slices.Sorted(maps.Keys(votes)))
	name := slices.MaxFunc(names, func(a, b string) int { return votes[a] - votes[b] })
	if !slices.Contains(course.TaskNames(), name) {
		return "", fmt.Errorf("most of the scripts name the task %q, which is not built in: "+
			"give your own file for it with --task or --rubric", name)
	}
	return engine.Task(name), nil
}

// OtherTask returns a task, other than that of some rules, that most of the scripts name
// in so many words, or "". They may be the work of another week.
func OtherTask(submissions []lms.Submission, given engine.Rules) string {
	for name, votes := range taskVotes(submissions, (*bindings.Script).NamesTask) {
		if 2*votes > len(submissions) && !strings.EqualFold(name, course.TaskName(given)) {
			return name
		}
	}
	return ""
}

// taskVotes counts the tasks of those scripts that have a vote.
func taskVotes(submissions []lms.Submission, hasVote func(*bindings.Script) bool) map[string]int {
	votes := map[string]int{}
	for _, s := range submissions {
		if script, err := readScript(s.Script); err == nil && hasVote(script) {
			votes[strings.ToLower(string(script.Task()))]++
		}
	}
	return votes
}

func readScript(s lms.Script) (*bindings.Script, error) {
	return bindings.ReadScript(s.Name, bytes.NewReader(s.Source))
}

// memoryCap returns the bytes that a child may take. That leaves room above a
// script's own budget, and by default fits in Gradescope's 768 MB.
func (g Grader) memoryCap() int64 { return cmp.Or(g.Limits.Memory, 256<<20) + 384<<20 }

// Grade returns the grades of the submissions, in order. The rubric must be that
// of [Grader.OpenRubric]. It fails only if ctx ends, the rubric fails or changes,
// or no process can be started, and leaves no child behind.
func (g Grader) Grade(ctx context.Context, r *rubric.Rubric, submissions []lms.Submission) ([]Grade, error) {
	if err := r.Vet(ctx, rubric.Conditions{Limits: g.Limits, Workers: g.Jobs}); err != nil {
		return nil, fmt.Errorf("%s: %w", cmp.Or(g.Rubric, string(g.Task)), err)
	}
	grades, effort := make([]Grade, len(submissions)), 1.0
	if len(submissions) > 1 {
		effort = classEffort
	}
	var taken, done atomic.Int64
	group, groupCtx := errgroup.WithContext(ctx)
	for range min(cmp.Or(g.Jobs, runtime.GOMAXPROCS(0)), len(submissions)) {
		group.Go(func() (err error) {
			w := worker{Grader: g, rubric: r, effort: effort}
			defer w.stopChild()
			for i := taken.Add(1) - 1; i < int64(len(submissions)); i = taken.Add(1) - 1 {
				if grades[i], err = w.grade(groupCtx, submissions[i]); err != nil {
					return err
				}
				if g.Progress != nil {
					g.Progress(int(done.Add(1)), len(submissions))
				}
			}
			return nil
		})
	}
	return grades, cmp.Or(group.Wait(), ctx.Err())
}
