package manual

import (
	"encoding"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/engine"
)

// classes describe the tables that lab takes and gives, from the Go types behind them.
type classes struct {
	text  string
	named map[string]bool
}

func (c *classes) addThoseOf(function string) {
	options, result := session.LabFunction(function)
	if options != nil {
		c.text += fmt.Sprintf("\n---@class lab.%s.options\n", function)
		for _, name := range slices.Sorted(maps.Keys(options)) {
			c.text += fmt.Sprintf("---@field %s? %s\n", name, optionType(options[name].Type))
		}
	}
	if result != nil {
		class := c.typeOf(result)
		c.text += fmt.Sprintf("\n---@alias lab.%s.result %s\n", function, class)
	}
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
	if name = "lab." + t.Name(); c.named[name] {
		return name
	}
	c.named[name] = true
	class := "\n---@class " + name + "\n"
	for field := range t.Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "" && key != "-" {
			class += fmt.Sprintf("---@field %s %s\n", key, c.typeOf(field.Type))
		}
	}
	c.text += class
	return name
}
