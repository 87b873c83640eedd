package engine_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mazelab/mazelab/engine"
)

// east is a strategy that only ever walks to the right.
type east struct{}

func (east) Name() string      { return "east" }
func (east) Task() engine.Task { return engine.Find }

func (east) Search(_ context.Context, w *engine.Walk) (engine.Value, error) {
	start, _ := w.Start()
	return engine.Bool(walk(w, start)), nil
}

var walkFunc = &engine.Func{Name: "walk", Params: []string{"row", "col"}, CellArgs: engine.FirstTwoArgs}

func walk(w *engine.Walk, at engine.Cell) bool {
	w.Enter(walkFunc, at.Row, at.Col)
	w.Visit(at)
	w.Mark(at, engine.Arrow(engine.Right))
	return w.Leave(w.IsGoal(at) || walk(w, at.Neighbor(engine.Right)))
}

// corridor returns four open cells in a row, with the start and the goal in the given columns.
func corridor(start, goal int) engine.Setup {
	m, err := engine.NewMaze(1, 4, make([]bool, 4))
	if err != nil {
		log.Fatal(err)
	}
	setup, err := engine.Find.Rules().Place(m,
		engine.Placement{Start: &engine.Cell{Col: start}, Goal: &engine.Cell{Col: goal}})
	if err != nil {
		log.Fatal(err)
	}
	return setup
}

func Example() {
	rec := engine.Run(context.Background(), east{}, corridor(0, 3))
	fmt.Print(rec.Report())
	// Output:
	// Starting location G is (0,0)
	// G>>H
	// Hansel found at location (0,3)
}

func ExampleStop() {
	rec := engine.Run(context.Background(), east{}, corridor(1, 0))
	fmt.Printf("%s, %s: %v\n", rec.Outcome, rec.Stop.Cause, rec.Stop)
	// Output: error, off-grid: the walker cannot move to (0,4): that is off the grid
}

func ExampleLimits() {
	setup := corridor(0, 3)
	setup.Limits = engine.Limits{Depth: 2}
	stop := engine.Run(context.Background(), east{}, setup).Stop
	fmt.Printf("%s: %v\n", stop.Option, stop)
	// Output: max-depth: more than 2 calls were open at once
}

func ExampleTrace() {
	rec := engine.Trace(context.Background(), east{}, corridor(0, 1))
	for _, e := range rec.Events(engine.Call, engine.Return) {
		if e.Kind == engine.Call {
			fmt.Println(e.Signature())
		} else {
			fmt.Println(rec.Event(e.Match).Signature(), "returns", e.Values)
		}
	}
	// Output:
	// walk(0, 0)
	// walk(0, 1)
	// walk(0, 1) returns true
	// walk(0, 0) returns true
}

func ExampleCursor() {
	rec := engine.Trace(context.Background(), east{}, corridor(0, 2))
	cursor := rec.Cursor()
	for i := range rec.Events(engine.Move) {
		cursor.Seek(i + 1)
		fmt.Println(cursor.Position(), "at depth", len(cursor.Stack()))
	}
	// Output:
	// (0,1) at depth 2
	// (0,2) at depth 3
}

func ExampleNewWalk() {
	w := engine.NewWalk(corridor(0, 3))
	w.Visit(w.Position().Neighbor(w.Heading()))
	w.Face(engine.Up)
	fmt.Println(w.Position(), w.IsOutside(w.Position().Neighbor(w.Heading())))
	// Output: (0,1) true
}

func ExampleMaze_Distance() {
	m, err := engine.NewMaze(2, 3, []bool{
		false, true, false,
		false, false, false,
	})
	if err != nil {
		log.Fatal(err)
	}
	to, _ := engine.ParseCell("0,2")
	fmt.Println(m.Distance(engine.Cell{}, to))
	// Output: 4 true
}

// With no markers, a search goes from one of two openings to the other.
func ExampleRules_Place() {
	m, err := engine.NewMaze(3, 3, []bool{
		true, false, true,
		true, false, false,
		true, true, true,
	})
	if err != nil {
		log.Fatal(err)
	}
	setup, err := engine.Find.Rules().Place(m, engine.Placement{})
	if err != nil {
		log.Fatal(err)
	}
	start, goal := setup.Maze.Markers()
	fmt.Println(m.Openings())
	fmt.Println("from", start, "to", goal, "facing", engine.Direction(setup.Angle))
	// Output:
	// [(0,1) (1,2)]
	// from (0,1) to (1,2) facing down
}

func ExampleArrowAngle() {
	rec := engine.Run(context.Background(), east{}, corridor(0, 2))
	for c := (engine.Cell{}); c != rec.Position(); {
		angle, _ := engine.ArrowAngle(rec.MarkAt(c))
		fmt.Println(c, "points", engine.Direction(angle))
		c = c.Neighbor(angle)
	}
	// Output:
	// (0,0) points right
	// (0,1) points right
}

func ExampleCell_AngleTo() {
	c := engine.Cell{Row: 1, Col: 1}
	fmt.Println(c.AngleTo(engine.Cell{Row: 2, Col: 1}))
	fmt.Println(c.AngleTo(engine.Cell{Row: 2, Col: 2}))
	// Output:
	// -90 true
	// 0 false
}

func ExampleValue() {
	for _, v := range (engine.Values{{}, engine.Bool(false), engine.Number(0), engine.Text(`"yes"`)}) {
		fmt.Println(v, v.IsNil(), v.IsTrue())
	}
	// Output:
	// nil true false
	// false false false
	// 0 false true
	// "yes" false true
}

// An interpreter has calls of its own, and tells the tracer of them.
type interpreter struct{ east }

func (interpreter) Search(_ context.Context, w *engine.Walk) (engine.Value, error) {
	if t := w.Tracer(); t != nil {
		t.Line = 7
		t.Call(&engine.Func{Name: "greet"}, engine.Values{engine.Text(`"Gretel"`)})
		defer t.Return(nil)
	}
	w.SetCost(engine.Cost{CallsMade: 1, MaxDepth: 1})
	fmt.Fprintln(w, "Hello, Gretel")
	return engine.Value{}, nil
}

func ExampleTracer() {
	rec := engine.Trace(context.Background(), interpreter{}, corridor(0, 3))
	call := rec.Event(0)
	fmt.Printf("line %d calls %s, which prints %s", call.Line, call.Signature(), rec.Output)
	// Output: line 7 calls greet("Gretel"), which prints Hello, Gretel
}
