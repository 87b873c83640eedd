package lms

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// A sheet is a file of separated values that knows where each cell lies, so that
// one can be changed and every other byte kept.
type sheet struct {
	text      []byte // the file, in an encoding that agrees with ASCII
	encoding  encoding.Encoding
	separator rune
	rows      []*row
}

type row struct {
	line  int
	cells []cell

	claims    int    // how many submissions may be its student's
	mark      string // to write in the column that is filled, or ""
	isDropped bool   // from what is written
}

type cell struct {
	text       string // in UTF-8, without quotes or outer spaces
	start, end int    // in the sheet's text, with them
}

// at returns the text of a cell, or "" if there is no such cell.
func (r *row) at(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column].text
}

func (r *row) end() int { return r.cells[len(r.cells)-1].end }

// width counts the cells that are not empty.
func (r *row) width() (n int) {
	for _, c := range r.cells {
		if c.text != "" {
			n++
		}
	}
	return n
}

func readSheet(data []byte) (*sheet, error) {
	s := &sheet{encoding: encoding.Nop}
	orders := map[string]unicode.Endianness{"\xff\xfe": unicode.LittleEndian, "\xfe\xff": unicode.BigEndian}
	for mark, order := range orders {
		if bytes.HasPrefix(data, []byte(mark)) {
			s.encoding = unicode.UTF16(order, unicode.IgnoreBOM) // so that the mark is kept
		}
	}
	s.text, _ = s.encoding.NewDecoder().Bytes(data) // what it cannot read does not come back
	if bytes.IndexByte(s.text, 0) >= 0 || !bytes.Equal(s.write(0, nil), data) {
		return nil, errors.New("this is not a text file: export the gradebook as CSV, " +
			"or save it as CSV from your spreadsheet")
	}
	if s.separator = findSeparator(s.text); s.separator == 0 {
		return nil, errors.New("this is not a gradebook: it has no columns with commas, " +
			"semicolons or tabs between them")
	}
	var err error
	s.rows, err = split(s.text, s.separator)
	return s, err
}

// findSeparator returns the one that parts the most of the first rows, and then
// into the most cells, or 0.
func findSeparator(text []byte) (best rune) {
	const enough = 20
	most := []int{0, 0}
	for _, separator := range ",;\t|" {
		rows, _ := splitWith(text, separator, enough, true) // being lazy, it finds no fault
		score := []int{0, 0}
		for _, r := range rows {
			score[0], score[1] = score[0]+min(1, len(r.cells)-1), score[1]+len(r.cells)-1
		}
		if slices.Compare(score, most) > 0 {
			best, most = separator, score
		}
	}
	return best
}

// split returns the rows of a text. A quote within a cell is taken as it
// stands, but one that is never closed is an error, as it would swallow rows.
func split(text []byte, separator rune) ([]*row, error) {
	rows, err := splitWith(text, separator, len(text), false)
	if errors.Is(err, csv.ErrBareQuote) {
		rows, err = splitWith(text, separator, len(text), true)
	}
	if bad, ok := errors.AsType[*csv.ParseError](err); ok {
		err = fmt.Errorf("line %d: a quote is not closed, or text follows it: export the gradebook again",
			bad.StartLine)
	}
	return rows, err
}

func splitWith(text []byte, separator rune, most int, lazy bool) (rows []*row, err error) {
	text, starts := lines(text)
	r := csv.NewReader(bytes.NewReader(text[starts[0]:]))
	r.Comma = separator
	r.FieldsPerRecord = -1
	r.LazyQuotes = lazy
	r.TrimLeadingSpace = separator != '\t'
	for len(rows) < most {
		fields, err := r.Read()
		if err == io.EOF {
			break
		} else if err != nil {
			return rows, err
		}
		next := &row{cells: make([]cell, len(fields))}
		end := len(bytes.TrimRight(text[:starts[0]+int(r.InputOffset())], "\r\n"))
		for i, field := range slices.Backward(fields) {
			line, column := r.FieldPos(i)
			start := min(starts[line-1]+column-1, end)
			next.line = line
			next.cells[i] = cell{decodeCell(field), start, end}
			end = bytes.LastIndexByte(text[:start], byte(separator))
		}
		rows = append(rows, next)
	}
	return rows, nil
}

// lines returns a text of the same length in which each line ends with \n, and where each begins.
func lines(text []byte) (even []byte, starts []int) {
	even = bytes.Clone(text)
	starts = []int{len(text) - len(bytes.TrimPrefix(text, []byte("\uFEFF")))}
	for i, c := range even {
		if c == '\n' || c == '\r' && !bytes.HasPrefix(even[i+1:], []byte("\n")) {
			even[i] = '\n'
			starts = append(starts, i+1)
		}
	}
	return even, starts
}

// decodeCell returns a cell as it is compared and shown. Excel's plain CSV is not UTF-8.
func decodeCell(field string) string {
	if !utf8.ValidString(field) {
		field, _ = charmap.Windows1252.NewDecoder().String(field) // it takes every byte
	}
	return strings.TrimSpace(norm.NFKC.String(field))
}

// write returns the file with the marks of its rows in one column, and without the
// dropped rows and some columns. The first of each is always kept.
func (s *sheet) write(column int, dropColumn map[int]bool) []byte {
	var out []byte
	done := 0
	replace := func(start, end int, text string) {
		out = append(append(out, s.text[done:start]...), text...)
		done = end
	}
	for i, r := range s.rows {
		if r.isDropped {
			replace(s.rows[i-1].end(), r.end(), "")
			continue
		}
		for j, c := range r.cells {
			if dropColumn[j] {
				replace(r.cells[j-1].end, c.end, "")
			} else if j == column && r.mark != "" {
				replace(c.start, c.end, s.quote(r.mark, s.text[c.start:c.end]))
			}
		}
		for j := len(r.cells); j <= column && r.mark != ""; j++ { // a short row
			if j == column {
				replace(r.end(), r.end(), string(s.separator)+s.quote(r.mark, nil))
			} else if !dropColumn[j] {
				replace(r.end(), r.end(), string(s.separator))
			}
		}
	}
	out, _ = s.encoding.NewEncoder().Bytes(append(out, s.text[done:]...)) // it was decoded from this
	return out
}

// quote returns a number in quotes if it needs them, or if the cell that it replaces had them.
func (s *sheet) quote(number string, old []byte) string {
	if bytes.HasPrefix(old, []byte(`"`)) || strings.ContainsRune(number, s.separator) {
		return `"` + number + `"`
	}
	return number
}
