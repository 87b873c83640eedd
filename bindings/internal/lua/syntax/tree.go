package syntax

import "github.com/yuin/gopher-lua/ast"

// A Span is the range of bytes source[Start:End].
type Span struct{ Start, End int }

// Number returns the span as one positive number. Spans in a source of under 32 KiB have different ones.
func (s Span) Number() int { return s.Start<<15 | s.End }

// A Node is a statement or an expression.
type Node = ast.PositionHolder

// A Tree is parsed source, with the place of each node in its text.
type Tree struct {
	Source string
	Stmts  []ast.Stmt
	places map[Node]*Place
}

// A Place says where a node and its parts are written. No span begins or ends
// with a space or a comment, but for those of Blocks.
type Place struct {
	// Span is the node, without brackets round it or a semicolon after it. An
	// "elseif" runs to the end of its last block, and leaves the "end" to its "if".
	// A function runs from "function" to "end", with any name that stands between.
	Span
	// Bracketed takes in the round brackets that hold an expression alone.
	Bracketed Span
	// Operator is that of a unary or binary expression, or the "=" of an
	// assignment, a local statement or a numeric for. It is empty if there is none.
	Operator Span
	// Names are those that are no nodes: a function's parameters, the variables of
	// a local statement or a for, and the method of a call or a definition.
	Names []Span
	// Blocks are all that stands between the words that open and close each of
	// the node's blocks. An "if" has a second only for a plain "else".
	Blocks []Span
}

// Place returns where a node of the tree is written.
func (t *Tree) Place(n Node) Place { return *t.places[n] }

// Text returns the source that a span covers.
func (t *Tree) Text(s Span) string { return t.Source[s.Start:s.End] }

func (p *parser) place(n Node) *Place {
	if p.places == nil {
		p.scratch = Place{Names: p.scratch.Names[:0], Blocks: p.scratch.Blocks[:0]}
		return &p.scratch
	}
	place := p.places[n]
	if place == nil {
		place = new(Place)
		p.places[n] = place
	}
	return place
}

// spanned notes that n runs from first to the last token read, and returns n.
// If it has been noted before, the difference is brackets.
func spanned[N Node](p *parser, first Token, n N) N {
	place := p.place(n)
	place.Bracketed = Span{first.Start, p.prev.End}
	if place.End == 0 {
		place.Span = place.Bracketed
	}
	return n
}

// nameOf reads a name that is part of n.
func (p *parser) nameOf(n Node) string {
	name, place := p.name(), p.place(n)
	place.Names = append(place.Names, p.prev.Span)
	return name
}

// acceptEquals reads the "=" of n, if that comes next.
func (p *parser) acceptEquals(n Node) bool {
	if p.tok.Text == "=" {
		p.place(n).Operator = p.tok.Span
	}
	return p.accept("=")
}
