package picture

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A role is what a cell is to the task.
type role uint8

const (
	noRole role = iota
	startRole
	goalRole
	exitRole
)

// A Look is all that is drawn in one cell. The zero Look is bare floor, and
// looks that are equal are drawn alike.
type Look struct {
	mark    rune // 0 for none
	tile    rune // 0 for none
	label   string
	links   [4]replay.Link // to the right, up, left and down
	rounded [4]bool        // a wall's corners, anticlockwise from the top right
	wall    bool
	visited bool
	ruled   bool // whether it has a border, since there may be no walls to show where cells are
	role    role
}

// LookAt returns what is now drawn in a cell of a playthrough's grid.
func LookAt(p *replay.Playthrough, c engine.Cell) Look {
	l := LookIn(p.Scene(), p.Record.Setup.WantsAnswer, c)
	if !l.wall {
		l.links = p.Links(c)
	}
	return l
}

// LookIn returns what is drawn in a cell of a scene, with no links. If ruled is set, open cells have borders.
func LookIn(scene engine.Scene, ruled bool, c engine.Cell) Look {
	maze := scene.Maze()
	if scene.IsWall(c) {
		l := Look{wall: true, label: labelAt(scene, c)}
		around := c.Neighbors()
		for i := range l.rounded {
			l.rounded[i] = !scene.IsWall(around[i]) && !scene.IsWall(around[(i+1)%4])
		}
		return l
	}
	l := Look{visited: scene.Visited(c), role: roleOf(maze, scene, c), label: labelAt(scene, c)}
	if mark := scene.MarkAt(c); mark != ' ' {
		l.mark = mark
	}
	if tile := maze.Tile(c); tile != ' ' {
		l.tile = tile
	}
	l.ruled = (ruled || !maze.IsWall(engine.Cell{})) && !maze.IsOutside(c)
	return l
}

// maxLabelledSide is the most rows or columns of a maze whose labels are drawn. A larger
// one has cells too small to write in, and each different label costs a Look.
const maxLabelledSide = 201

func isTooLargeForLabels(m *engine.Maze) bool {
	rows, cols := m.Size()
	return max(rows, cols) > maxLabelledSide
}

func labelAt(scene engine.Scene, c engine.Cell) string {
	label := scene.LabelAt(c)
	if label == "" || isTooLargeForLabels(scene.Maze()) {
		return ""
	}
	return oneLine(label)
}

// LabelNotes says so if a run has labels that are not drawn.
func LabelNotes(r *replay.Replay) []string {
	if r.LabelWidth() == 0 || !isTooLargeForLabels(r.Record.Maze()) {
		return nil
	}
	return []string{fmt.Sprintf("the maze has over %d rows or columns, so its labels are left out", maxLabelledSide)}
}

func roleOf(maze *engine.Maze, scene engine.Scene, c engine.Cell) role {
	if goal, ok := maze.Goal(); ok && c == goal {
		return goalRole
	}
	if start, ok := maze.Start(); ok && c == start {
		return startRole
	}
	if maze.IsOutside(c) && c == scene.Position() && c != engine.Nowhere {
		return exitRole
	}
	return noRole
}

// Markers returns the start and the goal of a maze, as far as it has them.
func Markers(m *engine.Maze) (cells []engine.Cell) {
	if start, ok := m.Start(); ok {
		cells = append(cells, start)
	}
	if goal, ok := m.Goal(); ok {
		cells = append(cells, goal)
	}
	return cells
}

// Ground returns the colour that fills the cell under its shapes.
func (l Look) Ground() Colour {
	if l.wall {
		return Wall
	}
	return Floor
}

// MinCell is the fewest pixels across in which a cell's shapes can be made
// out. A smaller cell is filled with its [Look.Tint].
const MinCell = 8

// Tint returns the one colour that best stands for the look. Walls are
// pale and tried cells dark, or the walk would be lost among the walls.
func (l Look) Tint() Colour {
	switch top := l.top(); {
	case l.role == startRole:
		return Start
	case l.role != noRole:
		return Goal
	case top == replay.OpenLink:
		return Open
	case top == replay.PathLink || l.mark == '*':
		return Path
	case l.visited || l.mark != 0:
		return Wall
	case l.wall:
		return PaleWall
	}
	return Floor
}

func (l Look) top() replay.Link { return slices.Max(l.links[:]) }

