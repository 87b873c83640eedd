package lms

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// A System is where a download came from.
type System string

// The systems. Plain is a file or a folder for each student, under any name.
const (
	Plain       System = ""
	Canvas      System = "Canvas"
	Moodle      System = "Moodle"
	Blackboard  System = "Blackboard"
	Brightspace System = "Brightspace"
)

// A label is what a system wrote into the name of a file or a folder.
type label struct {
	Student
	key    string // the same for all of one student's files, and for no other's
	rest   string // the student's own name for the file, or "" for a folder or a receipt
	serial int    // Canvas's number for the file, which rises with time
}

// systems read a name, or report that it is not theirs. The least distinctive
// comes last.
var systems = []struct {
	System
	read   func(name string) (label, bool)
	revise func(pieces []piece, others []item) ([]piece, []item) // what one name alone leaves open; may be nil
}{
	{Moodle, moodleLabel, nil},
	{Blackboard, blackboardLabel, readReceipts},
	{Brightspace, brightspaceLabel, nil},
	{Canvas, canvasLabel, reviseCanvas},
}

// shorten keeps a name short enough that no file system cuts off what follows it.
func shorten(name string) string { return plaintext.Truncate(name, 100, "") }

// joinParts joins the parts of a file's name, less those that are "".
func joinParts(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "_")
}

var (
	// The default group has no id.
	moodleName = plaintext.Regexp(`^(.*?)(?:_(\d+))?_assignsubmission_[a-z0-9]+(?:_(.*))?$`)
	// Moodle splits an upload's name at each _, and leaves "amp;" of the & in a group's.
	moodleEscapes = strings.NewReplacer("_", " ", "amp;", "&")
)

func moodleLabel(name string) (l label, ok bool) {
	m := moodleName().FindStringSubmatch(name)
	if m == nil {
		return l, false
	}
	l.Name = moodleEscapes.Replace(m[1])
	l.ID, l.key = m[2], m[2]
	l.rest = m[3]
	l.Feedback = joinParts(shorten(l.Name), l.ID, "assignsubmission_file_feedback")
	return l, true
}

var (
	brightspaceName = plaintext.Regexp(`^(\d+)-(\d+) - (.+?) ?- ` +
		`((?:\d{4}-\d\d-\d\d|[^-]+\b\d{4}\b|\d{4}\b ?[^- ])[^-]*?)(?: ?- (.+))?$`)
	// Some sites put a student number before the name or after it, or a username before it.
	numberAfter  = plaintext.Regexp(`^(\D+?)(?: -)? \(?(\S*\d{3}[^\s)]*)\)?$`)
	numberBefore = plaintext.Regexp(`^(?:(\S+) -|(\S*\d{3}\S*)) (.+)$`)
)

func brightspaceLabel(name string) (l label, ok bool) {
	m := brightspaceName().FindStringSubmatch(name)
	if m == nil {
		return l, false
	}
	l.Name = m[3]
	l.ID = m[1]
	l.key = m[1] + " " + m[3]
	l.rest = m[5]
	l.Submitted = brightspaceTime(m[4])
	l.Feedback = m[1] + "-" + m[2] + " - " + shorten(m[3]) + " - " + m[4] + " - feedback"
	if parts := numberAfter().FindStringSubmatch(l.Name); parts != nil {
		l.Name, l.Number = parts[1], parts[2]
	} else if parts := numberBefore().FindStringSubmatch(l.Name); parts != nil {
		l.Name, l.Number = parts[3], parts[1]+parts[2]
	}
	return l, true
}

var brightspaceClock = plaintext.Regexp(`^(.*\S)\s+(\d{1,2})[:_]?(\d\d)\s*([AP]M)?$`)

// brightspaceTime reads a date such as "Mar 29, 2018 105 PM". It returns zero for
// one in another language, or with a month that could be a day.
func brightspaceTime(text string) time.Time {
	plain := strings.NewReplacer(",", "", ".", "", "\u202f", " ", "\u00a0", " ", "SEPT ", "SEP ")
	m := brightspaceClock().FindStringSubmatch(plain.Replace(strings.ToUpper(text)))
	if m == nil {
		return time.Time{}
	}
	for _, day := range []string{"Jan 2 2006", "January 2 2006", "2 Jan 2006", "2 January 2006", "2006-01-02"} {
		for _, clock := range []string{" 3:04PM", " 15:04"} {
			if t, err := time.Parse(day+clock, m[1]+" "+m[2]+":"+m[3]+m[4]); err == nil {
				return t
			}
		}
	}
	return time.Time{}
}

// A piece is an item that bears a label.
type piece struct {
	label
	item
}

// recognise returns the system that named most of the items that could be work,
// with its pieces and the other items.
func recognise(items []item) (System, []piece, []item) {
	for _, system := range systems {
		var pieces []piece
		var others []item
		for _, it := range items {
			if l, ok := system.read(it.name); ok {
				pieces = append(pieces, piece{l, it})
			} else {
				others = append(others, it)
			}
		}
		if len(pieces) > 0 && system.revise != nil {
			pieces, others = system.revise(pieces, others)
		}
		rivals := slices.DeleteFunc(slices.Clone(others), func(it item) bool { return !it.holdsScripts() })
		if len(pieces) >= max(len(rivals), 1) {
			return system.System, pieces, others
		}
	}
	return Plain, nil, items
}

// latest returns the pieces of one student's last attempt, the newest first. If
// the attempts cannot be put in order it returns them all, rather than guess.
func latest(pieces []piece, wanted string) []piece {
	pieces = slices.Clone(pieces)
	slices.SortStableFunc(pieces, func(a, b piece) int {
		return cmp.Or(b.Submitted.Compare(a.Submitted), b.serial-a.serial)
	})
	if pieces[len(pieces)-1].Submitted.IsZero() {
		pieces[0].Submitted = time.Time{}
	}
	var last []piece
	for _, p := range pieces {
		replaces := func(newer piece) bool {
			isAgain := newer.rest == p.rest || isCopyOf(newer.rest, p.rest) ||
				isCopyOf(newer.rest, wanted) && isCopyOf(p.rest, wanted)
			return newer.serial > p.serial && isAgain
		}
		if !p.Submitted.Before(pieces[0].Submitted) && (p.serial == 0 || !slices.ContainsFunc(last, replaces)) {
			last = append(last, p)
		}
	}
	return last
}
