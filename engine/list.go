package engine

// A list grows in blocks, so that a long run never copies what it has recorded.
type list[T any] struct {
	blocks   [][]T
	len, cap int
}

const (
	blockBits = 14
	blockSize = 1 << blockBits
)

// add adds a zero item, and returns it to be filled in before the next is added.
func (l *list[T]) add() *T {
	if l.len == l.cap {
		l.grow()
	}
	l.len++
	return l.at(l.len - 1)
}

// grow adds a block. The first starts small and doubles, as most runs are short.
func (l *list[T]) grow() {
	block := make([]T, min(max(64, 2*l.cap), blockSize))
	if 0 < l.cap && l.cap < blockSize {
		copy(block, l.blocks[0])
		l.blocks, l.cap = l.blocks[:0], 0
	}
	l.blocks = append(l.blocks, block)
	l.cap += len(block)
}

func (l *list[T]) at(i int) *T { return &l.blocks[i>>blockBits][i&(blockSize-1)] }
