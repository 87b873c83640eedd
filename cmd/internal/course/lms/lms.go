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

// Read returns the class in a folder or a zip. Any other file is one student's.
// Where a student has several scripts, it takes the one named wanted.
func Read(path, wanted string) (*Download, error) {
	if info, err := os.Stat(path); err == nil && !info.IsDir() && !isZip(path) {
		return ReadOne(path, wanted)
	}
	d, err := readClass(path, wanted)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, files.Reason(err))
	}
	return d, nil
}

// ReadOne returns a script, a folder or a zip as the work of one student.
func ReadOne(path, wanted string) (*Download, error) {
	absolute, _ := filepath.Abs(path) // which gives "." a name
	it := item{name: filepath.Base(absolute), path: path}
	info, err := os.Stat(path)
	switch {
	case err != nil:
	case info.IsDir():
		it.isFolder = true
		it.files, err = listFolder(path)
	case strings.HasPrefix(describe(path), "an archive"):
		err = errors.New("only a zip can be read as it is: unpack this, and name the folder")
	default:
		it.files = []file{diskFile(it.name, path)}
		if describe(path) == "" && !isZip(path) {
			wanted = it.name // whatever its ending
		}
	}
	s := it.submission(it.stem())
	if err == nil {
		s.Script, err = newBudget().choose(it.files, wanted)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", path, files.Reason(err))
	}
	return &Download{Submissions: []Submission{s}}, nil
}

func readClass(path, wanted string) (*Download, error) {
	source, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer source.Close()
	info, err := source.Stat()
	var all []file
	if err == nil && info.IsDir() {
		all, err = listFolder(path)
	} else if err == nil {
		all, err = listZip(source, info.Size(), file{path: path, origin: inDownload}, mostFiles)
	}
	if err != nil {
		return nil, err
	}
	d, b := &Download{}, newBudget()
	items := d.unwrap(itemsOf(all), wanted, b)
	for _, it := range items {
		if i := slices.IndexFunc(it.files, func(f file) bool { return f.isGarbled }); i >= 0 {
			d.Garbled = cmp.Or(d.Garbled, it.files[i].path)
		}
	}
	system, pieces, others := recognise(items)
	d.System = system
	if system == Plain {
		err = d.addPlain(others, wanted, b)
	} else {
		err = d.addLabelled(pieces, others, wanted, b)
	}
	return d, err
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
func (d *Download) unwrap(items []item, wanted string, b *budget) []item {
	const deepest = 8
	for range deepest {
		holders := slices.DeleteFunc(slices.Clone(items), func(it item) bool { return !it.isStudent() })
		if system, _, _ := recognise(items); system != Plain || len(holders) != 1 {
			break
		}
		inner := holders[0].files
		b.nextStudent()
		if !holders[0].isFolder && isZip(holders[0].name) {
			inner, _ = b.unzip(inner[0]) // if it will not open, its student is told why
		}
		if !isClass(inner, wanted) {
			break
		}
		for _, it := range items {
			if !it.isStudent() {
				d.Skipped = append(d.Skipped, it.path)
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
	isOneProject := len(named) == 1 && named[0].origin == onDisk
	return system != Plain || len(work) > 1 && !isOneProject
}

func (it item) submission(name string) Submission {
	s := Submission{Student: Student{Name: norm.NFC.String(name), Feedback: name}, Place: it.path}
	for _, f := range it.files {
		if f.origin == onDisk && (isWork(f) || describe(f.name) != "") {
			s.Files = append(s.Files, f.path)
		}
	}
	return s
}

// addPlain makes a student of each script, folder and zip, and of a document that
// is not beside one of those. Two that would have one name keep their endings.
func (d *Download) addPlain(items []item, wanted string, b *budget) (err error) {
	stems := map[string]int{}
	for _, it := range items {
		if it.isStudent() {
			stems[strings.ToLower(it.stem())]++
		}
	}
	for _, it := range items {
		name, namesakes := it.stem(), stems[strings.ToLower(it.stem())]
		if !it.isStudent() && (describe(it.name) == "" || namesakes > 0) {
			d.Skipped = append(d.Skipped, it.path)
			continue
		}
		if namesakes > 1 {
			name = it.name
		}
		s := it.submission(name)
		if s.Script, err = b.choose(it.files, wanted); err != nil {
			return err
		}
		d.Submissions = append(d.Submissions, s)
		stems[strings.ToLower(it.stem())] = max(1, namesakes) // so that a second document is no second student
	}
	return nil
}

func (d *Download) addLabelled(pieces []piece, others []item, wanted string, b *budget) error {
	for _, it := range others {
		if d.System != Brightspace || it.name != "index.html" {
			d.Skipped = append(d.Skipped, it.path)
		}
	}
	students := map[string][]piece{}
	for _, p := range pieces {
		students[p.key] = append(students[p.key], p)
	}
	for _, p := range pieces {
		if own, ok := students[p.key]; ok {
			delete(students, p.key)
			s, err := lastAttempt(own, wanted, b)
			if err != nil {
				return err
			}
			d.Submissions = append(d.Submissions, s)
		}
	}
	slices.SortStableFunc(d.Submissions, func(a, b Submission) int {
		return cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name))
	})
	return nil
}

// lastAttempt makes a submission of all that one student handed in.
func lastAttempt(pieces []piece, wanted string, b *budget) (s Submission, err error) {
	last := latest(pieces, wanted)
	s.Student, s.Place = last[0].Student, last[0].path
	s.Name = norm.NFC.String(s.Name)
	for _, p := range pieces {
		for _, f := range p.files {
			if f.origin == onDisk {
				s.Files = append(s.Files, f.path)
			}
		}
	}
	var work []file
	for _, p := range last {
		if p.isFolder {
			work = append(work, p.files...)
		} else if f := p.files[0]; !p.isReceipt() && !isClutter(p.rest) {
			f.name = p.rest
			work = append(work, f)
		}
	}
	s.Script, err = b.choose(work, wanted)
	s.Feedback = holder(last, s.Script).Feedback // Canvas shows it under the name of that file
	isEarlierWork := func(p piece) bool { return p.Submitted.Before(s.Submitted) && p.holdsScripts() }
	if s.Script.Problem == Missing && slices.ContainsFunc(pieces, isEarlierWork) {
		s.Script.Reason = "only an earlier attempt has a script. In the last, " + s.Script.Reason
	}
	return s, err
}

// holder returns the piece that a script came from, or else the first.
func holder(pieces []piece, script Script) piece {
	holds := func(p piece) bool { return script.Path == p.path || strings.HasPrefix(script.Path, p.path+"/") }
	return pieces[max(0, slices.IndexFunc(pieces, holds))]
}
