package mazefile

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// A vocabulary lets a cell be a word, such as true or -1, by giving each word a
// character of its own from the private use area.
type vocabulary struct {
	words []string
	uses  map[string]int // of the words and numbers in the opening of the text
}

const (
	firstWord       = '\U000F0000'
	mostWords       = 100 // the rest share a character
	vocabularyBytes = 1 << 12
)

// meanings gives the character that a word of plain meaning stands for.
var meanings = map[string]string{
	"wall": "#", "block": "#", "blocked": "#", "-1": "#",
	"open": "-", "free": "-", "empty": "-", "floor": "-", "path": "-",
	"start": "S", "goal": "E", "end": "E", "exit": "E", "finish": "E",
	"true": "", "false": "", "yes": "", "no": "", // cells, but either may be the wall
}

var wordPattern = plaintext.Regexp(`-?\b\d+\.\d*([eE][-+]\d+)?|-\d+|\b\d{2,4}\b|\pL{2,}`)

func newVocabulary(text string) *vocabulary {
	v := &vocabulary{uses: map[string]int{}}
	for _, word := range wordPattern().FindAllString(prefix(text, vocabularyBytes), -1) {
		// A run such as XXXX or 0110 is more likely several cells than one.
		isNumber := word == "10" || hasDigit(word) && strings.Trim(word, "01") != ""
		if isNumber || isProse(word, "") {
			v.uses[strings.ToLower(unquote(word))]++
		}
	}
	return v
}

// isCommon reports whether a word is likely to be a cell, since it is known or recurs.
func (v *vocabulary) isCommon(word string) bool {
	word = strings.ToLower(unquote(word))
	_, known := meanings[word]
	return known || v.uses[word] >= 3
}

// isUsual reports whether a field is such a word, a number or a doubled dot.
func (v *vocabulary) isUsual(field string) bool {
	return field == ".." || hasSeveral(field) && (v.isCommon(field) || hasDigit(field) && v.uses[unquote(field)] > 0)
}

// occurIn reports whether a line has cells between spaces, and a word among them.
func (v *vocabulary) occurIn(line string) bool {
	fields := strings.Fields(prefix(line, vocabularyBytes))
	return len(fields) > 2 && slices.ContainsFunc(fields, v.isUsual)
}

// char returns the character that stands for a word.
func (v *vocabulary) char(word string) rune {
	if i := slices.Index(v.words, word); i >= 0 {
		return firstWord + rune(i)
	}
	if len(v.words) < mostWords {
		v.words = append(v.words, word)
	}
	return firstWord + rune(len(v.words)-1)
}

func isWord(char rune) bool { return char >= firstWord && char < firstWord+mostWords }

// isLegend reports whether rows each explain a symbol with a word of their own.
func isLegend(rows []row) bool {
	seen := map[rune]bool{}
	for _, r := range rows {
		fromWord := strings.TrimLeftFunc(prefix(r.text, 20), func(char rune) bool { return !isWord(char) })
		word, _ := utf8.DecodeRuneInString(fromWord)
		if !isWord(word) || seen[word] {
			return false
		}
		seen[word] = true
	}
	return true
}

// spelling returns the word or the character that a cell held.
func (v *vocabulary) spelling(char rune) string {
	if isWord(char) && int(char-firstWord) < len(v.words) {
		return v.words[char-firstWord]
	}
	return string(char)
}

// replaceWords rewrites the words in a grid as characters, and returns the walls if
// words settle them. It does not guess: a word of no plain meaning is an error,
// as are the initials of true and false, unless the walls are named.
func (p *proposal) replaceWords(g *grid) (wall string, err error) {
	isBoolean := g.count['T'] > 0 && g.count['F'] > 1 && 2*g.occurrences("TF") > g.cells()
	var named, changes []string
	others := strings.Split(p.wall, ",")
	for _, char := range g.chars() {
		if !isWord(char) && !(isBoolean && p.wall == "") {
			continue
		}
		word := p.words.spelling(char)
		meaning := meanings[word]
		isNamed := func(name string) bool { return strings.EqualFold(unquote(name), word) }
		switch {
		case slices.ContainsFunc(others, isNamed):
			meaning = "#"
			others = slices.DeleteFunc(others, isNamed)
		case p.wall != "" && (meaning == "" || meaning == "#"):
			meaning = "-"
		case meaning == "" || meaning == "#" && g.occurrences(usualWalls) > 0:
			return "", p.askForWall(g, char)
		}
		if meaning == "#" {
			named = append(named, "'"+word+"'")
		}
		symbol, _ := g.symbol(char)
		changes = append(changes, string([]byte{symbol}), meaning)
	}
	if changes != nil {
		g.edit(strings.NewReplacer(changes...).Replace)
	}
	if named == nil {
		return "", nil
	}
	p.note("%s is a wall", plaintext.List(named, "or"))
	return "#" + strings.Join(others, ""), nil
}

func (p *proposal) askForWall(g *grid, char rune) error {
	var walls []Option
	for _, usual := range g.chars() {
		if len(walls) < 2 && usual != ' ' && isEmoji(usual) == isEmoji(char) {
			walls = append(walls, wallOf(strings.Trim(strconv.Quote(p.words.spelling(usual)), `"`)))
		}
	}
	line, word := g.lineOf(char), p.words.spelling(char)
	return message("line %d has the cell %q, and it is not clear if that is a wall", line, word).
		advise(": name the walls, as in "+plaintext.List(slices.Repeat([]string{"%s"}, len(walls)), "or"), walls...)
}
