package plaintext

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles expr when it is first called, so that it does not
// slow the start of every command. The function panics if expr is not a regular expression.
func Regexp(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}
