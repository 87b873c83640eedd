package syntax

import (
	"cmp"

	"github.com/yuin/gopher-lua/ast"
)

const (
	ifUsage       = "Write: if CONDITION then ... end"
	whileUsage    = "Write: while CONDITION do ... end"
	forUsage      = "Write: for i = 1, 10 do ... end, or: for i, item in ipairs(list) do ... end"
	functionUsage = "Write: function name(a, b) ... end"
)

// statements reads up to the end of the block that opener began, which is the
// zero token at the top level.
func (p *parser) statements(opener Token) []ast.Stmt {
	var stmts []ast.Stmt
	var last Token // a return or a break, once there was one
	for !p.atBlockEnd() {
		if p.accept(";") {
			continue
		}
		if last.Text != "" {
			panic(p.unreachable(opener, last))
		}
		first := p.tok
		stmts = append(stmts, spanned(p, first, OnLine(first.Line, p.statement())))
		if first.Text == "return" || first.Text == "break" {
			last = first
		}
	}
	return stmts
}

func (p *parser) atBlockEnd() bool {
	switch p.tok.Text {
	case "", "end", "else", "elseif", "until":
		return true
	}
	return false
}

// block reads a block of n, which opens with the given number of variables.
func (p *parser) block(n Node, opener Token, variables int) []ast.Stmt {
	start, outer := p.prev.End, p.locals
	p.declare(variables)
	p.descend()
	stmts := p.statements(opener)
	p.ascend()
	p.locals = outer
	p.noteCloser(opener)
	place := p.place(n)
	place.Blocks = append(place.Blocks, Span{start, p.tok.Start})
	return stmts
}

// loopBlock reads the body of a loop, and the word that ends it.
func (p *parser) loopBlock(n Node, opener Token, variables int) []ast.Stmt {
	outer := p.function.inLoop
	p.function.inLoop = true
	stmts := p.block(n, opener, variables)
	p.function.inLoop = outer
	p.closeBlock(n, opener)
	return stmts
}

// closeBlock reads the word that ends node, which opener began.
func (p *parser) closeBlock(node Node, opener Token) {
	if !p.accept(closerOf(opener)) {
		panic(p.unclosedBlock(opener))
	}
	node.SetLastLine(p.prev.Line)
}

var closers = map[string]string{"repeat": "until", "(": ")", "[": "]", "{": "}"}

func closerOf(opener Token) string { return cmp.Or(closers[opener.Text], "end") }

func (p *parser) statement() ast.Stmt {
	switch first := p.tok; {
	case first.Kind == identifier, first.Text == "(":
		return p.callOrAssignment()
	case p.accept("if"):
		return p.ifStmt(first)
	case p.accept("while"):
		return p.whileStmt(first)
	case p.accept("repeat"):
		return p.repeatStmt(first)
	case p.accept("for"):
		return p.forStmt(first)
	case p.accept("do"):
		return p.doStmt(first)
	case p.accept("function"):
		return p.functionStmt(first)
	case p.accept("local"):
		return p.localStmt()
	case p.accept("return"):
		return p.returnStmt()
	case p.accept("break"):
		return p.breakStmt(first)
	}
	panic(p.notStatement())
}

func (p *parser) ifStmt(opener Token) ast.Stmt {
	n := p.branch(opener)
	p.closeBlock(n, opener)
	return n
}

// branch reads what follows an "if" or an "elseif", up to the "end".
func (p *parser) branch(opener Token) *ast.IfStmt {
	n := OnLine(p.prev.Line, &ast.IfStmt{})
	p.readHeader(opener, "then", ifUsage, func() { n.Condition = p.expression() })
	n.Then = p.block(n, opener, 0)
	if p.accept("elseif") {
		p.descend()
		word := p.prev
		n.Else = []ast.Stmt{spanned(p, word, p.branch(opener))}
		p.ascend()
	} else if p.accept("else") {
		p.noteElse()
		n.Else = p.block(n, opener, 0)
	}
	return n
}

// readHeader reads the first line of a block with read, then the word that ends it.
func (p *parser) readHeader(opener Token, word, usage string, read func()) {
	outer := p.header
	p.header = header{keyword: opener.Text}
	read()
	p.expect(word, usage)
	p.header = outer
}

func (p *parser) whileStmt(opener Token) ast.Stmt {
	n := &ast.WhileStmt{}
	p.readHeader(opener, "do", whileUsage, func() { n.Condition = p.expression() })
	n.Stmts = p.loopBlock(n, opener, 0)
	return n
}

func (p *parser) repeatStmt(opener Token) ast.Stmt {
	n := &ast.RepeatStmt{}
	n.Stmts = p.loopBlock(n, opener, 0)
	outer := p.locals
	for _, stmt := range n.Stmts { // The condition sees the body's variables.
		if local, ok := stmt.(*ast.LocalAssignStmt); ok {
			p.declare(len(local.Names))
		}
	}
	n.Condition = p.expression()
	p.locals = outer
	return n
}

