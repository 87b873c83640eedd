package mazefile

import (
	"encoding/binary"

	"github.com/mazelab/mazelab/engine"
)

// maze returns the grid as a maze whose walls are these characters.
func (g *grid) maze(wall string, start, goal *engine.Cell) (*engine.Maze, error) {
	if err := engine.CheckSize(len(g.rows), g.cols); err != nil {
		return nil, err
	}
	sieve := g.newSieve(wall)
	walls := make([]bool, g.cells())
	for i, r := range g.rows {
		sieve.sift(walls[i*g.cols:][:g.cols], r.text)
	}
	m, err := engine.NewMaze(len(g.rows), g.cols, walls)
	if err != nil {
		return nil, err
	}
	return m.WithMarkers(start, goal)
}

// A sieve finds the walls among symbols.
type sieve struct {
	isWall  [256]bool
	symbols []byte       // the walls that the grid has
	spread  [256][8]bool // the bits of each byte
}

func (g *grid) newSieve(wall string) *sieve {
	var s sieve
	for _, char := range wall {
		symbol, ok := g.symbol(char)
		if !ok || s.isWall[symbol] {
			continue
		}
		s.isWall[symbol] = true
		if g.count[symbol] > 0 {
			s.symbols = append(s.symbols, symbol)
		}
	}
	for bits := range s.spread {
		for i := range 8 {
			s.spread[bits][i] = bits>>i&1 == 1
		}
	}
	return &s
}

// sift sets the cells of one row. Most of the time of reading goes here, so it
// takes eight symbols at once where there is one kind of wall.
func (s *sieve) sift(cells []bool, text string) {
	if len(s.symbols) == 1 {
		wall := s.symbols[0]
		for ; len(text) >= 8 && len(cells) >= 8; cells, text = cells[8:], text[8:] {
			*(*[8]bool)(cells) = s.spread[equalBytes(binary.LittleEndian.Uint64([]byte(text[:8])), wall)]
		}
	}
	for i := range len(text) {
		cells[i] = s.isWall[text[i]]
	}
	for i := len(text); i < len(cells); i++ {
		cells[i] = s.isWall[' ']
	}
}

// equalBytes returns a bit for each byte of word, set where that byte is b.
func equalBytes(word uint64, b byte) uint8 {
	const ones, low7, gather = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f, 0x0102040810204080
	x := word ^ ones*uint64(b)         // zero in the bytes that are equal
	top := ^(x&low7 + low7 | x | low7) // the top bit of just those
	return uint8(top >> 7 * gather >> 56)
}
