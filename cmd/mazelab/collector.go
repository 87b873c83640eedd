package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector has the garbage collector run by what a collection costs, unless GOGC is set.
// By default it would run after every 4 MB of a check's thousands of short runs, and let the
// heap grow to twice a long record, which has no pointers and so is next to free to collect.
func paceCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	const (
		leastGrowth = 16 << 20 // bytes

		leastPercent, usualPercent, mostPercent = 20, 100, 400
	)
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/total:bytes"}}
	metrics.Read(samples)
	live := max(1, samples[0].Value.Uint64())
	scanned := samples[1].Value.Uint64()
	forSmallHeap, forWork := min(mostPercent, 100*leastGrowth/live), min(usualPercent, 100*scanned/live)
	debug.SetGCPercent(int(max(leastPercent, forSmallHeap, forWork)))
	runtime.AddCleanup(new(*int), func(struct{}) { paceCollector() }, struct{}{}) // after the next collection
}