// LoopRegisters is how many hidden variables a for loop has.
const LoopRegisters = 3

func (p *parser) forStmt(opener Token) ast.Stmt {
	if p.peek().Text == "=" {
		return p.numberFor(opener)
	}
	n := &ast.GenericForStmt{}
	n.Names = p.names(n)
	p.expect("in", forUsage)
	p.readHeader(opener, "do", forUsage, func() { n.Exprs = p.expressions() })
	n.Stmts = p.loopBlock(n, opener, LoopRegisters+len(n.Names))
	return n
}

func (p *parser) numberFor(opener Token) ast.Stmt {
	n := &ast.NumberForStmt{}
	n.Name = p.nameOf(n)
	p.acceptEquals(n)
	p.readHeader(opener, "do", forUsage, func() {
		n.Init = p.expression()
		p.expect(",", forUsage)
		n.Limit = p.expression()
		if p.accept(",") {
			n.Step = p.expression()
		}
	})
	n.Stmts = p.loopBlock(n, opener, LoopRegisters+1)
	return n
}

func (p *parser) doStmt(opener Token) ast.Stmt {
	n := &ast.DoBlockStmt{}
	n.Stmts = p.block(n, opener, 0)
	p.closeBlock(n, opener)
	return n
}

func (p *parser) functionStmt(opener Token) ast.Stmt {
	first := p.tok
	var path ast.Expr = spanned(p, first, OnLine(opener.Line, &ast.IdentExpr{Value: p.name()}))
	for depth := p.depth + 1; p.accept("."); depth++ {
		p.reach(depth)
		path = spanned(p, first, p.field(path))
	}
	n := &ast.FuncDefStmt{Name: &ast.FuncName{Func: path}}
	if p.accept(":") {
		n.Name = &ast.FuncName{Receiver: path, Method: p.nameOf(n)}
	}
	n.Func = p.functionBody(opener)
	n.SetLastLine(n.Func.LastLine())
	return n
}

func (p *parser) localStmt() ast.Stmt {
	n := &ast.LocalAssignStmt{}
	opener := p.tok
	if p.accept("function") {
		n.Names = []string{p.nameOf(n)}
		p.declare(1)
		n.Exprs = []ast.Expr{p.functionBody(opener)}
		n.SetLastLine(p.prev.Line) // See IsLocalFunction.
		return n
	}
	n.Names = p.names(n)
	if p.acceptEquals(n) {
		n.Exprs = p.expressions()
	}
	p.declare(len(n.Names))
	return n
}

func (p *parser) returnStmt() ast.Stmt {
	if p.atBlockEnd() || p.tok.Text == ";" {
		return &ast.ReturnStmt{}
	}
	if p.tok.Line > p.prev.Line && !p.atExpression() {
		return &ast.ReturnStmt{} // What follows is reported as unreachable.
	}
	return &ast.ReturnStmt{Exprs: p.expressions()}
}

func (p *parser) breakStmt(word Token) ast.Stmt {
	if !p.function.inLoop {
		panic(p.errorAt(word.Start, `this "break" is not inside a loop`, `To leave a function, write "return".`))
	}
	return &ast.BreakStmt{}
}

func (p *parser) callOrAssignment() ast.Stmt {
	first := p.suffixed()
	if call, ok := first.(*ast.FuncCallExpr); ok && !call.AdjustRet && p.tok.Text != "=" {
		return &ast.FuncCallStmt{Expr: call}
	}
	if p.tok.Text != "=" && p.tok.Text != "," {
		panic(p.unusedExpression())
	}
	n := &ast.AssignStmt{Lhs: []ast.Expr{p.assignable(first)}}
	for p.accept(",") {
		n.Lhs = append(n.Lhs, p.assignable(p.suffixed()))
		p.limit(len(n.Lhs), MaxListLength, "variables in one assignment")
	}
	p.expect("=", "Write: a, b = 1, 2")
	p.place(n).Operator = p.prev.Span
	n.Rhs = p.expressions()
	return n
}

// assignable checks the expression just read, which only its last token can
// show to be a name or a field.
func (p *parser) assignable(target ast.Expr) ast.Expr {
	if p.prev.Kind != identifier && p.prev.Text != "]" {
		panic(p.explain(p.tok.Start, "only a variable or a field of a table can be given a value",
			`Write: name = value, or: list[i] = value. To compare, write "==".`))
	}
	return target
}

func (p *parser) names(n Node) []string {
	names := []string{p.nameOf(n)}
	for p.accept(",") {
		names = append(names, p.nameOf(n))
	}
	return names
}
