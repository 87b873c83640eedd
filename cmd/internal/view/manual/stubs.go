package manual

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings"
)

// This file describes the tables maze and lab to the Lua Language Server.

// A Stub is one for an editor to find beside the scripts.
type Stub struct{ Name, Text string }

const signature = `-- Written by "mazelab stubs", which replaces it.`

// IsStub reports whether a text is one of the [Definitions], of any version.
func IsStub(text string) bool { return strings.Contains(text, signature) }

// Stubs returns a file for each table.
func Stubs() []Stub {
	return []Stub{
		define("maze", "The maze and its walker. Cells are `row, col`, counted from 0, and angles are degrees."),
		define("lab", "The playground. The prompt and `mazelab source` have it, and a strategy does not."),
	}
}

// StubSettings returns the file that tells the server which Lua this is.
func StubSettings() Stub {
	return Stub{".luarc.json", `{
  "runtime.version": "Lua 5.1",
  "runtime.builtin": { "debug": "disable", "package": "disable" },
  "workspace.library": ["maze.d.lua", "lab.d.lua"],
  "workspace.checkThirdParty": false,
  "diagnostics.disable": ["lowercase-global"]
}
`}
}

func define(table, about string) Stub {
	var b strings.Builder
	fmt.Fprintf(&b, "---@meta\n%s\n\n---%s\n---@class mazelab.%s\n%[3]s = {}\n", signature, about, table)
	classes := classes{named: map[string]bool{}}
	for _, e := range bindings.Reference() {
		if name, ok := strings.CutPrefix(e.Name, table+"."); ok {
			writeEntry(&b, e)
			if table == "lab" {
				classes.addThoseOf(name)
			}
		}
	}
	return Stub{table + ".d.lua", b.String() + classes.text}
}

func writeEntry(b *strings.Builder, e bindings.Entry) {
	fmt.Fprintf(b, "\n---%s\n", e.Help)
	if e.Value != "" {
		fmt.Fprintf(b, "%s = %s\n", e.Name, e.Value)
		return
	}
	var names []string
	for _, p := range e.Params {
		if names = append(names, p.Name); p.Optional {
			p.Name += "?"
		}
		fmt.Fprintf(b, "---@param %s %s\n", p.Name, p.Type)
	}
	for _, result := range e.Results {
		fmt.Fprintf(b, "---@return %s %s\n", result.Type, result.Name)
	}
	fmt.Fprintf(b, "function %s(%s) end\n", e.Name, strings.Join(names, ", "))
}
