package grading_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/engine/judge"
)

func TestUngradedWorkHasValidResultsAndNoMark(t *testing.T) {
	r := &rubric.Rubric{Parts: []rubric.Part{{Visibility: "visible"}, {Visibility: "hidden"}}}
	passed := grading.PartGrade{Mark: grading.Mark{Graded: true, Passed: true, Score: new(4.0), MaxScore: 4}}
	lost := grading.PartGrade{Mark: grading.Mark{MaxScore: 6}}
	slow := grading.Grade{Faults: []judge.Fault{{Code: grading.Timeout}}, Parts: []grading.PartGrade{passed, lost}}
	none := grading.Grade{Faults: []judge.Fault{{Code: lms.Missing}}, Parts: []grading.PartGrade{lost, lost}}
	for _, results := range []grading.GradescopeResults{
		grading.NoGradescopeResults(), grading.GradescopeResultsOf(slow, r), grading.GradescopeResultsOf(none, r),
	} {
		data, _ := json.Marshal(results)
		var got struct {
			Score  *float64
			Output string
			Tests  []map[string]any
		}
		if err := json.Unmarshal(data, &got); err != nil || len(got.Tests) == 0 {
			t.Fatalf("%s: %v", data, err)
		}
		last := got.Tests[len(got.Tests)-1]
		if got.Score != nil || !strings.HasPrefix(got.Output, "No mark") ||
			last["score"] != 0.0 || last["max_score"] != nil || last["status"] != nil {
			t.Errorf("got %s", data)
		}
	}
}
