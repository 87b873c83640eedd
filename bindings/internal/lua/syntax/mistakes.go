package syntax

import (
	"regexp"
	"strings"
	"sync"
)

// A commonMistake can be told from the line on which a parser failed. It is
// most often something brought over from another language.
type commonMistake struct {
	// pattern is a regular expression for the line, in which ‸ stands where the
	// parser failed. Its first group is the mistake: the error points at it.
	pattern string
	// message and hint may name the pattern's groups, as in ${1}.
	message, hint string
}

const (
	failureMark = "‸"
	javaType    = `(?:int|long|float|double|boolean|bool|char|String|void)(?:\[\])*`
	blockHint   = `Write: if CONDITION then ... end, while CONDITION do ... end, or function name(a, b) ... end`
	retypeHint  = "A word processor or a web page puts these in. "
)

// commonMistakes are tried in order, and the first that matches is reported.
var commonMistakes = [...]commonMistake{
	// Characters that are not in Lua.
	{`‸([“”„‘’])`, `${1} is a curly quote`,
		retypeHint + `Type a straight quote, " or ', at both ends of the string.`},
	{`‸["'][^"']*([“”‘’])[^"']*$`,
		`${1} is a curly quote, which does not close a string`, retypeHint + `Type a straight quote instead.`},
	{`‸[.~=]*([！-･、。〈-】〔-〛￥])|‸["'][^"']*([＂＇])[^"']*$`,
		`${1}${2} is a full-width character, which Lua does not read`,
		`A Chinese, Japanese or Korean keyboard types these. Switch it to English, and type this again.`},
	{`‸(\x{FFFD})`, `there is a character here that is not saved as UTF-8`,
		`Outside strings and comments, type only English letters and punctuation. Save the script as UTF-8.`},
	{`‸([‐‑‒–—―−])`, `${1} is a dash, not a minus sign`,
		retypeHint + `Type - to subtract, or -- to start a comment.`},
	{`‸(\p{Cf})`, `there is an invisible character here`, retypeHint + `Delete it, or type the line again.`},
	{`^‸(\{)\\rtf`,
		`this file was saved as rich text`,
		`Save it as plain text. In TextEdit, first choose Format, Make Plain Text.`},
	{`‸(…)`, `… is one character, not dots`, retypeHint + `Type the dots one by one.`},
	{`‸([≠≤≥×÷])`, `${1} is not an operator in Lua`,
		`Write ~= for ≠, <= for ≤, >= for ≥, * for × and / for ÷.`},
	{`‸([^\P{L}\x00-\x7f])`,
		`${1} cannot be part of a name`, `A name is made of the letters a to z, digits and _. Text goes in quotes.`},
	{"‸(`)", "Lua has no backquotes", "Put a string in \" or '. If the line is a ``` from a web page, remove it."},

	// Comments.
	{`(‸?/‸?/)`, `Lua has no "//"`, `A comment starts with --. To divide and round down, write math.floor(a / b).`},
	{`(‸?/‸?\*)`, `Lua has no "/* */" comments`, `Write -- before a comment, or --[[ and ]] round a long one.`},
	{`‸(#)`, `"#" does not start a comment in Lua`, `A comment starts with --.`},
	{`(‸?(?:""‸?"|''‸?'))`,
		`Lua has no triple quotes`, `Write a long comment as --[[ ... ]], and a long string as [[ ... ]].`},

	// Operators.
	{`‸(!==?|<>)|(<‸>)`, `Lua has no "${1}${2}"`, `For "is not equal", write ~=.`},
	{`‸(&&?)`, `Lua has no "${1}"`, `Write "and".`},
	{`‸(\|\|?)`, `Lua has no "${1}"`, `Write "or".`},
	{`‸(!)`, `Lua has no "!"`, `Write "not", as in: if not found then`},
	{`(==‸=)`, `Lua has no "==="`, `Write ==.`},
	{`(‸?=‸?[<>])`, `Lua has no "${1}"`, `The "=" comes second: <= and >=.`},
	{`(‸?([-+*/%^]|\.\.)‸?=)(?:[^=]|$)`, `Lua has no "${1}"`, `Write it out: x = x ${2} y`},
	{`(‸?\+‸?\+)`, `Lua has no "++"`, `Write it out: x = x + 1`},
	{`[\w\]]‸(--)\s*(?:[;)]|$)`, `"--" starts a comment in Lua, and does not subtract`, `Write it out: x = x - 1`},
	{`(\*‸\*)`, `Lua has no "**"`, `For a power, write ^.`},
	{`‸(\?)`, `Lua has no "? :"`, `Use an if statement, or write: CONDITION and A or B`},
	{`\b(?:if|elseif|while|until|return|and|or|not)\b(?:[^=]|[=~<>]=)*‸(=)`,
		`"=" gives a value, and does not compare`, `To ask whether two values are equal, write ==.`},
	{`^\s*[\w.\[\]]+\s*‸(==)`, `"==" compares, and does not give a value`, `To give a value, write one =.`},
	{`^\s*(?:local\s+)?[\w.]+\s*=\s*[\w.]+\s*‸(=)`,
		`Lua cannot chain "="`, `Write: a, b = 0, 0. To compare, write ==.`},
	{`\b(?:if|elseif|while)\b.*‸(is)\b`, `Lua has no "is"`, `Write == or ~=, as in: if x == nil then`},
	{`\b(?:if|elseif|while)\b.*‸((?:not\s+)?in)\b`, `Lua has no "${1}" test`, `Look the key up: if seen[key] then`},

	// Statements.
	{`\b(elif|elsif|elseIf|else_if)\b.*‸`, `Lua has no "${1}"`, `Write: elseif CONDITION then`},
	{`\b(else)\s+[^\s{:].*‸.*\bthen\b`, `"else" takes no condition`, `Write: elseif CONDITION then`},
	{`\b(def|func|fun|fn)\s+‸\w+\s*\(`, `Lua has no "${1}"`, functionUsage},
	{`\b(yield)\s+‸`, `Lua has no "yield" statement`, `Write: coroutine.yield(x)`},
	{`^\s*[\w.:]+\(.*\)\s*‸([-+*/]|and\b|or\b)`,
		`a calculation cannot stand alone, as nothing would use its result`, `Write "return" before it, or: x = ...`},
	{`\b(lambda)\b.*‸`, `Lua has no "lambda"`, `Write: function(x) return x + 1 end`},
	{`\b(?:(public|private|static)\s+‸|(` + javaType + `)\s+‸\w+\s*\()`,
		`a Lua function is not declared with "${1}${2}"`, functionUsage},
	{`\bfunction\b.*[(,]\s*(` + javaType + `)\s+‸\w`, `Lua's parameters have no types`, functionUsage},
	{`\bfor\s*‸(\()`, `Lua's "for" takes no brackets`, forUsage},
	{`\bfor\s+\w+\s+in\s+(range)\b.*‸`,
		`Lua has no "range"`, `Write: for i = 1, 10 do ... end, which counts from 1 to 10.`},
	{`\b(int|long|float|double|boolean|bool|char|String|var|let|const|final)(?:\s+‸\w|\[‸\])`,
		`a Lua variable is not declared with "${1}"`, `Write: local x = 1`},
	{`\blocal\s+\w+‸([.\[])`, `a field of a table cannot be local`, `Leave out "local".`},
	{`\b(continue)\s*‸`,
		`Lua has no "continue"`, `Put the rest of the loop's body inside: if not CONDITION then ... end`},
	{`\b(goto)\s+‸|‸(::)`,
		`Lua 5.1 has no "goto" and no labels`, `Use "break" or "return", or put the code to skip inside an "if".`},
	{`\b(pass)\s*‸`, `Lua has no "pass"`, `Leave it out: a block may be empty.`},
	{`^\s*(import|from|global|nonlocal)\s+‸`,
		`Lua has no "${1}"`, `Leave the line out: a function already sees the libraries and the variables round it.`},
	{`\b(endif|endfor|endwhile|fi|done)\s*‸\s*$|\bend[ \t]+(if|for|while|function)‸\s*$`,
		`a block closes with a plain "end"`, `Write "end" alone.`},
	{`\b(If|Then|Else|Else[iI]f|End|For|While|Do|Function|Local|Return|And|Or|Not|IF|THEN|ELSE|END|AND|OR|NOT)\s*‸|` +
		`‸(Then|Do|And|Or|THEN|DO|AND|OR)\b`,
		`Lua's own words are in lower case, unlike "${1}${2}"`, `Write it without capitals.`},
	{`^\s*(print)\s+‸`, `a call needs brackets`, `Write: print(x)`},

	// Blocks and tables.
	{`‸(\{)|^\s*‸(\})\s*(?:else\b.*)?$`, `Lua does not put braces round a block`, blockHint},
	{`[{,]\s*(?:"[^"]*"|'[^']*'|\w+)\s*(‸:|:\s*‸)|^\s*(?:"[^"]*"|'[^']*')\s*(‸:)`,
		`a table's keys take "=", not ":"`, `Write: { row = 1 }, or: { ["row"] = 1 }`},
	{`(?:["']|\]\])‸([:.])\w+\(`, `a string needs brackets round it to call a method`, `Write: ("text"):upper()`},
	{`(‸:|:\s*‸)(?:\s|$)`, `Lua does not open a block with ":"`, blockHint},
	{`‸(\[)`, `Lua writes a list in braces, not square brackets`, `Write: { 1, 2, 3 }. Its first item is list[1].`},
	{`‸(\d+\.\.)`, `".." needs a space after a number`, `Write: 1 .. "st". To count, write: for i = 1, 10 do`},
}

