package terminal

import (
	"cmp"
	"context"
	"time"
	"unicode/utf8"

	"github.com/chzyer/readline"
)

// A Key is a character that was typed, or one of the keys named below.
type Key rune

// The named keys. Each has the code of the control key that does the same in readline.
const (
	NoKey     Key = 0
	Home      Key = readline.CharLineStart
	End       Key = readline.CharLineEnd
	Left      Key = readline.CharBackward
	Right     Key = readline.CharForward
	Up        Key = readline.CharPrev
	Down      Key = readline.CharNext
	Interrupt Key = readline.CharInterrupt // Ctrl-C
	EndOfFile Key = readline.CharDelete    // Ctrl-D
	Escape    Key = escape
)

// sequenceKeys holds the named keys by what follows the first two bytes of their escape sequences.
var sequenceKeys = map[string]Key{
	"A": Up, "B": Down, "C": Right, "D": Left,
	"H": Home, "1~": Home, "7~": Home,
	"F": End, "4~": End, "8~": End,
}

// Key returns the next key of a terminal in [Keyboard.Raw] mode. It returns
// [NoKey] if timeout fires first, or for a key that has no name.
//
// Once it has returned a key, no read is under way. After a timeout one is,
// and what it brings goes to the next call of Key or [Keyboard.Next].
func (k *Keyboard) Key(ctx context.Context, timeout <-chan time.Time) (Key, error) {
	if len(k.ready) == 0 && k.err == nil {
		if err := k.receive(ctx, timeout); err != nil || k.reading != nil {
			return NoKey, err
		}
	}
	// A terminal sends a sequence in one piece, so an escape with nothing after it is the key.
	if len(k.partial) == 1 {
		k.endSequence()
	}
	if len(k.ready) == 0 {
		return NoKey, k.err
	}
	key, size := decodeKey(k.ready)
	k.ready = k.ready[size:]
	return key, nil
}

func decodeKey(input []byte) (key Key, size int) {
	if input[0] != escape || len(input) == 1 {
		r, size := utf8.DecodeRune(input)
		return Key(r), size
	}
	size = cmp.Or(sequenceLength(input), len(input))
	return sequenceKeys[string(input[2:size])], size
}
