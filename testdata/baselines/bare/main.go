// Bare is findPath with nothing round it: it reads a maze of "#" and spaces,
// recurses over its bytes from (1,1), and prints it.
package main

import (
	"bytes"
	"log"
	"os"
)

var order = []struct {
	down, right int
	arrow       byte
}{{1, 0, 'v'}, {-1, 0, '^'}, {0, 1, '>'}, {0, -1, '<'}}

func findPath(grid [][]byte, row, col int) bool {
	if cell := grid[row][col]; cell != ' ' {
		return cell == 'H'
	}
	for _, move := range order {
		grid[row][col] = move.arrow
		if findPath(grid, row+move.down, col+move.right) {
			return true
		}
	}
	grid[row][col] = '.'
	return false
}

func main() {
	data, err := os.ReadFile(os.Args[1])
	if err != nil {
		log.Fatal(err)
	}
	findPath(bytes.Split(data, []byte("\n")), 1, 1)
	if _, err := os.Stdout.Write(data); err != nil {
		log.Fatal(err)
	}
}
