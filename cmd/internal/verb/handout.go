package verb

import (
	"cmp"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/manual"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/scripts"
)

var handoutVerb = Verb{
	Name:    "handout",
	Summary: "Write what students need to check their work",
	Help: "That is the starter, and the task file with frozen cases and their answers in place of your model. " +
		"From a rubric, it is also the parts that students may see, which their check then applies. " +
		"No file is replaced.",
	Example: "handout rubric.toml -o students",
	Request: handoutRequest{Dir: "handout"},
}

type handoutRequest struct {
	From       string `arg:"TASK|RUBRIC" kind:"TASK"`
	Dir        string `flag:"output,o" help:"write the files into <DIR>"`
	KeepVerify bool   `flag:"keep-verify" help:"hand out the task's verify even if it searches the maze"`
}

func (req handoutRequest) Do(ctx context.Context, e *Env) error {
	req.Dir = cmp.Or(req.Dir, ".")
	r, err := req.write(ctx, e)
	if err == nil {
		e.describeHandout(r)
	}
	return err
}

// A handoutResult says what students were given.
type handoutResult struct {
	bindings.Handout // with no Source for a task that has no file

	Starter, Task, Rubric string   // the paths that were written; the last two may be ""
	LeftOut               []string // the parts of the rubric that students cannot check
}

// write writes a task's starter into a folder, with the task file as
// [bindings.Freeze] makes it, and what a rubric shows. It replaces no file.
func (req handoutRequest) write(ctx context.Context, e *Env) (r handoutResult, err error) {
	defer e.Library.Busy("freezing")()
	from, err := e.handoutSource(ctx, req.From)
	if err != nil {
		return r, err
	}
	stem := course.TaskName(from.Rules)
	if starter, _ := bindings.NewScript("", "-- task: "+stem); starter == nil || string(starter.Task()) != stem {
		return r, fmt.Errorf("a script's first line cannot name the task %q. "+
			"Give its file a name such as dead-ends%s", stem, course.TaskEnding)
	}
	r.Starter = filepath.Join(req.Dir, cmp.Or(from.File, stem+".lua"))
	r.LeftOut = from.LeftOut
	texts := map[string][]byte{r.Starter: []byte(course.Starter(from.Rules, from.Marking...))}
	if from.Text != nil {
		r.Rubric = filepath.Join(req.Dir, stem+rubric.HandoutEnding)
		texts[r.Rubric] = from.Text
	}
	if from.TaskFile != "" || from.Text == nil && from.Exam != nil {
		if r.Handout, err = req.freeze(ctx, from); err != nil {
			return r, err
		}
		r.Task = filepath.Join(req.Dir, stem+course.TaskEnding)
		texts[r.Task] = []byte(r.Source)
	}
	return r, e.writeNew(req.Dir, texts)
}

// handoutSource opens a rubric, or else a task as a rubric with no text.
func (e *Env) handoutSource(ctx context.Context, name string) (rubric.Handout, error) {
	if files.HasEnding(name, ".toml") {
		return rubric.NewHandout(ctx, e.Library.Files, name)
	}
	rules, err := course.OpenTask(e.Library.Files, engine.Task(name), ".")
	file := course.TaskFile(e.Library.Files, rules.Task, ".")
	return rubric.Handout{Rubric: &rubric.Rubric{Rules: rules, TaskFile: file}}, err
}

func (req handoutRequest) freeze(ctx context.Context, from rubric.Handout) (bindings.Handout, error) {
	h, err := bindings.Freeze(ctx, from.Rules, from.Mazes...)
	if err == nil && h.Searches != nil && from.TaskFile != "" && !req.KeepVerify { // a bundled task is no secret
		err = fmt.Errorf("%s: students could read %s, whose loops or recursion may be a solution. If so, "+
			"move that work to answer or want, whose result verify gets as its second parameter. "+
			"If not, add --keep-verify",
			from.TaskFile, strings.Join(h.Searches, " or "))
	}
	return h, err
}

