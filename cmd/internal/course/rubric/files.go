package rubric

import (
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/config"
	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file opens the mazes and the strategies that a rubric names. A name is
// that of a file beside the rubric, or else of something bundled.

// readGivenMazes places the mazes of a part, and returns the guesses that were made in reading them.
func (p *Part) readGivenMazes(t config.Table, dir fs.FS) (warnings []string) {
	t.Forbid("is for generated mazes, and this part lists its own: use two parts", "families", "count", "anywhere")
	list := mazeList{
		Part: p,
		reading: mazefile.Options{
			Wall: readWall(t), Format: config.Choice(t, "format", "", append(mazefile.Formats(), "")...),
			Like: course.SampleMaze(*p.check.Rules),
		},
		placement: engine.Placement{Start: readCell(t, "start"), Goal: readCell(t, "goal"), Seed: p.check.Seed},
		turns:     1,
	}
	if t.Flag("rotate") {
		list.turns = 4
	}
	for i, entry := range t.Texts("mazes") {
		if err := list.addEntry(dir, entry); err != nil {
			t.Refuse(config.Item("mazes", i), "%v", backslashed(entry, err))
		}
	}
	return list.warnings
}

// A mazeList reads, places and turns the mazes that a part lists.
type mazeList struct {
	*Part
	reading   mazefile.Options
	placement engine.Placement
	turns     int
	warnings  []string
}

// readWall takes wall = 0 as well as wall = "0".
func readWall(t config.Table) string {
	switch wall := t.Values["wall"].(type) {
	case int64, bool:
		return fmt.Sprint(wall)
	}
	return t.Text("wall")
}

// readCell takes [2, 3] as well as "2,3". It returns nil if there is no such key.
func readCell(t config.Table, key string) *engine.Cell {
	if !t.Has(key) {
		return nil
	}
	text := fmt.Sprint(t.Values[key])
	if pair, ok := t.Values[key].([]any); ok && len(pair) == 2 {
		text = fmt.Sprint(pair[0], ",", pair[1])
	}
	cell, err := engine.ParseCell(text)
	if err != nil {
		t.Refuse(key, "%s must be a row and a column, counted from 0, such as [2, 3]", key)
	}
	return &cell
}

// addEntry adds the mazes that an entry draws, matches or names.
func (l *mazeList) addEntry(dir fs.FS, entry string) error {
	if strings.Contains(entry, "\n") && !isWindowsPath(entry) {
		const name = "a maze drawn here"
		if err := l.add(name, strings.NewReader(entry)); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	names, _ := fs.Glob(dir, entry) // a malformed pattern matches nothing
	if names == nil {
		names = []string{entry} // which may be bundled, or a file such as a[1].txt
	}
	for _, name := range names {
		if files.Exists(dir, name) {
			l.mazeFiles = append(l.mazeFiles, name)
		}
		add := func(r io.Reader) (any, error) { return nil, l.add(name, r) }
		if _, err := files.Read(dir, files.Maze, name, add); err != nil {
			return err
		}
	}
	return nil
}

// Between double quotes, TOML reads a backslash and the letter after it as one character.
var (
	unescaper   = strings.NewReplacer("\n", `\n`, "\t", `\t`, "\r", `\r`, "\b", `\b`, "\f", `\f`, "\x1b", `\e`)
	windowsPath = plaintext.Regexp(`^[^#|+]*\\[^#|+]*(\.[a-z]{2,4}|\.(TXT|LUA))$|` +
		`^([A-Za-z]:|\.\.?|[\pL\d_ -]*\p{Ll}{2}[\pL\d_ -]*)(\\[\pL\d_ .*-]+)+$`)
)

// isWindowsPath reports whether a name was typed with backslashes between its
// folders: it ends as a file's name does, or begins as a folder's does.
func isWindowsPath(name string) bool { return windowsPath().MatchString(unescaper.Replace(name)) }

// backslashed returns the true cause of an error about a name.
func backslashed(name string, err error) error {
	if !isWindowsPath(name) {
		return err
	}
	typed := unescaper.Replace(name)
	return fmt.Errorf("%s: %s Write %q", typed, useSlashes, strings.ReplaceAll(typed, `\`, "/"))
}

// asKey words an option of a maze reader as a part has it.
func asKey(o mazefile.Option) string {
	switch {
	case o.Value != "":
		return fmt.Sprintf("%s = %q", o.Name, o.Value)
	case o.Name == mazefile.MarkersOption:
		return "the keys start and goal"
	}
	return "the key " + o.Name
}

func (l *mazeList) add(name string, text io.Reader) error {
	file, err := mazefile.Read(text, l.reading)
	if err != nil {
		return fmt.Errorf("%w%s", err, mazefile.Advice(err, asKey))
	}
	l.listed++
	for _, warning := range file.Warnings {
		l.warnings = append(l.warnings, name+": "+warning.Text+mazefile.Advice(warning, asKey))
	}
	m, placement := file.Maze, l.placement
	for turn := 1; ; turn++ {
		setup, err := l.check.Rules.Place(m, placement)
		if err != nil {
			return err
		}
		setup.Limits.Steps = l.check.Limits.Steps
		l.check.Setups = append(l.check.Setups, setup)
		if turn == l.turns {
			return nil
		}
		if m, err = rotated(setup.Maze); err != nil {
			return err
		}
		placement.Start, placement.Goal = m.Markers()
	}
}

// rotated returns a maze, with all that is on it, after a quarter turn clockwise.
func rotated(m *engine.Maze) (*engine.Maze, error) {
	rows, cols := m.Size()
	turned := make([][]rune, cols)
	for _, row := range slices.Backward(m.Rows()) {
		for col, char := range row {
			turned[col] = append(turned[col], char)
		}
	}
	start, goal := m.Markers() // which may share a cell
	for _, c := range []*engine.Cell{start, goal} {
		if c != nil {
			c.Row, c.Col = c.Col, rows-1-c.Row
		}
	}
	result, err := engine.MazeOfRows(turned)
	if err != nil {
		return nil, err
	}
	return result.WithInput(m.Input()).WithMarkers(start, goal)
}

func (p *Part) openReference(dir fs.FS, name string) error {
	shownName := name
	if files.Exists(dir, name) {
		p.modelFile, shownName = name, "the model answer" // students cannot open its file
	}
	if s, ok := native.Named(name); ok {
		p.check.Against = s
		return nil
	}
	compile := func(r io.Reader) (*bindings.Script, error) { return bindings.ReadScript(shownName, r) }
	script, err := files.Read(dir, files.Strategy, name, compile)
	if err != nil {
		return err
	}
	if stop := script.SyntaxError(); stop != nil {
		return fmt.Errorf("%s:%d: %w", name, stop.Line, stop)
	}
	p.check.Against = script
	return nil
}
