package syntax

import "strings"

// layoutNotes are what a parser found oddly laid out in text that was still legal.
// When it fails later, they tell where the mistake more likely is.
type layoutNotes struct {
	header     header
	outdented  []Token // openers of blocks that close left of where they open
	indented   Token   // the first "end" that stands right of its block's opener
	elseThenIf []Token // each "if" that follows an "else" on its line
}

// A header is the first line of an if, a while or a for, while it is read.
type header struct {
	keyword string
	// suspect is a "{" or a ":" that was read as a call, but may be Java's or
	// Python's way to open a block.
	suspect Token
}

func (p *parser) noteSuffix() {
	if p.header.keyword == "" || p.header.suspect.Text != "" {
		return
	}
	brace := p.tok.Text == "{" && (p.header.keyword != "for" || p.prev.Text == ")")
	if brace || p.tok.Text == ":" && p.peek().Start > p.tok.End {
		p.header.suspect = p.tok
	}
}

func (p *parser) noteElse() {
	if p.tok.Text == "if" && p.tok.Line == p.prev.Line {
		p.elseThenIf = append(p.elseThenIf, p.tok)
	}
}

// noteCloser compares the indentation of the word that ends a block with that
// of its opener.
func (p *parser) noteCloser(opener Token) {
	if p.tok.Kind == eof || !p.atLineStart() {
		return
	}
	switch opens, closes := p.indentation(opener), p.indentation(p.tok); {
	case closes < opens:
		p.outdented = append(p.outdented, opener)
	case closes > opens && p.tok.Text == "end" && p.indented.Text == "":
		p.indented = p.tok
	}
}

func (p *parser) atLineStart() bool { return p.tok.Line > p.prev.lastLine() }

// indentation returns the width of the blank space that opens t's line.
func (p *parser) indentation(t Token) int {
	const tabWidth = 4
	line := p.tokens.source[p.lineStart(t.Start):t.Start]
	blank := line[:spaceLength(line)]
	return len(blank) + (tabWidth-1)*strings.Count(blank, "\t")
}

func (p *parser) lineStart(offset int) int {
	return strings.LastIndexByte(p.tokens.source[:offset], '\n') + 1
}

// outdentAfter returns the line at which the indentation says that opener's
// block is over, or 0 if it does not say.
func (p *parser) outdentAfter(opener Token) int {
	z := tokenizer{source: p.tokens.source, offset: opener.Start, line: opener.Line}
	level, entered := p.indentation(opener), false
	for prev, t := z.next(), z.next(); t.Kind != eof; prev, t = t, z.next() {
		if t.Line == prev.lastLine() {
			continue
		}
		width := p.indentation(t)
		sameBlock := width == level && (t.Text == "else" || t.Text == "elseif")
		if width < level || width == level && entered && !sameBlock {
			return t.Line
		}
		entered = entered || width > level
	}
	return 0
}
