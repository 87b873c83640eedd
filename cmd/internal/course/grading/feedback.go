package grading

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// Feedback returns the text to hand back to the student.
func (g Grade) Feedback() string {
	if g.LacksScript() {
		return fmt.Sprintf("%s: no script was found to judge\n\n%s\n", term.SafeLine(g.Name), g.Parts[0].Feedback)
	}
	var b strings.Builder
	fmt.Fprintf(&b, "%s: %s\n", term.SafeLine(g.Name), g.outOf())
	for _, p := range g.Parts {
		feedback := p.Feedback
		if p.repeats {
			feedback = "The same fault as above."
		}
		fmt.Fprintf(&b, "\n== %s: %s, %s\n%s\n", term.SafeLine(p.Name), p.Status(), p.outOf(), feedback)
	}
	return b.String()
}

// FeedbackZip returns a zip of the feedback, with each file under the name that
// [FeedbackFiles] gave it.
func (c Class) FeedbackZip(names []string) ([]byte, error) {
	texts := map[string][]byte{}
	for i, name := range names {
		texts[name] = []byte(c.Submissions[i].Feedback())
	}
	return zipOf(texts, nil)
}

// zipOf returns a zip of some texts and some programs, by their names.
func zipOf(texts, programs map[string][]byte) ([]byte, error) {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	var errs []error
	add := func(entries map[string][]byte, mode fs.FileMode) {
		for _, name := range slices.Sorted(maps.Keys(entries)) {
			header := &zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()}
			header.SetMode(mode)
			w, err := z.CreateHeader(header)
			if err == nil {
				_, err = w.Write(entries[name])
			}
			errs = append(errs, err)
		}
	}
	add(texts, 0o644)
	add(programs, 0o755)
	err := errors.Join(errors.Join(errs...), z.SetComment(files.ZipComment), z.Close())
	return b.Bytes(), err
}

// What Windows allows in no file's name, and the names that it keeps for devices.
var (
	forbiddenInName = plaintext.Regexp(`[\x00-\x1f<>:"/\\|?*]`)
	deviceName      = plaintext.Regexp(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)
)

// FeedbackFiles names a file for each submission. The names are legal, and stay
// apart, on every common system, so that the folder can be copied anywhere.
func FeedbackFiles(submissions []lms.Submission) []string {
	const longest = 200 // bytes, which leaves room for a number and the ending
	names := make([]string, len(submissions))
	taken := map[string]bool{}
	key := func(name string) string { return norm.NFC.String(cases.Fold().String(name)) }
	for i, s := range submissions {
		stem := forbiddenInName().ReplaceAllString(strings.ToValidUTF8(s.Feedback, "_"), "_")
		stem = plaintext.Truncate(stem, longest, "…")
		if deviceName().MatchString(stem) {
			stem = "_" + stem
		}
		names[i] = stem + ".txt"
		for n := 2; taken[key(names[i])]; n++ {
			names[i] = fmt.Sprintf("%s (%d).txt", stem, n)
		}
		taken[key(names[i])] = true
	}
	return names
}
