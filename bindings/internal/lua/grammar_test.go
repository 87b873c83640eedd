package lua_test

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A grammar writes random programs by the rules of testdata/programs.grammar.
type grammar struct {
	rules     map[string][]string
	reference *regexp.Regexp
	random    *rand.Rand
}

// A spot is where in a program a rule is being written.
type spot struct {
	depth              int
	inLoop, hasVarargs bool
}

func readGrammar(t testing.TB) *grammar {
	g := &grammar{rules: map[string][]string{}, reference: regexp.MustCompile(`<[a-z-]*>`)}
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

// A program is statements, and a setting that has "<STATEMENTS>" in their place.
type program struct {
	setting    string
	statements []string
}

func (p program) String() string {
	return strings.Replace(p.setting, "<STATEMENTS>", strings.Join(p.statements, "\n"), 1)
}

// program returns the program that seed stands for.
func (g *grammar) program(seed uint64) program {
	g.random = rand.New(rand.NewPCG(seed, 0))
	p := program{setting: g.write("setting", spot{})}
	for _, rule := range strings.Fields(strings.Repeat("opening ", 6) + strings.Repeat("statement ", 8) + "closing") {
		p.statements = append(p.statements, g.write(rule, spot{}))
	}
	return p
}

func (g *grammar) write(rule string, at spot) string {
	switch rule {
	case "":
		return ""
	case "depth": // round the end of the stack's first segment
		return strconv.Itoa(40 + g.random.IntN(12))
	case "constants": // about as many as an instruction can name
		var numbers []string
		for i := range 235 + g.random.IntN(25) {
			numbers = append(numbers, strconv.Itoa(1000+i))
		}
		return strings.Join(numbers, ", ")
	case "break":
		return either(at.inLoop, "break", "show()")
	case "dots":
		return either(at.hasVarargs, "...", "h(1, nil)")
	}
	if within, name, ok := strings.Cut(rule, "-"); ok {
		rule, at.inLoop = name, within == "loop"
		at.hasVarargs = within == "varargs" || at.inLoop && at.hasVarargs
	}
	ways := g.rules[rule]
	way := ways[g.random.IntN(len(ways))]
	if len(way) > len("<name>") && at.depth > 3+g.random.IntN(8) {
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
