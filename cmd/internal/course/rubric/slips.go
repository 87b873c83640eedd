package rubric

import (
	"io/fs"
	"slices"
)

// A Slip is a mistake that a lesson foresees, with its own words for it. It
// applies to an answer that fails, and meets each condition that is given.
type Slip struct {
	Part   string   // it fails this part
	Faults []string // with one of these codes
	Has    []string // its code has one of these
	Lacks  []string // and none of these

	Message string // in place of the fault's
	Advice  string // in place of the part's
}

// ReadSlips reads a file of slips, as [Read] does a rubric.
func ReadSlips(dir fs.FS, name string) (slips []Slip, err error) {
	own := []string{"part", "fault", "has", "lacks", "message", "advice"}
	top, err := readTable(dir, name)
	if err != nil {
		return nil, err
	}
	checkTop(top, []string{"format", "slip"}, own, "under a line [[slip]]")
	for _, t := range top.Sections("slip") {
		refuseUnknown(t, own, nil, "")
		if !slices.ContainsFunc([]string{"message", "advice"}, t.Has) {
			t.Refuse("advice", "this slip says nothing: give it advice or a message")
		}
		slips = append(slips, Slip{
			t.Text("part"), t.Texts("fault"), t.Texts("has"), t.Texts("lacks"), t.Text("message"), t.Text("advice"),
		})
	}
	return slips, top.Err()
}
