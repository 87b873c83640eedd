// Package config decodes the keys of a file that configures something, such as a
// rubric or a task file, and words its mistakes for the person who wrote it.
package config

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Mistake is something wrong at a line of a [File].
type Mistake struct {
	Line    int
	Message string
}

func (m *Mistake) Error() string { return fmt.Sprintf("line %d: %s", m.Line, m.Message) }

// A File keeps the first mistake that is found in it, so that its reader need not test each value.
type File struct {
	// Lines holds the line of each key, by a path such as "part.2.points". That of "" is the top table's.
	Lines map[string]int
	// List is how the file's syntax writes a list of the strings a and b.
	List    string
	Mistake *Mistake
}

// Err returns the first mistake, or nil.
func (f *File) Err() error {
	if f.Mistake == nil {
		return nil
	}
	return f.Mistake
}

// A Table is the top of a file, or one section of it.
type Table struct {
	*File
	// Values are strings, booleans, int64s, []anys and maps like this one, or what else the syntax has.
	Values map[string]any

	path string // the prefix of its keys in Lines
}

// Item returns the path of a list's item, or of one of the sections of a name.
func Item(key string, index int) string { return fmt.Sprint(key, ".", index) }

// Line returns the line of a key or an [Item]. For what the file lacks, it is the line of the nearest thing around it.
func (t Table) Line(key string) int {
	path := t.path + key
	for path != "" && t.Lines[path] == 0 {
		path = path[:max(0, strings.LastIndexByte(path, '.'))]
	}
	return t.Lines[path]
}

// Refuse notes a mistake at a key's line.
func (t Table) Refuse(key, format string, args ...any) {
	if t.Mistake == nil {
		t.Mistake = &Mistake{t.Line(key), fmt.Sprintf(format, args...)}
	}
}

// Has reports whether the table has a key.
func (t Table) Has(key string) bool { return t.Values[key] != nil }

// Keys returns the table's keys, in the order of their lines.
func (t Table) Keys() []string {
	keys := slices.Sorted(maps.Keys(t.Values))
	slices.SortStableFunc(keys, func(a, b string) int { return t.Line(a) - t.Line(b) })
	return keys
}

// Allow refuses any key but these.
func (t Table) Allow(keys ...string) {
	for _, key := range t.Keys() {
		if !slices.Contains(keys, key) {
			t.Refuse(key, "there is no key %q: %s", key, plaintext.Suggest(key, keys))
		}
	}
}

// Forbid refuses each of the keys that the table has. The reason follows the key.
func (t Table) Forbid(reason string, keys ...string) {
	for _, key := range keys {
		if t.Has(key) {
			t.Refuse(key, "%s %s", key, reason)
		}
	}
}

// Value returns the value of a key, or fallback if there is none. A value of
// another type is refused with words that say what is wanted.
func Value[T any](t Table, key, wanted string, fallback T) T {
	v, ok := t.Values[key].(T)
	if !ok {
		t.Forbid("must be "+wanted, key)
		return fallback
	}
	return v
}

// list returns the items of a key's list. One item may go without brackets.
func list[T any](t Table, key, wanted string) []T {
	if one, ok := t.Values[key].(T); ok {
		return []T{one}
	}
	var items []T
	for i, v := range Value[[]any](t, key, wanted, nil) {
		one, ok := v.(T)
		if !ok {
			t.Refuse(Item(key, i), "%s must be %s", key, wanted)
		}
		items = append(items, one)
	}
	return items
}

// Text returns a string, or "" if there is none.
func (t Table) Text(key string) string { return Value(t, key, "text in quotes", "") }

// Texts returns a list of strings.
func (t Table) Texts(key string) []string {
	return list[string](t, key, "a list of texts in quotes, such as "+t.List)
}

// TrueOrFalse describes the value of a [Table.Flag].
const TrueOrFalse = "true or false, without quotes"

// Flag returns a boolean, or false if there is none.
func (t Table) Flag(key string) bool { return Value(t, key, TrueOrFalse, false) }

// Whole returns a number from least to most, or 0 if there is none.
func (t Table) Whole(key string, least, most int64) int64 {
	wanted := fmt.Sprintf("a whole number from %d to %d", least, most)
	n := Value[int64](t, key, wanted, 0)
	if n < least || n > most {
		t.Forbid("must be "+wanted, key)
	}
	return n
}

// Choice returns one of the choices, or fallback if the key is missing.
func Choice[S ~string](t Table, key string, fallback S, choices ...S) S {
	word := Value(t, key, "text in quotes", string(fallback))
	if !slices.Contains(choices, S(word)) {
		t.Refuse(key, "%s cannot be %q: %s", key, word, plaintext.Suggest(word, choices))
	}
	return S(word)
}

// Sections returns the tables that TOML's [[name]] begins.
func (t Table) Sections(name string) []Table {
	wanted := fmt.Sprintf("written [[%s]], with two brackets", name)
	Value[[]any](t, name, wanted, nil)
	var tables []Table
	for i, values := range list[map[string]any](t, name, wanted) {
		tables = append(tables, Table{t.File, values, Item(name, i) + "."})
	}
	return tables
}
