package cause

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine"
)

// This file ties what some runs did to the syntax tree of their script.

// An observedScript is a syntax tree, with what some runs did at each node.
type observedScript struct {
	source string
	rules  engine.Rules
	nodes  []*node     // in the order of the source; the first is the main chunk
	funcs  []*function // likewise
	runs   []*flow.Flow
	shown  *flow.Flow // the run on the maze that the user is shown, if it is among them

	facts     []*fact // once they have been looked for
	warnings  []bindings.Warning
	isEndless map[*flow.Flow]bool // whether a limit ended each run
	named     map[string]*function
	bySpan    map[int]*node
	aliases   map[string]string   // such as "maze" for m, after local m = maze
	types     map[string][]string // of the values that each text was seen to have
}

// A function is a function of the script, or its main chunk.
type function struct {
	*node
	name      string
	params    []string
	callSites []*node // its calls of the script's own functions
	calls     []*flow.Call

	// isRecursive is set if the text says so, whether or not a run got that far.
	isRecursive bool
	// position is how a recursive function is told where it is, or nil.
	position *position
}

// observe follows a script that compiles on the setups of some results, up to about so many steps in all.
func observe(ctx context.Context, script *bindings.Script, results []result, steps int64) *observedScript {
	tree, _ := syntax.Parse(script.Source())
	s := &observedScript{
		source: script.Source(), rules: results[0].Setup.Rules, warnings: script.Warnings(),
		named: map[string]*function{}, bySpan: map[int]*node{}, isEndless: map[*flow.Flow]bool{},
		aliases: map[string]string{}, types: map[string][]string{},
	}
	s.index(tree)
	s.findFuncs()
	traced := script.BySpan()
	for _, r := range results {
		if steps <= 0 {
			break
		}
		const mostPerRun = 50_000
		run := traced.Flow(ctx, r.Setup, mostPerRun)
		s.isEndless[run] = r.Stop != nil && r.Stop.Cause.IsLimit()
		s.runs = append(s.runs, run)
		steps -= r.Steps
		s.record(run)
	}
	for _, f := range s.funcs {
		f.position = s.positionOf(f)
	}
	return s
}

// findFuncs finds the functions, their names, and which calls which.
func (s *observedScript) findFuncs() {
	funcOf := map[*ast.FunctionExpr]*function{}
	for _, n := range s.nodes {
		if node, isFunction := n.ast.(*ast.FunctionExpr); isFunction || n.parent == nil {
			f := &function{node: n, name: n.assignedName()}
			if isFunction {
				f.params = node.ParList.Names
			}
			s.funcs = append(s.funcs, f)
			s.named[f.name] = f
			funcOf[node] = f
		}
		n.fn = funcOf[n.scope.Function]
		targets, values := n.sides()
		for i, value := range values[:min(len(values), len(targets))] {
			if isLibrary(value.library()) {
				s.aliases[targets[i]] = value.library()
			}
		}
	}
	for _, n := range s.nodes {
		if callee := s.funcNamed(n.called()); callee != nil && !n.isStmt() {
			n.callee = callee
			n.fn.callSites = append(n.fn.callSites, n)
		}
	}
	for _, f := range s.funcs {
		f.isRecursive = slices.Contains(f.reached(), f)
	}
}

var modules = []string{"maze", "math", "table", "string", "io", "os", "coroutine"}

// isLibrary reports whether a path begins with the maze table or a standard module.
func isLibrary(path string) bool {
	module, _, _ := strings.Cut(path, ".")
	return slices.Contains(modules, module)
}

// funcNamed returns the function that a path ends in, or nil.
func (s *observedScript) funcNamed(path string) *function {
	if path == "" || isLibrary(path) {
		return nil
	}
	return s.named[lastName(path)]
}

// lineAt returns the line of an offset in the source.
func (s *observedScript) lineAt(offset int) int { return 1 + strings.Count(s.source[:offset], "\n") }

// lastName returns the last part of a path.
func lastName(path string) string { return path[strings.LastIndexAny(path, ".:")+1:] }

// assignedName returns the last part of what a function is assigned to, or "".
func (n *node) assignedName() string {
	if n.parent == nil {
		return ""
	}
	switch parent := n.parent.ast.(type) {
	case *ast.FuncDefStmt:
		return cmp.Or(parent.Name.Method, lastName(n.children[0].text))
	case *ast.TableExpr:
		if i := slices.Index(n.parent.children, n); i > 0 {
			return n.parent.children[i-1].text
		}
	}
	if targets, values := n.parent.sides(); slices.Contains(values[:min(len(values), len(targets))], n) {
		return lastName(targets[slices.Index(values, n)])
	}
	return ""
}

// reached returns the functions that a call of f may lead to.
func (f *function) reached() (reached []*function) {
	for sites := f.callSites; len(sites) > 0; sites = sites[1:] {
		if callee := sites[0].callee; !slices.Contains(reached, callee) {
			reached = append(reached, callee)
			sites = slices.Concat(sites, callee.callSites)
		}
	}
	return reached
}

