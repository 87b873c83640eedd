package mazefile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The functions in this file cut the lines of a file into rows with one
// character a cell. A line that holds no cells becomes a row that says so.
const notCells = "no cells here"

// cutPacked takes each line as it stands, but for tabs and the quotes of a
// string of many lines.
func cutPacked(lines []row) []row {
	rows := slices.Clone(lines)
	for i, r := range rows {
		if containsAny(r.text, `"'[]`) {
			r.text = withoutLongQuotes(r.text)
		}
		rows[i].text = expandTabs(r.text)
	}
	return rows
}

func withoutLongQuotes(text string) string {
	for _, quotes := range [][2]string{{`"""`, `"""`}, {`'''`, `'''`}, {"[[", "]]"}} {
		before, after, opens := strings.Cut(text, quotes[0])
		if opens && (containsAny(before, "=(") || before == "") {
			text = strings.TrimSuffix(after, `\`)
		}
		text, _, _ = strings.Cut(text, quotes[1])
	}
	return text
}

func expandTabs(text string) string {
	const tabStop = 8
	if !containsAny(text, "\t") {
		return text
	}
	var b strings.Builder
	col := 0
	for _, char := range trimRight(text) {
		width := 1
		if char == '\t' {
			char, width = ' ', tabStop-col%tabStop
		}
		for range width {
			b.WriteRune(char)
		}
		col += width
	}
	return b.String()
}

// cutAt returns a function that cuts lines at a separator.
func cutAt(separator byte) func([]row) []row {
	return func(lines []row) []row {
		rows := slices.Clone(lines)
		for i, r := range rows {
			if cells, ok := joinFields(r.text, separator); ok {
				rows[i].text = cells
			} else if !r.blank() {
				rows[i].text = notCells
			}
		}
		return rows
	}
}

// joinFields returns the cells of a line such as `X," ",X`. A few fields that
// are too long to be cells become question marks; more mean that it is no row.
func joinFields(text string, separator byte) (string, bool) {
	fields := strings.Count(text, string(separator)) + 1
	if fields < 2 {
		return "", false
	}
	var b strings.Builder
	b.Grow(fields)
	short, long := 0, 0
	for start, i := 0, 0; i <= len(text); i++ {
		if i < len(text) && text[i] != separator {
			continue
		}
		switch field := unquote(text[start:i]); {
		case field == "":
			b.WriteByte(' ')
		case len(field) == 1:
			b.WriteByte(field[0])
			short++
		case utf8.RuneCountInString(field) == 1:
			b.WriteString(field)
			short++
		default:
			b.WriteByte('?')
			long++
		}
		start = i + 1
	}
	return b.String(), long == 0 || short > 2*long
}

func unquote(field string) string {
	if len(field) <= 1 {
		return field
	}
	return strings.TrimSuffix(strings.Trim(field, " \t\"'“”‘’"), ".0")
}

// cutLiterals finds the strings, and the lists of single cells, in a program.
func cutLiterals(lines []row) []row {
	var rows []row
	for _, r := range lines {
		if !containsAny(r.text, `"'[{`) && !strings.Contains(r.text, "“") {
			if isCode(r.text) {
				rows = append(rows, row{r.line, notCells})
			}
			continue
		}
		for _, text := range literals(straighten(r.text)) {
			rows = append(rows, row{r.line, text})
		}
	}
	return rows
}

// straighten undoes the curly quotes of a word processor.
func straighten(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(text, "“", `"`), "”", `"`)
}

// isCode reports whether a line begins with a name, as a comment or a bracket does not.
func isCode(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return unicode.IsLetter(first)
}

// literals returns the rows in one line of a program.
func literals(code string) (rows []string) {
	for code != "" && !startsComment(code) {
		first, rest := code[:1], code[1:]
		switch first {
		case `"`, "'":
			text, after, closed := strings.Cut(rest, first)
			if closed && len(text) > 1 {
				rows = append(rows, strings.Split(strings.TrimSuffix(text, `\n`), `\n`)...)
			}
			rest = after
		case "[", "{":
			if end := strings.IndexAny(rest, "[]{}"); end > 0 && strings.IndexByte("]}", rest[end]) >= 0 {
				if cells, ok := listCells(rest[:end]); ok {
					rows, rest = append(rows, cells), rest[end:]
				}
			}
		}
		code = rest
	}
	return rows
}

func startsComment(code string) bool {
	return code[0] == '#' || strings.HasPrefix(code, "//") || strings.HasPrefix(code, "--")
}

// listCells returns the cells of a list such as `1, 0, 1` or, as NumPy prints it, `1 0 1`.
func listCells(items string) (string, bool) {
	items = strings.Trim(items, " \t,")
	if containsAny(items, `,"'`) {
		return joinFields(items, ',')
	}
	return joinFields(items, ' ')
}

// singleSpaced drops the empty lines of a text that has one after every line,
// as a copy from a web page may.
func singleSpaced(rows []row) []row {
	const fewest = 3
	filled := 0
	for i, r := range rows {
		if r.text == "" || isProse(r.text, "") {
			continue
		}
		if i > 0 && rows[i-1].text != "" && !isProse(rows[i-1].text, "") {
			return rows
		}
		filled++
	}
	if filled < fewest {
		return rows
	}
	return slices.DeleteFunc(slices.Clone(rows), func(r row) bool { return r.text == "" })
}
