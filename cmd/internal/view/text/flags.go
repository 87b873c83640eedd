package text

import (
	"fmt"

	"github.com/mazelab/mazelab/engine/judge"
)

// WithFlag words a message for a user who has flags. The option is that of an
// [engine.Stop], and may be "".
func WithFlag(message, option string) string {
	if option == "" {
		return message
	}
	return fmt.Sprintf("%s (the limit that --%s sets)", message, option)
}

// FaultsWithFlags returns some faults as [WithFlag] words them. It never returns nil.
func FaultsWithFlags(faults []judge.Fault) []judge.Fault {
	worded := make([]judge.Fault, len(faults))
	for i, f := range faults {
		f.Message, f.Option = WithFlag(f.Message, f.Option), ""
		worded[i] = f
	}
	return worded
}

// NotesWithFlags is [FaultsWithFlags] for notes.
func NotesWithFlags(notes []judge.Note) []judge.Note {
	worded := make([]judge.Note, len(notes))
	for i, n := range notes {
		worded[i] = judge.Note{Code: n.Code, Message: WithFlag(n.Message, n.Option)}
	}
	return worded
}
