package generate_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
)

func ExampleNew() {
	m, err := generate.New(generate.Options{Rows: 7, Cols: 15, Algorithm: generate.Prim, Closed: true, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Join(mazefile.Rows(m), "\n"))
	// Output:
	// ###############
	// # # # # # #   #
	// # # # # # # ###
	// # # #         #
	// # # ##### # # #
	// #         # # #
	// ###############
}

func ExampleParseSize() {
	fmt.Println(generate.ParseSize("21x31"))
	fmt.Println(generate.ParseSize("9"))
	// Output:
	// 21 31 <nil>
	// 9 9 <nil>
}
