package main

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/scripts"
)

func TestOnlyWhatIsChosenGivesASecretAway(t *testing.T) {
	always := []string{
		"01-along/lesson.toml", "01-along/starter.lua", "02-walls/lesson.toml", "02-walls/starter.lua",
		"02-walls/walls.task.lua", "cells.task.lua",
	}
	for chosen, want := range map[string]struct {
		more    []string // files
		parts   int      // of the first lesson
		secrets []string // the files with that word in them
	}{
		"":                     {parts: 1},
		"*/hidden.txt":         {[]string{"01-along/hidden.txt"}, 2, []string{"01-along/lesson.toml"}},
		"01-along/lesson.toml": {nil, 2, []string{"01-along/lesson.toml"}},
		"01-along/": {[]string{"01-along/answer.lua", "01-along/hidden.txt"}, 4,
			[]string{"01-along/answer.lua", "01-along/lesson.toml"}},
		"cells.task.lua": {nil, 1, []string{"cells.task.lua"}},
	} {
		t.Run(chosen, func(t *testing.T) {
			t.Parallel()
			published, _, err := publish(t.Context(), os.DirFS("testdata/course"), strings.Fields(chosen))
			if err != nil {
				t.Fatal(err)
			}
			names := slices.Sorted(maps.Keys(published))
			if diff := cmp.Diff(slices.Sorted(slices.Values(slices.Concat(always, want.more))), names); diff != "" {
				t.Errorf("the files differ (-want +got):\n%s", diff)
			}
			isOpen := func(name string) bool { return !strings.Contains(string(published[name]), "secret") }
			if secrets := slices.DeleteFunc(names, isOpen); !slices.Equal(secrets, want.secrets) {
				t.Errorf("there are secrets in %v, want %v", secrets, want.secrets)
			}
			if lessons, err := lesson.Read(files.NewMemory(published)); err != nil ||
				len(lessons[0].Parts) != want.parts {
				t.Errorf("the first lesson does not have %d parts (%v):\n%s", want.parts, err, published[always[0]])
			}
		})
	}
}

func TestThePublishedLessonsStillJudge(t *testing.T) {
	published, _, err := publish(t.Context(), scripts.Lessons(), []string{"*/answer.lua"})
	if err != nil {
		t.Fatal(err)
	}
	lessons, err := lesson.Read(files.NewMemory(published))
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range lessons {
		answer, err := fs.ReadFile(scripts.Lessons(), strings.TrimSuffix(l.Name, ".lua")+"/answer.lua")
		if err != nil {
			t.Fatal(err)
		}
		for text, want := range map[string]bool{string(answer): true, string(l.Starter): false} {
			if a, err := l.Check(t.Context(), []byte(text)); err != nil || a.Passed != want {
				t.Errorf("%s: passed is %v (%v), want %v, for:\n%s", l.Name, a.Passed, err, want, text)
			}
		}
	}
}

func file(text string) *fstest.MapFile { return &fstest.MapFile{Data: []byte(text)} }

// lessonWith returns a course of one lesson, with some further files by turns of name and text.
func lessonWith(rubric string, more ...string) fstest.MapFS {
	course := fstest.MapFS{"01/lesson.toml": file("format = 1\n" + rubric), "01/starter.lua": file("return 0")}
	for pair := range slices.Chunk(more, 2) {
		course["01/"+pair[0]] = file(pair[1])
	}
	return course
}

func TestSecretMessagesAndTheirSlipsAreLeftOut(t *testing.T) {
	course := lessonWith("task = 'find'\n[[part]]\nname = 'open'\n"+
		"[[part]]\nname = 'exam'\nsecret = 'messages'\nmazes = ['corridor']\n",
		"slips.toml", "format = 1 # exam\n[[slip]]\npart = 'exam'\nadvice = 'a'\n[[slip]]\nadvice = 'for all'\n")
	published, notes, err := publish(t.Context(), course, nil)
	if err != nil || len(notes) != 1 || !strings.Contains(notes[0], `"exam" is left out`) {
		t.Fatalf("got the notes %q and the error %v", notes, err)
	}
	if all := fmt.Sprintf("%s", published); strings.Contains(all, "exam") || !strings.Contains(all, "for all") {
		t.Errorf("published:\n%s", all)
	}
}

func TestALessonMayChooseFamiliesForItsOwnTask(t *testing.T) {
	const task = "return { format = 1, title = 'a', brief = 'b', families = { %q }, " +
		"answer = function() return (maze.size()) end }"
	for _, pair := range [][2]string{{"scatter", "no-loops"}, {"no-border", "rooms"}, {"no-loops", "unreachable"}} {
		course := lessonWith(fmt.Sprintf("task = 'rows'\n[[part]]\nname = 'a'\nfamilies = [%q]", pair[1]),
			"rows.task.lua", fmt.Sprintf(task, pair[0]))
		published, _, err := publish(t.Context(), course, nil)
		if err != nil {
			t.Errorf("%s: %v", pair, err)
			continue
		}
		lessons, _ := lesson.Read(files.NewMemory(published))
		for text, want := range map[string]bool{"return (maze.size())": true, "return 3": false} {
			if a, err := lessons[0].Check(t.Context(), []byte(text)); err != nil || a.Passed != want {
				t.Errorf("%s: %s: passed is %v (%v)", pair, text, a.Passed, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	shared := lessonWith("task = 'find'\n[[part]]\nname = 'a'\nmazes = ['*.txt']\nsecret = false\n"+
		"[[part]]\nname = 'b'\nmazes = ['exam.txt']", "exam.txt", "####\n#GH#\n####\n")
	byModel := fstest.MapFS{
		"01/lesson.toml": file("format = 1\ntask = 'explore'\n[[part]]\nname = 'a'\nreference = 'model.lua'"),
		"01/starter.lua": file("return 0"), "01/model.lua": file("return 1"),
	}
	for want, c := range map[string]struct {
		folder fstest.MapFS
		chosen []string
	}{
		"there are no lessons here":           {fstest.MapFS{"notes.txt": file("")}, nil},
		"exam.txt is a secret of one part":    {shared, nil},
		"with --publish 01/model.lua":         {byModel, nil},
		"--publish model.lua matches nothing": {byModel, []string{"model.lua"}},
	} {
		if _, _, err := publish(t.Context(), c.folder, c.chosen); err == nil ||
			!strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
