package mazefile

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// A row is a line of the file, or the cells that were found in one.
type row struct {
	line int // from 1
	text string
}

func (r row) empty() bool { return r.text == "" }

func (r row) blank() bool { return strings.TrimSpace(r.text) == "" }

// width returns the number of characters up to the last that is not a space.
func (r row) width() int { return utf8.RuneCountInString(trimRight(r.text)) }

// mapRows returns a copy of rows with the text of each changed.
func mapRows(rows []row, change func(string) string) []row {
	changed := make([]row, len(rows))
	for i, r := range rows {
		changed[i] = row{r.line, change(r.text)}
	}
	return changed
}

// countFilled returns the number of rows that are not blank.
func countFilled(rows []row) (n int) {
	for _, r := range rows {
		if !r.blank() {
			n++
		}
	}
	return n
}

// trimRows returns rows without those at either end that satisfy f.
func trimRows(rows []row, f func(row) bool) []row {
	for len(rows) > 0 && f(rows[0]) {
		rows = rows[1:]
	}
	for len(rows) > 0 && f(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func trimRight(text string) string { return strings.TrimRight(text, " \t") }

func indentOf(text string) int { return len(text) - len(strings.TrimLeft(text, " \t")) }

// prefix returns the first n bytes of a text, or all of a shorter one.
func prefix(text string, n int) string { return text[:min(len(text), n)] }

// without returns a text with all of chars taken out.
func without(text, chars string) string {
	return strings.Map(func(char rune) rune {
		if strings.ContainsRune(chars, char) {
			return -1
		}
		return char
	}, text)
}

// containsAny reports whether text has any byte of chars. On a long row that
// has none, it is many times faster than [strings.ContainsAny].
func containsAny(text, chars string) bool {
	for i := range len(chars) {
		if strings.IndexByte(text, chars[i]) >= 0 {
			return true
		}
	}
	return false
}

func hasDigit(text string) bool { return containsAny(text, "0123456789") }

// hasSeveral reports whether a text has more than one character.
func hasSeveral(text string) bool {
	_, size := utf8.DecodeRuneInString(text)
	return len(text) > size
}

// span names the lines that some rows came from.
func span(rows []row) string {
	first, last := rows[0].line, rows[len(rows)-1].line
	if first == last {
		return fmt.Sprint("line ", first)
	}
	return fmt.Sprintf("lines %d to %d", first, last)
}

// names lists characters for a message, in a form that is safe to print.
func names(chars ...rune) string {
	quoted := make([]string, len(chars))
	for i, char := range chars {
		switch char {
		case ' ':
			quoted[i] = "space"
		case utf8.RuneError:
			quoted[i] = "a character that is not UTF-8"
		default:
			quoted[i] = strconv.QuoteRune(char)
		}
	}
	return plaintext.List(quoted, "and")
}
