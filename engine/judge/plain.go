package judge

import (
	"fmt"
	"slices"

	"github.com/mazelab/mazelab/engine"
)

// bottomlessRecursion explains a run with no maze whose calls only go deeper, or returns nil.
// No maze says how deep is too deep, so it tries the run again with far more room.
func (d *diagnoser) bottomlessRecursion() *Fault {
	const depthToTry, stepsPerCall = 200_000, 100
	if !d.Setup.NoMaze || !onlyGoesDeeper(d.Record) {
		return nil
	}
	setup := d.Setup
	setup.Limits = engine.Limits{Depth: depthToTry, Steps: d.Steps + stepsPerCall*depthToTry}
	longer := engine.Run(d.ctx, d.Strategy, setup)
	if !onlyGoesDeeper(longer) || longer.MaxDepth <= d.MaxDepth || d.countsDownPast(longer.MaxDepth) {
		return nil
	}
	f := d.runawayRecursion()
	f.Message = fmt.Sprintf("the calls show no sign of ending: given more room, they went on to a depth of %d",
		longer.MaxDepth)
	f.Hint += " If one will in the end, raise the limit."
	return f
}

// countsDownPast reports whether an argument falls in even steps from one call to the
// next, and would still be above 0 at some depth. Such a recursion may well end later.
func (d *diagnoser) countsDownPast(depth int) bool {
	setup := d.Setup
	const sample = 32 // calls
	setup.Limits.Chain = sample
	calls := unfinishedCalls(engine.Trace(d.ctx, d.Strategy, setup))
	if len(calls) == 0 {
		return false
	}
	fn := calls[len(calls)-1].Func
	calls = slices.DeleteFunc(calls, func(c openCall) bool { return c.Func != fn })
	if len(calls) < 3 {
		return false
	}
	a, b, c := calls[0].Values, calls[1].Values, calls[2].Values
	for i := range min(len(a), len(b), len(c)) {
		x, _ := a[i].Float()
		y, _ := b[i].Float()
		z, _ := c[i].Float()
		if step := x - y; step > 0 && step == y-z && x/step >= float64(depth*len(calls)/sample) {
			return true
		}
	}
	return false
}

// onlyGoesDeeper reports whether a run was stopped for its depth, or by any limit before one of many calls returned.
func onlyGoesDeeper(r *engine.Record) bool {
	if r.Stop == nil || !r.Stop.Cause.IsLimit() {
		return false
	}
	return r.Stop.Cause == engine.DepthLimit || r.MaxDepth > runawayDepth(r.Maze()) && r.CallsMade == int64(r.MaxDepth)
}
