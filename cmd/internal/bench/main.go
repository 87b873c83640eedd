//go:build unix

// Bench measures mazelab beside its baselines, as whole processes, and prints
// the tables in docs/performance.md. Run it from the top of the repository.
//
// Given Lua scripts as arguments, it measures only those.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

const (
	small, large = 1001, 3163 // the sides of the two mazes
	baselines    = "./testdata/baselines/"
)

func main() {
	rounds := flag.Int("rounds", 9, "how often to run each side of a ratio")
	python := flag.String("python", "python3.11", "the CPython to compare with")
	flag.Parse()
	if *rounds < 1 {
		log.Fatal("-rounds must be 1 or more")
	}
	dir, err := os.MkdirTemp("", "mazelab-bench-")
	if err != nil {
		log.Fatal(err)
	}
	b := bench{dir: dir, rounds: *rounds}
	b.run(*python, flag.Args())
	os.RemoveAll(dir)
}

// A bench has a folder for its programs and mazes.
type bench struct {
	dir    string
	rounds int
}

// check ends the program if there is an error.
func (b *bench) check(err error) {
	if err != nil {
		os.RemoveAll(b.dir)
		log.Fatal(err)
	}
}

func (b *bench) run(python string, scripts []string) {
	b.measure([]string{"go", "build", "-o", b.dir, "./cmd/mazelab",
		baselines + "stock", baselines + "bare", baselines + "empty"})
	if len(scripts) > 0 {
		b.scripts(scripts)
		return
	}
	suite, _ := filepath.Glob(baselines + "suite/*.lua") // only a bad pattern is an error
	b.scripts(suite)
	fmt.Println()
	b.searches(python)
}

// searches prints the table for the bundled search.
func (b *bench) searches(python string) {
	smallMaze, smallOpen := b.maze(small)
	largeMaze, largeOpen := b.maze(large)
	search := func(strategy, maze string) []string {
		return []string{b.path("mazelab"), "run", strategy, maze, "--start", "1,1", "--goal", "0,0"}
	}
	fmt.Println("| Measure | mazelab | Baseline | Ratio |\n| --- | --- | --- | --- |")
	findPath := search("find-path", smallMaze)
	lua, stock := b.alternate(1, findPath, []string{b.path("stock"), baselines + "tables.lua", smallMaze})
	row("Lua against `tables.lua` on stock gopher-lua", lua.ms, stock.ms, "ms")
	lua, cpython := b.alternate(1, findPath, []string{python, baselines + "lists.py", smallMaze})
	row("Lua against `lists.py` on CPython", lua.ms, cpython.ms, "ms")
	native, bare := b.alternate(5, search("go:find-path", smallMaze), []string{b.path("bare"), smallMaze})
	row("`go:find-path` against bare Go", native.ms, bare.ms, "ms")
	for _, strategy := range []string{"find-path", "go:find-path"} {
		big, little := b.alternate(1, search(strategy, largeMaze), search(strategy, smallMaze))
		measure := fmt.Sprintf("`%s` at %d against %d: ", strategy, large, small)
		row(measure+"time for each open cell", 1e6*big.ms/largeOpen, 1e6*little.ms/smallOpen, "ns")
		row(measure+"memory for each open cell", big.bytes/largeOpen, little.bytes/smallOpen, "B")
	}
	shortRun := []string{b.path("mazelab"), "run", "wall-follower", "islands"}
	start, empty := b.alternate(30, shortRun, []string{b.path("empty")})
	row("`run wall-follower islands` against an empty program", start.ms, empty.ms, "ms")
	fmt.Printf("| Peak memory of the Lua run | %.0f MB | | |\n", lua.bytes/1e6)
}

func (b *bench) path(name string) string { return filepath.Join(b.dir, name) }

func row(measure string, ours, baseline float64, unit string) {
	show := func(n float64) string {
		if n < 10 {
			return fmt.Sprintf("%.1f %s", n, unit)
		}
		return fmt.Sprintf("%.0f %s", n, unit)
	}
	fmt.Printf("| %s | %s | %s | %.2f× |\n", measure, show(ours), show(baseline), ours/baseline)
}
