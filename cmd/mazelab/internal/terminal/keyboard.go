package terminal

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"os"
	"time"

	"github.com/chzyer/readline"
)

// DeleteKey is the character that a [Keyboard] gives for the Delete key, which
// readline would otherwise take for Ctrl-D. It is from the private use area.
const DeleteKey = '\uE000'

const (
	escape     = 0x1b
	deleteCode = "\x1b[3~"
)

// A Keyboard is the one reader of a terminal's input, which the prompt and the
// player use in turn. It reads only when asked, so between uses the terminal
// is free for another program, such as an editor. It is not safe for concurrent use.
type Keyboard struct {
	terminal *os.File
	source   io.Reader
	reading  chan chunk // delivers the read that is under way; nil if none is

	partial []byte // the start of an escape sequence whose end has not come
	ready   []byte // cleaned input that nobody has taken
	err     error  // what follows ready
	pasting bool
	afterCR bool
}

// A chunk is the result of one read.
type chunk struct {
	data []byte
	err  error
}

// NewKeyboard returns the keyboard of a terminal, usually os.Stdin.
func NewKeyboard(terminal *os.File) *Keyboard {
	return &Keyboard{terminal: terminal, source: keySource(terminal)}
}

// Next waits for input, and returns one control key, or text up to and with
// the end of its line. What comes after that stays for the next user of the
// keyboard. CRLF comes as CR and Delete as [DeleteKey], and NUL is dropped.
// Pasted text has spaces for its tabs, and no control keys but line ends.
func (k *Keyboard) Next(ctx context.Context) (string, error) {
	for len(k.ready) == 0 && k.err == nil {
		if err := k.receive(ctx, nil); err != nil {
			return "", err
		}
		k.finishPaste(ctx)
	}
	if len(k.ready) == 0 {
		err := k.err
		k.err = nil // a terminal can be read again after Ctrl-D
		return "", err
	}
	n := bytes.IndexFunc(k.ready, isControl)
	switch {
	case n < 0:
		n = len(k.ready)
	case k.ready[0] == escape:
		n = cmp.Or(sequenceLength(k.ready), 1)
	case n == 0 || isLineEnd(rune(k.ready[n])):
		n++
	}
	next := string(k.ready[:n])
	k.ready = k.ready[n:]
	return next, nil
}

// receive waits for one read to end, or for timeout to fire.
func (k *Keyboard) receive(ctx context.Context, timeout <-chan time.Time) error {
	select {
	case c := <-k.more():
		k.accept(c)
	case <-timeout:
	case <-ctx.Done():
		return ctx.Err()
	}
	return nil
}

// Raw makes the terminal pass on each key at once and without echo, Ctrl-C
// included, until restore is called.
func (k *Keyboard) Raw() (restore func(), err error) {
	fd := int(k.terminal.Fd())
	before, err := makeRaw(fd)
	if err != nil {
		return nil, err
	}
	// Restoring fails only if the terminal has gone.
	return func() { _ = restoreMode(fd, before) }, nil
}

// more starts a read unless one is under way. A read that its first caller
// gave up on thus goes to the next, and no key is lost.
func (k *Keyboard) more() <-chan chunk {
	if k.reading == nil {
		reading := make(chan chunk, 1)
		k.reading = reading
		go func() {
			data := make([]byte, 1024)
			n, err := k.source.Read(data)
			reading <- chunk{data[:n], err}
		}()
	}
	return k.reading
}

func (k *Keyboard) accept(c chunk) {
	k.reading, k.err = nil, c.err
	for _, b := range c.data {
		if b == escape {
			k.endSequence()
		}
		if b != escape && len(k.partial) == 0 {
			k.acceptByte(b)
			continue
		}
		k.partial = append(k.partial, b)
		if sequenceLength(k.partial) > 0 {
			k.endSequence()
		}
	}
}

func (k *Keyboard) acceptByte(b byte) {
	switch {
	case b == 0, b == '\n' && k.afterCR:
	case b == '\t' && k.pasting:
		k.ready = append(k.ready, pastedTab...)
	case k.pasting && !isText(rune(b)):
	default:
		k.ready = append(k.ready, b)
	}
	k.afterCR = b == '\r'
}

func (k *Keyboard) endSequence() {
	switch sequence := string(k.partial); {
	case sequence == pasteStart, sequence == pasteEnd:
		k.pasting = sequence == pasteStart
	case k.pasting:
	case sequence == deleteCode:
		k.ready = append(k.ready, string(DeleteKey)...)
	default:
		k.ready = append(k.ready, sequence...)
	}
	k.partial = k.partial[:0]
}

func isControl(char rune) bool { return char < ' ' || char == readline.CharBackspace }
func isLineEnd(char rune) bool { return char == '\r' || char == '\n' }
func isText(char rune) bool    { return !isControl(char) || isLineEnd(char) }

// sequenceLength measures the escape sequence that input begins with. It
// returns 0 if the sequence is unfinished.
func sequenceLength(input []byte) int {
	switch {
	case len(input) < 2:
		return 0
	case input[1] != '[' && input[1] != 'O':
		return 2
	}
	if afterParameters := bytes.TrimLeft(input[2:], "0123456789;"); len(afterParameters) > 0 {
		return len(input) - len(afterParameters) + 1
	}
	return 0
}
