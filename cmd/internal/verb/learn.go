package verb

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"strconv"

	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

var learnVerb = Verb{
	Name:    "learn",
	Summary: "Learn recursion in short lessons",
	Help: "It writes a file for each lesson into DIR, by default " + LessonFolder + ", and never replaces one. " +
		"It shows which pass, and checks the next. " +
		"In a terminal it then checks each file as you save it, and gives hints.",
	Example: "learn my-lessons",
	Request: learnRequest{},
}

// LessonFolder is where lessons go, unless a request names another.
const LessonFolder = "mazelab-lessons"

// failingMaze is the file, among the lessons, of the last maze on which one failed.
const failingMaze = "failing-maze.txt"

type learnRequest struct {
	Dir    string `arg:"[DIR]"`
	Lesson int    `flag:"lesson" help:"work on lesson <N>, and not on the first that fails"`
	Hint   int    `flag:"hint" bare:"1" help:"give the lesson's first hint, or hint <N>, and stop"`
	Once   bool   `flag:"once" help:"check once, and do not wait for changes"`
	From   string `flag:"from" help:"take the lessons from a teacher's <FOLDER>, which DIR remembers"`
	JSON   bool   `flag:"json" help:"print one JSON object"`
}

// A lessonStatus is how far a student has got with one lesson.
type lessonStatus struct {
	Number int    `json:"number"`
	Title  string `json:"title"`
	File   string `json:"file"`
	Status string `json:"status"`
	Passed bool   `json:"passed"`
}

// arrange takes the number in --hint 2, which is a word of its own.
func (req *learnRequest) arrange(_ *Env, args []string) ([]string, error) {
	if last := len(args) - 1; req.Hint == 1 && last >= 0 {
		if n, err := strconv.Atoi(args[last]); err == nil && n > 0 {
			req.Hint = n
			return args[:last], nil
		}
	}
	return args, nil
}

func (req learnRequest) Do(ctx context.Context, e *Env) error {
	t, err := req.newTutor(ctx, e)
	if err != nil {
		return err
	}
	switch {
	case req.JSON:
		var lessons []lessonStatus
		for _, x := range t.exercises {
			lessons = append(lessons, lessonStatus{x.Number, x.Title, x.Path, x.Status(), x.Passed()})
		}
		return WriteJSON(e.Out, map[string]any{"lessons": lessons})
	case req.Hint > 0 && t.Current != nil:
		if t.GiveHint(req.Hint) {
			e.Note("For another, add --hint %d", req.Hint+1)
		}
		return nil
	}
	t.List()
	if err := t.teach(ctx); err != nil || e.Workspace == nil || t.Current == nil {
		return err
	}
	return t.use(ctx)
}

// newTutor hands out the lessons that a student lacks, and checks those that are begun.
func (req learnRequest) newTutor(ctx context.Context, e *Env) (*Tutor, error) {
	disk := e.Library.Disk
	if files.Exists(disk, req.Dir) {
		return nil, fmt.Errorf("%s is a file: name the folder that holds the lessons, such as %s",
			req.Dir, filepath.Dir(req.Dir))
	}
	t := &Tutor{
		Env: e, Command: req.again(e), dir: cmp.Or(req.Dir, LessonFolder),
		guard: files.NewGuard(disk), watching: e.Teach != nil && !req.Once,
	}
	if req.Dir == "" && e.isAmongLessons(req.From) {
		t.dir = "."
	}
	folder, err := lesson.OpenFolder(t.guard, t.dir, req.From)
	if err != nil {
		return nil, err
	} else if req.Lesson > len(folder.Lessons) {
		return nil, optionError{"lesson", fmt.Errorf("the last lesson is number %d", len(folder.Lessons))}
	}
	for i := range folder.Lessons {
		folder.Lessons[i].Limits = e.Library.Limits
	}
	var written int
	if t.exercises, written, err = folder.HandOut(ctx, disk); err != nil {
		return nil, err
	}
	if req.Hint == 0 || req.Lesson == 0 || req.JSON { // a hint on a given lesson needs no verdict
		if err := t.checkAllBegun(ctx); err != nil {
			return nil, err
		}
	}
	if written > 0 {
		e.Note("Wrote %s in %s", plaintext.Count(written, "lesson"), t.dir)
	}
	t.Current = lesson.Next(t.exercises, 0)
	if req.Lesson > 0 {
		t.Current = t.exercises[req.Lesson-1]
	}
	return t, nil
}

// isAmongLessons reports whether the current folder is a student's: for this course or, if none is named, any.
func (e *Env) isAmongLessons(from string) bool {
	has := func(name string) bool { return files.Exists(e.Library.Disk, name) }
	lessons, err := lesson.ReadCourse(e.Library.Disk, cmp.Or(from, lesson.Bundled))
	return err == nil && has(lessons[0].Name) || from == "" && (has(lesson.CourseFile) || has(failingMaze))
}

// again returns the command that comes back to the course.
func (req learnRequest) again(e *Env) string {
	words := []string{"learn"}
	if req.Dir != "" {
		words = append(words, filepath.ToSlash(req.Dir))
	}
	if req.From != "" {
		words = append(words, "--from", filepath.ToSlash(req.From))
	}
	return term.SafeLine(e.Spell(term.JoinCommand(words...)))
}
