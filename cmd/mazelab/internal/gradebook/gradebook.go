// Package gradebook fills one column of a gradebook that a teacher exported, and
// keeps every other byte of it. It never guesses which row a student is.
package gradebook

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/table"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/lms"
)

const longest = 32 << 20

// A Book is a gradebook, with a column to fill and a class to fill it for.
type Book struct {
	*sheet
	system         lms.System
	header, column int
	roll           roll
	students       []int // the rows that are someone's

	class  []lms.Student
	rowsOf [][]int // the rows that each of the class could be
}

// Read reads a gradebook, and finds in it a column and the students of a download.
// It fails if none of them is there.
func Read(r io.Reader, column string, d *lms.Download) (*Book, error) {
	data, err := io.ReadAll(io.LimitReader(r, longest+1))
	if err != nil {
		return nil, err
	} else if len(data) > longest {
		return nil, fmt.Errorf("it is longer than %d MiB", longest>>20)
	}
	b := &Book{system: d.System}
	if b.sheet, err = readSheet(data); err != nil {
		return nil, err
	}
	if err := b.findColumn(column); err != nil {
		return nil, err
	}
	if err := b.findStudents(); err != nil {
		return nil, err
	}
	for _, s := range d.Submissions {
		b.class = append(b.class, s.Student)
	}
	b.rowsOf = b.match(b.class)
	if !slices.ContainsFunc(b.rowsOf, func(rows []int) bool { return len(rows) > 0 }) {
		return nil, fmt.Errorf("none of the students who handed in work, such as %s, is in it. "+
			"Is it from the same course and assignment, and does it have their names?", label(b.class[0]))
	}
	return b, nil
}

func (b *Book) findStudents() error {
	header, points := b.rows[b.header], b.pointsRow()
	for i, r := range b.rows[b.header+1:] {
		if extra := (row{cells: r.cells[min(len(r.cells), len(header.cells)):]}); extra.width() > 0 {
			return fmt.Errorf("line %d has more cells than there are headings, so its marks may be in the wrong columns: export the gradebook again", r.line)
		}
		if r.width() > 0 && b.header+1+i != points && r.at(b.column) != b.Heading() {
			b.students = append(b.students, b.header+1+i)
		}
	}
	b.roll = b.findRoll()
	switch columns := b.roll.columns(); {
	case len(columns) == 0:
		return errors.New("no column says who each row is: one must be headed Name, Student, Username, Email or ID, or two First name and Last name")
	case slices.Contains(columns, b.column):
		return fmt.Errorf("%q says who each row is: give --column the one for the marks", b.Heading())
	}
	b.students = slices.DeleteFunc(b.students, func(i int) bool { return b.name(b.rows[i]) == "" })
	return nil
}

func label(s lms.Student) string {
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

// A Report says what was done to a gradebook, and what is left for the teacher.
type Report struct {
	Column string  `json:"column"`
	OutOf  float64 `json:"out_of"`
	Filled int     `json:"filled"`

	Changed      []Entry `json:"changed"`       // filled, in place of another mark
	NotJudged    []Entry `json:"not_judged"`    // left, as there is no mark to give
	Excused      []Entry `json:"excused"`       // left, as the gradebook excuses them
	Ambiguous    []Entry `json:"ambiguous"`     // left, as they could be another's row
	NotInBook    []Entry `json:"not_in_book"`   // in the download alone
	NoSubmission []Entry `json:"no_submission"` // in the gradebook alone
}

// An Entry is a student in a [Report].
type Entry struct {
	Student string `json:"student"`
	Detail  string `json:"detail"`
}

// Fill returns the file with a mark, out of so many points, for each student of the
// download. The marks are in the download's order.
func (b *Book) Fill(marks []Mark, outOf float64) ([]byte, Report) {
	none := []Entry{}
	report := Report{b.Heading(), outOf, 0, none, none, none, none, none, none}
	claims, values := map[int]int{}, map[int]string{}
	for _, i := range slices.Concat(b.rowsOf...) {
		claims[i]++
	}
	comma := b.hasDecimalComma()
	for i, mark := range marks {
		rows, value := b.rowsOf[i], table.Number(mark.Share*outOf)
		list, detail := b.obstacle(&report, rows, claims, mark, value)
		if list == nil {
			if old, ok := parseNumber(b.rows[rows[0]].at(b.column)); ok && math.Abs(old-mark.Share*outOf) > 0.0051 {
				list, detail = &report.Changed, fmt.Sprintf("from %s to %s", table.Number(old), value)
			}
			if values[rows[0]] = value; comma {
				values[rows[0]] = strings.Replace(value, ".", ",", 1)
			}
		}
		if list != nil {
			*list = append(*list, Entry{label(b.class[i]), detail})
		}
	}
	for _, i := range b.students {
		if claims[i] == 0 {
			report.NoSubmission = append(report.NoSubmission, Entry{b.name(b.rows[i]), fmt.Sprint("line ", b.rows[i].line)})
		}
	}
	report.Filled = len(values)
	return b.write(values, b.column), report
}

// obstacle returns the list for a student whose mark cannot be written, and what to say there.
func (b *Book) obstacle(report *Report, rows []int, claims map[int]int, mark Mark, value string) (*[]Entry, string) {
	earned := "earned " + value
	if mark.Withheld != "" {
		earned = mark.Withheld
	}
	switch {
	case len(rows) == 0:
		return &report.NotInBook, earned
	case len(rows) > 1 || claims[rows[0]] > 1:
		var lines []string
		for _, i := range rows {
			lines = append(lines, fmt.Sprint(b.rows[i].line))
		}
		return &report.Ambiguous, fmt.Sprintf("%s; could be line %s", earned, strings.Join(lines, " or "))
	case slices.Contains([]string{"ex", "excused", "exempt"}, plain(b.rows[rows[0]].at(b.column))):
		return &report.Excused, earned
	case mark.Withheld != "":
		return &report.NotJudged, mark.Withheld
	}
	return nil, ""
}

// Name returns what the gradebook calls a student of the download, by their place
// in it, or "" unless just one row can be theirs.
func (b *Book) Name(student int) string {
	if rows := b.rowsOf[student]; len(rows) == 1 {
		return b.name(b.rows[rows[0]])
	}
	return ""
}
