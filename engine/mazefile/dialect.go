package mazefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mazelab/mazelab/engine"
)

// The characters of the dialects. A file uses one kind of wall.
const (
	walls         = "#Xx█@%*+1"
	visibleFloors = ".-Oo0"
	floors        = " " + visibleFloors
	mazeLetters   = "XOGHSEFABPV" // the letters among those, the markers, and the arrow that points down
)

// A pair is the characters for a start and a goal.
type pair struct {
	start, goal rune
	guess       bool // the pair is rare enough to deserve a warning
}

// pairs lists the markers, the most certain first.
func pairs() []pair {
	return []pair{
		{'G', 'H', false}, {'S', 'E', false}, {'S', 'F', false}, {'S', 'G', false}, {'A', 'B', false},
		{'P', '.', false}, {'P', 'G', true}, {'P', 'E', true}, {'o', '*', true},
		{'S', 'T', true}, {'S', 'D', true}, {'S', 'X', true},
	}
}

// chooseWall returns the characters that are walls: the kind that is most
// frequent on the border, or failing that anywhere.
func (s *source) chooseWall(g *grid) (string, error) {
	if s.Wall != "" {
		if g.occurrences(s.Wall) == 0 {
			s.warn("the grid has none of the characters that --wall names, so it has no walls")
		}
		return s.Wall, nil
	}
	if g.count['|'] > 0 && g.count['_'] > 0 {
		return "", errors.New("a drawing of _ and | has walls and cells on one line, which mazelab cannot read: " +
			"redraw it with +--+ and |, or use --wall '_|' to read each character as a cell")
	}
	border := g.border()
	chars := slices.Concat(border.chars(), g.chars())
	known := slices.IndexFunc(chars, func(char rune) bool { return strings.ContainsRune(walls, char) })
	frame := chars[0]
	isFramed := len(g.rows) >= 3 && g.cols >= 3 && 5*border.occurrences(string(frame)) >= 4*border.cells()
	switch {
	case isFramed && g.isWalledBy(frame):
		return s.guessWall(frame, "it frames the grid"), nil
	case known >= 0 && chars[known] == '1':
		s.warn("'1' was taken for the wall and '0' for an open cell: use --wall 0 if it is the other way round, or --wall 1 to confirm")
		return "1", nil
	case known >= 0 && unicode.ToUpper(chars[known]) == 'X':
		return "Xx", nil
	case known >= 0:
		return string(chars[known]), nil
	case 2*g.occurrences(floors) > g.cells() || g.occurrences(floors) > 0 && len(g.rows) >= 3:
		if i := slices.IndexFunc(chars, isStranger); i >= 0 {
			return s.guessWall(chars[i], "the grid has no usual wall"), nil
		}
		return "", nil
	}
	return "", errNoMaze
}

// isWalledBy reports whether a character that frames the grid is its wall,
// though it is not a usual one.
func (g *grid) isWalledBy(frame rune) bool {
	switch {
	case strings.ContainsRune(walls+" .-", frame) || g.occurrences(string(frame)) == g.cells():
		return false
	case frame == '0' && g.count['1'] > 0:
		return 4*g.count['1'] >= g.cells() // enough to be passages, and too many for scattered rocks
	case strings.ContainsRune(floors, frame):
		return g.occurrences(walls) <= 2 && g.occurrences(floors) > g.occurrences(string(frame))
	}
	return true
}

func isStranger(char rune) bool {
	return !strings.ContainsRune(floors+mazeLetters, unicode.ToUpper(char))
}

func (s *source) guessWall(char rune, reason string) string {
	s.warn("%s was taken for the wall, because %s: use --wall CHARS to name the walls", name(char), reason)
	return string(char)
}

func (s *source) noteWalls(g *grid, wall string) {
	present := slices.DeleteFunc(g.chars(), func(char rune) bool { return !strings.ContainsRune(wall, char) })
	switch len(present) {
	case 0:
		s.note("it has no walls")
	case 1:
		s.note("%s is a wall", names(present))
	default:
		s.note("%s are walls", names(present))
	}
}

