package scripts_test

import (
	"fmt"
	"io/fs"
	"log"

	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

func ExampleFolder_Read() {
	text, _ := scripts.Mazes.Read("islands")
	file, err := mazefile.Parse(text, mazefile.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Maze.Size())
	// Output: 20 30
}

func ExampleFolder_Names() {
	name := scripts.Mazes.Names()[0]
	fmt.Printf("%s has %s\n", name, scripts.AboutMaze(name))
	// Output: corridor has no choices: one call a cell, then the answer passes back
}

func ExampleLessons() {
	files, err := fs.Glob(scripts.Lessons(), "08-*/*")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(files)
	// Output: [08-find-path/answer.lua 08-find-path/lesson.toml 08-find-path/starter.lua]
}
