package lua

import (
	"slices"
)

// A GridItem is an item of a table or, if it has a Row, of a table in a table. Its texts are as [Summary] gives them.
type GridItem struct{ Row, Col, Value string }

// GridItems lays a table out, with numbered keys in order. A numbered table of numbered tables has
// a row for each, unless it is a list of pairs or triples. Of a huge table it returns only the start.
func GridItems(t *Table) (items []GridItem) {
	p := printer{items: 10_000, steps: 1 << 20, sorts: true}
	outer, _ := p.entries(t)
	if !p.isGrid(outer) {
		for _, e := range outer {
			items = append(items, GridItem{"", keyText(e.key), Summary(e.value)})
		}
		return items
	}
	for _, row := range outer {
		inner, _ := p.entries(row.value.(*Table))
		for _, e := range inner {
			items = append(items, GridItem{keyText(row.key), keyText(e.key), Summary(e.value)})
		}
		if len(items) >= p.items {
			break
		}
	}
	return items
}

func (p printer) isGrid(outer []entry) bool {
	const longestTuple = 3
	p.items = longestTuple
	isNamed := func(e entry) bool { return TypeName(e.key) != "number" }
	areTuples := true
	for i, row := range outer {
		table, isTable := row.value.(*Table)
		if !isTable || isNamed(row) {
			return false
		}
		first, more := p.entries(table)
		if slices.ContainsFunc(first, isNamed) {
			return false
		}
		areTuples = areTuples && row.key == Number(i+1) && !more
	}
	return !areTuples
}

func keyText(key Value) string {
	if name, isString := key.(String); isString && name != "" && len(name) <= longestKey {
		return string(name)
	}
	return Summary(key)
}

const longestKey = 24 // bytes
