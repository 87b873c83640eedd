package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

const module = "github.com/mazelab/mazelab/"

// barred lists what some packages must not import. Both sides are patterns for
// the start of a path, with the module left out.
var barred = [][2]string{
	{`engine`, `bindings|cmd|scripts|os\b|github.com/yuin`},
	{`bindings`, `cmd|scripts|os\b`},
	{`engine/plaintext|bindings/config`, `engine|bindings`},
	{`bindings/internal/lua`, `engine|bindings$|bindings/(debug|flow|cause)`},
	{`bindings/internal/lua/syntax`, `bindings`},
	{`bindings/internal/lua/compile`, `bindings/internal/lua($|/vm|/stdlib)`},
	{`bindings/internal/lua/vm`, `bindings/internal/lua($|/stdlib)`},
	{`bindings($|/[^i])`, `bindings/internal/lua/vm`},
	{`cmd/internal`, `cmd/(mazelab|playground)|github.com/chzyer`},
	{`cmd/internal/(command|course($|/rubric|/lesson)|files|verb|view|workspace)`, `os\b`},
	{`cmd/internal/(course|files|verb|view|workspace)`, `cmd/internal/command`},
	{`cmd/(internal/(course|files|verb|view|workspace)|mazelab|playground/internal)`, `github.com/spf13`},
	{`cmd/internal/(course|files|view|workspace)`, `cmd/internal/verb`},
	{`cmd/internal/(course($|/rubric|/lesson)|files|workspace)`, `cmd/internal/view`},
	{`cmd/internal/(course|files)`, `cmd/internal/workspace`},
	{`cmd/playground`, `cmd/mazelab`},
	{`cmd/mazelab`, `cmd/playground`},
}

// forAll is the package that any other may import.
const forAll = "engine/plaintext"

// mayBeUnsafe matches the packages that mirror gopher-lua's memory and call Windows.
const mayBeUnsafe = `bindings/internal/lua/vm|cmd/mazelab/internal/terminal`

// sources returns the Go files of each package, without its tests.
func sources(t *testing.T) map[string][]string {
	packages := map[string][]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "testdata" || entry.Name() == "node_modules":
			return fs.SkipDir
		case path.Ext(name) == ".go" && !strings.HasSuffix(name, "_test.go"):
			packages[path.Dir(name)] = append(packages[path.Dir(name)], readFile(t, path.Join(root, name)))
		}
		return nil
	})
	if err != nil || len(packages["engine"]) == 0 {
		t.Fatal("the sources were not found:", err)
	}
	return packages
}

func TestImportsPointOneWay(t *testing.T) {
	starts := func(pattern, text string) bool { return regexp.MustCompile(`^(` + pattern + `)`).MatchString(text) }
	for dir, files := range sources(t) {
		for _, source := range files {
			file, err := parser.ParseFile(token.NewFileSet(), "", source, parser.ImportsOnly)
			if err != nil {
				t.Fatal(err)
			}
			for _, spec := range file.Imports {
				imported := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), module)
				isBarred := imported == "unsafe" && !starts(mayBeUnsafe, dir)
				for _, rule := range barred {
					isBarred = isBarred || starts(rule[0], dir) && starts(rule[1], imported) && imported != forAll
				}
				if isBarred {
					t.Errorf("%s must not import %s", dir, imported)
				}
			}
		}
	}
}
