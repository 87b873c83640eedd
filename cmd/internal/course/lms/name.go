package lms

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// This file compares names.

func fold(text string) string { return norm.NFC.String(cases.Fold().String(norm.NFKC.String(text))) }

// words returns those of a name, without its case and punctuation.
func words(name string) []string {
	return strings.FieldsFunc(fold(name), func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit)
	})
}

// lettersOf keeps of a name what every system keeps in the name of a file.
func lettersOf(name string) string { return strings.Join(words(name), "") }

// agree reports whether two names can be one person's: one is made of words of the
// other, in any order. That is too loose to find a student by, and only checks an id.
func agree(a, b string) bool {
	for _, simplify := range []func(string) string{withoutAccents, asciiOnly} {
		if isMadeOf(simplify(a), simplify(b)) || isMadeOf(simplify(b), simplify(a)) {
			return true
		}
	}
	return false
}

// isMadeOf needs no spaces in the name, since Canvas leaves none.
func isMadeOf(name, other string) bool {
	text := lettersOf(name)
	ok, _ := regexp.MatchString("^(?:"+strings.Join(words(other), "|")+")+$", text) // too long a pattern is no name
	return ok && text != ""
}

func withoutAccents(name string) string {
	return without(norm.NFD.String(name), func(r rune) bool { return unicode.Is(unicode.Mn, r) })
}

// asciiOnly keeps what survives when a name is saved in the wrong encoding.
func asciiOnly(name string) string {
	return without(name, func(r rune) bool { return r > unicode.MaxASCII || r == '?' })
}

func without(text string, drop func(rune) bool) string {
	return strings.Join(strings.FieldsFunc(text, drop), "")
}
