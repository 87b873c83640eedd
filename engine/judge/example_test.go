package judge_test

import (
	"context"
	"fmt"
	"log"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/native"
)

func ExampleDiagnose() {
	script, err := bindings.NewScript("hasty.lua", "maze.forward()\nreturn true")
	if err != nil {
		log.Fatal(err)
	}
	file, err := mazefile.Parse([]byte("1 4\nG #H\n"), mazefile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	setup, err := engine.Find.Rules().Place(file.Maze, engine.Placement{})
	if err != nil {
		log.Fatal(err)
	}
	ctx := context.Background()
	for _, fault := range judge.Diagnose(ctx, engine.Run(ctx, script, setup)).Faults {
		fmt.Printf("%s: %s\n", fault.Code, fault.Message)
	}
	// Output: false-claim: the script returned true, which claims success, but there is no way to H
}

func ExampleCheck() {
	verdict, err := judge.Check(context.Background(), native.FindPath, judge.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(verdict.Passed, verdict.Mazes)
	// Output: true 500
}

// The wall follower needs its fourth turn only if it starts inside the maze.
func ExampleCheck_against() {
	opts := judge.Options{Against: native.WallFollower, Anywhere: true}
	verdict, err := judge.Check(context.Background(), native.WallFollowerShort, opts)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(mazefile.Text(verdict.Record.Maze()))
	fmt.Println(verdict.Record.Ending())
	fmt.Println(verdict.Other.Ending())
	// Output:
	// 4 3
	// ###
	// # #
	// #G#
	// # #
	// no way out from (2,1)
	// left maze at (4,1)
}
