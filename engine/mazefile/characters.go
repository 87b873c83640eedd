package mazefile

import (
	"errors"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/engine"
)

// A layout is a way to write cells on a line.
type layout struct {
	format  Format
	subject string
	clues   string // a text in this layout has one of these characters
	cut     func([]row) []row
}

// layouts lists them all. Of two that find as many rows, the first is taken.
func layouts() []layout {
	return []layout{
		{Literals, "rows in a program", `"'[{“`, cutLiterals},
		{CSV, "cells between commas", ",", cutAt(',')},
		{CSV, "cells between semicolons", ";", cutAt(';')},
		{CSV, "cells between tabs", "\t", cutAt('\t')},
		{Grid, "a grid of characters", "", cutPacked},
	}
}

var errNoMaze = errors.New("found no maze in the file: a maze is rows of walls (such as #, X or 1) " +
	"and open cells (such as space, . or 0); --wall CHARS names other walls, and --format the kind of file")

// readCharacters finds a grid of characters among whatever else the text holds.
func (s *source) readCharacters() (*engine.Maze, error) {
	if strings.TrimSpace(s.text) == "" {
		return nil, errEmpty
	}
	chosen, rows := s.chooseLayout()
	if len(rows) == 0 {
		return nil, errNoMaze
	}
	s.readAs(chosen.format, chosen.subject)
	g, around := newGrid(rows), s.around(rows)
	if err := s.square(g, around); err != nil {
		return nil, err
	}
	s.subject += " in " + span(g.rows)
	if err := s.checkSurroundings(g, around); err != nil {
		return nil, err
	}
	return s.interpret(g)
}

// chooseLayout returns the layout that finds the most rows, and those rows.
func (s *source) chooseLayout() (chosen layout, rows []row) {
	most := 0
	for _, l := range layouts() {
		asked := s.Format == l.format || s.Format == Spaced && l.format == Grid
		if !asked && s.Format != "" || l.clues != "" && !containsAny(s.text, l.clues) {
			continue
		}
		found := s.findBlock(singleSpaced(l.cut(s.lines)), l.format)
		if n := countFilled(found); n > most {
			chosen, rows, most = l, found, n
		}
	}
	if most == 1 && s.Format == "" && countFilled(s.lines) > 3 {
		return layout{}, nil // one stray line in a text about something else
	}
	return chosen, rows
}

func countFilled(rows []row) (n int) {
	for _, r := range rows {
		if !r.blank() {
			n++
		}
	}
	return n
}

// interpret decides what each character of a grid stands for.
func (s *source) interpret(g *grid) (*engine.Maze, error) {
	if err := engine.CheckSize(len(g.rows), g.cols); err != nil {
		return nil, fmt.Errorf("%s: %w", span(g.rows), err)
	}
	wall, err := s.chooseWall(g)
	if err != nil {
		return nil, err
	}
	s.noteWalls(g, wall)
	start, goal, used := s.markers(g, wall)
	if err := s.checkUnknown(g, wall, floors+used); err != nil {
		return nil, err
	}
	return g.maze(wall, start, goal)
}
