// Package mazefile reads the maze files that courses use, and writes mazelab's own.
package mazefile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// A Format is a kind of maze file.
type Format string

// The formats.
const (
	Saved Format = "saved"
	Grid  Format = "grid"
)

// Formats returns every format.
func Formats() []Format { return []Format{Saved, Grid} }

// Options settle what would otherwise be detected.
type Options struct {
	Format Format
	Wall   string // the characters that are walls
}

// A File is a maze and an account of how it was read.
type File struct {
	Maze     *engine.Maze
	Format   Format
	Reading  string
	Warnings []string
}

// Read reads a maze.
func Read(r io.Reader, opts Options) (*File, error) {
	data, err := io.ReadAll(io.LimitReader(r, 4*engine.MaxCells))
	if err != nil {
		return nil, err
	}
	return Parse(data, opts)
}

// Parse reads a maze from the bytes of a file.
func Parse(data []byte, opts Options) (*File, error) {
	if len(data) == 0 {
		return nil, errors.New("the file is empty")
	}
	lines := strings.Split(strings.TrimSuffix(strings.ReplaceAll(string(data), "\r", ""), "\n"), "\n")
	file := &File{Format: Grid, Reading: "Read as a grid of characters."}
	var rows, cols int
	if _, err := fmt.Sscan(lines[0], &rows, &cols); err == nil {
		lines, file.Format = lines[1:], Saved
	}
	shared := len(lines) > 0 && lines[len(lines)-1] == sharedNote
	if shared {
		lines = lines[:len(lines)-1]
	}
	var walls []bool
	var start, goal *engine.Cell
	for row, line := range lines {
		cols = len(line)
		for col, char := range line {
			walls = append(walls, strings.ContainsRune("#X"+opts.Wall, char))
			switch char {
			case 'G':
				start = &engine.Cell{Row: row, Col: col}
			case 'H':
				goal = &engine.Cell{Row: row, Col: col}
			}
		}
	}
	if shared {
		start = goal
	}
	m, err := engine.NewMaze(len(lines), cols, walls)
	if err != nil {
		return nil, err
	}
	file.Maze, err = m.WithMarkers(start, goal)
	return file, err
}
