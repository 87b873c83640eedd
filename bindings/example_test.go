package bindings_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/replay"
)

const walkEast = `MARK = ">"
function walk(row, col)
  maze.visit(row, col)
  maze.mark(row, col, MARK)
  return maze.is_goal(row, col) or walk(row, col + 1)
end
return walk(maze.start())`

func corridor() (*bindings.Script, engine.Setup) {
	script, err := bindings.ReadScript("east.lua", strings.NewReader(walkEast))
	if err != nil {
		log.Fatal(err)
	}
	file, err := mazefile.Parse([]byte("1 4\nG  H\n"), mazefile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	setup, err := script.Task().Rules().Place(file.Maze, engine.Placement{})
	if err != nil {
		log.Fatal(err)
	}
	return script, setup
}

func ExampleScript() {
	script, setup := corridor()
	fmt.Print(engine.Run(context.Background(), script, setup).Report())
	// Output:
	// Starting location G is (0,0)
	// G>>H
	// Hansel found at location (0,3)
}

func ExampleScript_SyntaxError() {
	script, _ := bindings.NewScript("java.lua", "x = 1\nx += 1")
	fmt.Println(script.SyntaxError().Line, script.SyntaxError().Message)
	// Output: 2 Lua has no "+="
}

func ExampleScript_Warnings() {
	script, _ := bindings.NewScript("slip.lua", "found = true\nreturn fond")
	fmt.Println(script.Warnings())
	// Output: [{2 fond is never given a value, so it is nil. Did you mean found?}]
}

func ExampleScript_LocalsAt() {
	script, setup := corridor()
	for event := range engine.Trace(context.Background(), script, setup).Events(engine.Move) {
		stack, _ := script.LocalsAt(context.Background(), setup, replay.After(event))
		col := stack[len(stack)-1][1]
		fmt.Println(col.Name, "=", col.Value)
	}
	// Output:
	// col = 1
	// col = 2
	// col = 3
}

func ExamplePrompt() {
	script, setup := corridor()
	prompt := bindings.NewPrompt(os.Stdout, nil)
	defer prompt.Close()
	prompt.SetWalk(engine.NewWalk(setup))
	prompt.Import(script)
	for _, input := range []string{"maze.forward()", "local row, col = maze.position()", "{ row, col }, MARK"} {
		values, _ := prompt.Eval(context.Background(), input)
		fmt.Println(values)
	}
	// Output:
	// []
	// []
	// [{0, 1} ">"]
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
