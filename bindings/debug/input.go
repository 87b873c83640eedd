package debug

import (
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// IsUnfinished reports whether more lines could complete an input.
func IsUnfinished(input string) bool {
	_, err := compile.Prompt("", input, 1)
	return err != nil && err.Incomplete
}

// A Block gathers the lines of one input. The zero Block is empty.
type Block struct {
	text    strings.Builder
	nesting syntax.Nesting
	lines   int
}

// Add appends a line.
func (b *Block) Add(line string) {
	b.lines++
	if b.lines > 1 {
		b.text.WriteByte('\n')
	}
	b.text.WriteString(line)
	b.nesting.Add(line)
}

// String returns the lines, with no line end after the last.
func (b *Block) String() string { return b.text.String() }

// NeedsMore is [IsUnfinished] for lines that were written beforehand, as in a
// paste or a file. A block with a mistake in it goes on to its own end, so that
// none of its lines is taken for an input by itself. Asking after each line
// takes linear time in all.
func (b *Block) NeedsMore() bool { return b.nesting.IsOpen() || IsUnfinished(b.String()) }
