package course

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// Brief says what a task asks of a script.
func Brief(rules engine.Rules) string {
	switch {
	case rules.Exam != nil:
		return cmp.Or(rules.Exam.Brief, rules.Exam.Title)
	case rules.WantsAnswer:
		return "Return anything. Nothing judges it, but it can be compared with another script's answer."
	case rules.MayExit:
		return "Walk from the entrance out of the other opening, and return true once outside."
	}
	return "Walk from G to H, if there is a way. You may return whether there is one."
}

// TaskName returns what a script's first line calls a task, which may have been opened by its file.
func TaskName(rules engine.Rules) string {
	return strings.TrimSuffix(strings.TrimSuffix(filepath.Base(string(rules.Task)), TaskEnding), ".lua")
}

// ownBrief matches an opening comment that stands apart, and so is not about the code under it.
var ownBrief = plaintext.Regexp(`^(--.*\n)+(\s*\n|$)`)

// Starter returns the script that a student begins with: the task's own, or
// else a skeleton with the brief as its comment. Its first line names the task,
// and is followed by any further paragraphs.
func Starter(rules engine.Rules, paragraphs ...string) string {
	header := fmt.Sprintf("-- task: %s\n", TaskName(rules))
	for _, paragraph := range paragraphs {
		header += comment(paragraph)
	}
	own := cmp.Or(rules.Exam, &engine.Exam{}).Starter
	if strings.HasPrefix(own, "-- task:") {
		_, own, _ = strings.Cut(own, "\n")
	}
	if ownBrief().MatchString(own) {
		return header + own
	}
	call := "maze.start()"
	if rules.NoStart {
		call = "0, 0"
	}
	return header + comment(Brief(rules)) + "\n" + cmp.Or(own, fmt.Sprintf(`function solve(row, col)
  -- When is there nothing left to do? Return at once.

  -- Otherwise deal with this cell, and call solve for the next ones.
end

return solve(%s)
`, call))
}

// comment sets prose as Lua comments of a readable width.
func comment(prose string) string {
	const width = 78
	line := strings.Join(append([]string{"--"}, strings.Fields(prose)...), " ")
	return strings.Join(plaintext.Wrap(line, width, "-- "), "\n") + "\n"
}
