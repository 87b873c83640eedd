package lms

import (
	"cmp"
	"io"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file reads Blackboard's names, and the receipt that comes with each attempt.

var (
	blackboardName = plaintext.Regexp(`^(.+?_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))?$`)
	receiptName    = plaintext.Regexp(`^\x{FEFF}?[^:\n]+: *(.*?) *\(([^()\n]+)\)\s*\n`)
	// In any language, a receipt ends with two indented lines for each file. What a student typed is above them.
	receiptFiles = plaintext.Regexp(`(?:\n[ \t]+[^:\n]+:.*|\n\s*)*$`)
	receiptFile  = plaintext.Regexp(`: *(.*\S)\s*\n[^:\n]+: *(.*\S)`)
)

// blackboardLabel leaves the student to [readReceipts].
func blackboardLabel(name string) (l label, ok bool) {
	m := blackboardName().FindStringSubmatch(name)
	if m == nil {
		return l, false
	}
	l.key, l.rest = m[1], m[3]
	l.Submitted, _ = time.Parse("2006-01-02-15-04-05", m[2]) // or it is unknown
	return l, true
}

func (p piece) isReceipt() bool { return p.rest == "" && !p.isFolder }

// readReceipts names the students, and gives each the files that Blackboard renamed.
func readReceipts(pieces []piece, others []item) ([]piece, []item) {
	students := map[string]Student{} // by key
	listed := map[string][]label{}   // by a file's name in the download
	for _, p := range pieces {
		if !p.isReceipt() {
			continue
		}
		text, isWhole := head(p.files[0])
		if m := receiptName().FindStringSubmatch(text); m != nil && strings.HasSuffix(p.key, "_"+m[2]) {
			students[p.key] = Student{Name: m[1], ID: m[2]}
		}
		if !isWhole || len(others) == 0 {
			continue
		}
		for _, m := range receiptFile().FindAllStringSubmatch(receiptFiles().FindString(text), -1) {
			name := norm.NFC.String(m[2])
			p.rest = m[1]
			listed[name] = append(listed[name], p.label)
		}
	}
	others = slices.DeleteFunc(others, func(it item) bool {
		labels := listed[norm.NFC.String(it.name)]
		if len(labels) != 1 || it.isFolder {
			return false
		}
		pieces = append(pieces, piece{labels[0], it})
		return true
	})
	nameBlackboard(pieces, students)
	return pieces, others
}

// nameBlackboard finds the students in keys of the form ASSIGNMENT_USERNAME. Both
// halves may hold a _, so a receipt decides, or else what all the keys begin with.
func nameBlackboard(pieces []piece, receipts map[string]Student) {
	common := pieces[0].key
	for _, p := range pieces {
		for !strings.HasPrefix(p.key, common) {
			common = common[:len(common)-1]
		}
	}
	for i := range pieces {
		p := &pieces[i]
		p.ID = cmp.Or(receipts[p.key].ID, p.key[strings.LastIndex(common, "_")+1:])
		p.Name, p.Feedback = cmp.Or(receipts[p.key].Name, p.ID), p.ID
	}
}

// head returns the start of a file, or as much of that as can be read.
func head(f file) (text string, isWhole bool) {
	const longest = 64 << 10
	r, err := f.open()
	if err != nil {
		return "", false
	}
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, longest))
	return string(data), err == nil && len(data) < longest
}
