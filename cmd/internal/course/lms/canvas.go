package lms

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file reads Canvas's names: NAME_LATE_USER_ATTACHMENT_FILE, where NAME is a
// student's or a group's.

// canvasEnd is all that follows the user's id.
const canvasEnd = `_(?:(\d+)_(.+)|((?:text|link)\.html))$`

var (
	canvasName = plaintext.Regexp(`^(?:(?:(LATE)_)?anon_([A-Za-z0-9]{5})|` +
		`([\pL\pM\pN_-]*?)(?:_(LATE|late))?_(\d+))` + canvasEnd)
	// A group's name may end in a number, as team_1 does. Canvas leaves none in its middle.
	numberedGroup = plaintext.Regexp(`^([\pL\pM\pN_-]*?_\d+)_(\d+)` + canvasEnd)
)

func canvasLabel(name string) (l label, ok bool) {
	m := canvasName().FindStringSubmatch(name)
	if m == nil {
		return l, false
	}
	if m[2] != "" {
		m[3], m[5] = "anon", m[2]
	}
	l = newCanvasLabel(m[3], m[5], m[6], m[7]+m[8])
	l.Late, l.Anonymous = m[1]+m[4] != "", m[2] != ""
	return l, true
}

func newCanvasLabel(name, user, attachment, rest string) label {
	l := label{Student: Student{Name: cmp.Or(name, user), ID: user}, key: user, rest: rest}
	l.serial, _ = strconv.Atoi(attachment) // typed text has none
	// Canvas may take the first two numbers in an upload's name for the ids.
	word := shorten(strings.ReplaceAll(name, "_", ""))
	if strings.Trim(word, "0123456789") == "" {
		word = ""
	}
	l.Feedback = joinParts(word, user, attachment, "feedback")
	return l
}

// asNumberedGroup reads a piece's name as that of a group that ends in a number, if it can be one.
func (p piece) asNumberedGroup() (label, bool) {
	m := numberedGroup().FindStringSubmatch(p.name)
	if m == nil || p.Anonymous || m[1] != p.Name+"_"+p.ID {
		return label{}, false
	}
	return newCanvasLabel(m[1], m[2], m[3], m[4]+m[5]), true
}

// reviseCanvas settles the names with three numbers in a row, of which either the
// first ends a group's name or the last begins a file's. It returns no pieces if
// the names are not Canvas's after all.
func reviseCanvas(pieces []piece, others []item) ([]piece, []item) {
	var serials []int
	for _, p := range pieces {
		if _, ok := p.asNumberedGroup(); !ok && p.serial > 0 {
			serials = append(serials, p.serial)
		}
	}
	slices.Sort(serials)
	for i, p := range pieces {
		if group, ok := p.asNumberedGroup(); ok && isLikelier(group, p.label, serials) {
			pieces[i].label = group
		}
	}
	if !isCanvas(pieces) {
		return nil, nil
	}
	return pieces, others
}

// isLikelier reports whether a name is a group's, and not a student's. The files of
// one assignment are numbered close together, so the serials that are certain decide.
// With none, a group's number is small, and files outnumber users.
func isLikelier(group, student label, serials []int) bool {
	if group.serial == 0 { // no student names a file text.html
		return true
	}
	if len(serials) == 0 {
		number, _ := strconv.Atoi(student.ID) // one too long is the largest
		return number < 1000 && number < student.serial && student.serial < group.serial
	}
	median := serials[len(serials)/2]
	distance := func(l label) int { return max(l.serial-median, median-l.serial) }
	return distance(group) < distance(student)
}

// isCanvas tells Canvas's names from such as ann_2026_10_maze.lua and
// hw_3_1_ann.lua, whose numbers are not those of a student and a file.
func isCanvas(pieces []piece) bool {
	names, serials := map[string]string{}, map[int]bool{}
	for _, p := range pieces {
		if name, ok := names[p.ID]; ok && name != p.Name {
			return false
		}
		names[p.ID], serials[p.serial] = p.Name, true
	}
	return len(pieces) == 1 || len(names) > 1 || len(serials) > 1
}
