package text

import (
	"errors"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// advice holds the words that follow a message, for a user who has flags and colon commands. Any %s is its subject.
var advice = map[workspace.Advice]string{
	workspace.ChooseConflict: " :undo --all takes the file's text, and :save NAME keeps yours.",
	workspace.ClearWalk:      " :reset clears them, and :run always starts afresh.",
	workspace.ForceSave:      ", or add --force to replace it",
	workspace.GiveTaskFile:   ", or give the file with --task",
	workspace.LeaveStepper:   " :reset leaves the stepper.",
	workspace.LoadKept:       ":load %s brings back a maze that you had here.",
	workspace.NameAgainst:    ": name a strategy to compare with, as in --against flood-fill",
	workspace.NameScriptFile: ", as in :save mine.lua",
	workspace.OmitReading:    ", so --wall and --format would change nothing: name a file, or paste it again",
	workspace.RecoverGone:    ": :use it and :save it, or choose another name",
	workspace.ReuseSeed:      " (add --seed %s to get this again)",
	workspace.SaveGone:       ", and :save writes it again.",
	workspace.SaveMaze:       " :save --maze FILE writes it out.",
	workspace.StepTyped:      " To :step through your search and find the slip, write :use %s.",
	workspace.UndoRestore:    ": :undo brings those back.",
	workspace.UseTyped:       " To work on your search, write :use %s.",
}

// readingFlags holds the words for each option of a maze reader, where no value is advised.
var readingFlags = map[string]string{
	mazefile.WallOption:    "--wall CHARS",
	mazefile.FormatOption:  "--format",
	mazefile.StartOption:   "--start ROW,COL",
	mazefile.GoalOption:    "--goal ROW,COL",
	mazefile.MarkersOption: "--start ROW,COL and --goal ROW,COL",
}

func asFlag(o mazefile.Option) string {
	if o.Value == "" {
		return readingFlags[o.Name]
	}
	return term.JoinCommand("--"+o.Name, o.Value)
}

// WithAdvice words an error or a note for a terminal, with the advice of any
// [workspace.Message] or [mazefile.Message] in it.
func WithAdvice(err error) string {
	m, _ := errors.AsType[workspace.Message](err)
	return err.Error() + mazefile.Advice(err, asFlag) + strings.ReplaceAll(advice[m.Advice], "%s", m.Subject)
}
