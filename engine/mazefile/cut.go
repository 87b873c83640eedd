package mazefile

import (
	"slices"
	"strconv"
	"strings"
)

// A cut turns the lines of a file into rows with one character a cell, and puts
// these in the place of what will not fit.
const (
	notCells  = "no cells here" // a line that holds no cells; it reads as prose
	longField = '…'             // a field of more than one character
)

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
// are too long to be cells become [longField]; more mean that it is no row.
func joinFields(text string, separator byte) (string, bool) {
	fields := strings.Count(text, string(separator)) + 1
	if fields < 2 {
		return "", false
	}
	if 2*fields-1 == len(text) && alternates(text, separator) {
		return everySecond(text), true // the usual case, made fast
	}
	var b strings.Builder
	b.Grow(fields)
	short, long := 0, 0
	for start, i := 0, 0; i <= len(text); i++ {
		if i < len(text) && text[i] != separator {
			continue
		}
		field := text[start:i]
		if len(field) > 1 {
			field = unquote(field)
		}
		switch {
		case field == "":
			b.WriteByte(' ')
		case len(field) == 1:
			b.WriteByte(field[0])
			short++
		case !hasSeveral(field):
			b.WriteString(field)
			short++
		default:
			b.WriteRune(longField)
			long++
		}
		start = i + 1
	}
	return b.String(), long == 0 || short > 2*long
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
	var chunk [256]byte
	for text != "" {
		n := min(len(chunk), (len(text)+1)/2)
		for i := range n {
			chunk[i] = text[2*i]
		}
		b.Write(chunk[:n])
		text = text[min(2*n, len(text)):]
	}
	return b.String()
}

// unquote returns what a field holds, and a number such as 1.0 in its shortest form.
func unquote(field string) string {
	field = strings.Trim(field, " \t\"'“”‘’")
	if len(field) > 1 && field[1] == '.' {
		if value, err := strconv.ParseFloat(field, 64); err == nil {
			return strconv.FormatFloat(value, 'g', -1, 64)
		}
	}
	return field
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
