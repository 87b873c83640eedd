package syntax

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Kind is a kind of token. Its value is a plain word, fit for a CSS class.
type Kind string

// The kinds that [Tokens] yields.
const (
	Plain   Kind = "" // a name, an operator, punctuation, or a character that Lua does not use
	Keyword Kind = "keyword"
	String  Kind = "string"
	Number  Kind = "number"
	Comment Kind = "comment"
)

// The parser tells these apart too.
const (
	eof        Kind = "eof"
	identifier Kind = "identifier"
	unfinished Kind = "unfinished" // a string or a long comment that never closes
)

// A Token is a word of source text. It may run over several lines.
type Token struct {
	Span
	Kind Kind
	Text string // as written, so that of a string has its quotes and never equals a keyword or a symbol
	Line int    // of its first byte, from 1
}

func (t Token) lastLine() int { return t.Line + strings.Count(t.Text, "\n") }

// Tokens yields all of source but its spaces, as the parser sees it. It accepts
// any text: a quoted string that is never closed ends with its line, and a long
// string or comment with the source.
func Tokens(source string) iter.Seq[Token] {
	return func(yield func(Token) bool) {
		z := tokenizer{source: source, line: 1}
		for t := z.scan(); t.Kind != eof; t = z.scan() {
			switch {
			case t.Kind == identifier:
				t.Kind = Plain
			case strings.HasPrefix(t.Text, "--"):
				t.Kind = Comment
			case t.Kind == unfinished:
				t.Kind = String
			}
			if !yield(t) {
				return
			}
		}
	}
}

// A tokenizer splits source text into tokens.
// It accepts any text: judging the tokens is left to the parser.
type tokenizer struct {
	source string
	offset int
	line   int
}

// next returns the next token that is no comment.
func (z *tokenizer) next() Token {
	for {
		if t := z.scan(); t.Kind != Comment {
			return t
		}
	}
}

func (z *tokenizer) scan() Token {
	z.take(spaceLength(z.source[z.offset:]))
	rest := z.source[z.offset:]
	if z.offset == 0 && strings.HasPrefix(rest, "#!") {
		return z.token(Comment, lineLength(rest))
	}
	if !strings.HasPrefix(rest, "--") {
		return z.token(measureToken(rest))
	}
	switch kind, n := measureLongString(rest[2:]); {
	case kind == unfinished:
		return z.token(kind, len(rest))
	case n > 0:
		return z.token(Comment, 2+n)
	}
	return z.token(Comment, lineLength(rest))
}

func (z *tokenizer) token(kind Kind, length int) Token {
	t := Token{Span: Span{z.offset, z.offset + length}, Kind: kind, Line: z.line}
	t.Text = z.take(length)
	return t
}

func (z *tokenizer) take(length int) string {
	text := z.source[z.offset : z.offset+length]
	z.offset += length
	z.line += strings.Count(text, "\n")
	return text
}

// measureToken returns the kind and the length of the token that opens text.
func measureToken(text string) (Kind, int) {
	switch {
	case text == "":
		return eof, 0
	case isDecimal(text[0]), text[0] == '.' && len(text) > 1 && isDecimal(text[1]):
		return Number, numberLength(text)
	case isNameByte(text[0]):
		n := prefixLength(text, isNameByte)
		if isReserved(text[:n]) {
			return Keyword, n
		}
		return identifier, n
	case text[0] == '"', text[0] == '\'':
		return measureQuoted(text)
	case strings.HasPrefix(text, "..."):
		return Plain, 3
	}
	if kind, n := measureLongString(text); n > 0 {
		return kind, n
	}
	switch text[:min(2, len(text))] {
	case "..", "==", "~=", "<=", ">=":
		return Plain, 2
	}
	_, n := utf8.DecodeRuneInString(text)
	return Plain, n
}

// numberLength takes in any letters that touch the number, so that "3x" is
// one malformed number and not two tokens.
func numberLength(text string) int {
	n := prefixLength(text, func(c byte) bool { return isDecimal(c) || c == '.' })
	if rest := text[n:]; len(rest) > 1 && rest[0]|0x20 == 'e' && (rest[1] == '+' || rest[1] == '-') {
		n += 2
	}
	return n + prefixLength(text[n:], isNameByte)
}

func measureQuoted(text string) (Kind, int) {
	for i := 1; i < len(text); i++ {
		switch text[i] {
		case text[0]:
			return String, i + 1
		case '\n':
			return unfinished, i
		case '\\':
			i++
		}
	}
	return unfinished, len(text)
}

// measureLongString measures [[...]] or [==[...]==]. The length is 0 if text
// opens with neither.
func measureLongString(text string) (Kind, int) {
	closer := longCloser(text)
	if closer == "" {
		return eof, 0
	}
	n := strings.Index(text[len(closer):], closer)
	if n < 0 {
		return unfinished, len(text)
	}
	return String, n + 2*len(closer)
}

// longCloser returns the bracket that closes the long bracket at the start of
// text, or "" if there is none.
func longCloser(text string) string {
	rest, ok := strings.CutPrefix(text, "[")
	if !ok {
		return ""
	}
	level := prefixLength(rest, func(c byte) bool { return c == '=' })
	if !strings.HasPrefix(rest[level:], "[") {
		return ""
	}
	return "]" + rest[:level] + "]"
}

func isReserved(word string) bool {
	switch word {
	case "and", "break", "do", "else", "elseif", "end", "false", "for", "function", "if", "in",
		"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while":
		return true
	}
	return false
}

func isDecimal(c byte) bool  { return '0' <= c && c <= '9' }
func isNameByte(c byte) bool { return c == '_' || 'a' <= c|0x20 && c|0x20 <= 'z' || isDecimal(c) }

// spaceLength measures the spaces that open text. A non-breaking space is one
// of them, since code that is copied from a web page is indented with it.
func spaceLength(text string) int {
	return len(text) - len(strings.TrimLeftFunc(text, unicode.IsSpace))
}

func lineLength(text string) int {
	return prefixLength(text, func(c byte) bool { return c != '\n' })
}

func prefixLength(text string, in func(byte) bool) int {
	n := 0
	for n < len(text) && in(text[n]) {
		n++
	}
	return n
}

// IsName reports whether a variable could be called text.
func IsName(text string) bool {
	kind, length := measureToken(text)
	return kind == identifier && length == len(text)
}
