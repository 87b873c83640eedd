package engine

import "fmt"

// An excerpt keeps the start and the end of a text that may be too long.
type excerpt struct {
	head, tail []byte
	total      int
}

const excerptHalf = MaxOutput / 2

func (e *excerpt) add(text []byte) {
	e.total += len(text)
	n := min(len(text), excerptHalf-len(e.head))
	e.head = append(e.head, text[:n]...)
	e.tail = append(e.tail, lastHalf(text[n:])...)
	if len(e.tail) > MaxOutput {
		e.tail = append(e.tail[:0], lastHalf(e.tail)...)
	}
}

func (e *excerpt) String() string {
	if e.total <= MaxOutput {
		return string(e.head) + string(e.tail)
	}
	return fmt.Sprintf("%s\n[... %d bytes of output left out ...]\n%s", e.head, e.total-MaxOutput, lastHalf(e.tail))
}

func lastHalf(text []byte) []byte { return text[max(0, len(text)-excerptHalf):] }
