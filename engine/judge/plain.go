package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
)

// bottomlessRecursion explains a run with no maze whose calls only go deeper, or returns nil.
// No maze says how deep is too deep, so it tries the run again with far more room.
func (q *diagnoser) bottomlessRecursion() *Fault {
	const depthToTry, stepsPerCall = 200_000, 100
	if !q.Setup.NoMaze || !onlyGoesDeeper(q.Record) {
		return nil
	}
	setup := q.Setup
	setup.Limits = engine.Limits{Depth: depthToTry, Steps: q.Steps + stepsPerCall*depthToTry}
	longer := engine.Run(q.ctx, q.Strategy, setup)
	if !onlyGoesDeeper(longer) || longer.MaxDepth <= q.MaxDepth {
		return nil
	}
	f := q.runawayRecursion()
	f.Message = fmt.Sprintf("the calls show no sign of ending: given more room, they went on to a depth of %d",
		longer.MaxDepth)
	f.Hint += " If one will in the end, raise the limit."
	return f
}

// onlyGoesDeeper reports whether a run was stopped for its depth, or by any limit before one of many calls returned.
func onlyGoesDeeper(r *engine.Record) bool {
	if r.Stop == nil || !r.Stop.Cause.IsLimit() {
		return false
	}
	return r.Stop.Cause == engine.DepthLimit || r.MaxDepth > runawayDepth(r.Maze()) && r.CallsMade == int64(r.MaxDepth)
}
