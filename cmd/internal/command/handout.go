package command

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/course/task"
	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/shell"
	"github.com/mazelab/mazelab/cmd/internal/view/manual"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/scripts"
)

func (r *Runner) handoutCommand() *cobra.Command {
	var req session.HandoutRequest
	cmd := &cobra.Command{
		Use:   "handout TASK|RUBRIC",
		Short: "Write what students need to check their work",
		Long: "That is the starter, and the task file with frozen cases and their answers in place of your model. " +
			"From a rubric, it is also the parts that students may see, which their check then applies. No file is replaced.",
		Example: "handout rubric.toml -o students",
		Args:    r.Takes(1, 1),
		ValidArgsFunction: completeInTurn(func(_ *cobra.Command, _ []string, word string) ([]string, cobra.ShellCompDirective) {
			return r.namesAndFiles(task.Names(), word, "")
		}),
		RunE: func(cmd *cobra.Command, args []string) error {
			req.From, req.Dir = args[0], cmp.Or(req.Dir, ".")
			result, err := r.Session.Handout(cmd.Context(), req)
			if err == nil {
				r.describeHandout(result)
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&req.Dir, "output", "o", "handout", "write the files into `DIR`")
	cmd.Flags().BoolVar(&req.KeepVerify, "keep-verify", false, "hand out the task's verify even if it searches the maze")
	return cmd
}

func (r *Runner) describeHandout(h session.HandoutResult) {
	check := r.spell(shell.Join("check", filepath.Base(h.Starter)))
	written := slices.DeleteFunc([]string{h.Starter, h.Rubric, h.Task}, func(path string) bool { return path == "" })
	switch {
	case len(written) == 1:
		r.say("Wrote %s. The task is built in, so students need nothing more for: %s", h.Starter, check)
		return
	case h.Task != "":
		written[len(written)-1] += " with " + term.Count(h.Cases, "case")
	}
	r.say("Wrote %s, and %s.", strings.Join(written[:len(written)-1], ", "), written[len(written)-1])
	r.say("With these in one folder, a student runs: %s", check)
	if h.LeftOut != nil {
		r.say("That does not check the parts that are hidden, secret or compared with your model: %s.", strings.Join(h.LeftOut, "; "))
	}
	if h.Answers {
		r.say("Students can read the answer to each case, and a script that looks them up passes this file. " +
			"Grade with your own, which draws other cases.")
	}
	if h.Answers && h.GivesAway {
		r.Warn("the task has so few cases that most of those which are graded are here too. Let make vary more")
	}
	if h.Kept != nil {
		r.say("This code of yours stays, without its comments: %s.", strings.Join(h.Kept, ", "))
	}
}

// say writes a line of prose, wrapped on a terminal.
func (r *Runner) say(format string, args ...any) {
	if text := term.SafeLine(fmt.Sprintf(format, args...)); r.Out.IsTerminal() {
		r.writeWrapped(text)
	} else {
		writeLines(r.Out, text)
	}
}

func (r *Runner) assignmentCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:               "assignment [NAME]",
		Short:             "List the example assignments, or copy one",
		Long:              "Each has a task file, a rubric and a model answer. Students have them too, so change one before you set it. No file is replaced.",
		Example:           "assignment islands -o hw3",
		Args:              r.Takes(0, 1),
		ValidArgsFunction: completeInTurn(cobra.FixedCompletions(scripts.AssignmentNames(), cobra.ShellCompDirectiveNoFileComp)),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return r.listAssignments()
			}
			written, err := r.Session.CopyAssignment(args[0], cmp.Or(dir, args[0]))
			if err == nil {
				r.say("Wrote %s.", strings.Join(written, ", "))
				r.say("To try it, in that folder: %s", r.spell("grade model.lua --rubric rubric.toml"))
			}
			return err
		},
	}
	cmd.Flags().StringVarP(&dir, "output", "o", "", "write the files into `DIR`, and not into NAME")
	return cmd
}

func (r *Runner) listAssignments() error {
	var rows [][2]string
	for _, name := range scripts.AssignmentNames() {
		dir, _ := fs.Sub(scripts.Assignments(), name) // the name is valid
		marking, err := rubric.Read(dir, "rubric.toml")
		if err != nil {
			return err
		}
		rows = append(rows, [2]string{name, marking.Title})
	}
	manual.WriteTable(r.Out, rows)
	return nil
}
