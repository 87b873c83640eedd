package lms

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file finds the column to fill, and what it is out of.

// What the systems add to the title of an assignment.
var (
	canvasHeading      = plaintext.Regexp(`^(.*\S) ?\(\d+\)$`)
	blackboardHeading  = plaintext.Regexp(`^(.*\S) \[[^\[\]:]+: *([^\[\]\d]*)(\d[\d.,]*) *([^\[\]]*)\] *(?:\| *\d+)?$`)
	brightspaceHeading = plaintext.Regexp(`(?i)^(.*\S) Points Grade(?: <.*>)?$`)
	brightspacePoints  = plaintext.Regexp(`(?i)Max ?Points:? *(\d[\d.,]*)`)
)

// title returns a heading as the teacher knows it.
func title(heading string) (text string, isAssignment bool) {
	for _, form := range []*regexp.Regexp{canvasHeading(), blackboardHeading(), brightspaceHeading()} {
		if m := form.FindStringSubmatch(heading); m != nil {
			return m[1], true
		}
	}
	return heading, false
}

// normalise returns text without the differences of case, form and spacing.
func normalise(text string) string { return strings.Join(strings.Fields(fold(text)), " ") }

// named returns the columns that have a name as their heading, or else as their title.
func (r *row) named(name string) []int {
	var whole, titled []int
	for i, c := range r.cells {
		if text, _ := title(c.text); normalise(c.text) == normalise(name) {
			whole = append(whole, i)
		} else if normalise(text) == normalise(name) {
			titled = append(titled, i)
		}
	}
	if len(whole) > 0 {
		return whole
	}
	return titled
}

// findColumn also finds the header, which a title may stand above.
func (b *Gradebook) findColumn(name string) error {
	top := b.rows[:min(len(b.rows), 20)]
	for i, r := range top {
		switch columns := r.named(name); {
		case name == "" || r.width() < 2 || len(columns) == 0:
		case len(columns) > 1:
			return fmt.Errorf("%d columns are named %q. Give --column one of these in full:%s",
				len(columns), name, r.list(columns))
		default:
			b.header, b.body, b.column = r, b.rows[i+1:], columns[0]
			b.points = b.findPoints()
			return nil
		}
	}
	header := slices.MaxFunc(top, func(a, b *row) int { return a.width() - b.width() })
	if name == "" {
		return errors.New("say which column to fill, with --column:" + header.list(header.choices()))
	}
	return fmt.Errorf("no column is named %q. Give --column one of these:%s", name, header.list(header.choices()))
}

// choices returns the columns of assignments, or all if none is plainly one.
func (r *row) choices() []int {
	var all, assignments []int
	for i, c := range r.cells {
		if _, ok := title(c.text); ok {
			assignments = append(assignments, i)
		} else if c.text != "" {
			all = append(all, i)
		}
	}
	if len(assignments) > 0 {
		return assignments
	}
	return all
}

func (r *row) list(columns []int) (text string) {
	for _, i := range columns[:min(len(columns), 100)] {
		text += "\n  " + r.at(i)
	}
	return text
}

// Heading returns that of the column to fill.
func (b *Gradebook) Heading() string { return b.header.at(b.column) }

// findPoints returns the row in which Canvas says what each column is out of, or nil.
// In another language it is one under the header that has a number and no ID.
func (b *Gradebook) findPoints() (found *row) {
	for _, r := range b.rows {
		if slices.ContainsFunc(r.cells, func(c cell) bool { return normalise(c.text) == "points possible" }) {
			return r
		}
	}
	if id := b.find("id"); id >= 0 && canvasHeading().MatchString(b.Heading()) {
		for i := 0; i < len(b.body) && b.body[i].at(id) == ""; i++ {
			if _, ok := parseNumber(b.body[i].at(b.column)); ok {
				found = b.body[i]
			}
		}
	}
	return found
}

// statedPoints returns what the gradebook says the column is out of, or "".
func (b *Gradebook) statedPoints() string {
	if m := blackboardHeading().FindStringSubmatch(b.Heading()); m != nil {
		if m[2] != "" || slices.Contains([]string{"Text", "Letter", "Percentage", "Complete/Incomplete"}, m[4]) {
			return strings.TrimSpace(m[2] + m[3] + " " + m[4]) // which is no number
		}
		return m[3]
	}
	if m := brightspacePoints().FindStringSubmatch(b.Heading()); m != nil {
		return m[1]
	}
	if b.points != nil {
		return b.points.at(b.column)
	}
	maximum := b.find("maximumgrade")
	if maximum != b.column+1 && b.worksheetColumn() < 0 {
		return ""
	}
	if maximum < 0 { // in any language, Moodle's is the next column
		maximum = b.column + 1
	}
	text := ""
	for _, r := range b.students {
		text = cmp.Or(text, r.at(maximum))
	}
	return text
}

var (
	number       = plaintext.Regexp(`^(\d+|\d{1,3}(?:[., ]\d{3})+)(?:[.,](\d+))?$`)
	thousands    = plaintext.Regexp(`^[1-9]\d{0,2}[.,]\d{3}$`)
	decimalComma = plaintext.Regexp(`^\d+,(\d\d?|\d{4,})$`)
	decimalPoint = plaintext.Regexp(`^\d+\.(\d\d?|\d{4,})$`)
)

// parseNumber reads a number with either sign for its decimals.
func parseNumber(text string) (float64, bool) {
	m := number().FindStringSubmatch(text)
	if m == nil {
		return 0, false
	}
	n, err := strconv.ParseFloat(strings.NewReplacer(".", "", ",", "", " ", "").Replace(m[1])+"."+m[2], 64)
	return n, err == nil
}

// Points returns what the column is out of, or 0 if the gradebook does not say.
// It refuses a column that takes no points, or whose points are in doubt.
func (b *Gradebook) Points() (float64, error) {
	text := b.statedPoints()
	points, ok := parseNumber(text)
	switch {
	case text == "":
		return 0, nil
	case thousands().MatchString(text):
		return 0, fmt.Errorf("%q is out of %s, which can be read in two ways: say which with --out-of",
			b.Heading(), text)
	case !ok || points == 0:
		return 0, fmt.Errorf("%q does not take a number of points: the gradebook gives it as %q. "+
			"Choose another column, or say what it is out of with --out-of", b.Heading(), text)
	}
	return points, nil
}

// hasDecimalComma reports whether the gradebook writes a half as 0,5.
func (b *Gradebook) hasDecimalComma() bool {
	votes := 0
	vote := func(text string) {
		if decimalComma().MatchString(text) {
			votes++
		} else if decimalPoint().MatchString(text) {
			votes--
		}
	}
	vote(b.statedPoints())
	if votes != 0 {
		return votes > 0
	}
	for _, r := range b.body {
		for _, c := range r.cells {
			vote(c.text)
		}
	}
	return votes > 0 || votes == 0 && b.separator == ';' // which a spreadsheet uses where the comma is taken
}
