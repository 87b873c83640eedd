// Package mazefile reads the maze files that courses use, and writes mazelab's own.
//
// A reader never misreads in silence: it says how it read the file, turns each
// guess into a warning, and refuses what it cannot make sense of.
package mazefile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// A Format is a kind of maze file.
type Format string

// The formats.
const (
	Saved    Format = "saved"    // what [Text] writes
	Verbatim Format = "verbatim" // every line is a row and every character a cell, as [Rows] writes
	Tiles    Format = "tiles"    // the same, but only # is a wall, only G and H are markers, and the rest are tiles
	Report   Format = "report"   // the map that a find or explore run prints
	Grid     Format = "grid"     // a character a cell, among titles, headers and notes
	Spaced   Format = "spaced"   // the same with spaces between the cells
	CSV      Format = "csv"      // the same with commas, tabs, bars or the like
	Literals Format = "literals" // strings or lists in a program's source
	Drawing  Format = "drawing"  // posts and lines, such as +--+
	MovingAI Format = "movingai" // a Moving AI benchmark map
	PNG      Format = "png"      // a picture with one pixel a cell
)

// Formats returns every format.
func Formats() []Format {
	return []Format{Saved, Verbatim, Tiles, Report, Grid, Spaced, CSV, Literals, Drawing, MovingAI, PNG}
}

// Options settle what would otherwise be detected. The first two are the flags
// --format and --wall, by which names the warnings know them.
type Options struct {
	Format Format
	Wall   string // the characters, or the words between commas, that are walls; for a picture, "black" or "white"

	// Like is a case of the task that the maze is for, or nil. If it has tiles, and
	// no Format is named, a text that has only tiles of those kinds is read as [Tiles],
	// unless it is [Saved].
	Like *engine.Maze
}

// A File is a maze and an account of how it was read.
type File struct {
	Maze     *engine.Maze
	Format   Format
	Reading  string   // a sentence on how the file was read
	Warnings []string // the guesses, each with the way to change it
}

// Parse is [Read] for a file in memory.
func Parse(data []byte, opts Options) (*File, error) { return Read(bytes.NewReader(data), opts) }

// Read reads one maze. It refuses input that is empty, binary, over 128 MiB or
// over [engine.MaxCells]. Its errors name lines but not the file.
func Read(r io.Reader, opts Options) (*File, error) {
	if opts.Format != "" && !slices.Contains(Formats(), opts.Format) {
		return nil, fmt.Errorf("there is no format %q: choose one of %s", opts.Format, list(Formats(), "or"))
	}
	size := sizeOf(r)
	if size > maxBytes {
		return nil, errTooLong
	}
	in := bufio.NewReaderSize(r, 64<<10)
	head, err := in.Peek(len(pngSignature))
	if err != nil && err != io.EOF {
		return nil, err
	}
	if opts.Format == PNG || opts.Format == "" && string(head) == pngSignature {
		return readPNG(in, opts)
	}
	text, err := decode(in, int(size))
	if err != nil {
		return nil, err
	}
	file, err := readText(text, opts)
	if err != nil || file.Format != Saved {
		if tiled := readLike(text, opts); tiled != nil {
			return tiled, nil
		}
	}
	return file, err
}

// A source is a text on its way to becoming a [File].
type source struct {
	Options
	text     string
	lines    []row
	body     []row        // the lines, but for rules and rulers
	omitted  map[int]bool // the indexes of those
	hasRuler bool
	*lexicon
	account
}

// opening returns enough of the text to tell its format by.
func (s *source) opening() string { return prefix(s.text, 1<<20) }

// An account collects what a reader has to say.
type account struct {
	format   Format
	subject  string // such as "a line drawing"
	details  []string
	warnings []string
}

// A mismatch is an error that says that a text is not in a reader's format,
// where any other error says that it is, and is faulty.
type mismatch string

func (m mismatch) Error() string { return string(m) }

// readText tries the readers from the strictest to the most forgiving.
func readText(text string, opts Options) (*File, error) {
	if err := checkPlain(text); err != nil {
		return nil, err
	}
	tiled := isTiled(text, opts.Format)
	if !tiled {
		text, opts.Wall = untypeset(text), untypeset(opts.Wall)
	}
	lines, err := splitLines(text)
	if err != nil {
		return nil, err
	}
	if tiled {
		s := source{Options: opts, lines: lines}
		m, err := s.readTiles()
		if err != nil {
			return nil, err
		}
		return s.file(m), nil
	}
	words := newLexicon(text)
	for _, reader := range []struct {
		formats []Format
		read    func(*source) (*engine.Maze, error)
	}{
		{[]Format{Saved}, (*source).readSaved},
		{[]Format{Verbatim}, (*source).readVerbatim},
		{[]Format{Report}, (*source).readReport},
		{[]Format{MovingAI}, (*source).readMovingAI},
		{[]Format{Grid}, (*source).readPicture},
		{[]Format{Drawing}, (*source).readDrawing},
		{[]Format{Grid, Spaced, CSV, Literals}, (*source).readCharacters},
	} {
		if opts.Format != "" && !slices.Contains(reader.formats, opts.Format) {
			continue
		}
		s := source{Options: opts, text: text, lines: lines, lexicon: words}
		var m *engine.Maze
		if m, err = reader.read(&s); err == nil {
			return s.file(m), nil
		}
		if _, ok := errors.AsType[mismatch](err); !ok {
			break
		}
	}
	return nil, err
}

func (a *account) readAs(format Format, subject string) { a.format, a.subject = format, subject }

func (a *account) note(format string, args ...any) {
	a.details = append(a.details, fmt.Sprintf(format, args...))
}

func (a *account) warn(format string, args ...any) {
	a.warnings = append(a.warnings, fmt.Sprintf(format, args...))
}

func (a *account) file(m *engine.Maze) *File {
	reading := fmt.Sprintf("Read as %s: %s.", a.subject, strings.Join(a.details, "; "))
	return &File{Maze: m, Format: a.format, Reading: reading, Warnings: a.warnings}
}

// list joins items as a sentence does: "a, b and c".
func list[S ~string](items []S, conjunction string) string {
	var b strings.Builder
	for i, item := range items {
		if i > 0 && i == len(items)-1 {
			b.WriteString(" " + conjunction + " ")
		} else if i > 0 {
			b.WriteString(", ")
		}
		b.WriteString(string(item))
	}
	return b.String()
}
