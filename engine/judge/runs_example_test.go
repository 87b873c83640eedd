package judge_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
)

// inRoom runs a strategy in a bare room, with the goal two cells right of the start.
func inRoom(s engine.Strategy) *engine.Record {
	file, err := mazefile.Parse([]byte("3 3\nG H\n   \n   \n"), mazefile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	setup, err := engine.Find.Rules().Place(file.Maze, engine.Placement{})
	if err != nil {
		log.Fatal(err)
	}
	return engine.Run(context.Background(), s, setup)
}

func ExamplePart() {
	parting, _ := judge.Part(inRoom(native.FindPath), inRoom(native.Shortest))
	fmt.Println("on move", parting.Move, "from", parting.From)
	// Output: on move 2 from (1,0)
}

func ExampleDrawnPath() {
	fmt.Println(judge.DrawnPath(inRoom(native.Shortest)), judge.DrawnPath(inRoom(native.WallFollower)))
	// Output: [(0,0) (0,1) (0,2)] []
}

func ExampleFamiliesOf() {
	fmt.Println(judge.FamiliesOf(engine.Escape.Rules()))
	// Output: [no-loops loops rooms oblong]
}
