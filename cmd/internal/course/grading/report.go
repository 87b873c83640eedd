package grading

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Class is the grades of some submissions, as --json prints them.
type Class struct {
	Submissions []Grade      `json:"submissions"`
	Passed      int          `json:"passed"`
	Graded      int          `json:"graded"`
	Faults      []FaultCount `json:"common_faults"` // the commonest first
	Groups      []Group      `json:"common_causes"` // likewise
}

// A FaultCount is the number of submissions whose first fault has a code.
type FaultCount struct {
	Code  judge.Code `json:"code"`
	Count int        `json:"count"`
}

// A Group is the submissions that fail for one reason.
type Group struct {
	Cause  string `json:"cause"` // the kind of slip if it is proved, and otherwise the first fault's code
	Proved bool   `json:"proved"`
	Count  int    `json:"count"`

	members []int
}

// NewClass sums up some grades, of which there is at least one.
func NewClass(grades []Grade) Class {
	c := Class{Submissions: grades, Faults: []FaultCount{}}
	for _, g := range grades {
		if g.Graded {
			c.Graded++
		}
		if g.Passed {
			c.Passed++
		}
	}
	c.Groups = groupBy(grades, Grade.cause)
	for _, group := range groupBy(grades, func(g Grade) (string, bool) { return string(g.Faults[0].Code), false }) {
		c.Faults = append(c.Faults, FaultCount{judge.Code(group.Cause), group.Count})
	}
	return c
}

// groupBy returns the groups of the grades that failed, the largest first.
func groupBy(grades []Grade, cause func(Grade) (string, bool)) []Group {
	groups := []Group{}
	for i, g := range grades {
		if g.Passed || !g.Graded {
			continue
		}
		name, proved := cause(g)
		at := slices.IndexFunc(groups, func(group Group) bool { return group.Cause == name })
		if at < 0 {
			at = len(groups)
			groups = append(groups, Group{Cause: name, Proved: proved})
		}
		groups[at].Count++
		groups[at].members = append(groups[at].members, i)
	}
	slices.SortFunc(groups, func(a, b Group) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Cause, b.Cause)) })
	return groups
}

// cause returns why a grade that failed did so, and whether that is proved.
func (g Grade) cause() (string, bool) {
	if len(g.Suspects) > 0 && g.Suspects[0].Proved && g.Suspects[0].Kind != "" {
		return string(g.Suspects[0].Kind), true
	}
	return string(g.Faults[0].Code), false
}

// Err returns what keeps the grading as a whole from being done, or nil.
func (c Class) Err() error {
	for _, g := range c.Submissions {
		if i := slices.IndexFunc(g.Faults, func(f judge.Fault) bool { return f.Code == TaskError }); i >= 0 {
			return fmt.Errorf("the task failed on the answer of %s, who has no score until it is mended: %s",
				g.Name, g.Faults[i].Message)
		}
	}
	if c.Graded == 0 {
		return errors.New("no script could be graded: " + c.Submissions[0].Faults[0].Message)
	}
	return nil
}

// Write writes a table of the grades, and then the commonest faults.
func (c Class) Write(screen *term.Screen) {
	rows, total := [][]string{{"name", "score", "result"}}, 0.0
	lacking := 0
	for _, g := range c.Submissions {
		rows = append(rows, []string{g.shortName(), g.outOf(), screen.Paint(statusStyles[g.Status()], g.result())})
		total += *cmp.Or(g.Score, new(0.0))
		if g.LacksScript() {
			lacking++
		}
	}
	rows = c.withIDs(rows, "late", "")
	term.WriteTable(screen, rows, func(column int) bool { return rows[0][column] == "score" })
	if c.Graded > 0 {
		mean := Mark{Score: new(total / float64(c.Graded)), MaxScore: c.Submissions[0].MaxScore}
		fmt.Fprintf(screen, "\n%d of %d passed. The mean score is %s.\n", c.Passed, c.Graded, mean.outOf())
	}
	if lacking > 0 {
		fmt.Fprintf(screen, "No score for %s with no script to judge.\n", plaintext.Count(lacking, "student"))
	}
	if left := len(c.Submissions) - c.Graded - lacking; left > 0 && (c.Graded == 0 || c.Err() == nil) {
		fmt.Fprintf(screen, "No score for %s, which could not be judged. "+
			"Grade again with more of what ran out: --timeout, --max-steps or --max-memory.\n",
			plaintext.Count(left, "script"))
	}
	c.writeGroups(screen)
}

