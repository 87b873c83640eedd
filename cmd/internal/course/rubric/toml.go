package rubric

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"

	"github.com/mazelab/mazelab/bindings/config"
)

// This file parses TOML, and finds the line of everything in it.

// plainSpaces undoes what copying from a page or a word processor does to spaces.
func plainSpaces() transform.Transformer {
	return transform.Chain(runes.Remove(runes.Predicate(func(r rune) bool { return r == '\u200b' || r == '\ufeff' })),
		runes.Map(func(r rune) rune {
			if unicode.Is(unicode.Zs, r) {
				return ' '
			}
			return r
		}))
}

func parseTOML(text []byte) (config.Table, error) {
	var values map[string]any
	err := toml.Unmarshal(text, &values)
	if syntax, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, column := syntax.Position()
		reason := strings.TrimPrefix(syntax.Error(), "toml: ")
		if lines := strings.Split(string(text), "\n"); line <= len(lines) {
			reason = likelyCause(reason, lines[line-1], column)
		}
		err = fmt.Errorf("line %d: this is not valid TOML: %s", line, reason)
	}
	if err != nil {
		return config.Table{}, err
	}
	return config.Table{File: &config.File{Lines: keyLines(text), List: `["a", "b"]`}, Values: values}, nil
}

const useSlashes = "a path needs / between its folders, on Windows too."

// likelyCause improves on the parser's reason, which takes one byte for a character.
func likelyCause(reason, line string, column int) string {
	char, _ := utf8.DecodeRuneInString(line[min(column-1, len(line)):])
	switch {
	case strings.ContainsRune("“”„‘’", char):
		return `a word processor's curly quotes do not count as quotes, so type them again as "`
	case strings.Contains(reason, "escape") || strings.Contains(reason, "unicode point") ||
		strings.Contains(reason, "hex"):
		return "a backslash between double quotes begins a special character, and " +
			strings.TrimSuffix(useSlashes, ".")
	case char > unicode.MaxASCII && char != utf8.RuneError:
		return fmt.Sprintf("the character %c (%U) cannot stand here: type the line again, or put the text in quotes",
			char, char)
	case strings.ContainsAny(line, "“”„‘’"):
		return likelyCause(reason, "“", 1)
	}
	return reason
}

// keyLines finds the headers, keys and items of a valid document.
func keyLines(text []byte) map[string]int {
	var parser unstable.Parser
	lines, sections, section := map[string]int{"": 1}, map[string]int{}, ""
	note := func(path string, n *unstable.Node) {
		if _, known := lines[path]; !known && n.Raw.Length > 0 {
			lines[path] = parser.Shape(n.Raw).Start.Line
		}
	}
	var visit func(path string, n *unstable.Node)
	visit = func(path string, n *unstable.Node) {
		if n.Kind == unstable.KeyValue {
			path = strings.TrimPrefix(path+"."+string(firstKey(n).Data), ".")
			note(path, firstKey(n))
			visit(path, n.Value())
			return
		}
		note(path, n)
		for i, children := 0, n.Children(); children.Next(); i++ {
			if n.Kind == unstable.Array {
				visit(config.Item(path, i), children.Node())
			} else {
				visit(path, children.Node())
			}
		}
	}
	for parser.Reset(text); parser.NextExpression(); {
		expr := parser.Expression()
		if expr.Kind == unstable.KeyValue {
			visit(section, expr)
			continue
		}
		name := string(firstKey(expr).Data)
		section = config.Item(name, sections[name])
		sections[name]++
		note(name, firstKey(expr))
		note(section, firstKey(expr))
	}
	return lines
}

func firstKey(n *unstable.Node) *unstable.Node {
	key := n.Key()
	key.Next()
	return key.Node()
}
