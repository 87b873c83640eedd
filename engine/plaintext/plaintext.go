// Package plaintext decodes, shortens and wraps text, and matches misspelt names.
// It knows nothing of mazes or Lua, so any package may import it.
package plaintext

import "unicode/utf8"

// Truncate returns text if it has at most limit bytes. Otherwise it returns as many
// whole characters as fit in those, and then an ellipsis, which may be "".
func Truncate(text string, limit int, ellipsis string) string {
	if len(text) <= limit {
		return text
	}
	for limit > 0 && !utf8.RuneStart(text[limit]) {
		limit--
	}
	return text[:limit] + ellipsis
}
