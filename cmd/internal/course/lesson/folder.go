package lesson

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/scripts"
)

// CourseFile is the file in a student's folder that says which course the folder belongs to.
const CourseFile = "mazelab-course.toml"

// Bundled stands for the bundled course, where a teacher's folder could be named.
const Bundled = "bundled"

// A courseRecord is what a [CourseFile] holds.
type courseRecord struct {
	Format int    `toml:"format"`
	From   string `toml:"from" comment:"Where mazelab learn takes the lessons in this folder from."`
}

// A Folder is a student's folder, with the course that it belongs to.
type Folder struct {
	Dir     string
	From    string // the course's folder, or [Bundled]
	Lessons []Lesson

	files    files.FS
	recorded string // the From that its file gives, or ""
}

// OpenFolder reads the course of a student's folder, which need not exist. That
// is the one in from or, for "", the one that the folder remembers, or else the
// bundled one. It refuses to mix two courses, and writes nothing.
func OpenFolder(fsys files.FS, dir, from string) (f Folder, err error) {
	f = Folder{Dir: dir, From: from, files: fsys}
	if f.recorded, err = f.readRecord(); err != nil {
		return f, fmt.Errorf("%s: %w", filepath.Join(dir, CourseFile), err)
	}
	if from == "" {
		return f, f.findCourse()
	}
	if f.Lessons, err = ReadCourse(fsys, from); err != nil {
		return f, err
	}
	isElsewhere := f.recorded != "" && f.recorded != from && !files.Same(fsys, f.recorded, from)
	if isElsewhere && !f.holdsAny() {
		return f, fmt.Errorf("%s holds the lessons of another course. Name a new folder for these, as in: "+
			"learn my-lessons --from %s", dir, from)
	}
	return f, nil
}

// ReadCourse returns the lessons in a teacher's folder, or the [Bundled] ones.
func ReadCourse(fsys files.FS, from string) ([]Lesson, error) {
	var folder fs.FS = files.Sub(fsys, from)
	if from == Bundled {
		folder = scripts.Lessons()
	}
	lessons, err := Read(folder)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", from, err)
	}
	return lessons, nil
}

// findCourse finds the course of a folder for which none was named.
func (f *Folder) findCourse() (err error) {
	if f.From = f.recorded; f.From != "" {
		if f.Lessons, err = ReadCourse(f.files, f.From); err != nil {
			err = fmt.Errorf("the lessons in %s come from %w. If that folder has moved, add --from FOLDER", f.Dir, err)
		}
		return err
	}
	f.From = Bundled
	if f.Lessons, err = ReadCourse(f.files, Bundled); err != nil {
		return err
	}
	if stranger := f.foreignScript(); stranger != "" {
		return fmt.Errorf("%s is not one of mazelab's own lessons. "+
			"If it is from a teacher's course, add --from FOLDER. "+
			"To have mazelab's own lessons here all the same, add --from %s. Either is remembered",
			filepath.Join(f.Dir, stranger), Bundled)
	}
	return nil
}

// foreignScript returns a script that suggests another course, or "". Among these
// lessons, only a numbered one does: the rest are the student's own.
func (f Folder) foreignScript() string {
	names, _ := fs.Glob(files.Sub(f.files, f.Dir), "*.lua") // the pattern is well formed
	for _, name := range names {
		isOurs := slices.ContainsFunc(f.Lessons, func(l Lesson) bool {
			return strings.HasPrefix(name, strings.TrimSuffix(l.Name, ".lua"))
		})
		isNumbered := strings.IndexAny(name, "0123456789") == 0
		if !isOurs && !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, course.TaskEnding) &&
			(isNumbered || !f.holdsAny()) {
			return name
		}
	}
	return ""
}

func (f Folder) holdsAny() bool {
	return slices.ContainsFunc(f.Lessons, func(l Lesson) bool {
		return files.Exists(f.files, filepath.Join(f.Dir, l.Name))
	})
}

func (f Folder) readRecord() (from string, err error) {
	data, err := fs.ReadFile(f.files, filepath.Join(f.Dir, CourseFile))
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(data) == 0 {
		return "", nil
	} else if err != nil {
		return "", files.Reason(err)
	}
	var record courseRecord
	err = toml.Unmarshal(plaintext.Decode(data), &record)
	if record.Format > 1 {
		return "", fmt.Errorf("this mazelab reads format 1, not %d", record.Format)
	}
	if err != nil || record.Format != 1 || record.From == "" {
		return "", errors.New("it does not name a course. " +
			"Delete it, and add --from FOLDER if the lessons are a teacher's")
	}
	if from = filepath.FromSlash(record.From); from == Bundled || filepath.IsAbs(from) {
		return from, nil
	}
	return notBundled(filepath.Join(f.Dir, from)), nil
}

// remember writes the folder's [CourseFile]. A course that was named from the
// current folder is kept as seen from the student's, so that the two can move together.
func (f Folder) remember(fsys files.FS) error {
	from := f.From
	if from == f.recorded {
		return nil
	}
	if from != Bundled && !filepath.IsAbs(from) {
		dir, _ := filepath.Abs(f.Dir)
		from, _ = filepath.Abs(from)
		if relative, err := filepath.Rel(dir, from); err == nil {
			from = notBundled(relative)
		}
	}
	data, _ := toml.Marshal(courseRecord{1, filepath.ToSlash(from)}) // it is plain data
	return fsys.WriteFile(filepath.Join(f.Dir, CourseFile), data)
}

// notBundled keeps the path of a folder from being taken for [Bundled].
func notBundled(path string) string {
	if path == Bundled {
		return "./" + path
	}
	return path
}
