package bindings_test

import (
	"context"
	"fmt"
	"io"
	"log"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine/replay"
)

func ExamplePrompt_Alter() {
	script, _ := bindings.NewScript("twice.lua", "N = 1\nreturn 2 * N")
	prompt := bindings.NewPrompt(io.Discard, nil)
	defer prompt.Close()
	altered, changes, err := prompt.Alter(script, "N = 21")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%+v\n%s\n", changes, altered.Source())
	// Output:
	// [{Name:N Added:false}]
	// N = 21
	// return 2 * N
}

func ExampleIsUnfinished() {
	fmt.Println(bindings.IsUnfinished("if found then"), bindings.IsUnfinished("if found then end"))
	// Output: true false
}

func ExampleScript_LineArrivals() {
	script, setup := corridor()
	const marking = 4 // the line that calls maze.mark
	visits, err := script.LineArrivals(context.Background(), setup, marking)
	if err != nil {
		log.Fatal(err)
	}
	stack, err := script.LocalsAt(context.Background(), setup, replay.Moment{Passed: visits[1], Line: marking})
	if err != nil {
		log.Fatal(err)
	}
	col := stack[len(stack)-1][1]
	fmt.Println(len(visits), col.Name, "=", col.Value)
	// Output: 4 col = 1
}
