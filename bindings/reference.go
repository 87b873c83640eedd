package bindings

import (
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/stdlib"
)

// An Entry describes a function or a constant of the table maze or lab.
type Entry struct {
	Name    string // with its table, as in "maze.visit"
	Params  []Slot
	Results []Slot
	Value   string // of a constant; "" for a function
	Help    string // whole sentences, with code in back quotes
	Section string // "Constants", "Looking", "Acting" or "Lab"
}

// A Slot is a parameter or a result. Its Type is in the Lua Language Server's notation.
type Slot struct {
	Name, Type string
	Optional   bool
}

// Signature returns the entry as the manual writes it: "maze.mark(row, col [, what])".
func (e Entry) Signature() string {
	if e.Value != "" {
		return e.Name
	}
	var params, closing string
	for i, p := range e.Params {
		comma := strings.Repeat(", ", min(i, 1))
		if p.Optional {
			comma = strings.Repeat(" ", min(i, 1)) + "[" + comma
			closing += "]"
		}
		params += comma + p.Name
	}
	return e.Name + "(" + params + closing + ")"
}

// Reference describes all that the table maze holds. The functions themselves, the
// help, the manual's tables and the definitions for editors are all made from it.
func Reference() []Entry { return slices.Clone(reference) }

const cell = "row: integer, col: integer"

var reference = slices.Concat(
	section("Constants",
		Entry{Name: "maze.RIGHT", Value: "0", Help: "The angle 0, toward the next column."},
		Entry{Name: "maze.UP", Value: "90", Help: "The angle 90, toward row 0."},
		Entry{Name: "maze.LEFT", Value: "180", Help: "The angle 180, toward column 0."},
		Entry{Name: "maze.DOWN", Value: "-90", Help: "The angle -90, toward the next row."},
	),
	section("Looking",
		function("maze.size", "", "rows: integer, cols: integer",
			"Gives the number of rows and of columns. Both are counted from 0."),
		function("maze.start", "", cell+", angle: integer",
			"Gives the row, column and angle at which the walker began, or nil in a task that has no start."),
		function("maze.position", "", cell, "Gives the walker's row and column, or nil if it is nowhere yet."),
		function("maze.heading", "", "angle: integer", "Gives the angle that the walker faces."),
		function("maze.goal", "", cell, "Gives the goal's row and column, or nil if there is none."),
		function("maze.neighbor", cell+", angle: integer", cell,
			"Gives the row and column of the next cell that way, on the grid or not."),
		function("maze.ahead", "turn?: integer", cell,
			"Gives the cell next to the walker, `turn` degrees left of its heading."),
		function("maze.is_outside", cell, "outside: boolean", "Is true off the grid."),
		function("maze.is_wall", cell, "wall: boolean", "Is true on a wall. Outside is not a wall."),
		function("maze.is_goal", cell, "goal: boolean", "Is true on the goal."),
		function("maze.is_free", cell, "free: boolean", "Is true if the cell is on the grid, open and unmarked."),
		function("maze.get", cell, "char: string?",
			"Gives `\"H\"` on the goal, else the cell's mark, else `\"#\"` or `\" \"`. Gives nil off the grid."),
		function("maze.tile", cell, "char: string?",
			"Gives the character that the maze's file or the task put on an open cell, whatever its mark, "+
				"and nil on any other."),
		function("maze.visited", cell, "visited: boolean",
			"Is true if the walker has stood on the cell. The start counts."),
		function("maze.input", "", "input: any", "Gives the value that the task hands out with this maze, or nil."),
		function("maze.path", "", "cells: integer[][]?",
			"Gives the path that the marks draw from the start to the goal, as a list of `{row, col}`, "+
				"or nil if they draw none."),
	),
	section("Acting",
		function("maze.visit", cell, "",
			"Moves the walker to an open cell that was visited before or shares a side with one that was, "+
				"so a search need not walk back. "+
				"Where the task lets it jump, any open cell will do. In `escape`, "+
				"a cell just off the grid is the exit, and no move may follow it."),
		function("maze.forward", "", "", "Visits the cell ahead."),
		function("maze.face", "angle: integer", "",
			"Sets the heading, which is never normalised. The trail prints each call."),
		function("maze.turn", "degrees: integer", "", "Faces that far to the left. Does nothing for 0."),
		function("maze.mark", cell+", what?: integer|string", "",
			"Marks an open cell, visited or not, with an angle's arrow or one character. The default is `*`. "+
				"In a task that wants an answer it also takes a whole number, "+
				"but a multiple of 90 is an arrow unless the task has no start."),
		function("maze.unmark", cell, "", "Clears the mark, as marking with `\" \"` does."),
		function("maze.label", cell+", value?: number|string|boolean", "",
			"Shows a value of up to 12 characters on a cell, in the views; `nil` clears it. "+
				"It is no mark: no function reads it, and no report or verdict has it. Does nothing off the grid."),
		function("maze.build", cell, "", "Puts up a wall, in a task that allows it, such as `build`."),
		function("maze.carve", cell, "", "Takes down a wall, in a task that allows it."),
	),
)

func section(name string, entries ...Entry) []Entry {
	for i := range entries {
		entries[i].Section = name
	}
	return entries
}

func function(name, params, results, help string) Entry {
	return Entry{Name: name, Params: slots(params), Results: slots(results), Help: help}
}

// slots reads a list such as "row: integer, what?: string".
func slots(list string) (all []Slot) {
	for item := range strings.SplitSeq(list, ", ") {
		if name, kind, ok := strings.Cut(item, ": "); ok {
			name, optional := strings.CutSuffix(name, "?")
			all = append(all, Slot{name, kind, optional})
		}
	}
	return all
}

// define returns the builtin for an entry of the reference.
func define(name string, do func(*lua.Call)) *lua.Builtin {
	return reference[slices.IndexFunc(reference, func(e Entry) bool { return e.Name == name })].builtin(do)
}

func (e Entry) builtin(do func(*lua.Call)) *lua.Builtin {
	_, name, _ := strings.Cut(e.Name, ".")
	b := &lua.Builtin{Name: name, Do: do}
	for _, p := range e.Params {
		b.Params = append(b.Params, p.Name)
	}
	return b
}

// Signatures returns how to call the function of Lua's standard library that has a
// name such as "table.remove", or each function of one of its tables. It returns nil for any other name.
func Signatures(name string) (signatures []string) {
	for _, module := range stdlib.Modules() {
		for _, b := range module.Builtins {
			if full := b.FullName(); full == name || full == name+"."+b.Name {
				signatures = append(signatures, full+"("+strings.Join(b.Params, ", ")+")")
			}
		}
	}
	return signatures
}
