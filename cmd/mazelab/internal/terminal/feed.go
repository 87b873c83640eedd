package terminal

import (
	"context"
	"strings"
	"unicode/utf8"
)

// textKey stands for a text that a feed hands over whole. It is from the private use area.
const textKey = DeleteKey + 1

// A feed is the keyboard as readline reads it. Readline draws the whole line
// again for each key, so pasted text goes round it, and counts as one key.
type feed struct {
	*Keyboard
	keys  strings.Reader
	texts chan string // one for each textKey
}

func newFeed(keyboard *Keyboard) *feed {
	return &feed{Keyboard: keyboard, texts: make(chan string, 1)}
}

func (f *feed) Read(p []byte) (int, error) {
	const longestTyped = 64
	if f.keys.Len() == 0 {
		keys, err := f.Next(context.Background())
		if err != nil {
			return 0, err
		}
		text := strings.TrimRight(keys, "\r\n")
		end := keys[len(text):]
		isPasted := len(text) > longestTyped || end != "" && f.hasText()
		if isPasted && utf8.ValidString(text) || strings.ContainsRune(text, textKey) {
			f.texts <- text
			keys = string(textKey) + end
		}
		f.keys.Reset(keys)
	}
	return f.keys.Read(p)
}
