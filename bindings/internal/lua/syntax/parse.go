// Package syntax reads Lua 5.1. It has the one lexer, a parser whose messages
// are for beginners, and a walker that knows which variables are in scope.
//
// The nodes of a [Tree] are those of gopher-lua's package ast.
package syntax

import "fmt"

// An Error says why source text cannot be compiled.
type Error struct {
	Message    string // what is wrong, without file or line
	Hint       string // what to write instead; may be empty
	Line       int    // from 1
	Column     int    // in bytes from 1; 0 if unknown
	Incomplete bool   // more lines could finish the source
	TooBig     bool   // the source passes a limit, which Message names
	Internal   bool   // the compiler failed, and the source may well be right
}

// Error returns the line and the message, without the hint.
func (e *Error) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// Limits on source text. They keep within what gopher-lua's instructions can
// encode, and bound the time, memory and Go stack that compiling takes.
const (
	MaxSource         = 1 << 20 // bytes
	maxSyntaxDepth    = 200     // blocks, brackets, and links in a chain of operators, calls or elseifs
	MaxListLength     = 190     // arguments, returned values, or targets of an assignment
	maxFunctionLocals = 190     // variables in scope that one function declares
	maxVisibleLocals  = 250     // the same, with those of the functions around it
	maxTableItems     = 25_000
	maxFunctionCount  = 5_000
)

// Parse returns the tree of source as it is written.
func Parse(source string) (*Tree, *Error) { return parse(source, 1, map[Node]*Place{}) }

// ParseToCompile is like [Parse] but faster, as the tree has no [Tree.Place].
// The source may begin on any line of some longer text.
func ParseToCompile(source string, line int) (*Tree, *Error) { return parse(source, line, nil) }

func parse(source string, line int, places map[Node]*Place) (tree *Tree, err *Error) {
	if len(source) > MaxSource {
		return nil, TooBig(line, "the script is longer than the limit of %d MiB", MaxSource>>20)
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	p := &parser{tokens: tokenizer{source: source, line: line}, firstLine: line, places: places}
	p.function.hasVarargs = true
	p.advance()
	stmts := p.statements(Token{})
	if p.tok.Kind != eof {
		panic(p.extraCloser())
	}
	return &Tree{source, stmts, p.places}, nil
}

// A parser reads Lua 5.1 into gopher-lua's tree. It stands in for that
// library's parser, which knows neither what it expected nor where a block
// began or a statement ended, sets no limits, and misreads some literals.
// Its methods give up by panicking with a *Error.
type parser struct {
	tokens    tokenizer
	tok, prev Token // the token to read next, and the one before it
	firstLine int
	places    map[Node]*Place // or nil
	scratch   Place           // stands for every place if none is kept

	function  functionState
	functions int // how many have begun
	locals    int // how many are in scope, in all functions
	depth     int // of the node being read
	deepest   int // the depth of the deepest node in the chain being read

	layoutNotes
}

// functionState is what a parser knows of the innermost function.
type functionState struct {
	hasVarargs  bool
	inLoop      bool
	outerLocals int // how many of parser.locals belong to other functions
}

func (p *parser) advance() Token {
	p.prev, p.tok = p.tok, p.tokens.next()
	return p.prev
}

func (p *parser) peek() Token {
	ahead := p.tokens
	return ahead.next()
}

func (p *parser) accept(text string) bool {
	found := p.tok.Text == text
	if found {
		p.advance()
	}
	return found
}

// expect reads the given keyword or symbol; hint shows where it belongs.
func (p *parser) expect(text, hint string) {
	if !p.accept(text) {
		panic(p.missing(`"`+text+`"`, hint))
	}
}

func (p *parser) name() string {
	if p.tok.Kind != identifier {
		panic(p.missingName())
	}
	return p.advance().Text
}

// descend goes one level down the tree; ascend comes back.
func (p *parser) descend() {
	p.depth++
	p.reach(p.depth)
}

func (p *parser) ascend() { p.depth-- }

func (p *parser) reach(depth int) {
	p.deepest = max(p.deepest, depth)
	p.limit(p.deepest, maxSyntaxDepth, "levels of nested or chained code")
}

// declare counts n more local variables in scope.
func (p *parser) declare(n int) {
	p.locals += n
	p.limit(p.locals-p.function.outerLocals, maxFunctionLocals, "local variables in one function")
	p.limit(p.locals, maxVisibleLocals, "local variables in scope")
}

func (p *parser) limit(n, most int, what string) {
	if n > most {
		panic(TooBig(p.prev.Line, "this passes the limit of %d %s", most, what))
	}
}

// TooBig returns the error for source that passes a limit.
func TooBig(line int, format string, args ...any) *Error {
	return &Error{
		Message: fmt.Sprintf(format, args...),
		Hint:    "Split it into smaller pieces.",
		Line:    max(line, 1),
		TooBig:  true,
	}
}

// InterpreterFailed words a panic that no script should be able to cause.
func InterpreterFailed(cause any) *Error {
	return &Error{
		Message: fmt.Sprintf("mazelab's Lua interpreter failed, "+
			"which is mazelab's fault and not the script's (%v)", cause),
		Hint:     "Please report it, with the script. Until it is fixed, try writing the code another way.",
		Line:     1,
		Internal: true,
	}
}
