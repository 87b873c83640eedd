package lua_test

import (
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

// FuzzCompile checks that any text either gets an error that points into it,
// or compiles to code that the interpreter can run.
func FuzzCompile(f *testing.F) {
	for _, path := range transcriptFiles(f) {
		for _, file := range txtar.Parse([]byte(readFile(f, path))).Files {
			source, _ := splitTranscript(file)
			f.Add(source)
		}
	}
	f.Fuzz(func(t *testing.T, source string) {
		_, outlineErr := syntax.Outline(source)
		_, promptErr := compile.Prompt("test.lua", source, 1)
		_, compileErr := compile.Script("test.lua", source)
		for _, err := range []*syntax.Error{outlineErr, promptErr, compileErr} {
			if err != nil && (err.Internal || !pointsInto(source, err)) {
				t.Errorf("%+v does not point into the source", *err)
			}
		}
		if compileErr != nil {
			return
		}
		for _, m := range modes {
			err := m.run(mustCompile(t, source), lua.Limits{Depth: 100, Steps: 50_000, Memory: 64 << 20}).err
			if err != nil && err.Limit == lua.Internal {
				t.Errorf("%s: %v", m.name, err)
			}
		}
	})
}

func pointsInto(source string, err *syntax.Error) bool {
	lines := strings.Split(source, "\n")
	return err.Message != "" && 1 <= err.Line && err.Line <= len(lines) &&
		0 <= err.Column && err.Column <= len(lines[err.Line-1])+1
}
