package stdlib

import (
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

func stringLibrary() *lua.Module {
	quick := lua.Quick(
		lua.Define("len(text)", func(c *lua.Call) { c.Return(c.Int(len(c.StringArg(0)))) }),
		lua.Define("sub(text, first, last)", func(c *lua.Call) {
			c.Return(c.NewString(substring(c.StringArg(0), c.IntArg(1), c.OptionalInt(2, -1))))
		}),
	)
	return lua.NewModule("string", append(quick,
		lua.Define("byte(text, first, last)", stringByte),
		lua.Define("char(code)", stringChar),
		lua.Define("find(text, pattern, start, plain)", stringFind),
		lua.Define("format(format, value)", stringFormat),
		lua.Define("gmatch(text, pattern)", stringGmatch),
		lua.Define("gsub(text, pattern, replacement, limit)", stringGsub),
		lua.Define("lower(text)", func(c *lua.Call) { editBytes(c, shiftLetters('A', 'a')) }),
		lua.Define("match(text, pattern, start)", stringMatch),
		lua.Define("rep(text, count)", stringRep),
		lua.Define("reverse(text)", func(c *lua.Call) { editBytes(c, slices.Reverse) }),
		lua.Define("upper(text)", func(c *lua.Call) { editBytes(c, shiftLetters('a', 'A')) }),
	))
}

// fromEnd resolves a position in text that may count back from its end.
func fromEnd(text string, position int) int {
	if position < 0 {
		return position + len(text) + 1
	}
	return position
}

// substring returns the bytes of text from one position to another, both included.
func substring(text string, first, last int) string {
	first = max(fromEnd(text, first), 1)
	last = min(fromEnd(text, last), len(text))
	if first > last {
		return ""
	}
	return text[first-1 : last]
}

func stringByte(c *lua.Call) {
	first := c.OptionalInt(1, 1)
	text := substring(c.StringArg(0), first, c.OptionalInt(2, first))
	if len(text) > maxResults {
		panic(lua.Errorf("string slice too long"))
	}
	c.Charge(len(text))
	for _, b := range []byte(text) {
		c.Return(c.Int(int(b)))
	}
}

func stringChar(c *lua.Call) {
	text := make([]byte, len(c.Args))
	for i := range text {
		code := c.IntArg(i)
		if code < 0 || code > 255 {
			panic(c.BadArg(i, "a number from 0 to 255"))
		}
		text[i] = byte(code)
	}
	c.Return(lua.String(text))
}

func stringRep(c *lua.Call) {
	text, count := c.StringArg(0), max(c.IntArg(1), 0)
	c.Allocate(len(text) * count)
	c.Return(lua.String(strings.Repeat(text, count)))
}

// editBytes returns an edited copy of the first argument.
func editBytes(c *lua.Call, edit func([]byte)) {
	text := c.StringArg(0)
	c.Allocate(2 * len(text))
	bytes := []byte(text)
	edit(bytes)
	c.Return(lua.String(bytes))
}

// shiftLetters changes the case of ASCII letters only, as C does.
func shiftLetters(from, to byte) func([]byte) {
	return func(text []byte) {
		for i, b := range text {
			if b-from < 26 {
				text[i] = b - from + to
			}
		}
	}
}

// startArg returns the offset at which a search of text is to begin.
func startArg(c *lua.Call, text string) int {
	return min(max(fromEnd(text, c.OptionalInt(2, 1))-1, 0), len(text))
}

func stringFind(c *lua.Call) {
	text, pattern := c.StringArg(0), c.StringArg(1)
	start := startArg(c, text)
	c.Charge(len(pattern) / patternBytesPerStep)
	if lua.IsTrue(c.Arg(3)) || !strings.ContainsAny(pattern, `^$*+?.([%-`) {
		if i := findPlain(c, text, pattern, start); i >= 0 {
			c.Return(c.Int(i+1), c.Int(i+len(pattern)))
		} else {
			c.Return(lua.Nil)
		}
		return
	}
	m := newMatcher(c.State, text, pattern)
	if !m.search(start) {
		c.Return(lua.Nil)
		return
	}
	c.Return(c.Int(m.start+1), c.Int(m.end))
	c.Return(m.captured()...)
}

// findPlain returns the first offset of want in text from some offset on, or -1.
// It charges ahead for each stretch that it searches, and doubles the stretches.
func findPlain(c *lua.Call, text, want string, from int) int {
	for stretch := max(64, len(want)); from+len(want) <= len(text); from, stretch = from+stretch, 2*stretch {
		end := min(from+stretch+len(want), len(text))
		c.Charge((end - from) / patternBytesPerStep)
		if i := strings.Index(text[from:end], want); i >= 0 {
			return from + i
		}
	}
	return -1
}

func stringMatch(c *lua.Call) {
	m := newMatcher(c.State, c.StringArg(0), c.StringArg(1))
	if !m.search(startArg(c, m.text)) {
		c.Return(lua.Nil)
		return
	}
	c.Return(m.results()...)
}

func stringGmatch(c *lua.Call) {
	m := &matcher{state: c.State, text: c.StringArg(0), pattern: c.StringArg(1)} // here ^ is no anchor
	from := 0
	c.Return(lua.Define("gmatch()", func(c *lua.Call) {
		c.UseHiddenState()
		if m.search(from) {
			from = max(m.end, m.start+1)
			c.Return(m.results()...)
		}
	}).Function("string"))
}

func stringGsub(c *lua.Call) {
	m := newMatcher(c.State, c.StringArg(0), c.StringArg(1))
	replace := replacer(c)
	out := &builder{state: c.State}
	count, copied := 0, 0
	for from, limit := 0, c.OptionalInt(3, len(m.text)+1); count < limit && m.search(from); {
		out.add(m.text[copied:m.start])
		replace(m, out.add)
		count++
		copied, from = m.end, max(m.end, m.start+1)
		if m.anchored {
			break
		}
	}
	out.add(m.text[copied:])
	c.Return(lua.String(out.String()), c.Int(count))
}

// replacer returns what gsub is to do with each match, by its third argument.
func replacer(c *lua.Call) func(m *matcher, add func(string)) {
	with := c.Arg(2)
	if template, ok := lua.ToString(with); ok {
		return func(m *matcher, add func(string)) { m.expand(template, add) }
	}
	lookUp := func(m *matcher) lua.Value { return c.Index(with, m.results()[0]) }
	switch lua.TypeName(with) {
	case "table":
	case "function":
		lookUp = func(m *matcher) lua.Value { return c.Call1(with, m.results()...) }
	default:
		panic(c.BadArg(2, "a string, a table or a function"))
	}
	return func(m *matcher, add func(string)) {
		value := lookUp(m)
		if text, ok := lua.ToString(value); ok {
			add(text)
		} else if !lua.IsTrue(value) {
			add(m.text[m.start:m.end])
		} else {
			panic(lua.Errorf("invalid replacement value (a %s)", lua.TypeName(value)))
		}
	}
}

// expand adds a replacement, with %0 to %9 filled in from the match.
func (m *matcher) expand(template string, add func(string)) {
	for {
		literal, rest, _ := strings.Cut(template, "%")
		add(literal)
		if rest == "" {
			return
		}
		m.state.Charge(1)
		switch n := int(rest[0] - '0'); {
		case n > 9:
			add(rest[:1])
		case n == 0:
			add(m.text[m.start:m.end])
		case n > max(len(m.captures), 1):
			panic(lua.Errorf("invalid capture index"))
		default:
			text, _ := lua.ToString(m.results()[n-1])
			add(text)
		}
		template = rest[1:]
	}
}

// A builder makes a string of pieces, and charges for its room before it takes it.
type builder struct {
	state *lua.State
	strings.Builder
}

func (b *builder) add(piece string) {
	if b.Len()+len(piece) > b.Cap() {
		b.state.Allocate(2*b.Cap() + len(piece))
		b.Grow(len(piece))
	}
	b.WriteString(piece)
}
