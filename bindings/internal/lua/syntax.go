package lua

import (
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/ast"
	gparse "github.com/yuin/gopher-lua/parse"
)

// A SyntaxError says why source text cannot be compiled.
type SyntaxError struct {
	Message    string // what is wrong, without file or line
	Hint       string // what to write instead; may be empty
	Line       int    // from 1
	Column     int    // in bytes from 1; 0 if unknown
	Incomplete bool   // more lines could finish the source
	TooBig     bool   // the source passes a limit, which Message names
}

// Error returns the line and the message, without the hint.
func (e *SyntaxError) Error() string { return fmt.Sprintf("line %d: %s", e.Line, e.Message) }

// parse returns the tree of source as it is written.
func parse(source string) ([]ast.Stmt, *SyntaxError) {
	chunk, err := gparse.Parse(strings.NewReader(source), "")
	if e, ok := err.(*gparse.Error); ok {
		return nil, &SyntaxError{Message: e.Message, Line: max(e.Pos.Line, 1), Column: e.Pos.Column, Incomplete: e.Pos.Line == gparse.EOF}
	}
	return chunk, nil
}
