package scripts_test

import (
	"testing"

	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

func TestEachMazeHasALessonAndLoadsWithoutAWarning(t *testing.T) {
	for _, name := range scripts.Mazes.Names() {
		t.Run(name, func(t *testing.T) {
			if scripts.AboutMaze(name) == "" {
				t.Error("it has no lesson")
			}
			data, _ := scripts.Mazes.Read(name)
			file, err := mazefile.Parse(data, mazefile.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if len(file.Warnings) > 0 {
				t.Errorf("warnings: %q", file.Warnings)
			}
			if start, goal := file.Maze.Markers(); start != nil && goal != nil {
				if _, ok := file.Maze.Distance(*start, *goal); ok == (name == "walled-in") {
					t.Errorf("the goal can be reached: %v", ok)
				}
			}
		})
	}
}
