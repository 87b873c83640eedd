package flow_test

import (
	"testing"

	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func BenchmarkCheck(b *testing.B) {
	script := scriptstest.Script(b, "find-path")
	check := func() judge.Verdict {
		v, err := judge.Check(b.Context(), script, judge.Options{Workers: 1})
		scriptstest.Check(b, err)
		return v
	}
	b.Run("verdict", func(b *testing.B) {
		for b.Loop() {
			check()
		}
	})
	b.Run("forms", func(b *testing.B) {
		cases := check().Cases
		for b.Loop() {
			script.Forms(b.Context(), cases)
		}
	})
}
