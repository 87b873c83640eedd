package mazefile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// A table is the lines of a document without what is not cells: the rules of a
// table, and the labels of rows and columns.
type table struct {
	lines      []row // all of them; those that were left out are zero
	body       []row // those that were not left out
	hasHeading bool  // a line labels the columns
	err        error // a column may be labels or cells
}

func (d *document) stripLabels() *table {
	t := &table{lines: slices.Clone(d.lines)}
	if d.hasDrawnLines() && !containsAny(d.wall, "|") && d.asked != Drawing {
		t.dropRules()
	}
	t.dropHeadings()
	err := cmp.Or(t.dropRowLabels(leftLabel()), t.dropRowLabels(rightLabel()))
	if d.asked == "" { // a named format says that a doubtful column is cells
		t.err = err
	}
	t.body = slices.DeleteFunc(slices.Clone(t.lines), func(r row) bool { return r == row{} })
	return t
}

func (t *table) omit(index int) { t.lines[index] = row{} }

var rule = plaintext.Regexp(`^\s*[|+]?( ?:?[-=]+:? ?\||:?[-=]+:?\+)*( ?:?[-=]+:?)?\s*$`)

// dropRules leaves out the rules of a table, and an empty heading above the
// first. Unlike a drawing, a table has no gap in a rule, nor a bar missing.
func (t *table) dropRules() {
	lines := asciiLines(t.lines)
	var rules, bars []int // the indexes of the rules, and the number of bars in each other line
	for i, r := range lines {
		isUnderHeading := len(bars) == 1 && len(rules) == 0 // elsewhere, | - | - | is a row of open cells
		mayBeRule := containsAny(r.text, "-=") && (isUnderHeading || !strings.Contains(r.text, " - "))
		switch {
		case mayBeRule && rule().MatchString(r.text):
			rules = append(rules, i)
		case strings.HasPrefix(strings.TrimSpace(r.text), "+"), strings.Contains(r.text, "--") && !isProse(r.text, ""):
			return
		case containsAny(r.text, "|"):
			bars = append(bars, strings.Count(r.text, "|"))
		}
	}
	slices.Sort(bars)
	if len(bars) < 2 || bars[len(bars)/4] != bars[len(bars)-1] || bars[0] < 3 && len(rules) > 1 {
		return
	}
	t.lines = lines
	for n, i := range rules {
		t.omit(i)
		if n == 0 && i > 0 && strings.Trim(t.lines[i-1].text, " |") == "" {
			t.omit(i - 1)
		}
	}
}

// Labels are numbers or letters in sequence: along a heading for the columns,
// and down either end of the lines for the rows. A number may be written as 1.0, 1,0 or 1.0e+00.
var (
	columnLabel = plaintext.Regexp(labelNumber + `|\b[A-Za-z]\b`)
	// The groups of these two are the label and the separator beside it.
	leftLabel = plaintext.Regexp(`^[\s|"\[(/*]*(?:[A-Za-z]+[ _=\[]?)??(?P<label>-?` + labelNumber + `|[A-Za-z]\b)` +
		`(?:,\]|[\])":]*)(?:\. |\*\*| ?\*/)?(?P<gap> *[|,;\t])?`)
	rightLabel = plaintext.Regexp(`(?P<gap>[,;\t] *| )(?P<label>` + labelNumber + `|[A-Z])[ |]*$`)

	decimalComma = plaintext.Regexp(`^\W*\d+,0+"?[;\t]`)
)

const (
	labelNumber = `\d+(?:\.\d+[eE]\+\d+|\.0+\b)?`
	letterBase  = 1 << 20 // the ordinal that comes before that of A
	labelLines  = 50      // labels begin within so many lines of an end of the file
)

// withDecimalPoints rewrites a line such as 1,0;2,0 as 1.0;2.0.
func withDecimalPoints(text string) string {
	if decimalComma().MatchString(prefix(text, 40)) {
		return strings.ReplaceAll(text, ",", ".")
	}
	return text
}

