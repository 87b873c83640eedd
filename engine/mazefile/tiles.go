package mazefile

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/lazy"
)

// The saved form of a maze with tiles or an input has tilesWord after its size,
// and these notes after its rows, each with a colon and a value in JSON.
const (
	tilesWord  = "tiles"
	underStart = "under G"
	underGoal  = "under H"
	inputNote  = "input"
)

var (
	tilesHeading = lazy.Regexp(`^[\s\pZ]*\d+[ \pZ]+\d+[ \pZ]+` + tilesWord + `[\t\pZ]*([\r\n]|$)`)
	tilesNote    = lazy.Regexp(`^\s*(` + underStart + `|` + underGoal + `|` + inputNote + `):(.*)`)
)

// isTiled reports whether a text is for [source.readTiles].
func isTiled(text string, format Format) bool {
	return format == Tiles || (format == "" || format == Saved) && tilesHeading().MatchString(prefix(text, 256))
}

// readLike returns a text as [Options.Like] would have it read, or nil if that does not apply.
func readLike(text string, opts Options) *File {
	if opts.Format != "" || opts.Like == nil || !opts.Like.HasTiles() {
		return nil
	}
	opts.Format = Tiles
	file, err := readText(text, opts)
	if err != nil || without(tileKinds(file.Maze), tileKinds(opts.Like)) != "" {
		return nil
	}
	return file
}

// tileKinds returns each tile of a maze once, with 0 for any digit and a for any letter.
func tileKinds(m *engine.Maze) string {
	var kinds []rune
	for _, row := range m.Rows() {
		for _, char := range row {
			switch {
			case char == '#' || char == 'G' || char == 'H':
				continue
			case unicode.IsDigit(char):
				char = '0'
			case unicode.IsLetter(char):
				char = 'a'
			}
			if !slices.Contains(kinds, char) {
				kinds = append(kinds, char)
			}
		}
	}
	return string(kinds)
}

// readTiles reads rows in which every character stands for itself.
func (s *source) readTiles() (*engine.Maze, error) {
	rows, cols, notes, err := s.splitTiles()
	if err != nil {
		return nil, err
	}
	m, err := s.tiledMaze(rows, cols)
	if err != nil {
		return nil, err
	}
	start, goal := m.Markers()
	s.noteWalls([]rune("#" + without(s.Wall, "#")))
	s.noteMarker("start", 'G', start)
	s.noteMarker("goal", 'H', goal)
	s.note("any other character is a tile")
	for _, note := range slices.DeleteFunc(notes, row.blank) {
		if m, err = withNote(m, note); err != nil {
			return nil, fmt.Errorf("line %d: %w", note.line, err)
		}
	}
	if !m.Input().IsNil() {
		s.note("it has an input")
	}
	return m, nil
}

// splitTiles parts the rows from the size above them and the notes below.
func (s *source) splitTiles() (rows []row, cols int, notes []row, err error) {
	lines := s.lines[slices.IndexFunc(s.lines, func(r row) bool { return r.text != "" }):]
	size := numbers(strings.Replace(untypeset(lines[0].text), tilesWord, "", 1))
	if len(size) == 2 && tilesHeading().MatchString(lines[0].text) {
		if size[0] < 1 || size[0] >= len(lines) {
			return nil, 0, nil, fmt.Errorf("line %d promises %d rows, and %d follow", lines[0].line, size[0], len(lines)-1)
		}
		s.readAs(Saved, "a saved maze with tiles")
		return lines[1 : 1+size[0]], size[1], lines[1+size[0]:], nil
	}
	s.readAs(Tiles, "rows of tiles")
	end := len(lines)
	for end > 1 && (lines[end-1].text == "" || isSharedNote(lines[end-1]) || tilesNote().MatchString(lines[end-1].text)) {
		end--
	}
	if len(size) == 2 && size[0] == end-1 && end > 1 && size[1] == widthOf(lines[1:end]) {
		return lines[1:end], size[1], lines[end:], nil
	}
	rows = withoutPadding(lines[:end])
	cols = widthOf(rows)
	if rows[len(rows)-1].blank() || !slices.ContainsFunc(rows, func(r row) bool { return r.width() == cols }) {
		s.warn("the last row or column holds only spaces, which were taken for open cells: "+
			"delete them, or confirm them with a first line that says %d %d %s", len(rows), cols, tilesWord)
	}
	return rows, cols, lines[end:], nil
}

// withoutPadding drops the spaces that follow a solid block of tiles, and the blank lines round it.
func withoutPadding(rows []row) []row {
	trimmed := make([]row, len(rows))
	for i, r := range rows {
		trimmed[i] = row{r.line, trimRight(r.text)}
	}
	trimmed = withoutEmptyEnds(trimmed)
	isOdd := func(r row) bool {
		return r.text != "" && (r.width() != trimmed[0].width() || strings.Contains(r.text, " "))
	}
	if len(trimmed) == 0 || strings.Trim(trimmed[0].text, "#GH") == "" || slices.ContainsFunc(trimmed, isOdd) {
		return rows
	}
	return trimmed
}

