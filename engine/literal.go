package engine

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// Literal returns one line of Lua that gives exactly v, and false if there is none.
// [Value.String] differs only in that it rounds numbers, and spells control characters as Go does.
func (v Value) Literal() (text string, ok bool) {
	var b strings.Builder
	ok = true
	v.write(&b, func(v Value) string {
		switch v.kind {
		case numberKind:
			return numberLiteral(v.number)
		case stringKind:
			return stringLiteral(v.text)
		case textKind:
			ok = false
		}
		return v.String()
	})
	return b.String(), ok
}

// write writes v as a script would: a table's list first, and then its other
// fields. It leaves any value that is no table to show.
func (v Value) write(b *strings.Builder, show func(Value) string) {
	fields, isTable := v.Fields()
	if !isTable {
		b.WriteString(show(v))
		return
	}
	b.WriteByte('{')
	listed := 0
	for i, f := range fields {
		if i > 0 {
			b.WriteString(", ")
		}
		switch {
		case listed == i && f.Key == Number(float64(i+1)):
			listed++
		case f.Key.kind == stringKind && isName(f.Key.text):
			b.WriteString(f.Key.text + " = ")
		default:
			b.WriteByte('[')
			f.Key.write(b, show)
			b.WriteString("] = ")
		}
		f.Value.write(b, show)
	}
	b.WriteByte('}')
}

func isName(text string) bool {
	return namePattern().MatchString(text) && !slices.Contains(keywords, text)
}

var (
	namePattern = plaintext.Regexp(`^[A-Za-z_]\w*$`)
	keywords    = []string{
		"and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
		"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while",
	}
)

func numberLiteral(n float64) string {
	switch {
	case math.IsNaN(n):
		return "0/0"
	case math.IsInf(n, 0):
		return fmt.Sprint(math.Copysign(1, n), "/0")
	case n == math.Trunc(n) && math.Abs(n) < 1e17:
		return strconv.FormatFloat(n, 'f', 0, 64)
	}
	return strconv.FormatFloat(n, 'g', -1, 64)
}

func stringLiteral(text string) string {
	var b strings.Builder
	for text != "" {
		char, size := utf8.DecodeRuneInString(text)
		switch {
		case char == '"' || char == '\\':
			b.WriteString(`\` + text[:1])
		case char == '\n':
			b.WriteString(`\n`)
		case char == utf8.RuneError || !unicode.IsPrint(char):
			size = 1
			fmt.Fprintf(&b, `\%03d`, text[0])
		default:
			b.WriteRune(char)
		}
		text = text[size:]
	}
	return `"` + b.String() + `"`
}
