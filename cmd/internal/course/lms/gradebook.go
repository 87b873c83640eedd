package lms

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

const longestGradebook = 32 << 20

// A Gradebook is one that a teacher exported, with a column to fill and a class to fill it for.
type Gradebook struct {
	*sheet
	header   *row
	body     []*row // all that are under the header
	points   *row   // in which Canvas says what each column is out of, or nil
	students []*row // those that are someone's
	column   int
	identity identityColumns

	*Download
	matches []match // for each of its submissions
}

// ReadGradebook reads a gradebook, and finds in it a column and the students of a download.
// It fails if none of them is there.
func ReadGradebook(r io.Reader, column string, d *Download) (*Gradebook, error) {
	data, err := io.ReadAll(io.LimitReader(r, longestGradebook+1))
	if err != nil {
		return nil, err
	} else if len(data) > longestGradebook {
		return nil, fmt.Errorf("it is longer than %d MiB", longestGradebook>>20)
	}
	b := &Gradebook{Download: d}
	if b.count(func(s Student) bool { return s.Anonymous }) > 0 {
		return nil, errors.New("the download is anonymous, so no row can be told to be anyone's: " +
			"use --csv in place of --gradebook")
	}
	if b.sheet, err = readSheet(data); err != nil {
		return nil, err
	}
	if err := b.findColumn(column); err != nil {
		return nil, err
	}
	if err := b.findStudents(); err != nil {
		return nil, err
	}
	b.matchClass()
	if !slices.ContainsFunc(b.students, func(r *row) bool { return r.claims > 0 }) {
		return nil, fmt.Errorf("none of the students who handed in work, such as %s, is in it. "+
			"Is it from the same course and assignment, and does it have their names or groups?",
			d.Submissions[0].nameAndID())
	}
	return b, nil
}

func (b *Gradebook) findStudents() error {
	for _, r := range b.body {
		if extra := (row{cells: r.cells[min(len(r.cells), len(b.header.cells)):]}); extra.width() > 0 {
			return fmt.Errorf("line %d has more cells than there are headings, "+
				"so its marks may be in the wrong columns: export the gradebook again", r.line)
		}
		if r.width() > 0 && r != b.points && r.at(b.column) != b.Heading() {
			b.students = append(b.students, r)
		}
	}
	b.identity = b.findIdentity()
	switch columns := b.identity.columns(); {
	case len(columns) == 0:
		return errors.New("no column says who each row is: one must be headed Name, Student, Username, Email or ID, " +
			"or two First name and Last name")
	case slices.Contains(columns, b.column):
		return fmt.Errorf("%q says who each row is: give --column the one for the marks", b.Heading())
	}
	b.students = slices.DeleteFunc(b.students, func(r *row) bool { return b.name(r) == "" })
	return nil
}

func (s Student) nameAndID() string {
	if s.ID == "" || s.ID == s.Name {
		return s.Name
	}
	return s.Name + " (" + s.ID + ")"
}

// A Mark is what a student earned.
type Mark struct {
	Share    float64 // of the points, from 0 to 1
	Withheld string  // if it is not "", why the student's cell must be left alone
}

// Fill returns the file to upload, with a mark out of so many points for each student
// of the download. The marks are in the download's order. A book is filled only once.
func (b *Gradebook) Fill(marks []Mark, outOf float64) ([]byte, Report) {
	report, stale := newReport(b.Heading(), outOf), b.staleColumns()
	for i, mark := range marks {
		b.enter(&report, b.Submissions[i].Student, b.matches[i], mark)
	}
	report.isTrimmed = stale != nil
	hasComma := b.hasDecimalComma()
	for _, r := range b.students {
		if r.claims == 0 {
			report.NoSubmission.add(b.name(r), fmt.Sprint("line ", r.line))
		}
		if hasComma {
			r.mark = strings.Replace(r.mark, ".", ",", 1)
		}
		r.isDropped = report.isTrimmed && r.mark == ""
	}
	return b.write(b.column, stale), report
}

// enter gives a mark to the rows that it belongs to, or reports why it cannot.
func (b *Gradebook) enter(report *Report, s Student, m match, mark Mark) {
	who, points := s.nameAndID(), mark.Share*report.OutOf
	earned := cmp.Or(mark.Withheld, "earned "+term.FormatNumber(points))
	var lines, names []string
	for _, r := range m.rows {
		lines = append(lines, fmt.Sprint(r.line))
		names = append(names, b.name(r))
	}
	switch {
	case len(m.rows) == 0:
		report.NotInBook.add(who, earned)
		return
	case m.contradicted:
		report.OtherName.add(who, fmt.Sprintf("%s; on line %s that id is %s", earned, lines[0], names[0]))
		return
	case len(m.rows) > 1 && !m.isGroup, slices.ContainsFunc(m.rows, func(r *row) bool { return r.claims > 1 }):
		report.Ambiguous.add(who, fmt.Sprintf("%s; could be line %s", earned, strings.Join(lines, " or ")))
		return
	case m.isGroup:
		report.Groups.add(who, strings.Join(names, "; "))
	}
	for _, r := range m.rows {
		if m.isGroup {
			who = b.name(r) + ", of " + s.Name
		}
		switch {
		case b.isLocked(r):
			report.Locked.add(who, earned)
		case slices.Contains([]string{"ex", "excused", "exempt"}, normalise(r.at(b.column))):
			report.Excused.add(who, earned)
		case mark.Withheld != "":
			report.NotJudged.add(who, mark.Withheld)
		default:
			r.mark = term.FormatNumber(points)
			report.Filled++
			if old, ok := parseNumber(r.at(b.column)); ok && math.Abs(old-points) > 0.0051 {
				report.Changed.add(who, fmt.Sprintf("from %s to %s", term.FormatNumber(old), r.mark))
			}
		}
	}
}

// Name returns what the gradebook calls a student of the download, by their place
// in it, or "" unless they are one person, who can be just one row.
func (b *Gradebook) Name(student int) string {
	if m := b.matches[student]; len(m.rows) == 1 && !m.isGroup && !m.contradicted {
		return b.name(m.rows[0])
	}
	return ""
}
