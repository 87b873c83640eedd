// Package lms knows the course systems: Canvas, Moodle, Blackboard and Brightspace. It finds a
// class's work in the zip or the folder that one hands a teacher, or in a plain one, and fills a
// column of the gradebook that one exports. It never guesses which row a student is, and it writes
// no file. docs/rubrics.md states the forms and the limits.
package lms

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/mazelab/mazelab/cmd/internal/files"
)

// A Download is the work of a class.
type Download struct {
	System      System
	Submissions []Submission // one for each student, by name
	Skipped     []string     // the paths of files and folders that are no student's
	Garbled     string       // one of the names that were not in UTF-8, or ""
}

// A Student is who handed something in, and when.
type Student struct {
	Name      string    // a person's or a group's
	ID        string    // the system's, or "" in a plain download
	Number    string    // the school's, or a username, where Brightspace adds one to the name
	Anonymous bool      // Canvas hid the name, and made up the ID
	Late      bool      // Canvas says so; the others leave it to Submitted
	Submitted time.Time // on the course's clock, given as UTC; zero if unknown
	Feedback  string    // the stem of the name by which the system takes a file back; it may be illegal on a disk
}

// A Submission is a student's last attempt.
type Submission struct {
	Student
	Script Script
	Place  string   // the path of the student's file or folder
	Files  []string // those of the student's files on the disk that could be their work
}

// A reader finds the students of one download, and a script for each.
type reader struct {
	Download
	wanted  string // the name of the script, or ""
	bytes   uint64 // that have been read in all
	student usage  // of the one in hand
	refusal error  // what is wrong with the download as a whole, after which nothing more is read
}

// A usage is how much has been unpacked.
type usage struct {
	bytes uint64
	files int
}

// Read returns the class in a folder or a zip. Any other file is one student's.
// Where a student has several scripts, it takes the one named wanted.
func Read(path, wanted string) (*Download, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !isZip(path) {
		return ReadOne(path, wanted)
	}
	r := &reader{wanted: wanted}
	return r.result(path, r.readClass(path))
}

// ReadOne returns a script, a folder or a zip as the work of one student.
func ReadOne(path, wanted string) (*Download, error) {
	r := &reader{wanted: wanted}
	return r.result(path, r.readOne(path))
}

func (r *reader) result(path string, err error) (*Download, error) {
	if err = cmp.Or(err, r.refusal); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, files.Reason(err))
	}
	return &r.Download, nil
}

func (r *reader) readOne(path string) error {
	absolute, _ := filepath.Abs(path) // which gives "." a name
	it := item{name: filepath.Base(absolute), path: path}
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case info.IsDir():
		it.isFolder = true
		it.files, err = listFolder(path)
	case describe(path) == otherArchive:
		err = errors.New("only a zip can be read as it is: unpack this, and name the folder")
	default:
		it.files = []file{diskFile(it.name, path)}
		if describe(path) == "" && !isZip(path) {
			r.wanted = it.name // whatever its ending
		}
	}
	r.addStudent(it.stem(), it)
	return err
}

func (r *reader) readClass(path string) error {
	source, err := os.Open(path)
	if err != nil {
		return err
	}
	defer source.Close()
	info, err := source.Stat()
	var all []file
	if err == nil && info.IsDir() {
		all, err = listFolder(path)
	} else if err == nil {
		all, err = listZip(source, info.Size(), file{path: path}, mostFiles)
	}
	if err != nil {
		return err
	}
	items := r.unwrap(itemsOf(all))
	for _, it := range items {
		if i := slices.IndexFunc(it.files, func(f file) bool { return f.isGarbled }); i >= 0 {
			r.Garbled = cmp.Or(r.Garbled, it.files[i].path)
		}
	}
	system, pieces, others := recognise(items)
	r.System = system
	if system == Plain {
		r.addPlain(others)
	} else {
		r.addLabelled(pieces, others)
	}
	return nil
}

// An item is a file or a folder at the top of a download.
type item struct {
	name, path string
	isFolder   bool
	files      []file // itself, or those in it, named from there
}

func itemsOf(all []file) (items []item) {
	folders := map[string]int{}
	for _, f := range all {
		top, rest, isFolder := strings.Cut(f.name, "/")
		if !isFolder {
			items = append(items, item{name: top, path: f.path, files: []file{f}})
			continue
		}
		if _, ok := folders[top]; !ok {
			folders[top] = len(items)
			inner := len(strings.TrimSuffix(f.name, "/")) - len(top)
			items = append(items, item{name: top, path: f.path[:len(f.path)-inner], isFolder: true})
		}
		f.name = rest
		if rest != "" {
			items[folders[top]].files = append(items[folders[top]].files, f)
		}
	}
	slices.SortStableFunc(items, func(a, b item) int { return cmp.Compare(a.name, b.name) })
	return items
}

func isWork(f file) bool { return isScript(f.name) || isZip(f.name) }

func (it item) holdsScripts() bool { return slices.ContainsFunc(it.files, isWork) }

