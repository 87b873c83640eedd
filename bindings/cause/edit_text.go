package cause

import (
	"fmt"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// This file makes edits of the text that keep its lines, its layout and its precedence.

// To Lua these are spaces that end no line.
const (
	newLine = "\v" // stands for a line break that an edit adds
	gone    = "\f" // is left where an edit took something out
)

// keepLines returns a replacement that has as many line breaks as the old text.
func keepLines(old, text string) string {
	lost := strings.Count(old, "\n") - strings.Count(text, "\n")
	if lost < 0 {
		text = strings.ReplaceAll(bindings.WithoutComments(text), "\n", newLine)
		lost = strings.Count(old, "\n")
	}
	if text == "" {
		text = gone
	}
	return text + strings.Repeat("\n"+gone, lost)
}

// tidy returns an edited text with its added lines broken, and its emptied lines dropped.
func tidy(source string) string {
	var b strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(source, newLine, "\n")) {
		switch {
		case !strings.Contains(line, gone):
			b.WriteString(line)
		case strings.TrimSpace(line) != "":
			line = strings.NewReplacer(" "+gone+" ", " ", gone, "").Replace(line)
			b.WriteString(strings.TrimRight(line, " \t\n") + "\n")
		}
	}
	return b.String()
}

func put(n *node, text string) syntax.Edit { return syntax.Edit{Span: n.Span, Text: text} }

func between(start, end int, text string) syntax.Edit {
	return syntax.Edit{Span: syntax.Span{Start: start, End: end}, Text: text}
}

// separator returns what parts a new statement from one that is there: a line
// break and its indentation if that has a line to itself, and otherwise a space.
func (m *mutator) separator(stmt *node) string {
	line := m.source[strings.LastIndexAny(m.source[:stmt.Start], "\n"+newLine)+1 : stmt.Start]
	if strings.TrimSpace(line) != "" {
		return " "
	}
	return newLine + strings.ReplaceAll(line, gone, "")
}

// lay writes each line break in some code as the separator of a statement.
func (m *mutator) lay(stmt *node, code string) string {
	return strings.ReplaceAll(code, lineBreak, m.separator(stmt))
}

// lineBreak parts the statements of new code.
const lineBreak = "\r"

func (m *mutator) before(stmt *node, code string) syntax.Edit {
	return syntax.Insert(stmt.Start, m.lay(stmt, code+lineBreak))
}

func (m *mutator) after(stmt *node, code string) syntax.Edit {
	return syntax.Insert(stmt.End, m.lay(stmt, lineBreak+code))
}

// with returns the text of a node, in which each part that has a replacement is replaced.
func with(n *node, replacement func(*node) string) string {
	if text := replacement(n); text != "" {
		return fitted(n, text)
	}
	var edits []syntax.Edit
	for _, child := range n.children {
		edits = append(edits, between(child.Start-n.Start, child.End-n.Start, with(child, replacement)))
	}
	return syntax.Apply(n.text, edits...)
}

// loosest returns the precedence of an expression.
func loosest(expr string) int {
	level, depth := syntax.AtomPrecedence, 0
	for token := range syntax.Tokens(expr) {
		depth += strings.Count("({[", token.Text) - strings.Count(")}]", token.Text)
		if p := syntax.Precedence(token.Text); depth == 0 && p > 0 && token.Start > 0 {
			level = min(level, p)
		}
	}
	return level
}

// bracketed returns an expression, in brackets if it binds more loosely than some level.
func bracketed(expr string, level int) string {
	if loosest(expr) < level {
		return "(" + expr + ")"
	}
	return expr
}

// fitted returns an expression with the brackets that it needs in the place of a node.
func fitted(n *node, expr string) string {
	operator := n.parent.operator()
	switch {
	case n.isStmt() || n.Bracketed != n.Span:
		return expr
	case is[*ast.AttrGetExpr](n.parent) && n.parent.children[0] == n:
		return bracketed(expr, syntax.AtomPrecedence)
	case operator == "":
		return expr
	case len(n.parent.children) == 1:
		return bracketed(expr, syntax.UnaryPrecedence)
	case n.parent.children[1] == n && (operator == "-" || operator == "/" || operator == "%"):
		return bracketed(expr, syntax.Precedence(operator)+1)
	}
	return bracketed(expr, syntax.Precedence(operator))
}

// shape returns a text that is alike for nodes that differ only in their names, numbers and offsets.
func shape(n *node) string {
	if n.isPath() || n.isLiteral() || n.operator() == "+" || n.operator() == "-" {
		return "_"
	}
	text := fmt.Sprintf("%T%s(", n.ast, n.called())
	for _, child := range n.children {
		text += shape(child)
	}
	return text + ")"
}

// substituted returns the text of a node, with other texts for some of the nodes in it.
func substituted(n *node, texts map[*node]string) string {
	return with(n, func(inner *node) string { return texts[inner] })
}
