package term

import (
	"errors"
	"strings"
	"unicode"
)

// SplitCommand splits a command as a shell would, but more gently: a backslash
// escapes only a space, so that Windows paths need no quotes, and a quote counts
// only at the start of a word or after "=". A leading ~/ is the home folder, unless that is "".
func SplitCommand(line, home string) ([]string, error) {
	var words []string
	for rest := strings.TrimSpace(line); rest != ""; rest = strings.TrimSpace(rest) {
		var word string
		var err error
		if word, rest, err = cutWord(rest); err != nil {
			return nil, err
		}
		if home != "" && strings.HasPrefix(word, "~/") {
			word = home + word[1:]
		}
		words = append(words, word)
	}
	return words, nil
}

func cutWord(text string) (word, rest string, err error) {
	var b strings.Builder
	for text != "" && (text[0] >= 0x80 || !unicode.IsSpace(rune(text[0]))) {
		switch mayQuote := b.Len() == 0 || strings.HasSuffix(b.String(), "="); {
		case mayQuote && (text[0] == '\'' || text[0] == '"'):
			quoted, after, closed := strings.Cut(text[1:], text[:1])
			if !closed {
				return "", "", errors.New("the quote " + text[:1] + " is never closed")
			}
			b.WriteString(quoted)
			text = after
		case strings.HasPrefix(text, `\ `):
			b.WriteByte(' ')
			text = text[2:]
		default:
			b.WriteByte(text[0])
			text = text[1:]
		}
	}
	return b.String(), text, nil
}

// JoinCommand joins words so that a POSIX shell, or the REPL, reads them back as they are.
func JoinCommand(words ...string) string {
	const harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./:,+@"
	quoted := make([]string, len(words))
	for i, word := range words {
		quoted[i] = word
		if word == "" || strings.Trim(word, harmless) != "" {
			quoted[i] = "'" + strings.ReplaceAll(word, "'", `'"'"'`) + "'"
		}
	}
	return strings.Join(quoted, " ")
}
