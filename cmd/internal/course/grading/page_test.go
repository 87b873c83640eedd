package grading_test

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func classPage(t *testing.T, scripts [][2]string) []byte {
	g := quick(t)
	g.Detail = grading.WithExhibits
	r, err := g.OpenRubric(osFS{})
	scriptstest.Check(t, err)
	var class []lms.Submission
	for _, s := range scripts {
		class = append(class, lms.Submission{
			Student: lms.Student{Name: s[0]}, Script: lms.Script{Name: s[0] + ".lua", Source: []byte(s[1])},
		})
	}
	grades, err := g.Grade(t.Context(), r, class)
	scriptstest.Check(t, err)
	var page bytes.Buffer
	scriptstest.Check(t, grading.NewClass(grades).WritePage(&page, r, class))
	return page.Bytes()
}

func TestAStudentAddsLittleToThePage(t *testing.T) {
	var scripts [][2]string
	for i := range 4 {
		scripts = append(scripts, [2]string{fmt.Sprint(i), fmt.Sprintln("--", i) + scriptstest.NeverMarks})
	}
	if each := (len(classPage(t, scripts)) - len(classPage(t, scripts[:2]))) / 2; each > 8<<10 {
		t.Errorf("each endless recursion adds %d bytes", each)
	}
}
