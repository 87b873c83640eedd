// Package mazefile reads the maze files that courses use, and writes mazelab's own.
//
// [Read] says how it read a file, gives a warning for each guess, and refuses
// what it cannot make sense of. It has a reader for each way to write a maze.
// Each reader proposes the rows that it finds in the text, one scorer picks a
// proposal or refuses them all, and the chosen reader builds the maze.
package mazefile

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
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

// Options settle what would otherwise be detected.
type Options struct {
	Format Format
	Wall   string // the characters, or the words between commas, that are walls; for a picture, "black" or "white"

	// Like is a case of the task that the maze is for, or nil. If it has tiles, and
	// no Format is named, a text that has only tiles of those kinds is read as [Tiles],
	// unless it is [Saved].
	Like *engine.Maze
}

// A File is a maze, with a description of how it was read.
type File struct {
	Maze     *engine.Maze
	Format   Format
	Reading  string     // a sentence on how the file was read
	Warnings []*Message // the guesses, each with the way to change it
}

// Parse is [Read] for a file in memory.
func Parse(data []byte, opts Options) (*File, error) { return Read(bytes.NewReader(data), opts) }

// Read reads one maze. It refuses input that is empty, binary, over 128 MiB or
// over [engine.MaxCells]. Its errors name lines but not the file, and may have [Advice].
func Read(r io.Reader, opts Options) (*File, error) {
	if opts.Format != "" && !slices.Contains(Formats(), opts.Format) {
		return nil, fmt.Errorf("there is no format %q: choose one of %s", opts.Format, plaintext.List(Formats(), "or"))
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
		return readPNG(in, opts.Wall)
	}
	d, err := readDocument(in, int(size), opts)
	if err != nil {
		return nil, err
	}
	best, err := choose(d)
	if err != nil {
		return nil, err
	}
	m, err := best.build(best)
	if err != nil {
		return nil, err
	}
	return best.file(m), nil
}

// A reader knows one way to write a maze as text.
type reader struct {
	format  Format
	subject string // completes "Read as"
	exact   bool   // no other kind of text looks like this, so rows that it finds need no score

	// find returns the rows that the reader proposes. If there are none, an error may say why.
	find func(*document) ([]row, error)
	// build makes the maze of the chosen proposal. Its error refuses the file.
	build func(*proposal) (*engine.Maze, error)
}

// readers lists them all. Of two with the same score, the first is chosen.
func readers() []reader {
	const exact = true
	return []reader{
		{Saved, "a saved maze", exact, findSaved, buildSaved},
		{Tiles, "rows of tiles", exact, findTiles, buildTiles},
		{Verbatim, "bare rows", exact, findVerbatim, buildVerbatim},
		{Report, "the report of a run", exact, findReport, buildReport},
		{MovingAI, "a Moving AI map", exact, findMovingAI, buildMovingAI},
		{Grid, "mazelab's picture", exact, findScreen, buildScreen},
		{Drawing, "a line drawing", exact, findDrawing, buildDrawing},
		layout(Literals, "rows in a program", `"'[{(“`, splitLiterals),
		layout(CSV, "cells between commas", ",", splitAt(',')),
		layout(CSV, "cells between semicolons", ";", splitAt(';')),
		layout(CSV, "cells between tabs", "\t", splitAt('\t')),
		layout(CSV, "cells between bars", "|]\x82", splitAt('|')), // the last byte of │
		layout(CSV, "cells between ampersands", "&", splitAt('&')),
		layout(CSV, "cells between colons", ":", splitAt(':')),
		layout(Spaced, spacedSubject, " ", splitAt(' ')),
		layout(Grid, "a grid of characters", "", splitCharacters),
	}
}

// accepts reports whether the reader takes part when the user asks for a format.
// A saved maze may have tiles, and a grid may turn out to have spaces between its cells.
func (r reader) accepts(asked Format) bool {
	isRelated := asked == Saved && r.format == Tiles || asked == Spaced && r.format == Grid
	return asked == "" || asked == r.format || isRelated
}

// A proposal is the rows that a reader found in a document. While its maze is
// built, it collects what the user is to be told.
type proposal struct {
	*document
	reader
	rows     []row
	details  []string // for [File.Reading]
	warnings []*Message
}

var errNoMaze error = message("found no maze in the file: "+
	"a maze is rows of walls (such as #, X or 1) and open cells (such as space, . or 0)").
	advise("; %s names other walls, and %s reads a grid of letters or digits", anyWall, Tiles.option())

// choose returns the first exact proposal, or else the one with the highest score.
// If no reader finds any rows, the error is the last reason that one gave.
func choose(d *document) (*proposal, error) {
	var best *proposal
	highest, reason := 0, errNoMaze
	for _, r := range readers() {
		if !r.accepts(d.asked) {
			continue
		}
		rows, err := r.find(d)
		reason = cmp.Or(err, reason)
		p := &proposal{document: d, reader: r, rows: rows}
		if r.exact && len(rows) > 0 {
			return p, nil
		}
		if points := score(rows); points > highest {
			best, highest = p, points
			if points >= 2*countFilled(d.stripped().lines) {
				break // it explains every line
			}
		}
	}
	if best == nil {
		return nil, reason
	}
	if best.isAccidental() {
		return nil, errNoMaze
	}
	return best, nil
}

// score is two for each row, but one for a row that still holds punctuation,
// which another reader may explain.
func score(rows []row) (points int) {
	for _, r := range rows {
		if containsAny(prefix(r.text, 200), `,;"'{}[]|`) {
			points++
		} else if !r.blank() {
			points += 2
		}
	}
	return points
}

// isAccidental reports whether the rows only happen to look like cells: one
// line of a longer text, a size with no maze, or part of a list of numbers.
func (p *proposal) isAccidental() bool {
	const longestHeader = 8 // a size, a start, a goal and one more pair
	lines, first := p.stripped().lines, p.rows[0]
	if p.asked == "" && countFilled(p.rows) == 1 && (countFilled(lines) > 3 || len(numbers(first.text)) == 2) {
		return true
	}
	return len(numbersIn(lines[:first.line-1])) > longestHeader && numbers(lines[first.line-1].text) != nil
}

func (p *proposal) note(format string, args ...any) {
	p.details = append(p.details, fmt.Sprintf(format, args...))
}

// warn adds a warning, and returns it.
func (p *proposal) warn(format string, args ...any) *Message {
	m := message(format, args...)
	p.warnings = append(p.warnings, m)
	return m
}

func (p *proposal) file(m *engine.Maze) *File {
	reading := fmt.Sprintf("Read as %s: %s.", p.subject, strings.Join(p.details, "; "))
	return &File{Maze: m, Format: p.format, Reading: reading, Warnings: p.warnings}
}
