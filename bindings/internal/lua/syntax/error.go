package syntax

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// errorAt returns an error at a byte of the source.
func (p *parser) errorAt(offset int, message, hint string) *Error {
	return &Error{
		Message: message,
		Hint:    hint,
		Line:    p.firstLine + strings.Count(p.tokens.source[:offset], "\n"),
		Column:  1 + offset - p.lineStart(offset),
	}
}

// explain returns the error for a parser that cannot take the next token: a
// known cause if there is one, and otherwise the given message at offset.
func (p *parser) explain(offset int, message, hint string) *Error {
	if err := p.knownCause(offset); err != nil {
		return err
	}
	err := p.errorAt(offset, message, hint)
	err.Incomplete = p.tok.Kind == eof
	return err
}

func (p *parser) knownCause(offset int) *Error {
	places := []int{offset, p.tok.Start}
	if suspect := p.header.suspect; suspect.Text != "" {
		places = []int{suspect.Start}
	}
	for _, place := range slices.Compact(places) {
		if err := p.commonMistakeAt(place); err != nil {
			return err
		}
	}
	if p.tok.Kind == unfinished {
		return p.unfinishedToken()
	}
	return nil
}

func (p *parser) unfinishedToken() *Error {
	text, isComment := strings.CutPrefix(p.tok.Text, "--")
	closer := longCloser(text)
	if closer == "" {
		err := p.errorAt(p.tok.Start, "this string has no closing quote",
			fmt.Sprintf("Add %c where the string ends, on the same line.", text[0]))
		err.Incomplete = p.tok.End == len(p.tokens.source) && strings.HasSuffix(strings.TrimSuffix(text, "\n"), `\`)
		return err
	}
	what := "string"
	if isComment {
		what = "comment"
	}
	err := p.errorAt(p.tok.Start, "this long "+what+" is never closed", fmt.Sprintf("Add %s where it ends.", closer))
	err.Incomplete = true
	return err
}

// gap returns where something is missing: before the next token or, if that
// is on another line, after the last.
func (p *parser) gap() int {
	if p.prev.Text != "" && (p.atLineStart() || p.tok.Kind == eof) {
		return p.prev.End
	}
	return p.tok.Start
}

func (p *parser) missing(what, hint string) *Error {
	message := fmt.Sprintf("%s is missing after %s", what, p.prev.describe())
	if p.gap() == p.tok.Start && p.tok.Kind != eof {
		message = fmt.Sprintf("%s is needed here, not %s", what, p.tok.describe())
	}
	return p.explain(p.gap(), message, hint)
}

func (p *parser) missingName() *Error {
	if p.tok.Kind == Keyword && !p.atLineStart() {
		return p.explain(p.tok.Start, fmt.Sprintf("%s is a word of Lua, and cannot be a name", p.tok.describe()),
			fmt.Sprintf("Choose another name, such as my_%s.", p.tok.Text))
	}
	return p.missing("a name", "A name is made of letters, digits and _, and does not start with a digit.")
}

const statementUsage = "A statement gives a value (x = 1), calls a function (print(x)), " +
	"or starts with a word such as if, for or local."

func (p *parser) notStatement() *Error {
	return p.explain(p.tok.Start, "a statement cannot start with "+p.tok.describe(), statementUsage)
}

func (p *parser) unusedExpression() *Error {
	return p.explain(p.gap(), fmt.Sprintf(`"=" or a call's "(" is missing after %s`, p.prev.describe()), statementUsage)
}

func (p *parser) unclosedBracket(opener Token) *Error {
	closer := closerOf(opener)
	separable := opener.Text == "{" || opener.Text == "(" && !p.atLineStart()
	if separable && p.atExpression() && (!p.atLineStart() || p.indentation(p.tok) > p.indentation(opener)) {
		return p.explain(p.gap(), fmt.Sprintf(`"," or %q is missing after %s`, closer, p.prev.describe()),
			`Put a comma between values, or ".." to join them into one string.`)
	}
	if err := p.knownCause(p.gap()); err != nil {
		return err
	}
	if p.tok.Kind == Plain {
		return p.missing(`"`+closer+`"`, fmt.Sprintf("The %q on line %d is still open.", opener.Text, opener.Line))
	}
	return p.unclosed(opener, fmt.Sprintf("Add %q after %s on line %d.", closer, p.prev.describe(), p.prev.lastLine()))
}

// unclosedBlock blames the block that the layout points to, since an "end"
// that is missing from an inner block is only missed at the outermost.
func (p *parser) unclosedBlock(opener Token) *Error {
	isInside := func(t Token) bool { return t.Start >= opener.Start }
	if i := slices.IndexFunc(p.elseThenIf, isInside); i >= 0 {
		err := p.errorAt(p.elseThenIf[i].Start, `"else if" opens a second "if", which needs an "end" of its own`,
			`Write "elseif", as one word.`)
		err.Incomplete = p.tok.Kind == eof
		return err
	}
	if i := slices.IndexFunc(p.outdented, isInside); i >= 0 {
		opener = p.outdented[i]
	} else if p.tok.Kind != eof && p.indentation(p.tok) == p.indentation(opener) {
		return p.errorAt(p.tok.Start, fmt.Sprintf("%q is needed here, not %q", closerOf(opener), p.tok.Text),
			blockUsage(opener))
	}
	if line := p.outdentAfter(opener); line > 0 {
		return p.unclosed(opener, fmt.Sprintf("Going by the indentation, it belongs before line %d.", line))
	}
	return p.unclosed(opener, fmt.Sprintf("Add %q after the last statement that belongs to it.", closerOf(opener)))
}

func blockUsage(opener Token) string {
	switch opener.Text {
	case "repeat":
		return "Write: repeat ... until CONDITION"
	case "if":
		return `An "if" has one "else" at most, after every "elseif", and closes with "end".`
	}
	return fmt.Sprintf(`The %q on line %d is still open.`, opener.Text, opener.Line)
}

func (p *parser) unclosed(opener Token, hint string) *Error {
	err := p.errorAt(opener.Start, fmt.Sprintf("this %q has no %q to close it", opener.Text, closerOf(opener)), hint)
	err.Incomplete = p.tok.Kind == eof
	return err
}

// extraCloser explains a word that ends a block, where no block is open.
func (p *parser) extraCloser() *Error {
	switch {
	case p.tok.Text == "until":
		return p.errorAt(p.tok.Start, `this "until" has no "repeat" before it`, "Write: repeat ... until CONDITION")
	case p.tok.Text != "end":
		return p.errorAt(p.tok.Start, fmt.Sprintf(`this %q has no open "if"`, p.tok.Text),
			`One "end" closes the whole statement: if A then ... elseif B then ... else ... end`)
	case p.indented.Text != "":
		return p.errorAt(p.indented.Start, `there is one "end" too many`,
			"Going by the indentation, this is the one to remove.")
	}
	return p.errorAt(p.tok.Start, `there is one "end" too many`,
		`Remove it, or add the "if", "for", "while" or "function" that it should close.`)
}

// unreachable explains a token that follows last, a return or a break, in the
// block that opener began.
func (p *parser) unreachable(opener, last Token) *Error {
	if err := p.knownCause(p.tok.Start); err != nil {
		return err
	}
	if !p.atLineStart() && p.prev != last && p.prev.Text != ";" {
		return p.errorAt(p.tok.Start, fmt.Sprintf(`%s cannot follow %s here`, p.tok.describe(), p.prev.describe()),
			"Put a comma between the values that are returned, and check the brackets.")
	}
	if opener.Text != "" && p.atLineStart() && p.indentation(p.tok) <= p.indentation(opener) &&
		(last.Line == opener.Line || p.indentation(last) > p.indentation(opener)) {
		return p.unclosed(opener, fmt.Sprintf("Going by the indentation, it belongs before line %d.", p.tok.Line))
	}
	return p.errorAt(p.tok.Start, fmt.Sprintf("this can never run, because it follows %q", last.Text),
		fmt.Sprintf(`Move it above the %q on line %d, or add the "end" that is missing between them.`,
			last.Text, last.Line))
}

// describe names t in a message, briefly and without control characters.
func (t Token) describe() string {
	const longest = 30
	if t.Kind == String || t.Kind == unfinished {
		return "a string"
	}
	return fmt.Sprintf("%q", plaintext.Truncate(t.Text, longest, "..."))
}
