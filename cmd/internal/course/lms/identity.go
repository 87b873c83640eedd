package lms

import (
	"cmp"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file finds the columns that say who each row is.

// The headings of the columns that say who a row is, as [lettersOf] leaves them.
var (
	fullNames   = []string{"student", "fullname", "name", "studentname"}
	givenNames  = []string{"firstname", "givenname"}
	familyNames = []string{"lastname", "surname", "familyname"}
	groupNames  = []string{"group", "groupname", "team", "teamname"}
	logins      = []string{
		"username", "sisloginid", "login", "emailaddress", "email",
		"orgdefinedid", "studentid", "sisuserid", "idnumber", "id",
	}
)

// find returns the column of the first of these headings that there is, or -1.
func (b *Gradebook) find(headings ...string) int {
	for _, heading := range headings {
		isHeading := func(c cell) bool { return lettersOf(c.text) == heading }
		if i := slices.IndexFunc(b.header.cells, isHeading); i >= 0 {
			return i
		}
	}
	return -1
}

var participant = plaintext.Regexp(`^\D*\pL{3}\D*(\d+)$`)

// worksheetColumn returns the column in which Moodle writes "Participant 12", or -1.
// In another language it is known by its cells, which differ only in their numbers.
func (b *Gradebook) worksheetColumn() int {
	if i := b.find("identifier"); i >= 0 || b.System != Moodle {
		return i
	}
	if b.find("username", "email", "emailaddress", "idnumber") == 0 {
		return -1
	}
	words := map[string]bool{}
	for _, r := range b.students {
		text := r.at(0)
		words[strings.TrimRight(text, "0123456789")] = true
		if len(words) > 1 || !participant().MatchString(text) {
			return -1
		}
	}
	return 0
}

// The identityColumns are those that say who a row is. One that is lacking is -1.
type identityColumns struct {
	id                  int // holds the ids of the download's system
	full, given, family int
	group               int
	logins              []int
}

func (b *Gradebook) findIdentity() identityColumns {
	r := identityColumns{
		id: -1, full: b.find(fullNames...), given: b.find(givenNames...), family: b.find(familyNames...),
	}
	for _, heading := range logins {
		if i := b.find(heading); i >= 0 {
			r.logins = append(r.logins, i)
		}
	}
	r.group = b.find(groupNames...)
	switch b.System {
	case Canvas:
		if b.find("section") >= 0 || b.points != nil || canvasHeading().MatchString(b.Heading()) {
			r.id = b.find("id")
		}
	case Moodle:
		r.id = b.worksheetColumn()
		if r.id == 0 && r.full < 0 && b.column > 1 && b.find("identifier") < 0 {
			r.full = 1
		}
		if r.id == 0 && r.group < 0 {
			r.group = b.worksheetGroups(r.full)
		}
	case Blackboard:
		r.id = b.find("username")
		if r.id < 0 && b.column > 2 && blackboardHeading().MatchString(b.Heading()) {
			r.family, r.given, r.id = 0, 1, 2 // in another language
		}
	}
	return r
}

// worksheetGroups returns the column of groups in a worksheet in another language, or -1.
// It stands before the grade or the marker, and has most of the download's names.
func (b *Gradebook) worksheetGroups(fullName int) int {
	for column := b.column - 1; column >= b.column-2 && column > max(0, fullName); column-- {
		groups := b.groupsIn(column)
		if 2*b.count(func(s Student) bool { return groups[lettersOf(s.Name)] != nil }) > len(b.Submissions) {
			return column
		}
	}
	return -1
}

func (r identityColumns) columns() []int {
	all := append([]int{r.id, r.full, r.given, r.family}, r.logins...)
	return slices.DeleteFunc(all, func(i int) bool { return i < 0 })
}

// login returns a cell without the # that Brightspace puts before it, or the .0
// that a program may have put after a number.
func login(text string) string { return fold(strings.TrimSuffix(strings.TrimPrefix(text, "#"), ".0")) }

// fullName returns the name in a row, or "".
func (b *Gradebook) fullName(r *row) string {
	return cmp.Or(r.at(b.identity.full), strings.TrimSpace(r.at(b.identity.given)+" "+r.at(b.identity.family)))
}

// name returns who a row is, for the teacher.
func (b *Gradebook) name(r *row) string {
	name := cmp.Or(b.fullName(r), r.at(b.identity.id))
	for _, i := range b.identity.logins {
		name = cmp.Or(name, strings.TrimPrefix(r.at(i), "#"))
	}
	return name
}
