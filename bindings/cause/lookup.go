package cause

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"

	"github.com/mazelab/mazelab/bindings/flow"
	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// This file finds where a script tests and stores its marks, in the maze or in a table of its own.

// A lookup is a read of a table or a mark that decides a test.
type lookup struct {
	node, test *node
	read       *flow.Value
}

// lookupsOf returns those that the calls of a function and of its helpers made, each once and without its read.
func (s *observedScript) lookupsOf(f *function) (all []lookup) {
	for _, fn := range distinct(append(f.reached(), f)) {
		for _, l := range s.lookups(fn.calls) {
			all = append(all, lookup{node: l.node, test: l.test})
		}
	}
	return distinct(all)
}

func (s *observedScript) lookups(calls []*flow.Call) (all []lookup) {
	for _, c := range calls {
		for _, test := range c.Tests {
			for _, v := range test.Operands {
				for passesOn(v) && !s.isLookup(v) {
					v = v.Operands[0]
				}
				if s.isLookup(v) && s.at(test.Line) != nil && test.Name != "for" {
					all = append(all, lookup{s.at(v.Line), s.at(test.Line), v})
				}
			}
		}
	}
	return all
}

// passesOn reports whether a value is another one that was moved or negated.
func passesOn(v *flow.Value) bool {
	return len(v.Operands) == 1 && v.Kind != flow.Write && (v.Name == "" || v.Name == "not")
}

func (s *observedScript) isLookup(v *flow.Value) bool {
	n := s.at(v.Line)
	if n == nil || lua.TypeName(v.Is) == "table" {
		return false
	}
	_, keys := n.root()
	isComputed := slices.ContainsFunc(keys, func(key *node) bool { return !key.isLiteral() })
	return v.Kind == flow.Read && isComputed || slices.Contains([]string{"maze.get", "maze.is_free"}, v.Name)
}

// write returns the write that a lookup saw, or nil.
func (l lookup) write() (found *flow.Value) {
	flow.Walk([]*flow.Value{l.read}, func(v *flow.Value) []*flow.Value {
		if v.Kind == flow.Write {
			found = v
			return nil
		}
		return v.Operands
	})
	return found
}

// isMark reports whether a write is to a mark, or to a table by a key in brackets.
func (s *observedScript) isMark(w *flow.Value) bool {
	n := s.at(w.Line)
	if n == nil || w.Place.Storage == flow.Mark {
		return n != nil
	}
	_, keys := n.root()
	isAppend := slices.ContainsFunc(keys, func(key *node) bool { return key.contains(is[*ast.UnaryLenOpExpr]) })
	return n.isTarget && len(keys) > 0 && !isAppend && (w.Call.Func.Recursive || w.Place.Creator != w.Call)
}