// Shapes returns what is drawn on the ground, bottom first.
func (l Look) Shapes() []Shape {
	var shapes []Shape
	if l.ruled {
		shapes = append(shapes, Shape{Colour: PaleWall, Outline: square(50, 0).without(square(48.5, 0))})
	}
	for i, rounded := range l.rounded {
		if rounded {
			shapes = append(shapes, Shape{Colour: Floor, Outline: offcut(32).turned(90 * i)})
		}
	}
	if l.visited && l.top() <= replay.TrailLink && l.role == noRole {
		shapes = append(shapes, Shape{Colour: Seen, Outline: square(42, 18)})
	}
	return slices.Concat(shapes,
		l.stroke(replay.TrailLink, Trail, 5),
		l.stroke(replay.PathLink, Edge, 30), l.stroke(replay.PathLink, Path, 23),
		l.stroke(replay.OpenLink, Open, 24),
		l.symbol())
}

// stroke draws the cell's half of each link of one kind.
func (l Look) stroke(kind replay.Link, colour Colour, half float32) []Shape {
	length := float32(unit/2 + 2) // an overlap hides the seam between two cells
	if colour == Edge {
		length = unit / 2
	}
	var bars Outline
	for i, t := range l.links {
		if t == kind {
			bars = append(bars, bar(length, half).turned(90*i)...)
		}
	}
	if bars == nil {
		return nil
	}
	if straight := l.links[0] == l.links[2] && l.links[1] == l.links[3]; !straight {
		bars = append(bars, disc(half)...)
	}
	return []Shape{{Colour: colour, Outline: bars}}
}

// linkColours are those of a symbol that is drawn on a link, and of the square behind it.
var linkColours = [...]struct{ text, ground Colour }{
	replay.NoLink:    {Text, Floor},
	replay.TrailLink: {Text, Seen},
	replay.PathLink:  {Edge, Path},
	replay.OpenLink:  {Floor, Open},
}

// badge returns what is drawn behind the cell's symbol, and the colour of a symbol on that.
func (l Look) badge() ([]Shape, Colour) {
	var extra float32
	if l.label != "" {
		extra = 2
	}
	top := l.top()
	switch {
	case l.wall:
		return nil, Floor
	case l.role == startRole:
		return []Shape{{Colour: Start, Outline: disc(44 + extra)}}, Floor
	case l.role != noRole:
		return []Shape{{Colour: Goal, Outline: square(42+extra, 12)}}, Floor
	case top != replay.NoLink && (l.label != "" || l.tile != 0 || l.ruled && isWritten(l.mark)): // too wide for a link
		return []Shape{{Colour: linkColours[top].ground, Outline: square(42, 14)}}, linkColours[top].text
	}
	return nil, linkColours[top].text
}

// symbol returns the shapes of the cell's label or, failing that, its role or its tile and its mark.
// Where the cell has no role and shows two things, the lesser goes in a corner.
func (l Look) symbol() []Shape {
	badge, colour := l.badge()
	switch {
	case l.label != "" && l.role == noRole && cmp.Or(l.mark, l.tile) != 0:
		text := letter(colour, l.label)
		text.Size, text.Y = min(text.Size, 44), -2
		return slices.Concat(badge, inCorner(markShapes(cmp.Or(l.mark, l.tile), colour)), []Shape{text})
	case l.label != "":
		return append(badge, letter(colour, l.label))
	case l.role == startRole:
		return append(badge, letter(colour, string(cmp.Or(l.tile, 'G'))))
	case l.role == goalRole:
		return append(badge, letter(colour, string(cmp.Or(l.tile, 'H'))))
	case l.role == exitRole:
		return append(badge, Shape{Colour: colour, Outline: star(32)})
	case l.tile == 0:
		return append(badge, markShapes(l.mark, colour)...)
	case l.mark == 0:
		return append(badge, letter(colour, string(l.tile)))
	}
	tile := Shape{Colour: colour, Letter: string(l.tile), Size: 48, X: -17}
	return slices.Concat(badge, []Shape{tile}, inCorner(markShapes(l.mark, colour)))
}

// isWritten reports whether a mark is drawn as text.
func isWritten(mark rune) bool { return mark != 0 && !strings.ContainsRune("<>^v.*", mark) }

func markShapes(mark rune, colour Colour) []Shape {
	if angle, ok := engine.ArrowAngle(mark); ok {
		chevron := polygon(point{-17, -17}, point{-1, -17}, point{18, 0}, point{-1, 17}, point{-17, 17}, point{1, 0})
		return []Shape{{Colour: colour, Outline: chevron.turned(angle)}}
	}
	switch mark {
	case 0:
		return nil
	case '.':
		return []Shape{{Colour: Trail, Outline: disc(14)}}
	case '*':
		return []Shape{{Colour: Edge, Outline: star(36)}, {Colour: Path, Outline: star(25)}}
	}
	return []Shape{letter(colour, engine.MarkText(mark))}
}
