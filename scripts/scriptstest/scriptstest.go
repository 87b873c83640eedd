// Package scriptstest gives tests the bundled scripts and mazes, their runs, and golden files.
package scriptstest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

// Update is the flag by which a test rewrites what it expects.
var Update = flag.Bool("update", false, "rewrite the golden files")

// Golden compares got with the file in testdata that is named after the subtest.
func Golden(t *testing.T, got string) {
	t.Helper()
	path := filepath.Join("testdata", t.Name()+".golden")
	if *Update {
		Check(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Check(t, os.WriteFile(path, []byte(got), 0o644))
	}
	want, err := os.ReadFile(path)
	Check(t, err)
	if diff := udiff.Unified(path, "got", string(want), got); diff != "" {
		t.Error(diff)
	}
}

// Check ends the test if there is an error.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Maze returns a bundled maze, or generates one from a description such as
// "21x31" or "21x31 spiral".
func Maze(t testing.TB, name string) *engine.Maze {
	t.Helper()
	if data, ok := scripts.Mazes.Read(name); ok {
		file, err := mazefile.Parse(data, mazefile.Options{})
		Check(t, err)
		return file.Maze
	}
	size, algorithm, _ := strings.Cut(name, " ")
	rows, cols, err := generate.ParseSize(size)
	Check(t, err)
	m, err := generate.New(generate.Options{Rows: rows, Cols: cols, Algorithm: generate.Algorithm(algorithm), Seed: 1})
	Check(t, err)
	return m
}

// Script returns a bundled script or, if there is none of that name, makes
// "test.lua" with the name as its source.
func Script(t testing.TB, name string) *bindings.Script {
	t.Helper()
	source, ok := scripts.Strategies.Read(name)
	if !ok {
		name, source = "test.lua", []byte(strings.TrimPrefix(name, "\n"))
	}
	script, err := bindings.NewScript(name, string(source))
	Check(t, err)
	return script
}

// Setup places a strategy's walker on a [Maze].
func Setup(t testing.TB, strategy engine.Strategy, maze string) engine.Setup {
	t.Helper()
	setup, err := strategy.Task().Rules().Place(Maze(t, maze), engine.Placement{Seed: 1})
	Check(t, err)
	return setup
}

// Trace traces a strategy on a [Maze].
func Trace(t testing.TB, strategy engine.Strategy, maze string) *engine.Record {
	t.Helper()
	return engine.Trace(t.Context(), strategy, Setup(t, strategy, maze))
}
