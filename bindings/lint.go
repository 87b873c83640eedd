package bindings

import (
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// A Warning has the Line of some legal Lua that is seldom what its writer meant, and a Message about it.
type Warning = lua.Warning

// Warnings returns, in the order of their lines, the script's uses of names that
// nothing sets, its tests of maze functions that it does not call, its calls
// whose row and column are cut down to the row, and its turns by a heading.
func (s *Script) Warnings() []Warning {
	if s.chunk == nil {
		return nil
	}
	tree, _ := syntax.Parse(s.source) // it has compiled
	return lua.Lint(tree, lua.Environment{
		Globals:   globals(),
		Functions: namesOf(append(looks(), acts()...)),
		Pairs:     []string{"maze.start", "maze.position", "maze.goal", "maze.neighbor", "maze.ahead", "maze.size"},
		Mistaken:  turnsByHeading,
	})
}

var turnsByHeading = map[string]string{
	"maze.turn(maze.RIGHT)": "maze.RIGHT is a heading, and as a turn it is no turn at all. " +
		"Write maze.face(maze.RIGHT), or maze.turn(-90) for the walker's own right.",
	"maze.turn(maze.LEFT)": "maze.LEFT is a heading, and as a turn it is a half turn. " +
		"Write maze.face(maze.LEFT), or maze.turn(90) for the walker's own left.",
	"maze.turn(maze.UP)": "maze.UP is a heading, and as a turn it is a left turn. " +
		"Write maze.face(maze.UP), or maze.turn(90).",
	"maze.turn(maze.DOWN)": "maze.DOWN is a heading, and as a turn it is a right turn. " +
		"Write maze.face(maze.DOWN), or maze.turn(-90).",
}
