package gradebook

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/table"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

// Write writes the report, for a gradebook that was saved under a name.
func (r Report) Write(screen *term.Screen, name string) {
	column, _ := title(r.Column)
	fmt.Fprintf(screen, "\nWrote %s: %s in %q, out of %s.\n", term.SafeLine(name), term.Count(r.Filled, "mark"), column, table.Number(r.OutOf))
	for _, list := range []struct {
		heading string
		entries []Entry
	}{
		{"Marks that were changed:", r.Changed},
		{"Not judged, so left for you to mark:", r.NotJudged},
		{"Not told apart by name, so left for you to enter:", r.Ambiguous},
		{"Excused, so left as they were:", r.Excused},
		{"Handed in work, but not in the gradebook:", r.NotInBook},
		{"In the gradebook with no work, so left as they were:", r.NoSubmission},
	} {
		if len(list.entries) > 0 {
			fmt.Fprintln(screen, screen.Paint(term.Warning, list.heading))
		}
		for _, e := range list.entries {
			lines := []string{term.Cut(term.SafeLine(e.Student), 80) + ": " + term.Cut(term.SafeLine(e.Detail), 200)}
			if cols, _ := screen.Size(); screen.IsTerminal() {
				lines = term.Hang(lines[0], cols-3, "  ")
			}
			fmt.Fprintln(screen, " ", strings.Join(lines, "\n  "))
		}
	}
}