// markers finds the start and the goal, and returns the characters it used.
func (s *source) markers(g *grid, wall string) (start, goal *engine.Cell, used string) {
	p := choosePair(g, wall)
	if p.guess {
		s.warn("%s: use --start ROW,COL and --goal ROW,COL if that is wrong", p.describe())
	}
	start, goal = s.marker(g, "start", p.start), s.marker(g, "goal", p.goal)
	return cmp.Or(start, s.sharedStart(goal)), goal, string([]rune{p.start, p.goal})
}

func (p pair) describe() string {
	var guesses []string
	if p.start != 0 {
		guesses = append(guesses, name(p.start)+" was taken for the start")
	}
	if p.goal != 0 {
		guesses = append(guesses, name(p.goal)+" was taken for the goal")
	}
	return list(guesses, "and")
}

// choosePair returns the first pair that the grid has both of or, failing
// that, whichever lone markers it has. A missing one is 0.
func choosePair(g *grid, wall string) pair {
	spelling := func(chars string) rune { return g.spelling(chars, wall) }
	for _, p := range pairs() {
		if start, goal := spelling(string(p.start)), spelling(string(p.goal)); start != 0 && goal != 0 {
			return pair{start, goal, p.guess}
		}
	}
	p := pair{start: spelling("SAP"), goal: spelling("HEFB")}
	p.guess = p.start != 0 && p.goal != 0
	if gretel := spelling("G"); gretel != 0 && p.start == 0 {
		isSavedDialect := wall == "#" && g.occurrences(visibleFloors) == 0 && g.occurrences(string(gretel)) == 1
		if isSavedDialect || p.goal != 0 {
			return pair{gretel, p.goal, p.goal != 0}
		}
		return pair{0, gretel, true}
	}
	return p
}

// spelling returns the first of chars that can be a marker in this grid, in
// the case that the grid has it, or 0.
func (g *grid) spelling(chars, wall string) rune {
	for _, char := range chars + strings.ToLower(chars) {
		n := g.occurrences(string(char))
		isRare := n <= max(4, g.cells()/20)
		if strings.ContainsRune(floors, char) {
			isRare = n == 1 || char == '.' && wall == "%" && g.count[' '] > 0 // Pac-Man's food
		}
		if n > 0 && isRare && !strings.ContainsRune(wall, char) {
			return char
		}
	}
	return 0
}

// marker returns the first cell that holds char, and warns if there are more.
func (s *source) marker(g *grid, role string, char rune) *engine.Cell {
	c := g.find(char)
	s.noteMarker(role, char, c)
	if n := g.occurrences(string(char)); n > 1 {
		s.warn("%d cells are marked %s, and the first, %v, was taken for the %s: use --%s ROW,COL for another",
			n, name(char), *c, role, role)
	}
	return c
}

func (s *source) noteMarker(role string, char rune, c *engine.Cell) {
	if c != nil {
		s.note("%s is the %s", name(char), role)
	}
}

// checkUnknown warns of the characters that were read as open cells for want of
// a meaning, and refuses a grid that has too many kinds of them to be a maze.
func (s *source) checkUnknown(g *grid, wall, known string) error {
	const mostKinds = 6
	unknown := slices.DeleteFunc(g.chars(), func(char rune) bool { return strings.ContainsRune(wall+known, char) })
	if s.Wall != "" { // the user has said that the rest is open, but may not know of markers
		unknown = slices.DeleteFunc(unknown, func(char rune) bool { return !unicode.IsLetter(char) || g.occurrences(string(char)) > 1 })
	}
	if len(unknown) == 0 {
		return nil
	}
	symbol, _ := g.symbol(unknown[0])
	line := g.rows[slices.IndexFunc(g.rows, func(r row) bool { return strings.IndexByte(r.text, symbol) >= 0 })].line
	shown := names(unknown[:min(len(unknown), mostKinds)])
	if s.Wall == "" && len(unknown) > mostKinds && 10*g.occurrences(string(unknown)) > g.cells() {
		return fmt.Errorf("this does not look like a maze: it has %d kinds of character that are neither walls nor open cells, "+
			"such as %s in line %d. If it is one, name its walls with --wall CHARS", len(unknown), name(unknown[0]), line)
	}
	s.warn("cells that hold %s (see line %d) were read as open: use --wall CHARS if they are walls, "+
		"or --start ROW,COL and --goal ROW,COL if they are markers", shown, line)
	return nil
}
