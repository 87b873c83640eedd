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

// readGivenMazes places the mazes of a part. A maze file makes the part secret.
func (p *Part) readGivenMazes(t config.Table, dir fs.FS) {
	t.Forbid("is for generated mazes, and this part lists its own: use two parts", "families", "count", "anywhere")
	how := mazeOptions{
		reading: mazefile.Options{
			Wall: readWall(t), Format: config.Choice(t, "format", "", append(mazefile.Formats(), "")...),
			Like: course.SampleMaze(*p.check.Rules),
		},
		placement: engine.Placement{Start: readCell(t, "start"), Goal: readCell(t, "goal"), Seed: p.check.Seed},
		turns:     1,
	}
	if t.Flag("rotate") {
		how.turns = 4
	}
	for i, entry := range t.Texts("mazes") {
		if err := p.addEntry(dir, entry, how); err != nil {
			t.Refuse(config.Item("mazes", i), "%v", backslashed(entry, err))
		}
	}
}

// mazeOptions say how a part's mazes are read, placed and turned.
type mazeOptions struct {
	reading   mazefile.Options
	placement engine.Placement
	turns     int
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

// mazeFiles returns the files that an entry of a part's mazes matches.
func mazeFiles(dir fs.FS, entry string) []string {
	names, _ := fs.Glob(dir, entry)               // a malformed pattern matches nothing
	if names == nil && files.Exists(dir, entry) { // such as a[1].txt
		return []string{entry}
	}
	return names
}

// addEntry adds the mazes that an entry draws, matches or names.
func (p *Part) addEntry(dir fs.FS, entry string, how mazeOptions) error {
	if strings.Contains(entry, "\n") && !isWindowsPath(entry) {
		const name = "a maze drawn here"
		if err := p.addMaze(name, strings.NewReader(entry), how); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return nil
	}
	names := mazeFiles(dir, entry)
	if names == nil {
		names = []string{entry}
	} else {
		p.secrecy = allSecret
	}
	for _, name := range names {
		add := func(r io.Reader) (any, error) { return nil, p.addMaze(name, r, how) }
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

func (p *Part) addMaze(name string, text io.Reader, how mazeOptions) error {
	file, err := mazefile.Read(text, how.reading)
	if err != nil {
		return fmt.Errorf("%w%s", err, mazefile.Advice(err, asKey))
	}
	p.listed++
	for _, warning := range file.Warnings {
		p.Warnings = append(p.Warnings, name+": "+warning.Text+mazefile.Advice(warning, asKey))
	}
	for m := file.Maze; how.turns > 0; how.turns-- {
		setup, err := p.check.Rules.Place(m, how.placement)
		if err != nil {
			return err
		}
		setup.Limits.Steps = p.check.Limits.Steps
		p.check.Setups = append(p.check.Setups, setup)
		if how.turns > 1 {
			if m, err = rotated(setup.Maze); err != nil {
				return err
			}
			how.placement.Start, how.placement.Goal = m.Markers()
		}
	}
	return nil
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

func openReference(dir fs.FS, name string) (engine.Strategy, error) {
	if s, ok := native.Named(name); ok {
		return s, nil
	}
	shownName := name
	if files.Exists(dir, name) {
		shownName = "the model answer" // students cannot open its file
	}
	compile := func(r io.Reader) (*bindings.Script, error) { return bindings.ReadScript(shownName, r) }
	script, err := files.Read(dir, files.Strategy, name, compile)
	if err != nil {
		return nil, err
	}
	if stop := script.SyntaxError(); stop != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, stop.Line, stop)
	}
	return script, nil
}
