package verb

import (
	"fmt"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/scripts"
)

// BenchmarkLabRun sets a call of lab.run beside the run that it makes, on a maze of 21x31.
func BenchmarkLabRun(b *testing.B) {
	source, _ := scripts.Strategies.Read("find-path")
	s := newEnv(map[string]string{"mine.lua": string(source)})
	if err := s.OpenWorkspace(engine.Limits{}); err != nil {
		b.Fatal(err)
	}
	defer s.Workspace.Close()
	eval := func(b *testing.B, lua string) {
		if r, err := s.Eval(b.Context(), lua, bindings.Origin{}); err != nil || r.Stop != nil {
			b.Fatal(err, r.Stop)
		}
	}
	eval(b, `lab.gen{ size = "21x31", loops = 10, seed = 1 }`)
	b.Run("bare", func(b *testing.B) {
		for now := s.Workspace.Current(); b.Loop(); {
			engine.Run(b.Context(), now.Strategy, now.Setup)
		}
	})
	for _, c := range [][2]string{{"current", ""}, {"file", `"mine.lua"`},
		{"defined", `{ define = "ORDER = { -90, 90, 0, 180 }" }`}} {
		b.Run(c[0], func(b *testing.B) { eval(b, fmt.Sprintf("for _ = 1, %d do lab.run(%s) end", b.N, c[1])) })
	}
}
