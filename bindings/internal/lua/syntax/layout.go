package syntax

import "strings"

// layoutNotes are what a parser found oddly laid out in text that was still legal.
// When it fails later, they tell where the mistake more likely is.
type layoutNotes struct {
	header     header
	outdented  []token // openers of blocks that close left of where they open
	indented   token   // the first "end" that stands right of its block's opener
	elseThenIf []token // each "if" that follows an "else" on its line
}

// A header is the first line of an if, a while or a for, while it is read.
type header struct {
	keyword string
	// suspect is a "{" or a ":" that was read as a call, but may be Java's or
	// Python's way to open a block.
	suspect token
}

func (p *parser) noteSuffix() {
	if p.header.keyword == "" || p.header.suspect.text != "" {
		return
	}
	brace := p.tok.text == "{" && (p.header.keyword != "for" || p.prev.text == ")")
	if brace || p.tok.text == ":" && p.peek().offset > p.tok.end() {
		p.header.suspect = p.tok
	}
}

func (p *parser) noteElse() {
	if p.tok.text == "if" && p.tok.line == p.prev.line {
		p.elseThenIf = append(p.elseThenIf, p.tok)
	}
}

// noteCloser compares the indentation of the word that ends a block with that
// of its opener.
func (p *parser) noteCloser(opener token) {
	if p.tok.kind == eofToken || !p.atLineStart() {
		return
	}
	switch opens, closes := p.indentation(opener), p.indentation(p.tok); {
	case closes < opens:
		p.outdented = append(p.outdented, opener)
	case closes > opens && p.tok.text == "end" && p.indented.text == "":
		p.indented = p.tok
	}
}

func (p *parser) atLineStart() bool { return p.tok.line > p.prev.lastLine() }

// indentation returns the width of the blank space that opens t's line.
func (p *parser) indentation(t token) int {
	const tabWidth = 4
	line := p.tokens.source[p.lineStart(t.offset):t.offset]
	blank := line[:spaceLength(line)]
	return len(blank) + (tabWidth-1)*strings.Count(blank, "\t")
}

func (p *parser) lineStart(offset int) int {
	return strings.LastIndexByte(p.tokens.source[:offset], '\n') + 1
}

// firstFrom returns the first of tokens that does not come before from.
func firstFrom(tokens []token, from token) (token, bool) {
	for _, t := range tokens {
		if t.offset >= from.offset {
			return t, true
		}
	}
	return token{}, false
}

// outdentAfter returns the line at which the indentation says that opener's
// block is over, or 0 if it does not say.
func (p *parser) outdentAfter(opener token) int {
	z := tokenizer{source: p.tokens.source, offset: opener.offset, line: opener.line}
	level, entered := p.indentation(opener), false
	for prev, t := z.next(), z.next(); t.kind != eofToken; prev, t = t, z.next() {
		if t.line == prev.lastLine() {
			continue
		}
		width := p.indentation(t)
		sameBlock := width == level && (t.text == "else" || t.text == "elseif")
		if width < level || width == level && entered && !sameBlock {
			return t.line
		}
		entered = entered || width > level
	}
	return 0
}
