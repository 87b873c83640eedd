package bindings

import (
	"encoding"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/engine"
)

// This file turns Lua's tables into the lab's requests, and its results into tables.

// optionsArg returns the options in an argument, which may be left out.
func optionsArg(c *lua.Call, arg int) []LabOption {
	if !c.Has(arg) {
		return nil
	}
	for key := range c.Pairs(c.TableArg(arg)) {
		if _, ok := key.(lua.String); !ok {
			panic(c.BadArg(arg, "a table of names and values, such as { seed = 1 },"))
		}
	}
	return namedValues(c, c.TableArg(arg))
}

func namedValues(c *lua.Call, table *lua.Table) (values []LabOption) {
	for key, value := range c.Pairs(table) {
		if name, ok := key.(lua.String); ok {
			c.Allocate(len(name))
			values = append(values, LabOption{Name: string(name), Items: itemsOf(c, value)})
		}
	}
	return values
}

func itemsOf(c *lua.Call, value lua.Value) (items []string) {
	list, isList := value.(*lua.Table)
	if !isList {
		return []string{value.String()}
	}
	for _, item := range c.Pairs(list) {
		c.Allocate(len(item.String()))
		items = append(items, item.String())
	}
	return items
}

// toLua returns a result in the shape that its JSON has.
func toLua(c *lua.Call, result any) lua.Value {
	v := reflect.ValueOf(result)
	if !v.IsValid() || v.Kind() == reflect.Pointer && v.IsNil() {
		return lua.Nil
	}
	switch result := result.(type) {
	case engine.Cell:
		pair := c.NewSizedTable(2, 0)
		pair.Append(c.Int(result.Row))
		pair.Append(c.Int(result.Col))
		return pair
	case encoding.TextMarshaler:
		text, err := result.MarshalText()
		must(err)
		return lua.String(text)
	}
	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		return toLua(c, v.Elem().Interface())
	case kind == reflect.Bool:
		return lua.Bool(v.Bool())
	case kind == reflect.String:
		return lua.String(v.String())
	case v.CanInt():
		return lua.Number(v.Int())
	case v.CanFloat():
		return lua.Number(v.Float())
	}
	return tableOf(c, v)
}

// tableOf returns a slice, a map, or the fields of a struct that have names in JSON.
func tableOf(c *lua.Call, v reflect.Value) *lua.Table {
	switch v.Kind() {
	case reflect.Slice:
		list := c.NewSizedTable(v.Len(), 0)
		for i := range v.Len() {
			list.Append(toLua(c, v.Index(i).Interface()))
		}
		return list
	case reflect.Map:
		table := c.NewSizedTable(0, v.Len())
		byName := func(a, b reflect.Value) int { return strings.Compare(a.String(), b.String()) }
		for _, key := range slices.SortedFunc(v.Seq(), byName) {
			table.RawSetString(key.String(), toLua(c, v.MapIndex(key).Interface()))
		}
		return table
	}
	fields := jsonFields(v.Type())
	table := c.NewSizedTable(0, len(fields))
	for _, field := range fields {
		if value := v.Field(field.index); !field.omitZero || !value.IsZero() {
			table.RawSetString(field.name, toLua(c, value.Interface()))
		}
	}
	return table
}

type jsonField struct {
	name     string
	index    int
	omitZero bool
}

var knownFields sync.Map // from a struct's type to its jsonFields

// jsonFields returns those of a struct's fields that have names in JSON, in the order of the names.
func jsonFields(t reflect.Type) (fields []jsonField) {
	if known, ok := knownFields.Load(t); ok {
		return known.([]jsonField)
	}
	for i := range t.NumField() {
		if name, option, _ := strings.Cut(t.Field(i).Tag.Get("json"), ","); name != "" && name != "-" {
			fields = append(fields, jsonField{name, i, option == "omitzero"})
		}
	}
	slices.SortFunc(fields, func(a, b jsonField) int { return strings.Compare(a.name, b.name) })
	knownFields.Store(t, fields)
	return fields
}
