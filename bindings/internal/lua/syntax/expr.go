package syntax

import (
	"fmt"
	"strconv"

	"github.com/yuin/gopher-lua/ast"
)

// UnaryPrecedence lies between those of "*" and "^". AtomPrecedence is that of an expression with no operator.
const UnaryPrecedence, AtomPrecedence = 7, 9

// Precedence says how tightly a binary operator holds its operands. It is 0 for any other text.
func Precedence(operator string) int {
	switch operator {
	case "or":
		return 1
	case "and":
		return 2
	case "<", ">", "<=", ">=", "~=", "==":
		return 3
	case "..":
		return 4
	case "+", "-":
		return 5
	case "*", "/", "%":
		return 6
	case "^":
		return 8
	}
	return 0
}

func (p *parser) expressions() []ast.Expr {
	exprs := []ast.Expr{p.expression()}
	for p.accept(",") {
		exprs = append(exprs, p.expression())
		p.limit(len(exprs), MaxListLength, "values in one list")
	}
	return exprs
}

func (p *parser) expression() ast.Expr { return p.binary(0) }

// binary reads an expression whose operators hold tighter than floor.
func (p *parser) binary(floor int) ast.Expr {
	return p.chain(p.unary, func(lhs ast.Expr) ast.Expr {
		level := Precedence(p.tok.Text)
		if level <= floor {
			return nil
		}
		operator := p.advance()
		if operator.Text == ".." || operator.Text == "^" { // these group to the right
			level--
		}
		return p.operation(operator, binaryExpr(operator.Text, lhs, p.binary(level)))
	})
}

// operation gives n the line and the place of its operator, and returns it.
func (p *parser) operation(operator Token, n ast.Expr) ast.Expr {
	p.place(n).Operator = operator.Span
	return OnLine(operator.Line, n)
}

// chain reads a first expression, and wraps it in links until link returns
// nil. Each link pushes all that went before it one level down the tree.
func (p *parser) chain(first func() ast.Expr, link func(ast.Expr) ast.Expr) ast.Expr {
	start, outer := p.tok, p.deepest
	p.deepest = p.depth
	expr := spanned(p, start, first())
	for {
		before := p.deepest
		p.descend()
		next := link(expr)
		p.ascend()
		if next == nil {
			p.deepest = max(outer, before)
			return expr
		}
		p.reach(before + 1)
		expr = spanned(p, start, next)
	}
}

func binaryExpr(operator string, lhs, rhs ast.Expr) ast.Expr {
	switch operator {
	case "and", "or":
		return &ast.LogicalOpExpr{Operator: operator, Lhs: lhs, Rhs: rhs}
	case "..":
		return &ast.StringConcatOpExpr{Lhs: lhs, Rhs: rhs}
	case "+", "-", "*", "/", "%", "^":
		return &ast.ArithmeticOpExpr{Operator: operator, Lhs: lhs, Rhs: rhs}
	}
	return &ast.RelationalOpExpr{Operator: operator, Lhs: lhs, Rhs: rhs}
}

func (p *parser) unary() ast.Expr {
	t := p.tok
	switch {
	case p.accept("not"):
		return p.operation(t, &ast.UnaryNotOpExpr{Expr: p.nested(UnaryPrecedence)})
	case p.accept("-"):
		return p.operation(t, &ast.UnaryMinusOpExpr{Expr: p.nested(UnaryPrecedence)})
	case p.accept("#"):
		return p.operation(t, &ast.UnaryLenOpExpr{Expr: p.nested(UnaryPrecedence)})
	case p.tok.Kind == identifier, p.tok.Text == "(":
		return p.suffixed()
	}
	return OnLine(t.Line, p.literal())
}

// nested reads an expression one level down the tree.
func (p *parser) nested(floor int) ast.Expr {
	p.descend()
	defer p.ascend()
	return p.binary(floor)
}

// atExpression reports whether an expression can start at the next token.
func (p *parser) atExpression() bool {
	switch p.tok.Text {
	case "not", "-", "#", "(", "{", "...", "nil", "true", "false":
		return true
	case "function":
		return p.peek().Text == "("
	}
	return p.tok.Kind != Keyword && p.tok.Kind != Plain && p.tok.Kind != eof
}

func (p *parser) literal() ast.Expr {
	switch t := p.tok; {
	case t.Kind == Number:
		return p.number()
	case t.Kind == String:
		return p.string()
	case t.Text == "{":
		return p.table()
	case p.accept("function"):
		return p.functionBody(t)
	case p.accept("nil"):
		return &ast.NilExpr{}
	case p.accept("true"):
		return &ast.TrueExpr{}
	case p.accept("false"):
		return &ast.FalseExpr{}
	case p.accept("..."):
		if !p.function.hasVarargs {
			hint := `To join strings, write two dots. To take any number of arguments, write: function name(...)`
			if p.tok.Text == "then" || p.tok.Text == "do" {
				hint = "The three dots stand for something that you must fill in."
			}
			panic(p.errorAt(t.Start, `"..." is used in a function that does not take "..."`, hint))
		}
		return &ast.Comma3Expr{}
	}
	panic(p.missing("a value", ""))
}

func (p *parser) number() ast.Expr {
	value, ok := ReadNumber(p.tok.Text)
	if !ok {
		panic(p.explain(p.tok.Start, fmt.Sprintf("%s is not a number", p.tok.describe()),
			`A name cannot start with a digit, and a product needs its "*".`))
	}
	return NumberExpr(p.advance().Line, value)
}

