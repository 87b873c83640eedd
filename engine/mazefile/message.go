package mazefile

import (
	"errors"
	"fmt"
)

// A Message is a guess or a refusal. Its text names no flag, key or control:
// [Advice] adds the words for its options, which depend on what the user has.
type Message struct {
	Text    string
	Options []Option // that would settle it
	advice  string   // follows the text, with %s for each option
}

// Error returns the text.
func (m *Message) Error() string { return m.Text }

// An Option is something that a user can set, with the value to give it if that is known.
type Option struct{ Name, Value string }

// The names of the options.
const (
	WallOption    = "wall"
	FormatOption  = "format"
	StartOption   = "start"
	GoalOption    = "goal"
	MarkersOption = "markers" // both the start and the goal
)

// Advice returns the words that follow the text of any [Message] in err, with each option as spell writes it.
func Advice(err error, spell func(Option) string) string {
	m, ok := errors.AsType[*Message](err)
	if !ok {
		return ""
	}
	var words []any
	for _, option := range m.Options {
		words = append(words, spell(option))
	}
	return fmt.Sprintf(m.advice, words...)
}

func message(format string, args ...any) *Message {
	return &Message{Text: fmt.Sprintf(format, args...)}
}

// advise gives a message its advice, and returns it.
func (m *Message) advise(advice string, options ...Option) *Message {
	m.advice, m.Options = advice, options
	return m
}

var anyWall, anyMarkers = Option{Name: WallOption}, Option{Name: MarkersOption}

func wallOf(chars string) Option { return Option{WallOption, chars} }

func (f Format) option() Option { return Option{FormatOption, string(f)} }
