package lesson_test

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/files"
)

func handOut(t *testing.T, disk files.FS, from string) (exercises []*lesson.Exercise, written int) {
	t.Helper()
	folder, err := lesson.OpenFolder(disk, "work", from)
	if err == nil {
		exercises, written, err = folder.HandOut(t.Context(), disk)
	}
	if err != nil {
		t.Fatal(err)
	}
	return exercises, written
}

func read(t *testing.T, fsys fs.FS, name string) string {
	t.Helper()
	text, err := fs.ReadFile(fsys, name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestHandOutReplacesNoWork(t *testing.T) {
	disk := files.NewMemory(map[string]string{"work/farthest.task.lua": "-- my own task"})
	exercises, written := handOut(t, disk, "")
	if written != len(course(t)) {
		t.Fatal(written)
	}
	if err := errors.Join(disk.WriteFile(exercises[0].Path, []byte("-- mine")), disk.WriteFile(exercises[1].Path, nil),
		exercises[11].ShareTask(t.Context())); err != nil {
		t.Fatal(err)
	}
	if !exercises[0].Reread() || exercises[0].Reread() || exercises[1].Reread() {
		t.Error("only the first file has changed, and only once")
	}
	if _, written = handOut(t, disk, ""); written != 1 {
		t.Fatal(written)
	}
	for path, want := range map[string]string{
		exercises[0].Path: "-- mine", exercises[1].Path: string(exercises[1].Starter),
		"work/farthest.task.lua": "-- my own task",
	} {
		if got := read(t, disk, path); got != want {
			t.Errorf("%s: %q", path, got)
		}
	}
}

// tenLessons returns a folder as it was written when the course had ten lessons, and no folder named its course.
func tenLessons(t *testing.T) map[string]string {
	texts := map[string]string{}
	paths, _ := filepath.Glob("testdata/ten-lessons/*")
	for _, path := range paths {
		texts["work/"+filepath.Base(path)] = read(t, os.DirFS("."), filepath.ToSlash(path))
	}
	return texts
}

func TestAFolderOfTenLessonsKeepsItsWorkAndProgress(t *testing.T) {
	texts := tenLessons(t)
	texts["work/02-base-case.lua"] = "\ufeff" + strings.ReplaceAll(texts["work/02-base-case.lua"], "\n", "\r\n")
	exercises, written := handOut(t, files.NewMemory(texts), "")
	for _, e := range exercises {
		if e.Begun() {
			t.Errorf("%s is begun", e.Name)
		}
	}
	if written != len(exercises)-10 {
		t.Errorf("%d were written", written)
	}

	for _, e := range exercises[:10] {
		texts["work/"+e.Name] = answer(t, e.Lesson)
	}
	texts["work/05-wall-follower.lua"] = read(t, os.DirFS("."), "testdata/05-with-turns.lua")
	texts["work/scratch.lua"], texts["work/03-results copy.lua"] = "print(1)", "print(2)"
	disk := files.NewMemory(texts)
	exercises, _ = handOut(t, disk, "")
	for _, e := range exercises[:10] {
		if _, err := e.Attempt(t.Context()); err != nil || !e.Passed() {
			t.Errorf("%s no longer passes: %v", e.Name, err)
		}
	}
	for path, want := range texts {
		if read(t, disk, path) != want {
			t.Errorf("%s has changed", path)
		}
	}
}

var teachers = map[string]string{
	"course/count/lesson.toml": "format = 1\ntask = 'area'\n[[part]]\nname = 'counts'",
	"course/count/starter.lua": "return 0",
}

func TestAnOlderFolderOfATeachersCourseIsNotTakenForTheBundledOne(t *testing.T) {
	extended := tenLessons(t)
	extended["work/11-ours.lua"] = "return 0"
	for _, texts := range []map[string]string{{"work/count.lua": "return 1"}, extended} {
		maps.Copy(texts, teachers)
		disk := files.NewMemory(texts)
		if _, err := lesson.OpenFolder(disk, "work", ""); err == nil ||
			!strings.Contains(err.Error(), "--from FOLDER") {
			t.Errorf("got %v", err)
		}
		handOut(t, disk, "course")
		if exercises, written := handOut(t, disk, ""); len(exercises) != 1 || written != 0 {
			t.Errorf("it has forgotten its course: %d lessons, %d written", len(exercises), written)
		}
	}
}

func TestTheCourseFileIsRead(t *testing.T) {
	for text, want := range map[string]string{
		"format = 1\nfrom = '../course'":               "",
		"\ufeffformat = 1\r\nfrom = \"../course\"\r\n": "",
		"format = 1\nfrom = 'gone'":                    "If that folder has moved",
		"format = 2\nsource = 'x'":                     "reads format 1, not 2",
		"format = 1\nform = 'x'":                       "mazelab-course.toml: it does not name a course",
	} {
		texts := maps.Clone(teachers)
		texts["work/"+lesson.CourseFile] = text
		folder, err := lesson.OpenFolder(files.NewMemory(texts), "work", "")
		if want == "" && (err != nil || len(folder.Lessons) != 1) ||
			want != "" && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestBadSlipsAreRefusedWithTheirLine(t *testing.T) {
	for text, want := range map[string]string{
		"format = 1\n[[slip]]\nhsa = 'x'": `count/slips.toml: line 3: there is no key "hsa"`,
		"format = 1\n[[slip]]\nhas = 'x'": "line 2: this slip says nothing",
		"format = 1\nadvice = 'x'":        "line 2: advice belongs under a line [[slip]]",
	} {
		texts := maps.Clone(teachers)
		texts["course/count/slips.toml"] = text
		if _, err := lesson.ReadCourse(files.NewMemory(texts), "course"); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", text, err)
		}
	}
}