// writeNew writes texts to their paths in a folder, or none if one of those is taken.
func (e *Env) writeNew(dir string, texts map[string][]byte) error {
	paths := slices.Sorted(maps.Keys(texts))
	for _, path := range paths {
		if _, err := e.Library.Files.Stat(path); err == nil {
			return fmt.Errorf("%s is there already, and is never replaced: name another folder with -o", path)
		}
	}
	err := e.Library.Files.MkdirAll(dir)
	for i := 0; i < len(paths) && err == nil; i++ {
		err = e.Library.Files.WriteFile(paths[i], texts[paths[i]])
	}
	return err
}

func (e *Env) describeHandout(h handoutResult) {
	check := e.Spell(term.JoinCommand("check", filepath.Base(h.Starter)))
	written := slices.DeleteFunc([]string{h.Starter, h.Rubric, h.Task}, func(path string) bool { return path == "" })
	switch {
	case len(written) == 1:
		e.say("Wrote %s. The task is built in, so students need nothing more for: %s", h.Starter, check)
		return
	case h.Task != "":
		written[len(written)-1] += " with " + plaintext.Count(h.Cases, "case")
	}
	e.say("Wrote %s, and %s.", strings.Join(written[:len(written)-1], ", "), written[len(written)-1])
	e.say("With these in one folder, a student runs: %s", check)
	if h.LeftOut != nil {
		e.say("That does not check the parts that are hidden, secret or compared with your model: %s.",
			strings.Join(h.LeftOut, "; "))
	}
	if h.Answers {
		e.say("Students can read the answer to each case, and a script that looks them up passes this file. " +
			"Grade with your own, which draws other cases.")
	}
	if h.Answers && h.GivesAway {
		e.Warn("the task has so few cases that most of those which are graded are here too. Let make vary more")
	}
	if h.Kept != nil {
		e.say("This code of yours stays, without its comments: %s.", strings.Join(h.Kept, ", "))
	}
}

var assignmentVerb = Verb{
	Name:    "assignment",
	Summary: "List the example assignments, or copy one",
	Help: "Each has a rubric and a model answer, and a task file unless its task is built in. " +
		"Students have them too, so change one before you set it. No file is replaced.",
	Example: "assignment islands -o hw3",
	Request: assignmentRequest{},
}

type assignmentRequest struct {
	Name *string `arg:"[NAME]" kind:"assignment"`
	Dir  string  `flag:"output,o" help:"write the files into <DIR>, and not into NAME"`
}

func (req assignmentRequest) Do(_ context.Context, e *Env) error {
	if req.Name == nil {
		return e.listAssignments()
	}
	name, names := *req.Name, scripts.AssignmentNames()
	if !slices.Contains(names, name) {
		return fmt.Errorf("there is no assignment %q: choose from %s", name, strings.Join(names, ", "))
	}
	dir := cmp.Or(req.Dir, name)
	texts := map[string][]byte{}
	found, _ := fs.Glob(scripts.Assignments(), name+"/*") // the pattern is well formed
	for _, file := range found {
		texts[filepath.Join(dir, filepath.Base(file))], _ = fs.ReadFile(scripts.Assignments(), file) // it is embedded
	}
	if err := e.writeNew(dir, texts); err != nil {
		return err
	}
	e.say("Wrote %s.", strings.Join(slices.Sorted(maps.Keys(texts)), ", "))
	e.say("To try it, in that folder: %s", e.Spell("grade model.lua --rubric rubric.toml"))
	return nil
}

func (e *Env) listAssignments() error {
	var rows [][2]string
	for _, name := range scripts.AssignmentNames() {
		dir, _ := fs.Sub(scripts.Assignments(), name) // the name is valid
		marking, err := rubric.Read(dir, "rubric.toml")
		if err != nil {
			return err
		}
		rows = append(rows, [2]string{name, marking.Title})
	}
	manual.WriteTable(e.Out, rows)
	return nil
}
