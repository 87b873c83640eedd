package session

import (
	"bytes"
	"io"
	"strings"

	"github.com/mazelab/mazelab/bindings/debug"

	"github.com/mazelab/mazelab/bindings"
)

// A Memo holds the latest scripts to be compiled, since a loop of lab calls asks
// for the same few again and again, and compiling takes longer than a short run.
type Memo map[recipe]*bindings.Script

// A recipe is a file's name and bytes, or a script and some definitions.
type recipe struct {
	name, text string
	altered    *bindings.Script
}

func (m Memo) get(r recipe, compile func() (*bindings.Script, error)) (*bindings.Script, error) {
	const most = 32
	if script, ok := m[r]; ok {
		return script, nil
	}
	script, err := compile()
	if err != nil {
		return nil, err
	}
	if len(m) == most {
		clear(m)
	}
	m[r] = script
	return script, nil
}

// Read is [bindings.ReadScript].
func (m Memo) Read(name string, r io.Reader) (*bindings.Script, error) {
	data, err := ScriptBytes(r)
	if err != nil {
		return nil, err
	}
	return m.get(recipe{name: name, text: string(data)}, func() (*bindings.Script, error) { return bindings.ReadScript(name, bytes.NewReader(data)) })
}

// Define is [bindings.Script.Define].
func (m Memo) Define(s *bindings.Script, definitions []string) (*bindings.Script, error) {
	return m.get(recipe{altered: s, text: strings.Join(definitions, "\x00")}, func() (*bindings.Script, error) { return debug.Define(s, definitions...) })
}
