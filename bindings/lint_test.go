package bindings_test

import (
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
)

func TestATurnByAHeadingIsWarnedOf(t *testing.T) {
	script, _ := bindings.NewScript("turns.lua", "maze.face(maze.RIGHT) maze.turn(90)\nmaze.turn(maze.RIGHT)")
	got := script.Warnings()
	if len(got) != 1 || got[0].Line != 2 || !strings.Contains(got[0].Message, "maze.turn(-90)") {
		t.Errorf("got %+v", got)
	}
}

func TestDotsLeftInAConditionAreExplained(t *testing.T) {
	script, _ := bindings.NewScript("dots.lua", "function f() if ... then return true end end")
	if got := script.SyntaxError(); got == nil || !strings.Contains(got.Hint, "fill in") {
		t.Errorf("got %+v", got)
	}
}
