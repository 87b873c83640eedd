package plaintext

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the known name that name is most likely a misspelling of, or "".
// Case and underscores count for nothing, so isFree finds is_free. A name may be
// off by a third of its letters, and by two at most. Jumbled letters count as one.
func Nearest(name string, known []string) string {
	const longest = 200
	if len(name) > longest {
		return ""
	}
	fold := func(s string) string { return strings.ToLower(strings.ReplaceAll(s, "_", "")) }
	letters := func(s string) []rune { return slices.Sorted(slices.Values([]rune(fold(s)))) }
	nearest, best := "", min((len(name)+1)/3, 2)+1
	for _, candidate := range known {
		if len(candidate) > 2*len(name)+8 {
			continue
		}
		distance := levenshtein.ComputeDistance(fold(name), fold(candidate))
		if distance > 1 && slices.Equal(letters(name), letters(candidate)) {
			distance = 1
		}
		if distance < best {
			nearest, best = candidate, distance
		}
	}
	return nearest
}

// Suggest offers the choice that word is a misspelling of, or else all of them.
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
