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
	"github.com/mazelab/mazelab/engine/plaintext"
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
	tilesHeading = plaintext.Regexp(`^[\s\pZ]*\d+[ \pZ]+\d+[ \pZ]+` + tilesWord + `[\t\pZ]*([\r\n]|$)`)
	tilesNote    = plaintext.Regexp(`^\s*(` + underStart + `|` + underGoal + `|` + inputNote + `):(.*)`)
)

// findTiles takes every line, if tiles are asked for, if the first line says
// "tiles", or if the text holds only tiles of the kinds that [Options.Like] has.
func findTiles(d *document) ([]row, error) {
	isStated := d.asked == Tiles || tilesHeading().MatchString(prefix(d.rawText, 256))
	if !isStated && (d.asked != "" || d.like == nil || !d.like.HasTiles()) {
		return nil, nil
	}
	lines, err := splitLines(d.rawText)
	if err != nil || isStated {
		return lines, err
	}
	m, err := buildTiles(&proposal{document: d, rows: lines})
	if err != nil || without(tileKinds(m), tileKinds(d.like)) != "" {
		return nil, err
	}
	return lines, nil
}

// tileKinds returns the tiles of a maze, with 0 for any digit and a for any letter.
func tileKinds(m *engine.Maze) string {
	return strings.Map(func(char rune) rune {
		switch {
		case unicode.IsDigit(char):
			return '0'
		case unicode.IsLetter(char):
			return 'a'
		}
		return char
	}, without(string(slices.Concat(m.Rows()...)), "#GH"))
}

// buildTiles reads rows in which every character stands for itself.
func buildTiles(p *proposal) (*engine.Maze, error) {
	rows, cols, notes, err := p.splitTiles()
	if err != nil {
		return nil, err
	}
	m, err := p.tiledMaze(rows, cols)
	if err != nil {
		return nil, err
	}
	start, goal := m.Markers()
	p.noteWalls([]rune("#" + without(p.rawWall, "#")))
	p.noteMarker("start", 'G', start)
	p.noteMarker("goal", 'H', goal)
	p.note("any other character is a tile")
	for _, note := range slices.DeleteFunc(notes, row.blank) {
		m, err = withNote(m, note)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", note.line, err)
		}
	}
	if !m.Input().IsNil() {
		p.note("it has an input")
	}
	return m, nil
}

// splitTiles separates the rows from the size above them and the notes below.
func (p *proposal) splitTiles() (rows []row, cols int, notes []row, err error) {
	lines := p.rows[slices.IndexFunc(p.rows, func(r row) bool { return r.text != "" }):]
	size := numbers(strings.Replace(normalize(lines[0].text), tilesWord, "", 1))
	if len(size) == 2 && tilesHeading().MatchString(lines[0].text) {
		p.format, p.subject = Saved, "a saved maze with tiles"
		rows, notes, err = rowsUnderSize(lines, size[0])
		return rows, size[1], notes, err
	}
	isNote := func(r row) bool { return r.text == "" || isSharedNote(r) || tilesNote().MatchString(r.text) }
	end := len(lines)
	for end > 1 && isNote(lines[end-1]) {
		end--
	}
	if len(size) == 2 && size[0] == end-1 && end > 1 && size[1] == widthOf(lines[1:end]) {
		return lines[1:end], size[1], lines[end:], nil
	}
	rows = withoutPadding(lines[:end])
	cols = widthOf(rows)
	if rows[len(rows)-1].blank() || !slices.ContainsFunc(rows, func(r row) bool { return r.width() == cols }) {
		p.warn("the last row or column holds only spaces, which were taken for open cells: "+
			"delete them, or confirm them with a first line that says %d %d %s", len(rows), cols, tilesWord)
	}
	return rows, cols, lines[end:], nil
}

// withoutPadding drops the spaces that follow a solid block of tiles, and the blank lines round it.
func withoutPadding(rows []row) []row {
	trimmed := trimRows(mapRows(rows, trimRight), row.empty)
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
		trimmed = max(trimmed, r.width())
		if utf8.RuneCountInString(r.text) != whole {
			whole = 0
		}
	}
	return max(whole, trimmed)
}

// tiledMaze makes a maze of rows. If it was saved, or if any cell is a space, a
// short row is taken to have lost its trailing spaces.
func (p *proposal) tiledMaze(rows []row, cols int) (*engine.Maze, error) {
	if err := engine.CheckSize(len(rows), cols); err != nil {
		return nil, fmt.Errorf("%s: %w", span(rows), err)
	}
	hasSpace := func(r row) bool { return strings.Contains(trimRight(r.text), " ") }
	mayBeTrimmed := p.format == Saved || slices.ContainsFunc(rows, hasSpace)
	cells := make([][]rune, len(rows))
	for i, r := range rows {
		chars := []rune(r.text)
		for col, char := range chars {
			if strings.ContainsRune(p.rawWall, char) {
				chars[col] = '#'
			} else if unicode.Is(unicode.Zs, char) {
				chars[col] = ' '
			}
		}
		switch {
		case !utf8.ValidString(r.text):
			return nil, fmt.Errorf("line %d has %s: save the file as UTF-8", r.line, names(utf8.RuneError))
		case len(chars) > cols && strings.TrimSpace(string(chars[cols:])) != "", len(chars) < cols && !mayBeTrimmed:
			return nil, fmt.Errorf("line %d has %d cells, not %d: make the rows equally long, "+
				"with no title or note among them", r.line, len(chars), cols)
		}
		cells[i] = append(chars, slices.Repeat([]rune{' '}, max(0, cols-len(chars)))...)[:cols]
	}
	m, err := engine.MazeOfRows(cells)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", span(rows), err)
	}
	return m, nil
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
		return nil, errors.New(`the tile under a marker must be one character in quotes, such as "a", ` +
			"and the rows must have that marker")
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
