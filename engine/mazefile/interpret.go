package mazefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/mazelab/mazelab/engine"
)

// interpret decides which characters of a grid are walls, markers and tiles.
func (p *proposal) interpret(g *grid) (*engine.Maze, error) {
	if err := engine.CheckSize(len(g.rows), g.cols); err != nil {
		return nil, fmt.Errorf("%s: %w", span(g.rows), err)
	}
	wall, err := p.replaceWords(g)
	if wall == "" && err == nil {
		wall, err = p.chooseWall(g)
		p.noteWalls(g.among(wall))
	}
	if err != nil {
		return nil, err
	}
	m, markers, err := p.markedMaze(g, wall)
	if err != nil {
		return nil, err
	}
	return p.keepTiles(m, g, wall, markers)
}

// markedMaze returns the maze of a grid whose walls are known, and the characters of its markers.
func (p *proposal) markedMaze(g *grid, wall string) (*engine.Maze, string, error) {
	pair, isGuess := g.chooseMarkers(wall)
	if isGuess {
		p.warn("%s", pair.describe()).advise(": use %s if that is wrong", anyMarkers)
	}
	start, goal := p.placeMarkers(g, pair)
	markers := string(pair.start) + string(pair.goal)
	if err := p.checkUnknown(g, wall+g.certainFloors(wall)+markers); err != nil {
		return nil, "", err
	}
	m, err := g.maze(wall, start, goal)
	return m, markers, err
}

// certainFloors returns the characters that are certainly open cells. One that stands
// alone among spaces may be a marker, and a rare space a missing cell.
func (g *grid) certainFloors(wall string) string {
	certain := usualFloors
	if wall == "0" {
		certain += "1"
	}
	for _, char := range visibleFloors {
		if g.count[char] == 1 && g.count[' '] > 1 {
			certain = without(certain, string(char))
		}
	}
	if 10*g.count[' '] < g.occurrences(visibleFloors) {
		certain = without(certain, " ")
	}
	return certain
}

// checkUnknown warns that the characters which are not known were read as open
// cells, and refuses a grid that has too many kinds of them to be a maze.
func (p *proposal) checkUnknown(g *grid, known string) error {
	const mostKinds = 6
	unknown := slices.DeleteFunc(g.chars(), func(char rune) bool {
		// A user who names the walls has said that the rest is open, but may not know of markers.
		mayBeMarker := unicode.IsLetter(char) && g.occurrences(string(char)) == 1
		return strings.ContainsRune(known, char) || p.wall != "" && !mayBeMarker
	})
	if len(unknown) == 0 {
		return nil
	}
	line := g.lineOf(unknown[0])
	if p.wall == "" && len(unknown) > mostKinds && 10*g.occurrences(string(unknown)) > g.cells() {
		return message("this does not look like a maze: it has %d kinds of character that are neither walls nor "+
			"open cells, such as %s in line %d", len(unknown), names(unknown[0]), line).
			advise(". If it is one, name its walls with %s, or read it as letters with %s", anyWall, Tiles.option())
	}
	shown := names(unknown[:min(len(unknown), mostKinds)]...)
	p.warn("cells that hold %s (see line %d) were read as open", shown, line).
		advise(": use %s if they are walls, or %s if they are markers", anyWall, anyMarkers)
	return nil
}

// keepTiles gives a maze the characters of its grid for tiles if, markers apart,
// the open cells are of several kinds, and not all usual. In a maze of ones and
// zeros, one or two lone symbols are markers too.
func (p *proposal) keepTiles(m *engine.Maze, g *grid, wall, markers string) (*engine.Maze, error) {
	isTile := func(char rune) bool { return unicode.IsPrint(char) && !strings.ContainsRune("#GH\uFFFD"+wall, char) }
	kinds := slices.DeleteFunc(g.chars(), func(char rune) bool {
		return !isTile(char) || strings.ContainsRune(markers, char)
	})
	unusual := without(string(kinds), usualFloors+"1")
	areMarkers := (wall == "0" || wall == "1") && g.occurrences(unusual) == len(unusual) && len(unusual) <= 2
	if len(kinds) < 2 || without(string(kinds), usualFloors) == "" || areMarkers {
		return m, nil
	}
	p.note("each open cell keeps its character as a tile")
	return withTiles(m, func(c engine.Cell) rune {
		if char := g.char(g.at(c.Row, c.Col)); isTile(char) {
			return char
		}
		return ' '
	})
}

// The usual characters. A file uses one kind of wall.
const (
	usualWalls    = "#Xx█@%*+1"
	visibleFloors = ".-Oo0"
	usualFloors   = " " + visibleFloors
	markerLetters = "GHSEFABP"
	mazeLetters   = markerLetters + "XOV" // V is the arrow that points down
)

// chooseWall returns the characters that are walls: the kind that is most
// frequent on the border, or failing that anywhere.
func (p *proposal) chooseWall(g *grid) (string, error) {
	if p.wall != "" {
		if g.occurrences(p.wall) == 0 {
			p.warn("the grid has none of the characters that were named as walls, so it has no walls")
		}
		return p.wall, nil
	}
	if g.count['|'] > 0 && g.count['_'] > 0 {
		return "", message("a drawing of _ and | has walls and cells on one line, which mazelab cannot read").
			advise(": redraw it with +--+ and |, or use %s to read each character as a cell", wallOf("_|"))
	}
	border := g.border()
	chars := slices.Concat(border.chars(), g.chars())
	usual := slices.IndexFunc(chars, func(char rune) bool { return strings.ContainsRune(usualWalls, char) })
	switch {
	case g.hasUnusualFrame(border):
		return p.guessWall(chars[0], "it frames the grid"), nil
	case usual >= 0 && chars[usual] == '1':
		p.warn("'1' was taken for the wall and '0' for an open cell").
			advise(": use %s if it is the other way round, or %s to confirm", wallOf("0"), wallOf("1"))
		return "1", nil
	case usual >= 0 && unicode.ToUpper(chars[usual]) == 'X':
		return "Xx", nil
	case usual >= 0:
		return string(chars[usual]), nil
	case 2*g.occurrences(usualFloors) > g.cells() || g.occurrences(usualFloors) > 0 && len(g.rows) >= 3:
		if i := slices.IndexFunc(chars, isUnusual); i >= 0 {
			return p.guessWall(chars[i], "the grid has no usual wall"), nil
		}
		return "", nil
	case len(g.rows) > 1 && isEmoji(g.chars()[0]):
		return "", p.askForWall(g, g.chars()[0])
	}
	return "", errNoMaze
}

