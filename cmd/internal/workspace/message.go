package workspace

import (
	"errors"
	"fmt"
)

// A Message is a note or an error. Its text names no flag, command or button:
// the view adds the words for its advice, which depend on what the user has.
type Message struct {
	Text    string
	Warning bool // of a note: something may be wrong
	Advice  Advice
	Subject string // the name or the number that the advice needs, if any
	wrapped error
}

func (m Message) Error() string { return m.Text }

// Unwrap returns the error that the text ends with, which may have advice of its own, or nil.
func (m Message) Unwrap() error { return m.wrapped }

// An Advice is the code of something that a user can do about a [Message].
type Advice int

// The kinds of advice.
const (
	NoAdvice Advice = iota
	ChooseConflict
	ClearWalk
	ForceSave
	GiveTaskFile
	LeaveStepper
	LoadKept
	NameAgainst
	NameScriptFile
	OmitReading
	RecoverGone
	ReuseSeed
	SaveGone
	SaveMaze
	StepTyped
	UndoRestore
	UseTyped
)

// After returns a message with this advice after its text, which is made as by [fmt.Errorf].
func (a Advice) After(format string, args ...any) Message {
	err := fmt.Errorf(format, args...)
	return Message{Text: err.Error(), Advice: a, wrapped: errors.Unwrap(err)}
}

// About returns the message with a subject.
func (m Message) About(subject any) Message {
	m.Subject = fmt.Sprint(subject)
	return m
}

func (m Message) asWarning() Message {
	m.Warning = true
	return m
}

// Note tells the user something that is no part of a result.
func (l *Library) Note(format string, args ...any) { l.Tell(NoAdvice.After(format, args...)) }

// Warn tells the user of something that may be wrong.
func (l *Library) Warn(format string, args ...any) {
	l.Tell(NoAdvice.After(format, args...).asWarning())
}

// NoteSeed tells the user a seed that was drawn by chance.
func (l *Library) NoteSeed(seed int64) { l.Tell(ReuseSeed.After("seed %d", seed).About(seed)) }
