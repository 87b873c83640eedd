package terminal

import (
	"bytes"
	"context"
	"time"
)

// Writing these to a terminal makes it start and stop marking pasted text.
// Without the marks, a [Keyboard] knows a paste by its speed.
const (
	MarkPastes   = "\x1b[?2004h"
	UnmarkPastes = "\x1b[?2004l"
)

const (
	pasteStart = "\x1b[200~"
	pasteEnd   = "\x1b[201~"
	pastedTab  = "  "
)

// hasText reports whether [Keyboard.Next] has text to give that came together
// with what it gave last, as the lines of a paste do.
func (k *Keyboard) hasText() bool {
	return len(k.ready) > 0 && (isText(rune(k.ready[0])) || k.ready[0] == '\t')
}

// finishPaste reads on until the input pauses. It leaves no read under way.
func (k *Keyboard) finishPaste(ctx context.Context) {
	for k.err == nil && hasInput(k.terminal, k.longestPause()) && k.receive(ctx, nil) == nil {
	}
	k.pasting = false // even if the closing mark was lost
	isKey := func(char rune) bool { return !isText(char) && char != '\t' }
	if bytes.ContainsFunc(bytes.TrimSpace(k.ready), isLineEnd) && !bytes.ContainsFunc(k.ready, isKey) {
		k.ready = bytes.ReplaceAll(k.ready, []byte("\t"), []byte(pastedTab))
	}
}

// longestPause returns how long the rest of a paste may take to come. A key,
// even one that is held down, is not kept waiting.
func (k *Keyboard) longestPause() time.Duration {
	const longestKey = 8
	switch {
	case k.pasting:
		return 2 * time.Second
	case len(k.ready) > longestKey, bytes.IndexFunc(k.ready, isLineEnd) > 0:
		return 30 * time.Millisecond
	}
	return 0
}
