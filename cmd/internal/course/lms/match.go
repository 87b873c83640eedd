package lms

import (
	"slices"
	"strings"
	"unicode"
)

// This file finds each student's row, and each group's rows.

// A match is the rows that a submission may belong to.
type match struct {
	rows         []*row
	isGroup      bool // it belongs to them all, and not to one of them
	contradicted bool // they have its id and another name, so it belongs to none
}

// An index has rows under each of their keys.
type index map[string][]*row

// indexBy returns an index of the students' rows.
func (b *Gradebook) indexBy(keys func(*row) []string) index {
	found := index{}
	for _, r := range b.students {
		for _, key := range keys(r) {
			if rows := found[key]; key != "" && (rows == nil || rows[len(rows)-1] != r) {
				found[key] = append(rows, r)
			}
		}
	}
	return found
}

func (b *Gradebook) groupsIn(column int) index {
	return b.indexBy(func(r *row) []string { return []string{lettersOf(r.at(column))} })
}

// count returns how many of the class pass a test.
func (b *Gradebook) count(test func(Student) bool) (n int) {
	for _, s := range b.Submissions {
		if test(s.Student) {
			n++
		}
	}
	return n
}

func (b *Gradebook) idKeys(r *row) []string {
	id := r.at(b.identity.id)
	if m := participant().FindStringSubmatch(id); m != nil && b.System == Moodle {
		id = m[1]
	}
	return []string{login(id)}
}

// nameKeys returns a row's name, with the family name first and last.
func (b *Gradebook) nameKeys(r *row) []string {
	given, family := r.at(b.identity.given), r.at(b.identity.family)
	keys := []string{lettersOf(given + family), lettersOf(family + given), lettersOf(r.at(b.identity.full))}
	if family, given, ok := strings.Cut(r.at(b.identity.full), ","); ok {
		keys = append(keys, lettersOf(given+family))
	} else if words := strings.Fields(family); len(words) > 1 {
		keys = append(keys, lettersOf(words[len(words)-1]+strings.Join(words[:len(words)-1], "")))
	}
	return keys
}

func (b *Gradebook) loginKeys(r *row) (keys []string) {
	for _, i := range b.identity.logins {
		user, _, _ := strings.Cut(r.at(i), "@")
		keys = append(keys, login(r.at(i)), login(user))
	}
	return keys
}

// A matcher has the rows by all that a download may call them.
type matcher struct {
	*Gradebook
	ids, names, logins, groups index

	hasNumbers   bool // the gradebook has the numbers that Brightspace added to the names
	isBlind      bool // the download gives everyone one name, as Moodle does for blind marking
	isIndividual bool // at least half of the download's names are students', as Canvas sorts them
}

// matchClass finds a match for each of the class, and counts the claims on each row.
func (b *Gradebook) matchClass() {
	class := b.Submissions
	m := matcher{Gradebook: b, ids: b.indexBy(b.idKeys), names: b.indexBy(b.nameKeys), logins: b.indexBy(b.loginKeys)}
	m.groups = b.groupsIn(b.identity.group)
	m.hasNumbers = b.count(func(s Student) bool { return m.logins[login(s.Number)] != nil }) > 0
	namesakes := b.count(func(s Student) bool { return s.Name == class[0].Name })
	m.isBlind = b.System == Moodle && b.identity.group < 0 && namesakes > 1 && namesakes == len(class)
	m.isIndividual = 2*b.count(m.hasSortableName) >= len(class)
	for _, s := range class {
		found := m.match(s.Student)
		b.matches = append(b.matches, found)
		for _, r := range found.rows {
			if !found.contradicted {
				r.claims++
			}
		}
	}
}

// hasSortableName reports whether a student has their row's name, and not with the given
// name first. That is how Canvas, where it grades by groups, names those who are in none.
func (m matcher) hasSortableName(s Student) bool {
	return slices.ContainsFunc(m.ids[login(s.ID)], func(r *row) bool {
		name := m.fullName(r)
		family, given, hasComma := strings.Cut(name, ",")
		return agree(s.Name, name) && (!hasComma || lettersOf(s.Name) != lettersOf(given+family))
	})
}

// match goes by an id where the gradebook has one, and then nothing else finds a student.
func (m matcher) match(s Student) match {
	group := m.group(s.Name)
	switch {
	case s.Number != "" && m.hasNumbers:
		return m.confirm(s, m.logins[login(s.Number)])
	case m.identity.id < 0:
		return m.matchName(s, group)
	case m.System == Moodle && group.rows != nil: // the id is the group's, and may be some participant's too
		return group
	}
	found := m.confirm(s, m.ids[login(s.ID)])
	switch {
	case found.rows == nil && m.System == Blackboard:
		return group
	case !found.contradicted || m.System != Canvas:
		return found
	case group.isGroup && slices.Contains(group.rows, found.rows[0]):
		return group
	case len(found.rows) == 1 && m.isCanvasGroup(s.Name):
		return match{rows: found.rows, isGroup: true}
	}
	return found
}

// isCanvasGroup reports whether a name that is not its user's is a group's. Canvas
// gives a group's work the id of one member, and does not say that it is a group's.
func (m matcher) isCanvasGroup(name string) bool {
	return m.names[lettersOf(name)] == nil && (!m.isIndividual || strings.ContainsFunc(name, unicode.IsDigit))
}

// matchName takes a name for a login only in a plain download.
func (m matcher) matchName(s Student, group match) match {
	rows := m.names[lettersOf(s.Name)]
	if m.System == Plain {
		rows = slices.Concat(rows, m.logins[login(s.Name)])
	}
	if len(rows) == 0 {
		return group
	}
	rows = slices.Concat(rows, group.rows)
	slices.SortFunc(rows, func(a, b *row) int { return a.line - b.line })
	return match{rows: slices.Compact(rows)}
}

// group returns the members of the group with a name. Punctuation counts only
// where it tells two apart, such as Team 1.1 and Team 11.
func (m matcher) group(name string) match {
	spelling := func(name string) string { return normalise(strings.ReplaceAll(name, "_", " ")) }
	differsFrom := func(name string) func(*row) bool {
		return func(r *row) bool { return spelling(r.at(m.identity.group)) != spelling(name) }
	}
	rows := m.groups[lettersOf(name)]
	if exact := slices.DeleteFunc(slices.Clone(rows), differsFrom(name)); len(exact) > 0 {
		rows = exact
	}
	isOne := len(rows) > 0 && !slices.ContainsFunc(rows, differsFrom(rows[0].at(m.identity.group)))
	return match{rows: rows, isGroup: isOne}
}

// confirm keeps those of the rows with a student's id that their name does not contradict.
func (m matcher) confirm(s Student, rows []*row) match {
	agreeing := slices.DeleteFunc(slices.Clone(rows), func(r *row) bool { return m.contradicts(s, r) })
	if len(agreeing) == 0 {
		return match{rows: rows, contradicted: len(rows) > 0}
	}
	return match{rows: agreeing}
}

func (m matcher) contradicts(s Student, r *row) bool {
	name := m.fullName(r)
	switch {
	case s.Name == s.ID || m.isBlind: // the download has no name
		return false
	case m.System == Moodle && agree(s.Name, strings.TrimRight(r.at(m.identity.id), "0123456789")): // "Participant"
		return false
	case lettersOf(name) == "":
		return m.System == Moodle && m.identity.group >= 0
	}
	return !agree(s.Name, name)
}
