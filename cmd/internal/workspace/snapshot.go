package workspace

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/replay"
)

// SnapshotFormat is the number of the form in which a [Snapshot] is stored.
const SnapshotFormat = 1

// A Snapshot is what [Workspace.Restore] needs to bring a workspace back. It is
// stored as JSON. Two of one workspace are deeply equal if nothing has changed,
// and taking or comparing them does not read through a maze.
type Snapshot struct {
	Format     int                `json:"format"`
	Strategies []StrategySnapshot `json:"strategies"`            // the current one is last
	Maze       *MazeSnapshot      `json:"maze,omitempty"`        // nil while the maze follows the task
	OtherMazes []MazeSnapshot     `json:"other_mazes,omitempty"` // that have no file
	Typed      []Source           `json:"typed,omitempty"`       // definitions that are part of no strategy
	Variables  []debug.Variable   `json:"variables,omitempty"`
}

// A StrategySnapshot is a strategy that has been current.
type StrategySnapshot struct {
	Name             string   `json:"name"`
	HasFile          bool     `json:"has_file,omitempty"`  // whose path is its name
	Stored           *Source  `json:"stored"`              // what its file or the bundle held; nil if it was typed
	Versions         []Source `json:"versions"`            // oldest first; the last is in use
	Conflict         bool     `json:"overtaken,omitempty"` // its file changed while it had unsaved alterations
	Breakpoints      []string `json:"breakpoints,omitempty"`
	BreakpointSource Source   `json:"broken_in,omitempty"` // the text in which their lines count
	Displays         []string `json:"displays,omitempty"`
}

// A MazeSnapshot is a maze, and what was asked of its start and goal.
type MazeSnapshot struct {
	Name    string          `json:"name"`
	HasFile bool            `json:"has_file,omitempty"` // whose path is its name
	Format  mazefile.Format `json:"format,omitempty"`   // how that was asked to be read
	Wall    string          `json:"wall,omitempty"`
	Only    bool            `json:"only,omitempty"` // the workspace held the only copy
	Text    *SavedMaze      `json:"text,omitempty"` // nil for a huge maze that has a file
	placement
}

// A placement is an [engine.Placement] as it is stored.
type placement struct {
	Start  *engine.Cell `json:"start,omitempty"`
	Goal   *engine.Cell `json:"goal,omitempty"`
	Angle  *int         `json:"angle,omitempty"`
	Random bool         `json:"random,omitempty"`
	Seed   int64        `json:"seed,string"`
}

// A Source is Lua. JSON holds it in base64, since it need not be UTF-8.
type Source string

// MarshalJSON implements [json.Marshaler].
func (s Source) MarshalJSON() ([]byte, error) { return json.Marshal([]byte(s)) }

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Source) UnmarshalJSON(data []byte) error {
	var text []byte
	err := json.Unmarshal(data, &text)
	*s = Source(text)
	return err
}

// ParseSnapshot reads the JSON of a snapshot. It refuses any format but [SnapshotFormat].
func ParseSnapshot(data []byte) (snap Snapshot, err error) {
	var header struct{ Format int }
	if json.Unmarshal(data, &header) == nil && header.Format > SnapshotFormat {
		return snap, fmt.Errorf("it has format %d, and this mazelab reads format %d: use a newer one",
			header.Format, SnapshotFormat)
	}
	if err := json.Unmarshal(data, &snap); err != nil {
		return snap, fmt.Errorf("it is damaged: %w", err)
	}
	return snap, snap.check()
}

func (snap Snapshot) check() error {
	isEmpty := func(s StrategySnapshot) bool { return len(s.Versions) == 0 }
	if snap.Format != SnapshotFormat || len(snap.Strategies) == 0 || slices.ContainsFunc(snap.Strategies, isEmpty) {
		return errors.New("it is damaged: it lacks a format or a strategy")
	}
	return nil
}

// Snapshot returns the present state of a workspace. It leaves out the live walk and the place in the replay.
func (w *Workspace) Snapshot() Snapshot {
	if w.hasEvaluated {
		script := scriptOrTwin(w.draft.strategy())
		w.variables = w.lua.SaveVariables(context.Background(), script)
		w.hasEvaluated = false
	}
	w.typed = nil
	for _, definition := range w.lua.Definitions() {
		w.typed = append(w.typed, Source(definition))
	}
	return w.QuickSnapshot()
}