// withIDs adds each student's id and lateness to their row, after the name, if
// the class came from a course system.
func (c Class) withIDs(rows [][]string, late, onTime string) [][]string {
	if !slices.ContainsFunc(c.Submissions, func(g Grade) bool { return g.ID != "" }) {
		return rows
	}
	rows[0] = slices.Insert(rows[0], 1, "id", "late")
	for i, g := range c.Submissions {
		lateness := onTime
		if g.Late {
			lateness = late
		}
		rows[i+1] = slices.Insert(rows[i+1], 1, term.SafeLine(g.ID), lateness)
	}
	return rows
}

func (c Class) writeGroups(screen *term.Screen) {
	const most = 5
	if len(c.Groups) == 0 {
		return
	}
	rows := [][]string{{"commonest faults", "scripts", "such as"}}
	for _, group := range c.Groups[:min(len(c.Groups), most)] {
		rows = append(rows, []string{
			group.Cause, strconv.Itoa(group.Count), c.Submissions[group.members[0]].shortName(),
		})
	}
	fmt.Fprintln(screen)
	term.WriteTable(screen, rows, func(column int) bool { return column == 1 })
}

func (g Grade) shortName() string { return term.Cut(term.SafeLine(g.Name), 40) }

// result returns how a submission fared, in a few words.
func (g Grade) result() string {
	switch {
	case g.Passed:
		return g.Status()
	case !g.Graded:
		return g.Status() + ": " + summary(g.Faults[0])
	}
	if kind, proved := g.cause(); proved {
		return fmt.Sprintf("%s: %s, line %d", g.Faults[0].Code, kind, g.Suspects[0].Line)
	}
	return summary(g.Faults[0])
}

var statusStyles = map[string]term.Style{"passed": term.Good, "failed": term.Bad, "not graded": term.Warning}

// Status returns "passed", "failed" or "not graded".
func (m Mark) Status() string {
	switch {
	case m.Passed:
		return "passed"
	case m.Graded:
		return "failed"
	}
	return "not graded"
}

// score returns the score, or "" if there is none.
func (m Mark) score() string {
	if m.Score == nil {
		return ""
	}
	return term.FormatNumber(*m.Score)
}

func (m Mark) outOf() string { return cmp.Or(m.score(), "?") + "/" + term.FormatNumber(m.MaxScore) }

// CSV returns a row for each grade, with its first fault and its score on each part.
func (c Class) CSV() string {
	rows := [][]string{{"name", "passed", "score", "max_score", "fault", "line", "message"}}
	for _, p := range c.Submissions[0].Parts {
		rows[0] = append(rows[0], "part: "+p.Name)
	}
	for _, g := range c.Submissions {
		var code, line, message string
		if !g.Passed {
			f := g.Faults[0]
			code, message = string(f.Code), f.Message
			if f.Line > 0 {
				line = strconv.Itoa(f.Line)
			}
		}
		row := []string{
			g.Name, strconv.FormatBool(g.Passed), g.score(), term.FormatNumber(g.MaxScore), code, line, message,
		}
		if !g.Graded {
			row[1] = ""
		}
		for _, p := range g.Parts {
			row = append(row, p.score())
		}
		rows = append(rows, row)
	}
	return term.CSV(c.withIDs(rows, "true", "false"))
}

// summary returns a fault's code and line.
func summary(f judge.Fault) string {
	if f.Line == 0 {
		return string(f.Code)
	}
	return fmt.Sprintf("%s, line %d", f.Code, f.Line)
}
