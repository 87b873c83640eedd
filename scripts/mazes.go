package scripts

// AboutMaze returns one line on what the bundled maze with this name teaches,
// or "" if there is no such maze.
func AboutMaze(name string) string {
	return map[string]string{
		"corridor":  "no choices: one call a cell, then the answer passes back",
		"dead-ends": "many wrong turns: a failed call returns, and its caller tries on",
		"forest":    "Hansel's forest: mark the path, and unmark the dead ends",
		"fork":      "one choice and one dead end: the smallest backtrack",
		"islands":   "the wall follower's maze: a hand on the wall leads past the islands",
		"ring":      "a loop: a search that leaves no marks goes round for ever",
		"room":      "no inner walls: the first path found is seldom the shortest",
		"spiral":    "one long corridor: the stack grows as deep as the path is long",
		"walled-in": "no way to the goal: every call must fail, and the search must say so",
	}[name]
}
