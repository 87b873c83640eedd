package picture

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func traced(t *testing.T, source string, setup engine.Setup) *replay.Replay {
	script, err := bindings.NewScript("test.lua", source)
	scriptstest.Check(t, err)
	return replay.New(engine.Trace(t.Context(), script, setup))
}

func TestTidyKeepsNodesApartAndParentsInTheMiddle(t *testing.T) {
	const gap = 10
	chance := rand.New(rand.NewPCG(1, 0))
	for range 300 {
		var parents, widths, levels, path []int
		for node := range 1 + chance.IntN(40) {
			path = path[:max(0, len(path)-chance.IntN(3))]
			parents, levels = append(parents, append([]int{-1}, path...)[len(path)]), append(levels, len(path))
			widths, path = append(widths, 2*(10+chance.IntN(50))), append(path, node)
		}
		middles, width := tidy(parents, widths, gap)
		free := map[int]int{} // by level, the least x of its next node
		for node, middle := range middles {
			if middle-widths[node]/2 < free[levels[node]] || middle+widths[node]/2 > width {
				t.Fatalf("node %d of %v is misplaced: %v", node, parents, middles)
			}
			free[levels[node]] = middle + widths[node]/2 + gap
			if first := slices.Index(parents, node); first >= 0 {
				last := first
				for child, parent := range parents {
					if parent == node {
						last = child
					}
				}
				if off := middles[first] + middles[last] - 2*middle; off < -1 || off > 1 {
					t.Fatalf("node %d of %v is not over its children: %v", node, parents, middles)
				}
			}
		}
	}
}

func TestALargeTreeFoldsToFitAndLosesNoCall(t *testing.T) {
	runs := map[string]*replay.Replay{}
	for name, source := range map[string]string{
		"bushy":   "function f(n) return n < 2 and n or f(n - 1) + f(n - 2) end return f(18)",
		"deep":    "function f(n) return n < 1 and 0 or 1 + f(n - 1) end return f(5000)",
		"prints":  "function f(n) if n > 0 then f(n - 1) print(n) f(n - 1) end end f(9)",
		"wide":    "function g(n) print(n) end function f() for i = 1, 500 do g(i) end end f()",
		"forest":  "function g(n) print(n) end for i = 1, 500 do g(i) end",
		"endless": "function f(n) return 1 + f(n + 1) end return f(1)",
		"empty":   "return 1",
	} {
		runs[name] = traced(t, source, engine.Plain(0, engine.Limits{}))
	}
	for _, name := range []string{"find-path", "find-path-mutual", "find-path-generator", "find-path-continuations"} {
		for _, size := range []int{7, 15, 41} {
			m, err := generate.New(generate.Options{Rows: size, Cols: size, Seed: 1})
			scriptstest.Check(t, err)
			setup, err := engine.Find.Rules().Place(m, engine.Placement{})
			scriptstest.Check(t, err)
			source, _ := scripts.Strategies.Read(name)
			runs[fmt.Sprint(name, size)] = traced(t, string(source), setup)
		}
	}
	for name, r := range runs {
		d, err := NewDiagram(r, replay.TreeOptions{}, Slide)
		scriptstest.Check(t, err)
		calls := 0
		for _, n := range d.Nodes {
			calls += n.Calls
		}
		if isCut := name == "forest"; !d.fits(Slide) || (calls == d.Calls) == isCut ||
			(len(d.Nodes) < d.Calls) != (len(d.Notes) > 0) {
			t.Errorf("%s: %dx%d pixels show %d of %d calls, with the notes %q",
				name, d.Width, d.Height, calls, d.Calls, d.Notes)
		}
	}
}

func TestGraphvizTakesAScriptsTextAsText(t *testing.T) {
	const source = `function g() end function f(s) print(s) return g() end f([["]; \N&lt;]])`
	r := traced(t, source, engine.Plain(0, engine.Limits{}))
	d, err := NewDiagram(r, replay.TreeOptions{}, Slide)
	scriptstest.Check(t, err)
	for _, want := range []string{`\nprints \"\"]; \\N&amp;lt;\"", color`, `n0 -> n1 [style=dashed`} {
		if !strings.Contains(d.DOT(), want) {
			t.Errorf("there is no %s in\n%s", want, d.DOT())
		}
	}
}
