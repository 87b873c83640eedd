package lua_test

import (
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
)

// A grammar writes random programs by the rules of testdata/programs.grammar.
type grammar struct {
	rules     map[string][]string
	reference *regexp.Regexp
	chance    *rand.Rand
}

// A spot is where in a program a rule is being written.
type spot struct {
	depth              int
	inLoop, hasVarargs bool
}

func readGrammar(t testing.TB) *grammar {
	g := &grammar{rules: map[string][]string{}, reference: regexp.MustCompile(`<[a-z]*>`)}
	var name string
	for line := range strings.SplitSeq(readFile(t, "testdata/programs.grammar"), "\n") {
		if way, ok := strings.CutPrefix(line, "\t"); ok {
			g.rules[name] = append(g.rules[name], strings.ReplaceAll(way, " ; ", "\n"))
		} else {
			name = line
		}
	}
	return g
}

// program returns the top-level statements of the program that seed stands for.
func (g *grammar) program(seed uint64) []string {
	g.chance = rand.New(rand.NewPCG(seed, 0))
	var statements []string
	// The compiler treats locals, upvalues and globals each in its own way.
	for _, names := range []string{"a, b", "c", "x, y", "z", "s, t", "r", "f"} {
		if g.chance.IntN(3) > 0 {
			statements = append(statements, "local "+names+" = "+names)
		}
	}
	for range 8 {
		statements = append(statements, g.write("statement", spot{}))
	}
	return append(statements, "show(a, b, c, d, x, y, z, s, u, t, q, r, p, store)", "for _, k in ipairs(kept) do show(k()) end")
}

func (g *grammar) write(rule string, at spot) string {
	switch rule {
	case "":
		return ""
	case "break":
		return either(at.inLoop, "break", "show()")
	case "dots":
		return either(at.hasVarargs, "...", "h(1, nil)")
	case "loop":
		rule, at.inLoop = "block", true
	case "body", "varargs":
		rule, at.inLoop, at.hasVarargs = "block", false, rule == "varargs"
	}
	ways := g.rules[rule]
	way := ways[g.chance.IntN(len(ways))]
	if len(way) > len("<name>") && at.depth > 3+g.chance.IntN(8) {
		way = ways[0]
	}
	at.depth++
	at.hasVarargs = at.hasVarargs && !strings.Contains(way, "function")
	return g.reference.ReplaceAllStringFunc(way, func(name string) string {
		return g.write(strings.Trim(name, "<>"), at)
	})
}

func either(condition bool, yes, no string) string {
	if condition {
		return yes
	}
	return no
}
