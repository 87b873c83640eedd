package lua

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file writes values for people to read. It runs no metamethod and shows
// no address, so a value looks the same on every run.

// Summary shows a value in a few words, for a message or a call stack.
func Summary(v Value) string {
	p := printer{items: 4, depth: 2, text: 24, steps: 2048}
	return p.show(v, 0)
}

// Show shows a value as one would type it, over several lines if need be. A
// huge table or string is cut short, and a table within itself is <cycle>.
func Show(v Value) string {
	p := printer{items: 200, depth: 12, text: 4000, width: 78, steps: 1 << 20, sorts: true}
	return p.show(v, 0)
}

// A printer holds how much may be shown.
type printer struct {
	items int  // of each table
	depth int  // of tables within tables
	text  int  // bytes of each string
	width int  // of a line; 0 keeps everything on one
	steps int  // that are left for finding items among empty places
	sorts bool // numbered keys, or the row 0 of a grid would come last

	shown int      // values so far
	open  []*Table // that are being shown, if there is a width
}

func (p *printer) show(v Value, depth int) string {
	p.shown++
	switch v := v.(type) {
	case nil:
		return "nil"
	case Number:
		return formatNumber(float64(v))
	case String:
		if len(v) > p.text {
			return strconv.Quote(plaintext.Truncate(string(v), p.text, "")) + "..."
		}
		return strconv.Quote(string(v))
	case *Table:
		return p.showTable(v, depth)
	case *glua.LNilType, Bool:
		return v.String()
	}
	return "<" + TypeName(v) + ">"
}

func (p *printer) showTable(t *Table, depth int) string {
	if p.width == 0 {
		return "{" + strings.Join(p.showItems(t, depth), ", ") + "}"
	}
	if slices.Contains(p.open, t) {
		return "<cycle>"
	}
	p.open = append(p.open, t)
	defer func() { p.open = p.open[:len(p.open)-1] }()
	return p.layOut(p.showItems(t, depth), depth)
}

type entry struct{ key, value Value }

// entries returns the first few of a table, and whether it may have more.
func (p *printer) entries(t *Table) (first []entry, more bool) {
	charge := func(steps int) bool {
		p.steps -= steps
		return p.steps >= 0
	}
	for key, value := range pairs(t, charge) {
		if len(first) == p.items {
			more = true
			break
		}
		first = append(first, entry{key, value})
	}
	if p.sorts {
		slices.SortStableFunc(first, func(a, b entry) int { return cmp.Compare(rank(a.key), rank(b.key)) })
	}
	return first, more || p.steps < 0
}

func (p *printer) showItems(t *Table, depth int) (items []string) {
	entries, more := p.entries(t)
	listed := 0 // items that need no key
	for i, e := range entries {
		if depth == p.depth || p.shown > 10*p.items {
			return append(items, "...")
		}
		label := ""
		if e.key == Number(i+1) && listed == i {
			listed++
		} else {
			label = p.showKey(e.key, depth)
		}
		items = append(items, label+p.show(e.value, depth+1))
	}
	if more {
		items = append(items, "...")
	}
	return items
}

// rank puts numbers in order, before any other key.
func rank(key Value) float64 {
	if n, ok := key.(Number); ok {
		return float64(n)
	}
	return math.Inf(1)
}

// showKey returns what goes before a value in a table.
func (p *printer) showKey(key Value, depth int) string {
	if name, ok := key.(String); ok && len(name) <= p.text && syntax.IsName(string(name)) {
		return string(name) + " = "
	}
	return "[" + p.show(key, depth+1) + "] = "
}

// layOut puts items on one line if they fit. Otherwise short ones fill each
// line, and long ones get a line each.
func (p *printer) layOut(items []string, depth int) string {
	const short = 18
	if line := strings.Join(items, ", "); len(line)+2+2*depth < p.width {
		return "{" + line + "}"
	}
	fill := !slices.ContainsFunc(items, func(item string) bool { return len(item) > short })
	var lines []string
	for _, item := range items {
		if last := len(lines) - 1; fill && last >= 0 && 2*depth+len(lines[last])+len(item)+4 < p.width {
			lines[last] += ", " + item
		} else {
			lines = append(lines, item)
		}
	}
	indent := "\n" + strings.Repeat("  ", depth)
	return "{" + indent + "  " + strings.Join(lines, ","+indent+"  ") + indent + "}"
}
