package stdlib

import (
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// A matcher matches a Lua pattern by backtracking. Unlike the library's, it
// counts its steps, so a pattern that would take minutes can be stopped.
type matcher struct {
	state         *lua.State
	text, pattern string
	anchored      bool
	start, end    int // of the last match
	captures      []capture
	depth         int
}

// A capture is a stretch of the text. Its end may be one of the two values below.
type capture struct{ start, end int }

const (
	unfinished   = -1
	positionOnly = -2

	noMatch     = -1
	maxCaptures = 32

	patternBytesPerStep = 8
)

func newMatcher(s *lua.State, text, pattern string) *matcher {
	pattern, anchored := strings.CutPrefix(pattern, "^")
	return &matcher{state: s, text: text, pattern: pattern, anchored: anchored}
}

// search finds the first match at or after an offset.
func (m *matcher) search(from int) bool {
	for m.start = from; m.start <= len(m.text); m.start++ {
		m.captures, m.depth = m.captures[:0], 0
		m.end = m.match(m.start, m.pattern)
		if m.end != noMatch || m.anchored {
			return m.end != noMatch
		}
	}
	return false
}

// captured returns the captures of the last match.
func (m *matcher) captured() []lua.Value {
	m.state.Charge(len(m.captures))
	values := make([]lua.Value, len(m.captures))
	for i, c := range m.captures {
		switch c.end {
		case unfinished:
			panic(lua.Errorf("unfinished capture"))
		case positionOnly:
			values[i] = lua.Number(c.start + 1)
		default:
			values[i] = lua.String(m.text[c.start:c.end])
		}
	}
	return values
}

// results returns the captures, or the whole match if there are none.
func (m *matcher) results() []lua.Value {
	if len(m.captures) == 0 {
		return []lua.Value{lua.String(m.text[m.start:m.end])}
	}
	return m.captured()
}

// match returns where a match of pattern that begins at an offset ends, or noMatch.
func (m *matcher) match(at int, pattern string) int {
	const maxDepth = 5000
	m.depth++
	if m.depth > maxDepth {
		panic(lua.Errorf("pattern too complex"))
	}
	m.state.Charge(2)
	end := m.matchFirst(at, pattern)
	m.depth--
	return end
}

// matchFirst is match, by what the pattern begins with.
func (m *matcher) matchFirst(at int, pattern string) int {
	switch {
	case at == noMatch || pattern == "":
		return at
	case pattern == "$" && at == len(m.text):
		return at
	case pattern == "$":
		return noMatch
	case strings.HasPrefix(pattern, "()"):
		return m.open(capture{at, positionOnly}, pattern[2:])
	case pattern[0] == '(':
		return m.open(capture{at, unfinished}, pattern[1:])
	case pattern[0] == ')':
		return m.close(at, pattern[1:])
	case strings.HasPrefix(pattern, "%b"):
		if len(pattern) < len("%bxy") {
			panic(lua.Errorf("unbalanced pattern"))
		}
		return m.match(m.skipBalanced(at, pattern[2], pattern[3]), pattern[4:])
	case strings.HasPrefix(pattern, "%f"):
		return m.frontier(at, pattern[2:])
	case len(pattern) > 1 && pattern[0] == '%' && pattern[1]-'0' < 10:
		return m.match(m.skipCopy(at, int(pattern[1]-'0')), pattern[2:])
	}
	class, rest := m.cutClass(pattern)
	return m.repeat(at, class, rest)
}

// repeat matches a class as often as the start of rest says, and then the rest.
func (m *matcher) repeat(at int, class, rest string) int {
	fits := func(i int) bool {
		m.state.Charge(1 + len(class)/patternBytesPerStep)
		return i < len(m.text) && inClass(m.text[i], class)
	}
	least, most := 1, 1
	switch quantifier := rest[:min(len(rest), 1)]; quantifier {
	case "-":
		for ; ; at++ {
			if end := m.match(at, rest[1:]); end != noMatch || !fits(at) {
				return end
			}
		}
	case "?":
		least, rest = 0, rest[1:]
	case "*":
		least, most, rest = 0, len(m.text), rest[1:]
	case "+":
		most, rest = len(m.text), rest[1:]
	}
	count := 0
	for count < most && fits(at+count) {
		count++
	}
	for ; count >= least; count-- {
		if end := m.match(at+count, rest); end != noMatch {
			return end
		}
	}
	return noMatch
}

func (m *matcher) open(c capture, rest string) int {
	if len(m.captures) == maxCaptures {
		panic(lua.Errorf("too many captures"))
	}
	m.captures = append(m.captures, c)
	end := m.match(c.start, rest)
	if end == noMatch {
		m.captures = m.captures[:len(m.captures)-1]
	}
	return end
}

func (m *matcher) close(at int, rest string) int {
	for i := len(m.captures) - 1; i >= 0; i-- {
		if m.captures[i].end == unfinished {
			m.captures[i].end = at
			end := m.match(at, rest)
			if end == noMatch {
				m.captures[i].end = unfinished
			}
			return end
		}
	}
	panic(lua.Errorf("invalid pattern capture"))
}

// skipBalanced returns the offset after a bracketed stretch, as %b matches it.
func (m *matcher) skipBalanced(at int, opener, closer byte) int {
	if at == len(m.text) || m.text[at] != opener {
		return noMatch
	}
	for i, open := at+1, 1; i < len(m.text); i++ {
		m.state.Charge(1)
		switch m.text[i] {
		case closer:
			open--
			if open == 0 {
				return i + 1
			}
		case opener:
			open++
		}
	}
	return noMatch
}

// skipCopy returns the offset after a copy of capture n, as %1 matches it.
func (m *matcher) skipCopy(at, n int) int {
	if n < 1 || n > len(m.captures) || m.captures[n-1].end == unfinished {
		panic(lua.Errorf("invalid capture index"))
	}
	c := m.captures[n-1]
	m.state.Charge(max(0, c.end-c.start) / lua.BytesPerStep)
	if c.end == positionOnly || !strings.HasPrefix(m.text[at:], m.text[c.start:c.end]) {
		return noMatch
	}
	return at + c.end - c.start
}

func (m *matcher) frontier(at int, pattern string) int {
	if !strings.HasPrefix(pattern, "[") {
		panic(lua.Errorf("missing '[' after '%%f' in pattern"))
	}
	class, rest := m.cutClass(pattern)
	var before, after byte
	if at > 0 {
		before = m.text[at-1]
	}
	if at < len(m.text) {
		after = m.text[at]
	}
	if inClass(before, class) || !inClass(after, class) {
		return noMatch
	}
	return m.match(at, rest)
}

// cutClass splits a pattern after its first character, escape or set.
func (m *matcher) cutClass(pattern string) (class, rest string) {
	end := 1
	switch pattern[0] {
	case '%':
		end = 2
		if end > len(pattern) {
			panic(lua.Errorf("malformed pattern (ends with '%%')"))
		}
	case '[':
		if strings.HasPrefix(pattern, "[^") {
			end++
		}
		for first := end; end < len(pattern) && (pattern[end] != ']' || end == first); end++ {
			if pattern[end] == '%' {
				end++
			}
		}
		end++
		if end > len(pattern) {
			panic(lua.Errorf("malformed pattern (missing ']')"))
		}
	}
	m.state.Charge(end / patternBytesPerStep)
	return pattern[:end], pattern[end:]
}

func inClass(b byte, class string) bool {
	switch class[0] {
	case '.':
		return true
	case '%':
		return inNamedClass(b, class[1])
	case '[':
		set, negated := strings.CutPrefix(class[1:len(class)-1], "^")
		return inSet(b, set) != negated
	}
	return b == class[0]
}

func inSet(b byte, set string) bool {
	for set != "" {
		width, found := 1, b == set[0]
		if set[0] == '%' && len(set) > 1 {
			width, found = 2, inNamedClass(b, set[1])
		} else if len(set) > 2 && set[1] == '-' {
			width, found = 3, set[0] <= b && b <= set[2]
		}
		if found {
			return true
		}
		set = set[width:]
	}
	return false
}

// namedClasses holds the set that each of %a and its like stands for.
var namedClasses = [256]string{
	'a': "a-zA-Z", 'c': "\x00-\x1f\x7f", 'd': "0-9", 'l': "a-z", 'p': "!-/:-@[-`{-~",
	's': syntax.Spaces, 'u': "A-Z", 'w': "a-zA-Z0-9", 'x': "0-9a-fA-F", 'z': "\x00",
}

// inNamedClass matches %a and its like. A capital names the opposite class.
func inNamedClass(b, name byte) bool {
	const lowerCase = 'a' - 'A'
	set := namedClasses[name|lowerCase]
	if set == "" {
		return b == name
	}
	return inSet(b, set) == (name&lowerCase != 0)
}
