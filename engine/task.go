package engine

import "fmt"

// A Task says what a strategy is for.
type Task string

// The tasks.
const (
	// Escape is solved by stepping off the grid or onto the goal. Its report is the trail.
	Escape Task = "escape"
	// Find is solved by reaching the goal. Its report is the map.
	Find Task = "find"
	// Explore is solved by ending, and may jump. Its report is the map and the answer.
	Explore Task = "explore"
)

// ParseTask returns the task with this name.
func ParseTask(name string) (Task, error) {
	switch task := Task(name); task {
	case Escape, Find, Explore:
		return task, nil
	}
	return "", fmt.Errorf("there is no task %q: the tasks are escape, find and explore", name)
}
