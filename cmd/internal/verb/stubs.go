package verb

import (
	"context"
	"encoding"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
)

var stubsVerb = Verb{
	Name:    "stubs",
	Summary: "Give your editor completion and help for maze and lab",
	Help: "It writes definitions for the Lua Language Server, and a .luarc.json, into the folder of your scripts. " +
		"It replaces only definitions that it wrote before.",
	Example: "stubs -o mazelab-lessons",
	Request: stubsRequest{Dir: "."},
}

type stubsRequest struct {
	Dir string `flag:"output,o" help:"write them in <DIR>"`
}

func (req stubsRequest) Do(_ context.Context, e *Env) error {
	disk := e.Library.Disk
	stubs := []stub{
		e.stubOf("maze", "The maze and its walker. Cells are `row, col`, counted from 0, and angles are degrees.", ""),
		e.stubOf("lab", "The playground. The prompt and `mazelab source` have it, and a strategy does not.",
			labClasses(e.labVerbs())),
	}
	for _, s := range stubs {
		path := filepath.Join(req.Dir, s.name)
		if old, _ := fs.ReadFile(disk, path); files.Exists(disk, path) && !strings.Contains(string(old), signature) {
			return fmt.Errorf("%s exists, and stubs did not write it: move it, or choose another folder", path)
		}
	}
	if err := disk.MkdirAll(req.Dir); err != nil {
		return err
	}
	if path := filepath.Join(req.Dir, settings.name); !files.Exists(disk, path) {
		stubs = append(stubs, settings)
	} else if old, _ := fs.ReadFile(disk, path); string(old) != settings.text {
		defer e.Note("Your own %s is as it was. These settings suit mazelab:\n%s",
			path, strings.TrimSpace(settings.text))
	}
	var paths []string
	for _, s := range stubs {
		path := filepath.Join(req.Dir, s.name)
		if err := disk.WriteFile(path, []byte(s.text)); err != nil {
			return err
		}
		paths = append(paths, path)
	}
	e.Note("Wrote %s. Open that folder in an editor that has the Lua Language Server.", strings.Join(paths, ", "))
	return nil
}

// A stub is a file for an editor to find beside the scripts.
type stub struct{ name, text string }

const signature = `-- Written by "mazelab stubs", which replaces it.`

// settings tell the server which Lua this is.
var settings = stub{".luarc.json", `{
  "runtime.version": "Lua 5.1",
  "runtime.builtin": { "debug": "disable", "package": "disable" },
  "workspace.library": ["maze.d.lua", "lab.d.lua"],
  "workspace.checkThirdParty": false,
  "diagnostics.disable": ["lowercase-global"]
}
`}

func (e *Env) stubOf(table, about, classes string) stub {
	var b strings.Builder
	fmt.Fprintf(&b, "---@meta\n%s\n\n---%s\n---@class mazelab.%s\n%[3]s = {}\n", signature, about, table)
	for _, entry := range e.Reference() {
		if strings.HasPrefix(entry.Name, table+".") {
			writeEntry(&b, entry)
		}
	}
	return stub{table + ".d.lua", b.String() + classes}
}

func writeEntry(b *strings.Builder, e bindings.Entry) {
	fmt.Fprintf(b, "\n---%s\n", e.Help)
	if e.Value != "" {
		fmt.Fprintf(b, "%s = %s\n", e.Name, e.Value)
		return
	}
	var names []string
	for _, p := range e.Params {
		names = append(names, p.Name)
		if p.Optional {
			p.Name += "?"
		}
		fmt.Fprintf(b, "---@param %s %s\n", p.Name, p.Type)
	}
	for _, result := range e.Results {
		fmt.Fprintf(b, "---@return %s %s\n", result.Type, result.Name)
	}
	fmt.Fprintf(b, "function %s(%s) end\n", e.Name, strings.Join(names, ", "))
}

// classes describe the tables that lab takes and gives, from the Go types behind them.
type classes struct {
	text  string
	named map[string]bool
}

func labClasses(verbs []Verb) string {
	c := classes{named: map[string]bool{}}
	for _, v := range verbs {
		if v.lab.takes != bindings.TakesNothing {
			c.text += fmt.Sprintf("\n---@class lab.%s.options\n", v.Name)
			for _, p := range v.params().options {
				c.text += fmt.Sprintf("---@field %s? %s\n", p.option, optionType(p.typ))
			}
		}
		if v.lab.givesTable() {
			class := c.typeOf(v.lab.result)
			c.text += fmt.Sprintf("\n---@alias lab.%s.result %s\n", v.Name, class)
		}
	}
	return c.text
}

// optionType allows for text, since any option may be written as its flag would be.
func optionType(t reflect.Type) string {
	switch {
	case t.Kind() == reflect.Pointer:
		return optionType(t.Elem())
	case t.Kind() == reflect.Bool:
		return "boolean"
	case t.Kind() == reflect.Slice:
		return "string|string[]"
	case t == reflect.TypeFor[engine.Cell]():
		return "integer[]|string"
	case t.Kind() == reflect.String && t.PkgPath() != "":
		return "string"
	}
	return "integer|string"
}

// typeOf returns the type that a result has in Lua, and adds any class that it needs.
func (c *classes) typeOf(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return c.typeOf(t.Elem()) + "?"
	case t == reflect.TypeFor[engine.Cell]():
		return "integer[]"
	case kind == reflect.String || t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind == reflect.Float64:
		return "number"
	case kind == reflect.Slice:
		return c.typeOf(t.Elem()) + "[]"
	case kind == reflect.Map:
		return "table<string, " + c.typeOf(t.Elem()) + ">"
	case kind == reflect.Struct:
		return c.add(t)
	}
	return "integer"
}

func (c *classes) add(t reflect.Type) (name string) {
	name = "lab." + t.Name()
	if c.named[name] {
		return name
	}
	c.named[name] = true
	class := "\n---@class " + name + "\n"
	for field := range t.Fields() {
		if key, option, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			if option == "omitzero" {
				field.Type = reflect.PointerTo(field.Type)
			}
			class += fmt.Sprintf("---@field %s %s\n", key, c.typeOf(field.Type))
		}
	}
	c.text += class
	return name
}
