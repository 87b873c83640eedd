package lms

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Report says what was done to a gradebook, and what is left for the teacher.
type Report struct {
	Column string  `json:"column"`
	OutOf  float64 `json:"out_of"`
	Filled int     `json:"filled"`

	Groups       List `json:"groups"`        // taken for groups, with their members
	Changed      List `json:"changed"`       // filled, in place of another mark
	NotJudged    List `json:"not_judged"`    // left, as there is no mark to give
	Excused      List `json:"excused"`       // left, as the gradebook excuses them
	Locked       List `json:"locked"`        // left, as the system would not take a mark
	Ambiguous    List `json:"ambiguous"`     // left, as they could be another's row
	OtherName    List `json:"other_name"`    // left, as the row with their id has another name
	NotInBook    List `json:"not_in_book"`   // in the download alone
	NoSubmission List `json:"no_submission"` // in the gradebook alone

	isTrimmed bool // the file holds no other marks than those that were filled
}

// newReport makes lists that JSON writes as [], and not as null.
func newReport(column string, outOf float64) Report {
	none := List{}
	return Report{column, outOf, 0, none, none, none, none, none, none, none, none, none, false}
}

// A List is some students in a [Report].
type List []Entry

// An Entry is a student in a [List].
type Entry struct {
	Student string `json:"student"`
	Detail  string `json:"detail"`
}

func (l *List) add(student, detail string) { *l = append(*l, Entry{student, detail}) }

// Write writes the report, for a gradebook that was saved under a name.
func (r Report) Write(screen *term.Screen, name string) {
	column, _ := title(r.Column)
	fmt.Fprintf(screen, "\nWrote %s: %s in %q, out of %s.\n",
		term.SafeLine(name), plaintext.Count(r.Filled, "mark"), column, term.FormatNumber(r.OutOf))
	if r.isTrimmed {
		fmt.Fprintln(screen, "It holds only those marks, so uploading it changes no other.")
	}
	for _, list := range []struct {
		heading string
		entries List
	}{
		{"Groups, and those of their members who are known:", r.Groups},
		{"Marks that were changed:", r.Changed},
		{"Not judged, so left for you to mark:", r.NotJudged},
		{"Not told apart by name, so left for you to enter:", r.Ambiguous},
		{"The gradebook has another name for the id, so left for you to enter:", r.OtherName},
		{"Locked in Moodle, so left as they were:", r.Locked},
		{"Excused, so left as they were:", r.Excused},
		{"Handed in work, but not in the gradebook:", r.NotInBook},
		{"In the gradebook with no work in their name, so left as they were:", r.NoSubmission},
	} {
		if len(list.entries) > 0 {
			fmt.Fprintln(screen, screen.Paint(term.Warning, list.heading))
		}
		for _, e := range list.entries {
			lines := []string{term.Cut(term.SafeLine(e.Student), 80) + ": " + term.Cut(term.SafeLine(e.Detail), 200)}
			if cols, _ := screen.Size(); screen.IsTerminal() {
				lines = plaintext.Wrap(lines[0], cols-3, "  ")
			}
			fmt.Fprintln(screen, " ", strings.Join(lines, "\n  "))
		}
	}
}
