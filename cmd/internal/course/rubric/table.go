package rubric

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// A document is a TOML file that is being read. It keeps the first mistake,
// so that its reader need not test each value.
type document struct {
	lines map[string]int // the line of each header and key, as in "part.2.points"
	err   error
}

// A table is the top of a document, or one [[section]] of it.
type table struct {
	*document
	path   string // the prefix of its keys in lines
	values map[string]any
}

// line returns the line of a key, or of an item such as "mazes.2". For what the
// document lacks, it is the line of the nearest thing around it.
func (t table) line(key string) int {
	for path := t.path + key; path != ""; path = path[:max(0, strings.LastIndexByte(path, '.'))] {
		if line, ok := t.lines[path]; ok {
			return line
		}
	}
	return 1
}

// refuse notes a mistake at a key's line.
func (t table) refuse(key, format string, args ...any) {
	if t.err == nil {
		t.err = fmt.Errorf("line %d: %s", t.line(key), fmt.Sprintf(format, args...))
	}
}

func (t table) has(key string) bool { return t.values[key] != nil }

// unknown returns the table's first key that is not one of keys.
func (t table) unknown(keys []string) (string, bool) {
	others := slices.DeleteFunc(slices.Sorted(maps.Keys(t.values)), func(key string) bool { return slices.Contains(keys, key) })
	if len(others) == 0 {
		return "", false
	}
	return slices.MinFunc(others, func(a, b string) int { return t.line(a) - t.line(b) }), true
}

// value returns the value of a key, or fallback if there is none.
func value[T any](t table, key, wanted string, fallback T) T {
	v, ok := t.values[key].(T)
	if !ok {
		if t.has(key) {
			t.refuse(key, "%s must be %s", key, wanted)
		}
		return fallback
	}
	return v
}

// list returns the items of a key's array. One item may go without brackets.
func list[T any](t table, key, wanted string) []T {
	if one, ok := t.values[key].(T); ok {
		return []T{one}
	}
	var items []T
	for i, v := range value[[]any](t, key, wanted, nil) {
		one, ok := v.(T)
		if !ok {
			t.refuse(item(key, i), "%s must be %s", key, wanted)
		}
		items = append(items, one)
	}
	if t.has(key) && len(items) == 0 {
		t.refuse(key, "%s is empty: fill it in or leave it out", key)
	}
	return items
}

func (t table) text(key string) string { return value(t, key, "text in quotes", "") }

func (t table) texts(key string) []string {
	return list[string](t, key, `a list of texts in quotes, such as ["a", "b"]`)
}

const trueOrFalse = "true or false, without quotes"

func (t table) flag(key string) bool { return value(t, key, trueOrFalse, false) }

// whole returns a number from least to most, or 0 if there is none.
func (t table) whole(key string, least, most int64) int64 {
	wanted := fmt.Sprintf("a whole number from %d to %d", least, most)
	n := value[int64](t, key, wanted, 0)
	if t.has(key) && (n < least || n > most) {
		t.refuse(key, "%s must be %s", key, wanted)
	}
	return n
}

// choice returns one of the choices, or fallback if the key is missing.
func choice[S ~string](t table, key string, fallback S, choices ...S) S {
	word := value(t, key, "text in quotes", string(fallback))
	if !slices.Contains(choices, S(word)) {
		t.refuse(key, "%s cannot be %q: %s", key, word, plaintext.Suggest(word, choices))
	}
	return S(word)
}

// forbid refuses each of the keys that the table has. The reason follows the key.
func (t table) forbid(reason string, keys ...string) {
	for _, key := range keys {
		if t.has(key) {
			t.refuse(key, "%s %s", key, reason)
		}
	}
}

// sections returns the tables that [[name]] begins.
func (t table) sections(name string) []table {
	wanted := fmt.Sprintf("written [[%s]], with two brackets", name)
	value[[]any](t, name, wanted, nil)
	var tables []table
	for i, values := range list[map[string]any](t, name, wanted) {
		tables = append(tables, table{t.document, item(name, i) + ".", values})
	}
	return tables
}
