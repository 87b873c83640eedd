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

// A Book is a gradebook, with a column to fill and a class to fill it for.
type Book struct {
	*sheet
	system         System
	header, column int
	identity       identityColumns
	students       []int // the rows that are someone's

	class   []Student
	matches []match // for each of the class
}

// ReadGradebook reads a gradebook, and finds in it a column and the students of a download.
// It fails if none of them is there.
func ReadGradebook(r io.Reader, column string, d *Download) (*Book, error) {
	data, err := io.ReadAll(io.LimitReader(r, longestGradebook+1))
	if err != nil {
		return nil, err
	} else if len(data) > longestGradebook {
		return nil, fmt.Errorf("it is longer than %d MiB", longestGradebook>>20)
	}
	b := &Book{system: d.System}
	for _, s := range d.Submissions {
		b.class = append(b.class, s.Student)
	}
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
	b.matches = b.matchClass()
	if !slices.ContainsFunc(b.matches, func(m match) bool { return len(m.rows) > 0 && !m.contradicted }) {
		return nil, fmt.Errorf("none of the students who handed in work, such as %s, is in it. "+
			"Is it from the same course and assignment, and does it have their names or groups?", nameAndID(b.class[0]))
	}
	return b, nil
}

func (b *Book) findStudents() error {
	header, points := b.rows[b.header], b.pointsRow()
	for i, r := range b.rows[b.header+1:] {
		if extra := (row{cells: r.cells[min(len(r.cells), len(header.cells)):]}); extra.width() > 0 {
			return fmt.Errorf("line %d has more cells than there are headings, "+
				"so its marks may be in the wrong columns: export the gradebook again", r.line)
		}
		if r.width() > 0 && b.header+1+i != points && r.at(b.column) != b.Heading() {
			b.students = append(b.students, b.header+1+i)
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
	b.students = slices.DeleteFunc(b.students, func(i int) bool { return b.name(b.rows[i]) == "" })
	return nil
}

func nameAndID(s Student) string {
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
// of the download. The marks are in the download's order.
func (b *Book) Fill(marks []Mark, outOf float64) ([]byte, Report) {
	f := filling{Book: b, report: newReport(b.Heading(), outOf), claims: map[int]int{}, values: map[int]string{}}
	f.comma = b.hasDecimalComma()
	for _, m := range b.matches {
		for _, i := range m.rows {
			if !m.contradicted {
				f.claims[i]++
			}
		}
	}
	for i, mark := range marks {
		f.enter(b.class[i], b.matches[i], mark)
	}
	for _, i := range b.students {
		if f.claims[i] == 0 {
			f.report.NoSubmission.add(b.name(b.rows[i]), fmt.Sprint("line ", b.rows[i].line))
		}
	}
	f.report.Filled = len(f.values)
	unmarked, stale := map[int]bool{}, b.staleColumns()
	f.report.isTrimmed = stale != nil
	for _, i := range b.students {
		unmarked[i] = f.report.isTrimmed && f.values[i] == ""
	}
	return b.write(f.values, b.column, unmarked, stale), f.report
}

// A filling is the state of [Book.Fill].
type filling struct {
	*Book
	report Report
	comma  bool
	claims map[int]int    // how many submissions may be each row's
	values map[int]string // by row
}

// enter gives a mark to the rows that it belongs to, or reports why it cannot.
func (f *filling) enter(s Student, m match, mark Mark) {
	points := mark.Share * f.report.OutOf
	earned := cmp.Or(mark.Withheld, "earned "+term.FormatNumber(points))
	var lines, names []string
	for _, i := range m.rows {
		lines = append(lines, fmt.Sprint(f.rows[i].line))
		names = append(names, f.name(f.rows[i]))
	}
	switch {
	case len(m.rows) == 0:
		f.report.NotInBook.add(nameAndID(s), earned)
		return
	case m.contradicted:
		f.report.OtherName.add(nameAndID(s), fmt.Sprintf("%s; on line %s that id is %s", earned, lines[0], names[0]))
		return
	case len(m.rows) > 1 && !m.isGroup, slices.ContainsFunc(m.rows, func(i int) bool { return f.claims[i] > 1 }):
		f.report.Ambiguous.add(nameAndID(s), fmt.Sprintf("%s; could be line %s", earned, strings.Join(lines, " or ")))
		return
	case m.isGroup:
		f.report.Groups.add(nameAndID(s), strings.Join(names, "; "))
	}
	for n, i := range m.rows {
		who := nameAndID(s)
		if m.isGroup {
			who = names[n] + ", of " + s.Name
		}
		switch {
		case f.isLocked(f.rows[i]):
			f.report.Locked.add(who, earned)
		case slices.Contains([]string{"ex", "excused", "exempt"}, plain(f.rows[i].at(f.column))):
			f.report.Excused.add(who, earned)
		case mark.Withheld != "":
			f.report.NotJudged.add(who, mark.Withheld)
		default:
			f.set(i, who, points)
		}
	}
}

func (f *filling) set(row int, who string, points float64) {
	value := term.FormatNumber(points)
	if old, ok := parseNumber(f.rows[row].at(f.column)); ok && math.Abs(old-points) > 0.0051 {
		f.report.Changed.add(who, fmt.Sprintf("from %s to %s", term.FormatNumber(old), value))
	}
	if f.comma {
		value = strings.Replace(value, ".", ",", 1)
	}
	f.values[row] = value
}

// Name returns what the gradebook calls a student of the download, by their place
// in it, or "" unless they are one person, who can be just one row.
func (b *Book) Name(student int) string {
	if m := b.matches[student]; len(m.rows) == 1 && !m.isGroup && !m.contradicted {
		return b.name(b.rows[m.rows[0]])
	}
	return ""
}
