package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

const (
	maxBytes = 128 << 20           // the largest maze at five bytes a cell
	maxLines = engine.MaxCells + 2 // the tallest maze, saved
)

var (
	errEmpty   = errors.New("the file is empty: a maze is rows of walls (#) and open cells (spaces)")
	errTooLong = errors.New("the file is too large: the limits are 128 MiB and 25 million cells")
	errBinary  = errors.New("the file is binary: save the maze as plain text (UTF-8), as CSV or as a PNG picture")
)

// A document is the text of a file, and the options that it is read with.
type document struct {
	asked         Format
	like          *engine.Maze
	text, rawText string // after [normalize], and before it for tiles
	wall, rawWall string
	lines         []row // of text
	words         *vocabulary
	stripped      func() *table // the lines without labels and rules, made on first use
}

// readDocument decodes a file that is expected to be size bytes long.
func readDocument(r io.Reader, size int, opts Options) (*document, error) {
	b := textBuilder{expected: size}
	if _, err := io.Copy(&b, plaintext.NewReader(r)); err != nil {
		return nil, err
	}
	raw := strings.TrimSuffix(b.text.String(), "\x1a") // the end of a DOS file
	if err := checkPlain(raw); err != nil {
		return nil, err
	}
	text := normalize(raw)
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	d := &document{
		asked: opts.Format, like: opts.Like, wall: normalize(opts.Wall), rawWall: opts.Wall,
		text: text, rawText: raw, lines: lines, words: newVocabulary(text),
	}
	d.stripped = sync.OnceValue(d.stripLabels)
	return d, nil
}

// opening returns enough of the text to tell its format by.
func (d *document) opening() string { return prefix(d.text, 1<<20) }

// sizeOf returns the length of a file or a buffer, and 0 for a stream.
func sizeOf(r io.Reader) int64 {
	switch r := r.(type) {
	case interface{ Len() int }:
		return int64(r.Len())
	case fs.File:
		if info, err := r.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// A textBuilder collects text, and fails as soon as it is binary or too long.
type textBuilder struct {
	text     strings.Builder
	expected int
}

func (b *textBuilder) Write(p []byte) (int, error) {
	switch {
	case bytes.IndexByte(p, 0) >= 0:
		return 0, errBinary
	case b.text.Len()+len(p) > maxBytes:
		return 0, errTooLong
	}
	b.text.Grow(max(len(p), b.expected-b.text.Len()))
	return b.text.Write(p)
}

// checkPlain refuses a text that begins as a formatted document or a binary file does.
func checkPlain(text string) error {
	text = strings.TrimSpace(prefix(text, 1024))
	kinds := map[string]string{
		"<!doctype html": "a web page", "<html": "a web page", `{\rtf`: "rich text", "%pdf-": "a PDF document",
	}
	for opening, kind := range kinds {
		if strings.EqualFold(prefix(text, len(opening)), opening) {
			return fmt.Errorf("the file is %s, not plain text: "+
				"download the raw file, or copy the maze into a text editor", kind)
		}
	}
	if strings.ContainsFunc(text, func(char rune) bool { return char < '\a' || char > '\r' && char < '\x1a' }) {
		return errBinary
	}
	return nil
}

// normalize replaces non-breaking spaces and typeset minus signs with ASCII,
// and drops the variation selector that follows some emoji.
func normalize(text string) string {
	if !containsAny(text, "\xc2\xe2\xef") { // their first bytes
		return text
	}
	ascii := map[string]string{"\u00a0": " ", "\u2007": " ", "\u202f": " ", "−": "-", "–": "-", "\ufe0f": ""}
	for typeset, plain := range ascii {
		if containsAny(text, typeset[len(typeset)-1:]) { // its last byte, which █ does not share
			text = strings.ReplaceAll(text, typeset, plain)
		}
	}
	return text
}

// splitLines splits a text at any kind of line end.
func splitLines(text string) ([]row, error) {
	count := max(strings.Count(text, "\n"), strings.Count(text, "\r"))
	switch {
	case strings.Trim(text, "\r\n") == "":
		return nil, errEmpty
	case count > maxLines:
		return nil, errTooLong
	}
	lines := make([]row, 0, count+1)
	for line := range strings.Lines(text) {
		for part := range strings.SplitSeq(strings.TrimRight(line, "\r\n"), "\r") {
			lines = append(lines, row{len(lines) + 1, part})
		}
	}
	return lines, nil
}