// widthOf returns how many cells rows have. Spaces at their ends count only if
// they make all equally long.
func widthOf(rows []row) int {
	whole, trimmed := utf8.RuneCountInString(rows[0].text), 0
	for _, r := range rows {
		if trimmed = max(trimmed, r.width()); utf8.RuneCountInString(r.text) != whole {
			whole = 0
		}
	}
	return max(whole, trimmed)
}

// tiledMaze makes a maze of rows. If it was saved, or if any cell is a space, a
// short row is taken to have lost its trailing spaces.
func (s *source) tiledMaze(rows []row, cols int) (*engine.Maze, error) {
	if err := engine.CheckSize(len(rows), cols); err != nil {
		return nil, fmt.Errorf("%s: %w", span(rows), err)
	}
	mayBeTrimmed := s.format == Saved || slices.ContainsFunc(rows, func(r row) bool { return strings.Contains(trimRight(r.text), " ") })
	cells := make([][]rune, len(rows))
	for i, r := range rows {
		chars := []rune(strings.Map(func(char rune) rune { return cellOf(char, s.Wall) }, r.text))
		switch {
		case !utf8.ValidString(r.text):
			return nil, fmt.Errorf("line %d has %s: save the file as UTF-8", r.line, name(utf8.RuneError))
		case len(chars) > cols && strings.TrimSpace(string(chars[cols:])) != "", len(chars) < cols && !mayBeTrimmed:
			return nil, fmt.Errorf("line %d has %d cells, not %d: make the rows equally long, with no title or note among them", r.line, len(chars), cols)
		}
		cells[i] = append(chars, slices.Repeat([]rune{' '}, max(0, cols-len(chars)))...)[:cols]
	}
	m, err := engine.MazeOfRows(cells)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", span(rows), err)
	}
	return m, nil
}

func cellOf(char rune, wall string) rune {
	switch {
	case strings.ContainsRune(wall, char):
		return '#'
	case unicode.Is(unicode.Zs, char):
		return ' '
	}
	return char
}

// withNote returns a maze with what a line under its rows says.
func withNote(m *engine.Maze, note row) (*engine.Maze, error) {
	start, goal := m.Markers()
	if isSharedNote(note) {
		return m.WithMarkers(goal, goal)
	}
	parts := tilesNote().FindStringSubmatch(note.text)
	if parts == nil {
		return nil, fmt.Errorf("the rows have ended, so only a line such as %s: \"word\" may follow", inputNote)
	}
	if parts[1] == inputNote {
		var input engine.Value
		if err := json.Unmarshal([]byte(parts[2]), &input); err != nil {
			return nil, fmt.Errorf(`the input must be JSON, such as "word", 12 or [1, 2]: %w`, err)
		}
		return m.WithInput(input), nil
	}
	var tile string
	at := map[string]*engine.Cell{underStart: start, underGoal: goal}[parts[1]]
	if json.Unmarshal([]byte(parts[2]), &tile) != nil || utf8.RuneCountInString(tile) != 1 || at == nil {
		return nil, errors.New(`the tile under a marker must be one character in quotes, such as "a", and the rows must have that marker`)
	}
	return withTiles(m, func(c engine.Cell) rune {
		if c == *at {
			return []rune(tile)[0]
		}
		return m.Tile(c)
	})
}

func withTiles(m *engine.Maze, tile func(engine.Cell) rune) (*engine.Maze, error) {
	rows, cols := m.Size()
	tiles := make([]rune, rows*cols)
	for i := range tiles {
		tiles[i] = tile(engine.Cell{Row: i / cols, Col: i % cols})
	}
	return m.WithTiles(tiles)
}

// keepTiles gives a maze the characters of its grid for tiles, if they are more
// than a floor: if, markers apart, the open cells are of several kinds, and not all usual.
// In a maze of bits, one or two lone symbols are markers too.
func (s *source) keepTiles(m *engine.Maze, g *grid, wall, markers string) (*engine.Maze, error) {
	isTile := func(char rune) bool { return unicode.IsPrint(char) && !strings.ContainsRune("#GH\uFFFD"+wall, char) }
	kinds := slices.DeleteFunc(g.chars(), func(char rune) bool { return !isTile(char) || strings.ContainsRune(markers, char) })
	unusual := without(string(kinds), floors+"1")
	areMarkers := (wall == "0" || wall == "1") && g.occurrences(unusual) == len(unusual) && len(unusual) <= 2
	if len(kinds) < 2 || without(string(kinds), floors) == "" || areMarkers {
		return m, nil
	}
	s.note("each open cell keeps its character as a tile")
	return withTiles(m, func(c engine.Cell) rune {
		if char := g.char(g.at(c.Row, c.Col)); isTile(char) {
			return char
		}
		return ' '
	})
}
