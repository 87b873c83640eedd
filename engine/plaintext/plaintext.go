// Package plaintext decodes, shortens and wraps text, and matches misspelt names.
// It knows nothing of mazes or Lua, so any package may import it.
package plaintext
