package compile

import (
	glua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// A site is a node's line and the variables in scope there.
type site struct {
	line int
	syntax.Scope
}

// A siteTable rebuilds a function's table of local variables, which the
// library gets wrong after any closed block. The library copies each node's
// line to its instructions, so stampSites puts a reference to the node's site
// in place of the line, and restore reads the references back. References are
// negative, which tells them from lines.
type siteTable struct {
	sites []site
	end   syntax.Scope // of the chunk
}

func stampSites(chunk []ast.Stmt) *siteTable {
	t := &siteTable{}
	for c := range syntax.Nodes(chunk) {
		n := c.Node
		n.SetLine(t.add(n.Line(), c.Scope))
		if _, isFunction := n.(*ast.FunctionExpr); isFunction {
			n.SetLastLine(t.add(n.LastLine(), c.End))
		} else if n.LastLine() != 0 {
			n.SetLastLine(t.add(n.LastLine(), c.Scope))
		}
		t.end = c.End
	}
	return t
}

func (t *siteTable) add(line int, s syntax.Scope) (reference int) {
	if here := (site{line, s}); len(t.sites) == 0 || t.sites[len(t.sites)-1] != here {
		t.sites = append(t.sites, here)
	}
	return -len(t.sites)
}

func (t *siteTable) at(reference int) site {
	if reference >= 0 {
		return site{}
	}
	return t.sites[-reference-1]
}

// restore gives proto its true lines and local variables.
func (t *siteTable) restore(proto *glua.FunctionProto) {
	if proto.LineDefined == 0 { // the chunk has no node to give its last instruction a site
		proto.DbgSourcePositions[len(proto.Code)-1] = t.add(0, t.end)
	}
	var locals localRanges
	line := max(t.at(proto.LineDefined).line, 1)
	for pc, reference := range proto.DbgSourcePositions {
		here := t.at(reference)
		if here.line != 0 && !leavesBranch(proto.Code[pc], here.line, line) {
			line = here.line
		}
		proto.DbgSourcePositions[pc] = line
		locals.moveTo(here.Scope, pc)
	}
	locals.moveTo(syntax.Scope{}, len(proto.Code))
	proto.DbgLocals = locals.all
	proto.LineDefined = t.at(proto.LineDefined).line
	proto.LastLineDefined = line
}

// leavesBranch spots the jump over an "else". The library puts it on the line
// of the "if", to which a stepper would seem to go back.
func leavesBranch(word uint32, line, previousLine int) bool {
	return Instruction(word).Op() == glua.OP_JMP && line < previousLine
}

// localRanges collects the instructions over which each variable is in scope.
type localRanges struct {
	all    []*glua.DbgLocalInfo
	open   []*glua.DbgLocalInfo // by register
	active []*syntax.Variable   // likewise
	newest *syntax.Variable
}

// moveTo makes s the scope from pc on.
func (r *localRanges) moveTo(s syntax.Scope, pc int) {
	if s.Newest == r.newest {
		return
	}
	active, kept := s.Registers(), 0
	for kept < min(len(active), len(r.active)) && active[kept] == r.active[kept] {
		kept++
	}
	for _, local := range r.open[kept:] {
		local.EndPc = pc
	}
	r.open, r.active, r.newest = r.open[:kept], active, s.Newest
	for _, v := range active[kept:] {
		local := &glua.DbgLocalInfo{Name: v.Name, StartPc: pc}
		r.open = append(r.open, local)
		r.all = append(r.all, local)
	}
}