// QuickSnapshot is like [Workspace.Snapshot], but has the variables and the typed definitions as that last had them.
func (w *Workspace) QuickSnapshot() Snapshot {
	w.keepBreakpoints()
	snap := Snapshot{Format: SnapshotFormat, Variables: w.variables, Typed: w.typed}
	for _, d := range w.drafts {
		if b := d.breakpoints; d != w.draft && (d.atRisk() || len(b.list)+len(b.displays) > 0) {
			snap.Strategies = append(snap.Strategies, d.snapshot())
		}
	}
	snap.Strategies = append(snap.Strategies, w.draft.snapshot())
	if w.maze.Chosen {
		snap.Maze = new(w.maze.snapshot())
	}
	for _, name := range slices.Sorted(maps.Keys(w.kept)) {
		if w.kept[name].File != w.maze.File {
			snap.OtherMazes = append(snap.OtherMazes, w.kept[name].snapshot())
		}
	}
	return snap
}

func (d *draft) snapshot() StrategySnapshot {
	const mostVersions = 50
	snap := StrategySnapshot{
		Name: d.strategy().Name(), HasFile: d.path != "", Conflict: d.conflict, Displays: d.breakpoints.displays,
	}
	if d.stored != nil {
		snap.Stored = new(Source(replay.SourceOf(d.stored)))
	}
	for i, version := range d.versions {
		if i == 0 || i > len(d.versions)-mostVersions {
			snap.Versions = append(snap.Versions, Source(replay.SourceOf(version)))
		}
	}
	if b := d.breakpoints; len(b.list) > 0 {
		snap.Breakpoints = formatBreakpoints(b.list)
		snap.BreakpointSource = Source(b.source)
	}
	return snap
}

func (m Maze) snapshot() MazeSnapshot {
	const huge = 1 << 20 // cells
	snap := MazeSnapshot{
		Name: m.Name, HasFile: m.path != "", Format: m.reading.Format, Wall: m.reading.Wall, Only: m.isOnlyCopy,
		placement: placement(m.Placement),
	}
	if rows, cols := m.File.Maze.Size(); !snap.HasFile || rows*cols < huge {
		snap.Text = &SavedMaze{m.File.Maze}
	}
	return snap
}

// Current returns the strategy that was current.
func (snap Snapshot) Current() StrategySnapshot { return snap.Strategies[len(snap.Strategies)-1] }

// Source returns the text that was in use.
func (s StrategySnapshot) Source() Source { return s.Versions[len(s.Versions)-1] }

// Unsaved reports whether the strategy differed from what was stored.
func (s StrategySnapshot) Unsaved() bool { return s.Stored == nil || *s.Stored != s.Source() }

// IsBlank reports whether a snapshot holds nothing that is worth coming back to.
func (snap Snapshot) IsBlank() bool {
	s := snap.Current()
	isFunction := func(lua Source) bool { return strings.Contains(string(lua), "function") }
	return len(snap.Strategies) == 1 && s.Name == firstStrategy && !s.HasFile && !s.Unsaved() &&
		len(s.Breakpoints)+len(s.Displays) == 0 && snap.Maze == nil && len(snap.OtherMazes) == 0 &&
		!slices.ContainsFunc(snap.Typed, isFunction) && len(snap.Variables) == 0
}

// Moved returns a snapshot with each file's path changed, for use in another folder.
func (snap Snapshot) Moved(change func(path string) string) Snapshot {
	snap.Strategies = slices.Clone(snap.Strategies)
	for i, s := range snap.Strategies {
		if s.HasFile {
			snap.Strategies[i].Name = change(s.Name)
		}
	}
	if snap.Maze != nil && snap.Maze.HasFile {
		snap.Maze = new(*snap.Maze)
		snap.Maze.Name = change(snap.Maze.Name)
	}
	return snap
}

// String says what was current: "east.lua on fork, with unsaved work".
func (snap Snapshot) String() string {
	text := snap.Current().Name
	if snap.Maze != nil {
		text += " on " + snap.Maze.Name
	}
	if slices.ContainsFunc(snap.Strategies, StrategySnapshot.Unsaved) {
		text += ", with unsaved work"
	}
	return text
}