var mistakePatterns = sync.OnceValue(func() []*regexp.Regexp {
	patterns := make([]*regexp.Regexp, len(commonMistakes))
	for i, mistake := range commonMistakes {
		patterns[i] = regexp.MustCompile(mistake.pattern)
	}
	return patterns
})

// commonMistakeAt returns the mistake that explains a failure at offset, or nil.
func (p *parser) commonMistakeAt(offset int) *Error {
	const reach = 200 // bytes each way, so that a huge line costs no more
	source := p.tokens.source
	start := max(p.lineStart(offset), offset-reach)
	end := offset + min(lineLength(source[offset:]), reach)
	line := source[start:offset] + failureMark + source[offset:end]
	for i, pattern := range mistakePatterns() {
		match := matchAround(pattern, line, offset-start)
		if match == nil {
			continue
		}
		expand := func(template string) string {
			return strings.ReplaceAll(string(pattern.ExpandString(nil, template, line, match)), failureMark, "")
		}
		at := start + firstGroupStart(match)
		if at > offset {
			at -= len(failureMark)
		}
		return p.errorAt(max(at, start), expand(commonMistakes[i].message), expand(commonMistakes[i].hint))
	}
	return nil
}

// matchAround returns the match of pattern that holds the mark at offset.
func matchAround(pattern *regexp.Regexp, line string, offset int) []int {
	for _, match := range pattern.FindAllStringSubmatchIndex(line, -1) {
		if match[0] <= offset && offset < match[1] {
			return match
		}
	}
	return nil
}

// firstGroupStart returns where the first group that took part begins.
func firstGroupStart(match []int) int {
	for i := 2; i < len(match); i += 2 {
		if match[i] >= 0 {
			return match[i]
		}
	}
	return match[0]
}
