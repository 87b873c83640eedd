package lesson

import (
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/engine/judge"
)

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
