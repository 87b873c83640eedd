package workspace

import (
	"bytes"
	"io"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/cmd/internal/files"
)

// A scriptCache holds the latest scripts to be compiled, since a loop of lab calls asks
// for the same few again and again, and compiling takes longer than a short run.
type scriptCache map[cacheKey]*bindings.Script

// A cacheKey is a file's name and bytes, or a script and some definitions.
type cacheKey struct {
	name, text string
	altered    *bindings.Script
}

func (c scriptCache) get(key cacheKey, compile func() (*bindings.Script, error)) (*bindings.Script, error) {
	const most = 32
	if script, ok := c[key]; ok {
		return script, nil
	}
	script, err := compile()
	if err != nil {
		return nil, err
	}
	if len(c) == most {
		clear(c)
	}
	c[key] = script
	return script, nil
}

// read is [bindings.ReadScript].
func (c scriptCache) read(name string, r io.Reader) (*bindings.Script, error) {
	data, err := files.LuaBytes(r)
	if err != nil {
		return nil, err
	}
	return c.get(cacheKey{name: name, text: string(data)}, func() (*bindings.Script, error) {
		return bindings.ReadScript(name, bytes.NewReader(data))
	})
}

// Define is [debug.Define], but compiles nothing twice.
func (l *Library) Define(s *bindings.Script, definitions []string) (*bindings.Script, error) {
	key := cacheKey{altered: s, text: strings.Join(definitions, "\x00")}
	return l.cache.get(key, func() (*bindings.Script, error) { return debug.Define(s, definitions...) })
}