// recurses reports whether n is a call of a recursive function.
func (n *node) recurses() bool { return n.callee != nil && n.callee.isRecursive }

// recursions returns the calls of recursive functions in n.
func (n *node) recursions() []*node { return n.find((*node).recurses) }

// holdsRecursion reports whether n has any [node.recursions].
func (n *node) holdsRecursion() bool { return n.contains((*node).recurses) }

// own returns the nodes of f for which a test holds, but for those of the functions inside it.
func (f *function) own(test func(*node) bool) []*node {
	return f.find(func(n *node) bool { return n.fn == f && n != f.node && test(n) })
}

// returned returns the expressions that f returns.
func (f *function) returned() []*node {
	return f.own(func(n *node) bool { return is[*ast.ReturnStmt](n.parent) })
}

// at returns the node that a line of a flow stands for, or nil.
func (s *observedScript) at(line int) *node { return s.bySpan[line] }

// record gives each node its part of a flow.
func (s *observedScript) record(f *flow.Flow) {
	for line := range f.Lines {
		for n := s.at(line); n != nil && !n.ran; n = n.parent {
			n.ran = true
		}
	}
	for v := range f.Values() {
		if n := s.at(v.Line); n != nil {
			n.made = append(n.made, v)
			s.give(n.operands(v))
		}
	}
	for _, c := range f.Calls {
		if fn := s.funcOf(c); fn != nil {
			fn.calls = append(fn.calls, c)
		}
		if site := s.at(c.Line); is[*ast.FuncCallExpr](site) {
			site.calls = append(site.calls, c)
			if site.callee != nil {
				s.give(site.args(), c.Args[min(len(c.Args), len(c.Func.Params)-len(site.callee.params)):])
			}
		}
	}
}

// funcOf returns the function that a call was of.
func (s *observedScript) funcOf(c *flow.Call) *function {
	if c.Caller == nil {
		return s.funcs[0]
	}
	if i := slices.IndexFunc(s.funcs, func(f *function) bool { return f.node == s.at(c.Func.Line) }); i >= 0 {
		return s.funcs[i]
	}
	return nil
}

// operands returns the nodes from which a value was made at n, and the value that each gave.
func (n *node) operands(v *flow.Value) ([]*node, []*flow.Value) {
	switch {
	case v.Kind == flow.Test && v.Name == "if":
		return []*node{n}, v.Operands
	case v.Kind == flow.Test && (n.operator() == ">" || n.operator() == ">="):
		return []*node{n.children[1], n.children[0]}, v.Operands
	case v.Kind == flow.Test && is[*ast.RelationalOpExpr](n), v.Kind == flow.Result && is[*ast.ReturnStmt](n),
		v.Kind == flow.Operation && v.Name == n.operator() && v.Name != "..":
		return n.children, v.Operands
	case (v.Kind == flow.Read || v.Kind == flow.Write) && v.Place.Storage == flow.Entry && is[*ast.AttrGetExpr](n):
		return n.children, v.Via
	case v.Kind == flow.Operation && strings.HasPrefix(v.Name, "maze.") && is[*ast.FuncCallExpr](n):
		return n.args(), v.Via
	}
	return nil, nil
}

func (s *observedScript) give(nodes []*node, values []*flow.Value) {
	for i, n := range nodes[:min(len(nodes), len(values))] {
		n.values = append(n.values, values[i])
		if name := lua.TypeName(values[i].Is); !slices.Contains(s.types[n.text], name) {
			s.types[n.text] = append(s.types[n.text], name)
		}
	}
}

// has reports whether n was seen to have a value of a type, here or where the same text stands.
func (n *node) has(typeName string) bool { return slices.Contains(n.script.types[n.text], typeName) }

// valuesSeen returns the first few values that some nodes gave, as Lua text. It leaves out tables and functions.
func valuesSeen(nodes ...*node) (texts []string) {
	const most = 6
	for _, n := range nodes {
		for _, v := range n.values {
			if name := lua.TypeName(v.Is); name != "table" && name != "function" && len(texts) < most {
				texts = distinct(append(texts, lua.Summary(v.Is)))
			}
		}
	}
	return texts
}

// outcomes returns how a comparison would have come out each time,
// with some operator and with a number added to its right side.
func (n *node) outcomes(operator string, added float64) (outcomes []bool) {
	lefts, rights := n.children[0].values, n.children[1].values
	for i := range min(len(lefts), len(rights)) {
		left, isNumber := lefts[i].Is.(lua.Number)
		right, isAlso := rights[i].Is.(lua.Number)
		order := 1
		if isNumber && isAlso {
			order = cmp.Compare(float64(left), float64(right)+added)
		} else if lefts[i].Is == rights[i].Is {
			order = 0
		}
		outcomes = append(outcomes, strings.Contains(holdsFor[order+1], " "+operator+" "))
	}
	return outcomes
}

// holdsFor lists the operators that hold when the left side is less, equal and greater.
var holdsFor = [3]string{" < <= ~= ", " <= == >= ", " > >= ~= "}