// hasUnusualFrame reports whether one character fills most of the border and is
// the wall, though it is not a usual one.
func (g *grid) hasUnusualFrame(border *grid) bool {
	frame := string(border.chars()[0])
	switch {
	case len(g.rows) < 3 || g.cols < 3 || 5*border.occurrences(frame) < 4*border.cells():
		return false
	case strings.Contains(usualWalls+" .-", frame) || g.occurrences(frame) == g.cells():
		return false
	case frame == "0" && g.count['1'] > 0:
		// The ones are passages if they are too many for scattered walls, and reach the edge only as doors.
		return 4*g.count['1'] >= g.cells() && border.count['1'] <= 2
	case strings.Contains(usualFloors, frame):
		return g.occurrences(usualWalls) <= 2 && g.occurrences(usualFloors) > g.occurrences(frame)
	}
	return true
}

// isEmoji reports whether a character is a little picture, such as ⬛ or 🌲.
func isEmoji(char rune) bool { return char > '╿' && unicode.IsSymbol(char) }

func isUnusual(char rune) bool {
	return !strings.ContainsRune(usualFloors+mazeLetters, unicode.ToUpper(char))
}

func (p *proposal) guessWall(char rune, reason string) string {
	p.warn("%s was taken for the wall, because %s", names(char), reason).advise(": use %s to name the walls", anyWall)
	return string(char)
}

func (p *proposal) noteWalls(present []rune) {
	switch len(present) {
	case 0:
		p.note("it has no walls")
	case 1:
		p.note("%s is a wall", names(present...))
	default:
		p.note("%s are walls", names(present...))
	}
}

// The characters for a start and a goal, the most certain first. A rare pair gets a warning.
const (
	usualPairs = "GH SE SF SG AB P."
	rarePairs  = "PG PE o* ST SD SX"
)

// A markerPair is the characters for a start and a goal. A missing one is 0.
type markerPair struct{ start, goal rune }

// chooseMarkers returns the first pair that the grid has both of or, failing
// that, whichever lone markers it has.
func (g *grid) chooseMarkers(wall string) (pair markerPair, isGuess bool) {
	for chars := range strings.FieldsSeq(usualPairs + " " + rarePairs) {
		pair = markerPair{g.markerAmong(chars[:1], wall), g.markerAmong(chars[1:], wall)}
		if pair.start != 0 && pair.goal != 0 {
			return pair, strings.Contains(rarePairs, chars)
		}
	}
	pair = markerPair{g.markerAmong("SAP", wall), g.markerAmong("HEFB", wall)}
	if letterG := g.markerAmong("G", wall); letterG != 0 && pair.start == 0 {
		looksSaved := wall == "#" && g.occurrences(visibleFloors) == 0 && g.count[letterG] == 1
		if !looksSaved && pair.goal == 0 {
			return markerPair{goal: letterG}, true
		}
		pair.start = letterG
	}
	return pair, pair.start != 0 && pair.goal != 0
}

// markerAmong returns the first of chars that can be a marker in this grid, in
// the case that the grid has it, or 0.
func (g *grid) markerAmong(chars, wall string) rune {
	for _, char := range chars + strings.ToLower(chars) {
		n := g.count[char]
		isRare := n <= max(4, g.cells()/20)
		if strings.ContainsRune(usualFloors, char) {
			isRare = n == 1 || char == '.' && (wall == "%" || n < g.count[' ']) // Pac-Man's food
		}
		if n > 0 && isRare && !strings.ContainsRune(wall, char) {
			return char
		}
	}
	return 0
}

// describe says what a guess took the pair for.
func (pair markerPair) describe() string {
	if pair.start == 0 {
		return names(pair.goal) + " was taken for the goal, or for the start if the task has no goal"
	}
	return names(pair.start) + " was taken for the start and " + names(pair.goal) + " was taken for the goal"
}

// placeMarkers returns the cells of a pair. A note in the file may put the start on the goal.
func (p *proposal) placeMarkers(g *grid, pair markerPair) (start, goal *engine.Cell) {
	start = p.placeMarker(g, StartOption, pair.start)
	goal = p.placeMarker(g, GoalOption, pair.goal)
	if goal != nil && slices.ContainsFunc(p.lines, isSharedNote) {
		p.note("the start is on the goal")
		start = cmp.Or(start, goal)
	}
	return start, goal
}

// placeMarker returns the first cell that holds char, and warns if there are more. The role names its option.
func (p *proposal) placeMarker(g *grid, role string, char rune) *engine.Cell {
	c := g.find(char)
	p.noteMarker(role, char, c)
	if n := g.count[char]; n > 1 {
		p.warn("%d cells are marked %s, and the first, %v, was taken for the %s", n, names(char), *c, role).
			advise(": use %s for another", Option{Name: role})
	}
	return c
}

func (p *proposal) noteMarker(role string, char rune, c *engine.Cell) {
	if c != nil {
		p.note("%s is the %s", names(char), role)
	}
}
