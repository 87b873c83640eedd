package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file draws the variables of a script that works by loops.

// dataPane lists the plain values, and then shares out the other lines among the tables.
func (s *stepView) dataPane(room size) []string {
	const mostValueLines = 2
	var values []string
	for _, v := range s.data.Values {
		values = append(values, v.Name+"="+v.Value)
	}
	lines := wrapToHeight(term.SafeLine(strings.Join(values, " ")), room.width, min(mostValueLines, room.height))
	tables := slices.Clone(s.data.Tables)
	slices.SortStableFunc(tables, func(a, b replay.Table) int { return cmp.Compare(importance(b), importance(a)) })
	for i, table := range tables {
		left := room.height - len(lines)
		if left < 1 {
			break
		}
		height := max(min(left, 3), left-(len(tables)-1-i)) // a line is kept for each later table
		lines = append(lines, s.tableLines(table, size{room.width, height})...)
	}
	return lines
}

// importance puts a table of tables first, and last one whose name is in capitals, as that of a constant is.
func importance(t replay.Table) int {
	switch {
	case t.Name == strings.ToUpper(t.Name) && len(t.Name) > 1:
		return -1
	case len(t.Items) > 0 && t.Items[0].Row != "":
		return 1
	}
	return 0
}

// tableLines draws a table with the keys above its items and beside them. If it does not
// fit, it keeps in view the last item that has changed, or else its end. A list or a record takes one line.
func (s *stepView) tableLines(t replay.Table, room size) []string {
	if isList(t) || isRecord(t) || room.height < 2 {
		return []string{s.listLine(t, room.width)}
	}
	rows, cols := keysOf(t)
	focus, items := focusOf(t), map[[2]string]replay.Item{}
	gutter, width := term.Width(t.Name), 0
	for _, item := range t.Items {
		items[[2]string{item.Row, item.Col}] = item
		gutter = max(gutter, len(item.Row))
		width = max(width, term.Width(term.SafeLine(item.Col)), term.Width(term.SafeLine(item.Value)))
	}
	shownRows := span{0, len(rows)}.around(slices.Index(rows, t.Items[focus].Row), room.height-1)
	shownCols := span{0, len(cols)}.around(slices.Index(cols, t.Items[focus].Col), (room.width-gutter-2)/(width+1))
	cols = cols[shownCols.first:shownCols.end]
	head := s.screen.Paint(term.Bold, term.Pad(t.Name, gutter))
	for _, col := range cols {
		head += s.screen.Paint(term.Dim, alignRight(col, width+1))
	}
	if len(items) > len(cols)*shownRows.len() || shownRows.len() < len(rows) {
		head += s.screen.Paint(term.Dim, " …")
	}
	lines := []string{term.Cut(head, room.width)}
	for _, row := range rows[shownRows.first:shownRows.end] {
		line := s.screen.Paint(term.Dim, alignRight(row, gutter))
		for _, col := range cols {
			item := items[[2]string{row, col}]
			line += s.paintItem(item, alignRight(item.Value, width+1))
		}
		lines = append(lines, term.Cut(line, room.width))
	}
	return lines
}

// listLine puts a table on one line. Of a list it writes as many items as fit, up to the focus and then beyond it.
func (s *stepView) listLine(t replay.Table, width int) string {
	texts := make([]string, len(t.Items))
	for i, item := range t.Items {
		texts[i] = term.SafeLine(item.Value)
	}
	name := s.screen.Paint(term.Bold, t.Name)
	count := plaintext.Count(len(texts), "item")
	switch {
	case isList(t):
	case isRecord(t):
		for i, item := range t.Items {
			texts[i] = s.paintItem(item, term.SafeLine(item.Col)+" = "+texts[i])
		}
		return term.Cut(name+" {"+strings.Join(texts, ", ")+"}", width)
	default:
		return term.Cut(name+" has "+count, width)
	}
	first := focusOf(t) + 1
	used := term.Width(t.Name + " {" + count + ": …, }")
	for first > 0 && (used+term.Width(texts[first-1]) <= width || first > focusOf(t)) {
		first--
		used += term.Width(texts[first] + ", ")
	}
	var shown []string
	if first > 0 {
		shown = []string{s.screen.Paint(term.Dim, count+": …")}
	}
	for i := first; i < min(len(texts), first+width); i++ {
		shown = append(shown, s.paintItem(t.Items[i], texts[i]))
	}
	return term.Cut(name+" {"+strings.Join(shown, ", ")+"}", width)
}

func (s *stepView) paintItem(item replay.Item, text string) string {
	if item.Changed {
		return s.screen.Paint(term.Accent.With(term.Bold), text)
	}
	return text
}

func isList(t replay.Table) bool {
	for i, item := range t.Items {
		if item.Row != "" || item.Col != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

// isRecord reports whether a table has only a few fields, each with a name.
func isRecord(t replay.Table) bool {
	const mostFields = 6
	return len(t.Items) <= mostFields && !slices.ContainsFunc(t.Items, func(item replay.Item) bool {
		return !unicode.IsLetter(rune(item.Col[0]))
	})
}

// focusOf returns the index of the last item that has changed, or else of the last of all.
func focusOf(t replay.Table) int {
	for i, item := range slices.Backward(t.Items) {
		if item.Changed {
			return i
		}
	}
	return len(t.Items) - 1
}

// keysOf returns those of the rows, and those of the columns that any row has.
func keysOf(t replay.Table) (rows, cols []string) {
	seen := map[string]bool{}
	for _, item := range t.Items {
		rows = append(rows, item.Row)
		if !seen[item.Col] {
			cols = append(cols, item.Col)
			seen[item.Col] = true
		}
	}
	if rows[0] != "" { // a later row may have a column that comes before those of the first
		slices.SortStableFunc(cols, func(a, b string) int {
			x, _ := strconv.ParseFloat(a, 64)
			y, _ := strconv.ParseFloat(b, 64)
			return cmp.Compare(x, y)
		})
	}
	return slices.Compact(rows), cols
}

func alignRight(text string, width int) string {
	text = term.SafeLine(text)
	return strings.Repeat(" ", max(0, width-term.Width(text))) + text
}
