package rubric

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/lazy"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/scripts"
)

// This file opens the mazes and the strategies that a rubric names. A name is
// that of a file beside the rubric, or else of something bundled.

// readGivenMazes places the mazes of a part. A maze file makes the part secret.
func (p *Part) readGivenMazes(t table, dir fs.FS) {
	t.forbid("is for generated mazes, and this part lists its own: use two parts", "families", "count", "anywhere")
	how := mazeOptions{
		reading:   mazefile.Options{Wall: readWall(t), Format: choice(t, "format", "", append(mazefile.Formats(), "")...), Like: task.Sample(*p.check.Rules)},
		placement: engine.Placement{Start: readCell(t, "start"), Goal: readCell(t, "goal"), Seed: p.check.Seed},
		turns:     1,
	}
	if t.flag("rotate") {
		how.turns = 4
	}
	for i, entry := range t.texts("mazes") {
		sources, isFile := mazeSources(dir, entry)
		if isFile {
			p.secrecy = allSecret
		}
		p.listed += len(sources)
		for _, source := range sources {
			if err := p.addMaze(source, how); err != nil {
				t.refuse(item("mazes", i), "%v", backslashed(entry, fmt.Errorf("%s: %w", source.name, err)))
			}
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
func readWall(t table) string {
	switch wall := t.values["wall"].(type) {
	case int64, bool:
		return fmt.Sprint(wall)
	}
	return t.text("wall")
}

// readCell takes [2, 3] as well as "2,3". It returns nil if there is no such key.
func readCell(t table, key string) *engine.Cell {
	if !t.has(key) {
		return nil
	}
	text := fmt.Sprint(t.values[key])
	if pair, ok := t.values[key].([]any); ok && len(pair) == 2 {
		text = fmt.Sprint(pair[0], ",", pair[1])
	}
	cell, err := engine.ParseCell(text)
	if err != nil {
		t.refuse(key, "%s must be a row and a column, counted from 0, such as [2, 3]", key)
	}
	return &cell
}

type mazeSource struct {
	name string
	text []byte
	err  error
}

// mazeSources returns the mazes that an entry draws, matches or names.
func mazeSources(dir fs.FS, entry string) (sources []mazeSource, isFile bool) {
	if strings.Contains(entry, "\n") && !isWindowsPath(entry) {
		return []mazeSource{{name: "a maze drawn here", text: []byte(entry)}}, false
	}
	names, _ := fs.Glob(dir, entry) // a malformed pattern matches nothing
	for _, name := range names {
		text, err := fs.ReadFile(dir, name)
		sources = append(sources, mazeSource{name, text, files.Reason(err)})
	}
	if len(sources) > 0 {
		return sources, true
	}
	if text, ok := scripts.Mazes.Read(entry); ok {
		return []mazeSource{{name: entry, text: text}}, false
	}
	return []mazeSource{{name: entry, err: errors.New("there is no such file beside the rubric, and no such bundled maze")}}, false
}

// Between double quotes, TOML reads a backslash and the letter after it as one character.
var (
	unescaper   = strings.NewReplacer("\n", `\n`, "\t", `\t`, "\r", `\r`, "\b", `\b`, "\f", `\f`, "\x1b", `\e`)
	windowsPath = lazy.Regexp(`^[^#|+]*\\[^#|+]*(\.[a-z]{2,4}|\.(TXT|LUA))$|^([A-Za-z]:|\.\.?|[\pL\d_ -]*\p{Ll}{2}[\pL\d_ -]*)(\\[\pL\d_ .*-]+)+$`)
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

func (p *Part) addMaze(source mazeSource, how mazeOptions) error {
	if source.err != nil {
		return source.err
	}
	file, err := mazefile.Parse(source.text, how.reading)
	if err != nil {
		return err
	}
	for _, warning := range file.Warnings {
		if strings.Contains(warning, " --") {
			warning += `. In a rubric, such a flag is a key of the part, as in wall = "#"`
		}
		p.Warnings = append(p.Warnings, source.name+": "+warning)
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
	shownName := "the model answer" // students cannot open its file
	text, err := fs.ReadFile(dir, name)
	if bundled, ok := scripts.Strategies.Read(name); ok && err != nil {
		shownName, text = name, bundled
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w. Name a file beside the rubric, or a bundled strategy: %s",
			name, files.Reason(err), plaintext.Suggest(name, append(scripts.Strategies.Names(), native.Names()...)))
	}
	script, err := bindings.ReadScript(shownName, bytes.NewReader(text))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if stop := script.SyntaxError(); stop != nil {
		return nil, fmt.Errorf("%s:%d: %w", name, stop.Line, stop)
	}
	return script, nil
}