func ordinal(label string) int {
	if n, err := strconv.Atoi(unquote(label)); err == nil {
		return n
	}
	return letterBase + int(label[0]&0x1f)
}

// countColumnLabels returns the number of labels, up to six, in a heading such as
// "x 0 1 2", "0   2   4" or "ABCD", and 0 for any other line.
func countColumnLabels(text string) int {
	text = withDecimalPoints(prefix(strings.Trim(text, " \t|#"), 200))
	labels := columnLabel().FindAllString(text, 6)
	if len(labels) < 2 {
		labels = strings.Split(prefix(text, 6), "")
	}
	for len(labels) > 0 && ordinal(labels[0]) > letterBase+1 { // the corner
		labels = labels[1:]
	}
	if len(labels) < 2 || containsAny(text, "#*@%") {
		return 0
	}
	first := ordinal(labels[0])
	step := ordinal(labels[1]) - first
	for i, label := range labels {
		if ordinal(label) != first+i*step || step < 1 || first > 0 && (first%letterBase > 1 || step > 1) {
			return 0
		}
	}
	return len(labels)
}

// dropHeadings leaves out the lines that label the columns, and a line of tens above one.
func (t *table) dropHeadings() {
	for i, r := range t.lines {
		if i >= labelLines && i < len(t.lines)-labelLines {
			continue
		}
		if n := countColumnLabels(r.text); n > 3 || n == 3 && i+1 < len(t.lines) && !hasDigit(t.lines[i+1].text) {
			t.omit(i)
			t.hasHeading = true
			above := t.lines[max(0, i-1)].text
			if hasDigit(above) && len(above) > 10 && slices.IsSorted([]byte(without(above, " "))) {
				t.omit(i - 1)
			}
		}
	}
}

// A rowLabel is what may be the label of a row, and where it stands in its line.
type rowLabel struct {
	index, ordinal, start, end int
	gap                        string
}

func (t *table) labelOf(index int, side *regexp.Regexp) (rowLabel, bool) {
	if index < 0 || index >= len(t.lines) {
		return rowLabel{}, false
	}
	const longest = 40
	text, skipped := withDecimalPoints(t.lines[index].text), 0
	if side == rightLabel() {
		skipped = max(0, len(text)-longest)
	}
	text = prefix(text[skipped:], longest)
	m := side.FindStringSubmatch(text)
	if m == nil {
		return rowLabel{}, false
	}
	start := 0
	if side == rightLabel() {
		start = skipped + len(text) - len(m[0])
	}
	label := m[side.SubexpIndex("label")]
	gap := m[side.SubexpIndex("gap")]
	return rowLabel{index, ordinal(label), start, start + len(m[0]), gap}, true
}

// sequenceFrom returns the labels that count up or down from the line first. One
// line without a label may stand between two, as in a drawing.
func (t *table) sequenceFrom(first int, side *regexp.Regexp) (labels []rowLabel) {
	for i, next := first, first; i <= next; i++ {
		l, ok := t.labelOf(i, side)
		if !ok {
			continue
		}
		if n := len(labels); n > 0 {
			step := l.ordinal - labels[n-1].ordinal
			wraps := step == -9 && n >= 9 // the labels are last digits
			if step != 1 && step != -1 && !wraps || n > 1 && l.ordinal == labels[n-2].ordinal {
				break
			}
		}
		labels = append(labels, l)
		next = t.nextFilled(t.nextFilled(i, 1), 1)
	}
	return labels
}

// nextFilled returns the index of the nearest line that is not blank, or one just off the file.
func (t *table) nextFilled(i, step int) int {
	i += step
	for i >= 0 && i < len(t.lines) && t.lines[i].blank() {
		i += step
	}
	return i
}

