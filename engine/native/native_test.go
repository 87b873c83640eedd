package native_test

import (
	"context"
	"fmt"
	"log"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/native"
)

func generated(opts generate.Options, task engine.Task) engine.Setup {
	m, err := generate.New(opts)
	if err != nil {
		log.Fatal(err)
	}
	setup, err := task.Rules().Place(m, engine.Placement{})
	if err != nil {
		log.Fatal(err)
	}
	return setup
}

func ExampleReference() {
	reference, _ := native.Reference(engine.Find)
	setup := generated(generate.Options{Rows: 5, Cols: 7, Seed: 1}, engine.Find)
	fmt.Print(engine.Run(context.Background(), reference, setup).Report())
	// Output:
	// Starting location G is (1,0)
	// #######
	// G>>>>v#
	// #.###v#
	// #...#>H
	// #######
	// Hansel found at location (3,6)
}

func TestShortestDrawsAShortestPath(t *testing.T) {
	for seed := range int64(100) {
		setup := generated(generate.Options{Rows: 11, Cols: 15, Loops: 12, Seed: seed}, engine.Find)
		start, goal := setup.Maze.Markers()
		want, _ := setup.Maze.Distance(*start, *goal)
		rec, steps := engine.Run(t.Context(), native.Shortest, setup), 0
		for c := *start; c != *goal && steps <= want; steps++ {
			angle, _ := engine.ArrowAngle(rec.MarkAt(c))
			c = c.Neighbor(angle)
		}
		if steps != want {
			t.Fatalf("seed %d: the arrows do not lead to the goal in %d steps:\n%s", seed, want, rec.Report())
		}
	}
}

func TestEachSearchObeysTheLimitsAndTheContext(t *testing.T) {
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	for _, strategy := range native.All() {
		setup := generated(generate.Options{Rows: 21, Cols: 21, Algorithm: generate.Spiral}, strategy.Task())
		if stop := engine.Run(ended, strategy, setup).Stop; stop == nil || stop.Cause != engine.Interrupted {
			t.Errorf("%s with an ended context: %v", strategy.Name(), stop)
		}
		setup.Limits.Depth = 50
		rec := engine.Run(t.Context(), strategy, setup)
		if stopped := rec.Stop != nil && rec.Stop.Cause == engine.DepthLimit; stopped == (strategy == native.Shortest) {
			t.Errorf("%s with a depth of 50: %v", strategy.Name(), rec.Stop)
		}
	}
}
