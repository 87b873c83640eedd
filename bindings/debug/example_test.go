package debug_test

import (
	"fmt"
	"io"
	"log"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/debug"
)

func ExamplePrompt_Alter() {
	script, _ := bindings.NewScript("twice.lua", "N = 1\nreturn 2 * N")
	prompt := debug.NewPrompt(io.Discard, nil)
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
	fmt.Println(debug.IsUnfinished("if found then"), debug.IsUnfinished("if found then end"))
	// Output: true false
}

func ExampleDefine() {
	script, _ := bindings.NewScript("twice.lua", "N = 1\nreturn 2 * N")
	_, err := debug.Define(script, "n = 21")
	fmt.Println(err)
	// Output: twice.lua does not use n, so defining it would change nothing. Did you mean N?
}
