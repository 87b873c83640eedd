package syntax

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// placesIn writes out each node but names and literals, children first: its
// text, and then its brackets, operator, names and blocks if it has any.
func placesIn(t *testing.T, source string) (nodes []string) {
	tree, err := Parse(source)
	if err != nil {
		t.Fatal(err)
	}
	note := func(n Node) {
		place := tree.Place(n)
		parts := []string{tree.Text(place.Span)}
		if len(slices.Collect(Tokens(tree.Text(place.Bracketed)))) == 1 {
			return
		}
		if place.Bracketed != place.Span {
			parts = append(parts, "in "+tree.Text(place.Bracketed))
		}
		if place.Operator != (Span{}) {
			parts = append(parts, "op "+tree.Text(place.Operator))
		}
		for _, name := range place.Names {
			parts = append(parts, "name "+tree.Text(name))
		}
		for _, block := range place.Blocks {
			parts = append(parts, "<"+tree.Text(block)+">")
		}
		nodes = append(nodes, strings.Join(parts, " | "))
	}
	for c := range Nodes(tree.Stmts) {
		note(c.Node)
	}
	return nodes
}

func TestPlaces(t *testing.T) {
	for source, want := range map[string][]string{
		"x = ((a + 1)) * -b; -- é": {"a + 1 | in ((a + 1)) | op +", "-b | op -", "((a + 1)) * -b | op *",
			"x = ((a + 1)) * -b | op ="},
		"return not (a) --[[ or ]] and b .. c": {"a | in (a)", "not (a) | op not", "b .. c | op ..",
			"not (a) --[[ or ]] and b .. c | op and", "return not (a) --[[ or ]] and b .. c"},
		"t.a[i]:m 'x'": {"t.a", "t.a[i]", "t.a[i]:m 'x' | name m", "t.a[i]:m 'x'"},
		"f{ k = 1 }":   {"{ k = 1 }", "f{ k = 1 }", "f{ k = 1 }"},
		"local a, b":   {"local a, b | name a | name b"},
		"local function f(r, c, ...) end": {"function f(r, c, ...) end | name r | name c | < >",
			"local function f(r, c, ...) end | name f"},
		"function M.n:go(r) return end": {"M.n", "function M.n:go(r) return end | name r | < return >",
			"function M.n:go(r) return end | name go"},
		"if a < b then elseif c then return else end": {"a < b | op <", "elseif c then return else | < return > | < >",
			"if a < b then elseif c then return else end | < >"},
		"for i = 1, #t do break end": {"#t | op #", "for i = 1, #t do break end | op = | name i | < break >"},
		"for k, v in p do end":       {"for k, v in p do end | name k | name v | < >"},
		"repeat do end until a == b": {"do end | < >", "a == b | op ==", "repeat do end until a == b | < do end >"},
		"while a do\nend":            {"while a do\nend | <\n>"},
	} {
		if diff := cmp.Diff(want, placesIn(t, source)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", source, diff)
		}
	}
}
