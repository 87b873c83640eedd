package mazefile_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/mazelab/mazelab/engine/mazefile"
)

func ExampleRead() {
	const java = `String[] rows = {
		"XXXXXXX",
		"XS X FX",
		"X     X",
		"XXXXXXX"};`
	file, err := mazefile.Read(strings.NewReader(java), mazefile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Reading)
	fmt.Print(mazefile.Text(file.Maze))
	// Output:
	// Read as rows in a program in lines 2 to 5: 'X' is a wall; 'S' is the start; 'F' is the goal.
	// 4 7
	// #######
	// #G # H#
	// #     #
	// #######
}

// An option replaces a guess, and so does away with its warning.
func ExampleOptions() {
	for _, opts := range []mazefile.Options{{}, {Wall: "0"}} {
		file, err := mazefile.Parse([]byte("1,0,1\n1,1,1\n"), opts)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("%q, warnings: %d\n", mazefile.Rows(file.Maze), len(file.Warnings))
	}
	// Output:
	// ["# #" "###"], warnings: 1
	// [" # " "   "], warnings: 0
}