// dropRowLabels takes the labels off the lines that have them on one side, and
// drops the heading above. Digits that could as well be cells stay, and are an error.
func (t *table) dropRowLabels(side *regexp.Regexp) (err error) {
	for first := 0; first < min(labelLines, len(t.lines)); first++ {
		labels := t.sequenceFrom(first, side)
		if len(labels) < 2 {
			continue
		}
		above := t.nextFilled(first, -1)
		last := labels[len(labels)-1].index
		isUnderHeading := above >= 0 && countColumnLabels(t.lines[above].text) > 0
		switch mayBeLabels, mayBeCells := t.classify(labels, side, isUnderHeading); {
		case mayBeLabels && !mayBeCells:
			if isUnderHeading {
				t.omit(above)
			}
			t.removeLabels(labels)
			first = last
		case mayBeLabels && err == nil:
			lines := span(t.lines[first : last+1])
			err = message("a column in %s counts up or down, so it may be row numbers or cells", lines).
				advise(": delete it, or say that it is cells with %s or %s", Spaced.option(), CSV.option())
		}
	}
	return err
}

// classify tells what a sequence may be. Up to 3 it may be cells, since 2 and 3
// are common markers among ones and zeros.
func (t *table) classify(labels []rowLabel, side *regexp.Regexp, isUnderHeading bool) (mayBeLabels, mayBeCells bool) {
	top, last := labels[0], labels[len(labels)-1]
	text := t.lines[last.index].text
	rest := func(l rowLabel) string { return t.lines[l.index].text[:l.start] + t.lines[l.index].text[l.end:] }
	continues := func(from rowLabel, step int) bool { // with a row like these, but out of sequence
		i := t.nextFilled(from.index, step)
		l, ok := t.labelOf(i, side)
		return ok && l.ordinal < letterBase && !isProse(t.lines[i].text, "") && 3*len(t.lines[i].text) > 2*len(text)
	}
	hasHeading := t.hasHeading || isUnderHeading
	amongDigits := hasDigit(rest(top)+rest(last)) || numbers(text) != nil
	likeCells := amongDigits && max(top.ordinal, last.ordinal) <= 3
	tooFew := len(labels) < 3 && (likeCells || !hasHeading && top.ordinal != 0)
	lacksA := top.ordinal > letterBase && min(top.ordinal, last.ordinal) != letterBase+1
	likeHeader := !hasHeading && numbers(text) != nil && len(strings.TrimSpace(rest(last))) < 3
	isPartOfColumn := amongDigits && (!isUnderHeading && continues(top, -1) || continues(last, 1))
	if tooFew || lacksA || likeHeader || isPartOfColumn {
		return false, true
	}
	isDecorated := strings.ContainsAny(strings.ToLower(text[last.start:last.end]), ":)]r")
	return true, likeCells && !hasHeading && !isDecorated
}

// removeLabels takes the labels off their rows, and leaves the cells in line.
func (t *table) removeLabels(labels []rowLabel) {
	widest := slices.MaxFunc(labels, func(a, b rowLabel) int { return a.end - b.end })
	indent := func(l rowLabel) int { return l.end + indentOf(t.lines[l.index].text[l.end:]) }
	column := min(widest.end+1, indent(widest))
	isPadded := !slices.ContainsFunc(labels, func(l rowLabel) bool { return indent(l) < column })
	isDrawn := func(r row) bool { return containsAny(r.text, "+") && containsAny(r.text, "-") }
	isDrawing := slices.ContainsFunc(t.lines[labels[0].index:labels[len(labels)-1].index], isDrawn)
	for _, l := range labels {
		r, gapStart := &t.lines[l.index], l.end-len(l.gap)
		switch {
		case l.start > 0:
			r.text = r.text[:l.start]
		case l.gap != "" && !isDrawing:
			r.text = prefix("|", strings.Count(r.text[:gapStart], "|")) + r.text[l.end:]
		case isPadded || isDrawing:
			r.text = strings.Repeat(" ", gapStart) + r.text[gapStart:]
		default:
			r.text = r.text[l.end:]
		}
	}
}
