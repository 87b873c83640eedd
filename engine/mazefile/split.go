package mazefile

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

// A splitter turns the lines of a file into rows with one character a cell.
type splitter func(lines []row, words *vocabulary) []row

// notCells is what a splitter gives for a line that holds no cells. To [isProse] it is prose.
const notCells = "no cells here"

// splitCharacters takes each line as it stands, but for tabs and the quotes of a
// string of many lines.
func splitCharacters(lines []row, _ *vocabulary) []row {
	return mapRows(lines, func(text string) string { return expandTabs(withoutLongQuotes(text)) })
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
	parts := strings.Split(trimRight(text), "\t")
	for i, part := range parts[:len(parts)-1] {
		parts[i] += strings.Repeat(" ", tabStop-utf8.RuneCountInString(part)%tabStop)
	}
	return string([]rune(strings.Join(parts, ""))) // with U+FFFD for each byte that is not UTF-8
}

// splitAt returns the splitter for a separator.
func splitAt(separator byte) splitter {
	return func(lines []row, words *vocabulary) []row {
		return mapRows(lines, func(text string) string {
			if cells, ok := words.splitCells(text, separator); ok {
				return cells
			}
			if strings.TrimSpace(text) == "" {
				return text
			}
			return notCells
		})
	}
}

// bars turns the other ways to box a cell into bars, and drops Markdown's bold.
var bars = strings.NewReplacer("][", "|", "] [", "|", "[", "|", "]", "|", "│", "|", "**", "")

// splitCells returns the cells of a line such as `X," ",X` or `| -1 | 0 |`. A
// few of them may be unusual words; more mean that it is no row.
func (v *vocabulary) splitCells(text string, separator byte) (string, bool) {
	switch separator {
	case ' ':
		text = squeeze(text)
	case '|':
		text = bars.Replace(strings.TrimSpace(text))
		text = strings.TrimSuffix(strings.TrimPrefix(text, "|"), "|")
	}
	fields := strings.Count(text, string(separator)) + 1
	if 2*fields-1 == len(text) && alternates(text, separator) {
		return everySecond(text), fields > 1 // the usual case, made fast
	}
	var b strings.Builder
	b.Grow(fields)
	usual, unusual := 0, 0
	for field := range strings.SplitSeq(text, string(separator)) {
		field = unquote(field)
		if field != "" {
			usual++
		}
		if len(field) == 2 && field[0] == field[1] && !hasDigit(field) { // doubled, to look square
			field = field[:1]
		}
		if hasSeveral(field) {
			field = strings.ToLower(field)
			if !v.isUsual(field) {
				usual--
				unusual++
			}
			field = string(v.char(field))
		}
		b.WriteString(cmp.Or(field, " "))
	}
	return b.String(), fields > 1 && (unusual == 0 || usual > 2*unusual)
}

// squeeze returns the words of a text with one space between each two.
func squeeze(text string) string {
	text = strings.Trim(text, " ")
	if alternates(text, ' ') {
		return text
	}
	return strings.Join(strings.FieldsFunc(text, func(char rune) bool { return char == ' ' }), " ")
}

// alternates reports whether every second byte of a text is the separator.
func alternates(text string, separator byte) bool {
	for i := 1; i < len(text); i += 2 {
		if text[i] != separator {
			return false
		}
	}
	return true
}

// everySecond returns the first byte of a text, the third, and so on.
func everySecond(text string) string {
	var b strings.Builder
	b.Grow((len(text) + 1) / 2)
	for i := 0; i < len(text); i += 2 {
		b.WriteByte(text[i])
	}
	return b.String()
}

// unquote returns what a field holds, and a number such as 1.0 in its shortest form.
func unquote(field string) string {
	field = strings.Trim(width.Fold.String(field), " \t\"'“”‘’`\\")
	if containsAny(field, ".,eE") {
		if value, err := strconv.ParseFloat(strings.Replace(field, ",", ".", 1), 64); err == nil {
			return strconv.FormatFloat(value, 'g', -1, 64)
		}
	}
	return field
}

// singleSpaced drops the empty lines of a text that has one after every line,
// as a copy from a web page may.
func singleSpaced(rows []row) []row {
	const fewest = 3
	isFilled := func(r row) bool { return r.text != "" && !isProse(r.text, "") }
	filled := 0
	for i, r := range rows {
		if !isFilled(r) {
			continue
		}
		if i > 0 && isFilled(rows[i-1]) {
			return rows
		}
		filled++
	}
	if filled < fewest {
		return rows
	}
	return slices.DeleteFunc(slices.Clone(rows), row.empty)
}

// splitLiterals finds the strings, and the lists of single cells, in a program.
// Other code, and an assignment to another variable, end a run of rows.
func splitLiterals(lines []row, words *vocabulary) []row {
	var rows []row
	variable := ""
	for _, r := range lines {
		var found []string
		if containsAny(r.text, `"'[{(`) || strings.Contains(r.text, "“") { // a quick way to rule them out
			found = words.literals(strings.ReplaceAll(strings.ReplaceAll(r.text, "“", `"`), "”", `"`))
		}
		if isCode(r.text) {
			target := assignedName(r.text)
			if len(found) == 0 || target != "" && target != variable {
				rows = append(rows, row{r.line, notCells})
				variable = target
			}
		}
		for _, text := range found {
			rows = append(rows, row{r.line, text})
		}
	}
	return rows
}

// assignedName returns the variable that a line assigns to, without any number
// or index, or "".
func assignedName(code string) string {
	target, _, assigns := strings.Cut(code, "=")
	if !assigns || containsAny(target, `"'/`) {
		return ""
	}
	target = strings.TrimRightFunc(target, func(char rune) bool { return !unicode.IsLetter(char) })
	return target[strings.LastIndexByte(target, ' ')+1:]
}

// isCode reports whether a line begins with a name, as a comment or a bracket does not.
func isCode(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimSpace(text))
	return unicode.IsLetter(first)
}

// literals returns the rows in one line of a program.
func (v *vocabulary) literals(code string) (rows []string) {
	for code != "" && !startsComment(code) {
		first, rest := code[:1], code[1:]
		switch first {
		case `"`, "'":
			text, after, closed := strings.Cut(rest, first)
			if closed && hasSeveral(text) && (len(text) > 8 || !v.isCommon(text)) {
				rows = append(rows, strings.Split(strings.TrimSuffix(text, `\n`), `\n`)...)
			}
			rest = after
		case "[", "{", "(":
			if end := strings.IndexAny(rest, "[]{}()"); end > 0 && strings.IndexByte("]})", rest[end]) >= 0 {
				if cells, ok := v.listCells(rest[:end]); ok {
					rows = append(rows, cells)
					rest = rest[end:]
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
// A pair is more likely a position or a direction than a row.
func (v *vocabulary) listCells(items string) (string, bool) {
	items = strings.Trim(items, " \t,")
	separator := byte(' ')
	if containsAny(items, `,"'`) {
		separator = ','
	}
	cells, ok := v.splitCells(items, separator)
	return cells, ok && utf8.RuneCountInString(cells) > 2
}
