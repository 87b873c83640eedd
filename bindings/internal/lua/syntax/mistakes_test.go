package syntax

import (
	"strings"
	"testing"

	"golang.org/x/text/width"
)

func TestEachFullWidthCharacterIsNamed(t *testing.T) {
	const source = `local seen, n = { [1] = 2; a = -3.5 }, #"text"
function maze.find(row, ...)
  if row <= 0 or seen[row] ~= nil then return 'a' .. row end
  for i = 1, n do
    seen[i] = (i + 1) * 2 / 3 % 4 ^ 5
  end
  while row == 1 do seen:add(
    row
  ) end
end
`
	for token := range Tokens(source) {
		for i, char := range token.Text {
			isQuote := char == '"' || char == '\''
			if token.Kind == String && !isQuote || token.Kind == Keyword {
				continue
			}
			at := token.Start + i
			wide := width.Widen.String(string(char))
			_, err := Parse(source[:at] + wide + source[at+1:])
			if err == nil || err.Line != token.Line || !strings.HasPrefix(err.Message, wide+" is a full-width") {
				t.Errorf("%s for byte %d of %s, on line %d: got %v", wide, i, token.Text, token.Line, err)
			}
		}
	}
}

func TestACharacterThatIsNotUTF8IsNamed(t *testing.T) {
	if _, err := Parse("print\xa3\xa81)"); err == nil || !strings.Contains(err.Message, "UTF-8") {
		t.Errorf("got %v", err)
	}
}
