//go:build unix

package grading_test

import (
	"fmt"
	"os"
	"runtime"
	"syscall"
	"testing"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/course/grading"
)

// BenchmarkClass grades classes, a third of them faulty, by the default rubric.
// The scripts are those of the corpus in turn.
func BenchmarkClass(b *testing.B) {
	sources := map[bool][]string{}
	for _, g := range grade(b, grading.Grader{}, "../../../../testdata/submissions") {
		source, err := os.ReadFile(g.File)
		if err != nil {
			b.Fatal(err)
		}
		sources[g.Passed] = append(sources[g.Passed], string(source))
	}
	for _, size := range []int{200, 2000} {
		files, used := map[string]string{}, map[bool]int{}
		for i := range size {
			sound := i%3 != 0
			files[fmt.Sprint(i, ".lua")] = sources[sound][used[sound]%len(sources[sound])]
			used[sound]++
		}
		for detail, name := range []string{grading.MarksAlone: "marks", grading.WithCauses: "causes"} {
			b.Run(fmt.Sprint(size, "/", name), func(b *testing.B) {
				dir, g := folder(b, files), grading.Grader{Detail: grading.Detail(detail)}
				before := childrenUsed()
				for b.Loop() {
					if passed := grading.NewClass(grade(b, g, dir)).Passed; passed != used[true] {
						b.Fatalf("%d passed, not %d", passed, used[true])
					}
				}
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.Sys)/(1<<20), "parent-MiB")
				b.ReportMetric(childrenUsed().peakMiB, "child-MiB")
				b.ReportMetric((childrenUsed().cpu-before.cpu).Seconds()/float64(b.N), "cpu-s/op")
			})
		}
	}
}

// A usage is what all the child processes so far have taken.
type usage struct {
	cpu     time.Duration
	peakMiB float64 // of the largest
}

func childrenUsed() usage {
	var r syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_CHILDREN, &r) // its arguments are right
	u := usage{time.Duration(r.Utime.Nano() + r.Stime.Nano()), float64(r.Maxrss) / (1 << 10)}
	if runtime.GOOS == "darwin" { // which counts bytes
		u.peakMiB /= 1 << 10
	}
	return u
}
