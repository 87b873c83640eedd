package docs_test

import (
	"fmt"
	"io/fs"
	"log"
	"strings"

	"github.com/mazelab/mazelab/docs"
)

func ExamplePages() {
	page, err := fs.ReadFile(docs.Pages(), "architecture.md")
	if err != nil {
		log.Fatal(err)
	}
	title, _, _ := strings.Cut(string(page), "\n")
	fmt.Println(title)
	// Output: # Architecture
}
