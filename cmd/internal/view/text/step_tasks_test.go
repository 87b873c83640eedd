package text_test

import (
	"io"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func picture(r *replay.Replay, width, height int) string {
	return strings.Join(text.StepLines(term.Plain(io.Discard), r, text.StepOptions{Width: width, Height: height}),
		"\n") + "\n"
}

func TestEveryTaskLooksTheSameBackwards(t *testing.T) {
	for name, rec := range scriptstest.Tasks(t) {
		r := replay.New(rec)
		var forwards []string
		for n := range min(r.Steps(), 200) + 1 {
			r.Seek(r.AtStep(n))
			forwards = append(forwards, picture(r, 80, 24)+picture(r, 12, 6))
		}
		for n := len(forwards) - 1; n >= 0; n-- {
			got := picture(r, 80, 24) + picture(r, 12, 6)
			if got != forwards[n] || strings.Contains(got, "(-1,-1)") && name != "nowhere" && name != "knight" {
				t.Fatalf("%s, at step %d, shows\n%s\nand on the way there\n%s", name, n, got, forwards[n])
			}
			r.Step(-1)
		}
	}
}

func TestTasks(t *testing.T) {
	runs := scriptstest.Tasks(t)
	runs["wall"] = scriptstest.TraceOn(t, "for row = 0, 2 do maze.build(row, 1) end", "3 3 tiles\n   \n   \n   ")
	for name, steps := range map[string]int{"knight": 1 << 20, "word": 7, "wall": 1} {
		t.Run("task-"+name, func(t *testing.T) {
			r := replay.New(runs[name])
			r.Step(steps)
			scriptstest.Golden(t, picture(r, 80, 16))
		})
	}
}