// NumberExpr spells value so that gopher-lua, which takes 010 for eight,
// reads it back exactly.
func NumberExpr(line int, value float64) *ast.NumberExpr {
	return OnLine(line, &ast.NumberExpr{Value: strconv.FormatFloat(value, 'g', -1, 64)})
}

func (p *parser) string() ast.Expr {
	value, ok := stringLiteral(p.tok.Text)
	if !ok {
		panic(p.errorAt(p.tok.Start, `this string has an escape above \255`, `For a backslash itself, write two: \\`))
	}
	return OnLine(p.advance().Line, &ast.StringExpr{Value: value})
}

// suffixed reads a name or a bracket, and the fields and calls that follow it.
func (p *parser) suffixed() ast.Expr { return p.chain(p.primary, p.suffix) }

func (p *parser) primary() ast.Expr {
	opener := p.tok
	if !p.accept("(") {
		return OnLine(opener.Line, &ast.IdentExpr{Value: p.name()})
	}
	expr := p.nested(0)
	p.closeBracket(opener)
	return OneValue(expr)
}

// OneValue cuts a call or "..." to its first value, as brackets round it do.
func OneValue(expr ast.Expr) ast.Expr {
	switch n := expr.(type) {
	case *ast.FuncCallExpr:
		n.AdjustRet = true
	case *ast.Comma3Expr:
		n.AdjustRet = true
	}
	return expr
}

// suffix applies the next field or call to object, or returns nil.
func (p *parser) suffix(object ast.Expr) ast.Expr {
	p.noteSuffix()
	switch t := p.tok; {
	case p.accept("."):
		return p.field(object)
	case p.accept("["):
		n := &ast.AttrGetExpr{Object: object, Key: p.expression()}
		p.closeBracket(t)
		return OnLine(t.Line, n)
	case p.accept(":"):
		n := &ast.FuncCallExpr{Receiver: object}
		n.Method = p.nameOf(n)
		return p.call(n)
	case t.Text == "(", t.Text == "{", t.Kind == String:
		return p.call(&ast.FuncCallExpr{Func: object})
	}
	return nil
}

func (p *parser) field(object ast.Expr) ast.Expr {
	line := p.tok.Line
	return OnLine(line, &ast.AttrGetExpr{Object: object, Key: p.key()})
}

func (p *parser) key() ast.Expr {
	t := p.tok
	return spanned(p, t, OnLine(t.Line, &ast.StringExpr{Value: p.name()}))
}

// call reads the arguments of n.
func (p *parser) call(n *ast.FuncCallExpr) ast.Expr {
	opener := p.tok
	if opener.Text == "{" || opener.Kind == String {
		n.Args = []ast.Expr{spanned(p, opener, OnLine(opener.Line, p.literal()))}
		return OnLine(opener.Line, n)
	}
	if opener.Text == "(" && opener.Line > p.prev.lastLine() {
		panic(p.errorAt(opener.Start,
			`a line that starts with "(" could be a call of the line before, or a new statement`,
			`Move the "(" up to the line before, or end that line with ";".`))
	}
	p.expect("(", `A colon calls a method, as in text:upper(). To read a field, write a dot.`)
	if p.tok.Text != ")" {
		n.Args = p.expressions()
	}
	p.closeBracket(opener)
	return OnLine(opener.Line, n)
}

func (p *parser) closeBracket(opener Token) {
	if !p.accept(closerOf(opener)) {
		panic(p.unclosedBracket(opener))
	}
}

func (p *parser) table() ast.Expr {
	opener, n := p.advance(), &ast.TableExpr{}
	p.descend()
	for p.tok.Text == "[" || p.atExpression() || p.tok.Kind == Keyword && p.peek().Text == "=" {
		n.Fields = append(n.Fields, p.tableField())
		p.limit(len(n.Fields), maxTableItems, "items written in one table")
		if !p.accept(",") && !p.accept(";") {
			break
		}
	}
	p.ascend()
	p.closeBracket(opener)
	return n
}

func (p *parser) tableField() *ast.Field {
	var key ast.Expr
	t := p.tok
	if p.accept("[") {
		key = p.expression()
		p.closeBracket(t)
	} else if (t.Kind == identifier || t.Kind == Keyword) && p.peek().Text == "=" {
		key = p.key()
	}
	if key != nil {
		p.expect("=", `Write: { name = value }, or: { [key] = value }`)
	}
	return &ast.Field{Key: key, Value: p.expression()}
}

// functionBody reads from the parameters to the "end".
func (p *parser) functionBody(opener Token) *ast.FunctionExpr {
	p.functions++
	p.limit(p.functions, maxFunctionCount, "functions in one script")
	n := OnLine(opener.Line, &ast.FunctionExpr{})
	n.ParList = p.parameters(n)
	outer := p.function
	p.function = functionState{hasVarargs: n.ParList.HasVargs, outerLocals: p.locals}
	const implicit = 2 // self and arg, which it may have
	n.Stmts = p.block(n, opener, len(n.ParList.Names)+implicit)
	p.function = outer
	p.closeBlock(n, opener)
	return spanned(p, opener, n)
}

func (p *parser) parameters(n *ast.FunctionExpr) *ast.ParList {
	opener, list := p.tok, &ast.ParList{}
	p.expect("(", functionUsage)
	for more := p.tok.Text != ")"; more; more = p.accept(",") {
		if p.accept("...") {
			list.HasVargs = true
			break
		}
		list.Names = append(list.Names, p.nameOf(n))
	}
	p.closeBracket(opener)
	return list
}
