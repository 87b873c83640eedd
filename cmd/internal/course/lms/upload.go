package lms

import (
	"slices"
	"strings"
)

// This file knows what each system does with an upload.

// staleColumns returns the columns to leave out of a gradebook whose system imports
// every cell, so that an old or a blank one would undo a later mark. The students who
// get no mark must be left out of it too. It returns nil for any other gradebook:
// Moodle itself skips a row that was graded after the export.
func (b *Gradebook) staleColumns() map[int]bool {
	header := b.header.cells
	id := b.find("id")
	section := b.find("section")
	end := b.find("endoflineindicator")
	first := slices.IndexFunc(header, func(c cell) bool { // of Blackboard's assignments
		return blackboardHeading().MatchString(c.text) && strings.Contains(c.text, "|")
	})
	var isNeeded func(column int) bool
	switch {
	case id >= 0 && section > id && (canvasHeading().MatchString(b.Heading()) || b.points != nil):
		isNeeded = func(column int) bool { return column <= section }
	case first >= 0:
		isNeeded = func(column int) bool { return column < first || slices.Contains(b.identity.columns(), column) }
	case end >= 0: // Brightspace
		isNeeded = func(column int) bool { return column == end || slices.Contains(b.identity.columns(), column) }
	default:
		return nil
	}
	stale := map[int]bool{}
	for i := 1; i < len(header); i++ {
		stale[i] = i != b.column && !isNeeded(i)
	}
	return stale
}

// noes are "No" in the commonest of Moodle's languages.
var noes = strings.Fields("no nein non não nee nej nei nie ne nem nu ei hayır tidak không " +
	"όχι нет не ні לא لا いいえ 否 아니오 아니요")

// isLocked reports whether Moodle would ignore a mark in a row. In any language, "Grade
// can be changed" follows the maximum, or the state of marking after that.
func (b *Gradebook) isLocked(r *row) bool {
	isNo := func(column int) bool { return slices.Contains(noes, strings.ToLower(r.at(column))) }
	if i := b.find("gradecanbechanged"); i >= 0 {
		return isNo(i)
	}
	isForeign := b.System == Moodle && b.identity.id == 0 && b.find("maximumgrade") < 0
	return isForeign && (isNo(b.column+2) || isNo(b.column+3))
}