func (it item) isStudent() bool { return it.isFolder || it.holdsScripts() }

func (it item) stem() string {
	switch {
	case it.isFolder:
		return it.name
	case isScript(it.name):
		return scriptEnding().ReplaceAllString(it.name, "")
	case isZip(it.name) || describe(it.name) != "":
		return strings.TrimSuffix(it.name, path.Ext(it.name))
	}
	return it.name
}

// unwrap goes into the folder or zip that holds the whole class, if there is one.
func (r *reader) unwrap(items []item) []item {
	const deepest = 8
	for range deepest {
		holders := slices.DeleteFunc(slices.Clone(items), func(it item) bool { return !it.isStudent() })
		if system, _, _ := recognise(items); system != Plain || len(holders) != 1 {
			break
		}
		inner := holders[0].files
		r.student = usage{}
		if !holders[0].isFolder && isZip(holders[0].name) {
			inner, _ = r.unzip(inner[0]) // if it will not open, its student is told why
		}
		if !isClass(inner, r.wanted) {
			break
		}
		for _, it := range items {
			if !it.isStudent() {
				r.Skipped = append(r.Skipped, it.path)
			}
		}
		items = itemsOf(inner)
	}
	return items
}

// isClass reports whether files are more than one student's.
func isClass(all []file, wanted string) bool {
	system, _, _ := recognise(itemsOf(all))
	work := slices.DeleteFunc(slices.Clone(all), func(f file) bool { return !isWork(f) })
	named, _ := candidates(work, wanted)
	named = slices.DeleteFunc(named, func(f file) bool { return !strings.EqualFold(f.base(), wanted) })
	isOneProject := len(named) == 1 && !named[0].isZipped
	return system != Plain || len(work) > 1 && !isOneProject
}

// addStudent takes an item that bears no label for the work of one student.
func (r *reader) addStudent(name string, it item) {
	s := Submission{Script: r.choose(it.files), Place: it.path}
	s.Name, s.Feedback = norm.NFC.String(name), name
	for _, f := range it.files {
		if !f.isZipped && (isWork(f) || describe(f.name) != "") {
			s.Files = append(s.Files, f.path)
		}
	}
	r.Submissions = append(r.Submissions, s)
}

// addPlain makes a student of each script, folder and zip, and of a document that
// is not beside one of those. Two that would have one name keep their endings.
func (r *reader) addPlain(items []item) {
	stems := map[string]int{}
	for _, it := range items {
		if it.isStudent() {
			stems[strings.ToLower(it.stem())]++
		}
	}
	for _, it := range items {
		name, namesakes := it.stem(), stems[strings.ToLower(it.stem())]
		if !it.isStudent() && (describe(it.name) == "" || namesakes > 0) {
			r.Skipped = append(r.Skipped, it.path)
			continue
		}
		if namesakes > 1 {
			name = it.name
		}
		r.addStudent(name, it)
		stems[strings.ToLower(it.stem())] = max(1, namesakes) // so that a second document is no second student
	}
}

func (r *reader) addLabelled(pieces []piece, others []item) {
	for _, it := range others {
		if r.System != Brightspace || it.name != "index.html" {
			r.Skipped = append(r.Skipped, it.path)
		}
	}
	students := map[string][]piece{}
	for _, p := range pieces {
		students[p.key] = append(students[p.key], p)
	}
	for _, p := range pieces {
		if own, ok := students[p.key]; ok {
			delete(students, p.key)
			r.Submissions = append(r.Submissions, r.lastAttempt(own))
		}
	}
	slices.SortStableFunc(r.Submissions, func(a, b Submission) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
}

// lastAttempt makes a submission of all that one student handed in.
func (r *reader) lastAttempt(pieces []piece) (s Submission) {
	last := latest(pieces, r.wanted)
	s.Student, s.Place = last[0].Student, last[0].path
	s.Name = norm.NFC.String(s.Name)
	for _, p := range pieces {
		for _, f := range p.files {
			if !f.isZipped {
				s.Files = append(s.Files, f.path)
			}
		}
	}
	var work []file
	for _, p := range last {
		if p.isFolder {
			work = append(work, p.files...)
		} else if !p.isReceipt() && !isClutter(p.rest) {
			f := p.files[0]
			f.name = p.rest
			work = append(work, f)
		}
	}
	s.Script = r.choose(work)
	s.Feedback = holder(last, s.Script).Feedback // Canvas shows it under the name of that file
	isEarlierWork := func(p piece) bool { return p.Submitted.Before(s.Submitted) && p.holdsScripts() }
	if s.Script.Problem == Missing && slices.ContainsFunc(pieces, isEarlierWork) {
		s.Script.Reason = "only an earlier attempt has a script. In the last, " + s.Script.Reason
	}
	return s
}

// holder returns the piece that a script came from, or else the first.
func holder(pieces []piece, script Script) piece {
	holds := func(p piece) bool { return script.Path == p.path || strings.HasPrefix(script.Path, p.path+"/") }
	return pieces[max(0, slices.IndexFunc(pieces, holds))]
}
