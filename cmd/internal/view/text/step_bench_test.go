package text_test

import (
	"io"
	"runtime"
	"testing"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// onHugeMazes runs a benchmark for the native and the Lua find-path, on a
// typical maze and on the one with the deepest recursion.
func onHugeMazes(b *testing.B, benchmark func(*testing.B, engine.Strategy, engine.Setup)) {
	for _, strategy := range []engine.Strategy{native.FindPath, scriptstest.Script(b, "find-path")} {
		for _, algorithm := range []string{"backtracker", "spiral"} {
			b.Run(strategy.Name()+"/"+algorithm, func(b *testing.B) {
				benchmark(b, strategy, scriptstest.Setup(b, strategy, "1001x1001 "+algorithm))
			})
		}
	}
}

func timed(f func()) time.Duration {
	began := time.Now()
	f()
	return time.Since(began)
}

// BenchmarkRecording reports what a trace costs in plain runs, and all the
// memory that the process has taken from the system.
func BenchmarkRecording(b *testing.B) {
	onHugeMazes(b, func(b *testing.B, strategy engine.Strategy, setup engine.Setup) {
		var plain, traced time.Duration
		for b.Loop() {
			runtime.GC()
			plain += timed(func() { engine.Run(b.Context(), strategy, setup) })
			runtime.GC()
			traced += timed(func() { engine.Trace(b.Context(), strategy, setup) })
		}
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(traced.Nanoseconds())/float64(b.N), "ns/op")
		b.ReportMetric(float64(traced)/float64(plain), "plain-runs")
		b.ReportMetric(float64(memory.Sys)/1e6, "peak-MB")
	})
}

// BenchmarkStep draws a step back and a step on at places all through a run,
// and reports the mean and the slowest.
func BenchmarkStep(b *testing.B) {
	const places = 500
	onHugeMazes(b, func(b *testing.B, strategy engine.Strategy, setup engine.Setup) {
		rec := engine.Trace(b.Context(), strategy, setup)
		s, screen := replay.New(rec), term.Sized(io.Discard, 80, 24, true)
		var total, slowest time.Duration
		for b.Loop() {
			for place := range places {
				s.SeekEvent(rec.Len()*(place+1)/places, "")
				writeStep(screen, s) // which catches up with the calls that were passed over
				for _, n := range []int{-1, 1} {
					took := timed(func() { s.Step(n); writeStep(screen, s) })
					total, slowest = total+took, max(slowest, took)
				}
			}
		}
		b.ReportMetric(float64(total.Nanoseconds())/float64(2*places*b.N), "ns/op")
		b.ReportMetric(slowest.Seconds()*1000, "slowest-ms")
	})
}
