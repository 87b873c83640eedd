package lesson

import (
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/engine/judge"
)

// Foreseen is the code of a fault for which a lesson has words of its own.
const Foreseen judge.Code = "result"

// Reword returns the faults of a single run as the lesson's slips put them, with the advice of the slip.
func (l Lesson) Reword(script *bindings.Script, faults []judge.Fault) (reworded []judge.Fault, advice string) {
	if len(faults) == 0 {
		return nil, ""
	}
	s := l.slipIn(script, "", faults[0].Code)
	if s.Message != "" {
		return []judge.Fault{{Code: Foreseen, Message: s.Message, Event: faults[0].Event}}, s.Advice
	}
	return withoutHints(faults), s.Advice
}

// withoutHints drops those that take a script for a whole search, which is all but a hint on Lua.
func withoutHints(faults []judge.Fault) []judge.Fault {
	faults = slices.Clone(faults)
	for i, f := range faults {
		if f.Code != judge.ScriptError {
			faults[i].Hint = ""
		}
	}
	return faults
}

// slipIn returns the first slip that applies to a script, or else one with no words.
func (l Lesson) slipIn(script *bindings.Script, part string, fault judge.Code) rubric.Slip {
	code := codeOf(script.Source())
	has := func(piece string) bool { return strings.Contains(code, codeOf(piece)) }
	for _, s := range l.slips {
		if (s.Part == "" || s.Part == part) && (s.Faults == nil || slices.Contains(s.Faults, string(fault))) &&
			(s.Has == nil || slices.ContainsFunc(s.Has, has)) && !slices.ContainsFunc(s.Lacks, has) {
			return s
		}
	}
	return rubric.Slip{}
}

// codeOf returns the words of some Lua without its comments, each between two spaces.
func codeOf(source string) string {
	var b strings.Builder
	for _, piece := range bindings.Highlight(bindings.WithoutComments(source)) {
		if strings.TrimSpace(piece) != "" {
			b.WriteString(piece + " ")
		}
	}
	return " " + b.String()
}
