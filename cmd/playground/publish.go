package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
)

// This file picks out of a teacher's folder what a site may hold. Anyone
// can read all of a site, so it takes a file only where it knows it to be needed
// and not secret, or where the teacher has chosen it.

// A publication is a teacher's folder, and what has been taken from it.
type publication struct {
	folder fs.FS
	chosen []string // patterns
	files  map[string][]byte
	notes  []string
}

// publish returns the files of a folder's lessons and tasks, by name. Tasks are
// frozen, and the parts of lessons that need a secret are left out, unless one of
// the chosen patterns matches the file or its lesson. The notes say what was done.
func publish(
	ctx context.Context, folder fs.FS, chosen []string,
) (published map[string][]byte, notes []string, err error) {
	if _, err := fs.ReadDir(folder, "."); err != nil {
		return nil, nil, files.Reason(err)
	}
	for _, pattern := range chosen {
		if found, _ := fs.Glob(folder, path.Clean(pattern)); found == nil {
			return nil, nil, fmt.Errorf("--publish %s matches nothing in this folder: "+
				"write it as in 01-count/answer.lua", pattern)
		}
	}
	p := &publication{folder: folder, chosen: chosen, files: map[string][]byte{}}
	tasks, _ := fs.Glob(folder, "*"+course.TaskEnding) // the pattern is well formed
	for _, name := range tasks {
		if err := p.addTask(ctx, name); err != nil {
			return nil, nil, err
		}
	}
	if rubrics, _ := fs.Glob(folder, "*/"+rubricFile); rubrics == nil && tasks != nil {
		return p.files, p.notes, nil
	}
	if err := p.addLessons(ctx); err != nil {
		return nil, nil, err
	}
	return p.files, p.notes, nil
}

// The files of a lesson that are always published.
const (
	rubricFile  = "lesson.toml"
	starterFile = "starter.lua"
	slipsFile   = "slips.toml"
)

func (p *publication) addLessons(ctx context.Context) error {
	lessons, err := lesson.Read(p.folder)
	if err != nil {
		return err
	}
	for _, l := range lessons {
		if err := p.addLesson(ctx, l); err != nil {
			return err
		}
	}
	_, err = lesson.Read(files.NewMemory(p.files))
	return err
}

func (p *publication) addLesson(ctx context.Context, l lesson.Lesson) error {
	name := strings.TrimSuffix(l.Name, ".lua")
	dir, err := fs.Sub(p.folder, name)
	if err != nil {
		return err
	}
	kept, leftOut, err := p.chooseParts(name, l.Parts)
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	if p.files[path.Join(name, rubricFile)], err = rubric.Excerpt(dir, rubricFile, leftOut); err != nil {
		return err
	}
	if files.Exists(dir, slipsFile) {
		if p.files[path.Join(name, slipsFile)], err = rubric.ExcerptSlips(dir, slipsFile, leftOut); err != nil {
			return err
		}
	}
	for _, file := range append(filesOf(kept), starterFile) {
		if p.files[path.Join(name, file)], err = fs.ReadFile(dir, file); err != nil {
			return err
		}
	}
	if l.TaskFile == "" {
		return nil
	}
	var also []*engine.Maze
	for _, part := range kept {
		mazes, err := part.MazesToFreeze(ctx)
		if err != nil {
			return err
		}
		also = append(also, mazes...)
	}
	return p.addTask(ctx, path.Join(name, l.TaskFile), also...)
}

func filesOf(parts []rubric.Part) (names []string) {
	for _, part := range parts {
		names = append(names, part.Files()...)
	}
	return names
}

// chooseParts returns those of a lesson that give nothing away, and names the others.
func (p *publication) chooseParts(name string, parts []rubric.Part) (kept []rubric.Part, leftOut []string, err error) {
	var withheld []string
	for _, part := range parts {
		isChosen := func(file string) bool { return p.isChosen(path.Join(name, file)) }
		secrets := slices.DeleteFunc(part.Secrets(rubricFile), isChosen)
		if len(secrets) == 0 {
			kept = append(kept, part)
			continue
		}
		leftOut = append(leftOut, part.Name)
		withheld = append(withheld, secrets...)
		p.note("%s: the part %q is left out, with any slips for it, since it would give away a secret in %s",
			name, part.Name, strings.Join(secrets, ", "))
	}
	if kept == nil {
		return nil, nil, fmt.Errorf("every part needs something secret, so nothing would be checked. "+
			"Add a part that does not, judge it by a task file, or let students read the secret with --publish %s",
			path.Join(name, withheld[0]))
	}
	for _, secret := range withheld {
		isSecret := func(file string) bool { return path.Clean(file) == path.Clean(secret) }
		if slices.ContainsFunc(filesOf(kept), isSecret) {
			return nil, nil, fmt.Errorf("%s is a secret of one part, but another part would publish it. "+
				"Take it out of that part's mazes, or let students read it with --publish %s",
				secret, path.Join(name, secret))
		}
	}
	return kept, leftOut, nil
}

// addTask adds a task file as a handout, with some further mazes among its cases.
func (p *publication) addTask(ctx context.Context, file string, also ...*engine.Maze) error {
	rules, err := course.OpenTask(p.folder, engine.Task(file))
	if err != nil {
		return err
	}
	p.files[file] = []byte(rules.Exam.Source)
	if p.isChosen(file) || rules.Exam.Cases != nil {
		return nil
	}
	handout, err := bindings.Freeze(ctx, rules, also...)
	if err == nil && len(handout.Searches) > 0 {
		err = errors.New(file + ": its verify needs " + strings.Join(handout.Searches, " and ") +
			", which may give a solution away")
	}
	if err != nil {
		return fmt.Errorf("%w\nTo let students read the whole task file, add --publish %s", err, file)
	}
	p.files[file] = []byte(handout.Source)
	p.note("%s is published as a handout: %d frozen cases, in place of the code that makes and answers them",
		file, handout.Cases)
	return nil
}

// isChosen reports whether a pattern matches a file, or a folder that it is in.
func (p *publication) isChosen(file string) bool {
	for ; file != "."; file = path.Dir(file) {
		for _, pattern := range p.chosen {
			if matched, _ := path.Match(path.Clean(pattern), file); matched {
				return true
			}
		}
	}
	return false
}

func (p *publication) note(format string, args ...any) {
	p.notes = append(p.notes, fmt.Sprintf(format, args...))
}
