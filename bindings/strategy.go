package bindings

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
)

// SyntaxErrorOf returns the syntax error of a strategy that is a [Script] and has one, and otherwise nil.
func SyntaxErrorOf(s engine.Strategy) *engine.Stop {
	if script, ok := s.(*Script); ok {
		return script.SyntaxError()
	}
	return nil
}

// Nearest returns the known name that name is most likely a slip for, or "".
// Case and underscores count for nothing, and jumbled letters are one slip.
func Nearest(name string, known []string) string { return lua.Nearest(name, known) }

// Suggest offers the choice that word is a slip for, or else all of them.
func Suggest[S ~string](word string, choices []S) string {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	if nearest := Nearest(word, names); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	return "choose from " + strings.Join(names, ", ")
}
