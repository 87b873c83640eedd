package command

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/mazelab/mazelab/cmd/internal/view/manual"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

func (r *Runner) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [TOPIC]",
		Short: "Explain a command, or show a page of the manual",
		Args:  r.Takes(0, 1),
		ValidArgsFunction: completeInTurn(func(cmd *cobra.Command, _ []string, word string) ([]string, cobra.ShellCompDirective) {
			return slices.DeleteFunc(helpTopics(cmd.Root()), func(topic string) bool { return !strings.HasPrefix(topic, word) }),
				cobra.ShellCompDirectiveNoFileComp
		}),
		RunE: func(cmd *cobra.Command, args []string) error { return r.help(cmd.Root(), firstOf(args)) },
	}
}

// topics returns what there is help on, besides commands.
func topics(root *cobra.Command) []string {
	var groups []string
	for _, group := range root.Groups()[1:] {
		groups = append(groups, group.ID)
	}
	return append(groups, manual.Topics()...)
}

func helpTopics(root *cobra.Command) []string {
	return slices.Concat(commandNames(root), topics(root), manual.ReferenceNames())
}

func (r *Runner) help(root *cobra.Command, topic string) error {
	topic = strings.TrimPrefix(topic, ":")
	if cmd, _, err := root.Find([]string{topic}); err == nil && (cmd != root || topic == "") {
		r.writeHelp(cmd)
		return nil
	}
	if root.ContainsGroup(topic) {
		manual.WriteTable(r.Out, r.groupRows(root, topic))
		return nil
	}
	if manual.Write(r.Out, topic) {
		return nil
	}
	if manual.WriteReference(r.Out, topic) {
		return nil
	}
	if r.isOnlyAtPrompt(topic) {
		return fmt.Errorf("there is no help on %q here. %s", topic, atThePrompt("help "+topic))
	}
	if page := manual.PageOn(topic); page != "" {
		return fmt.Errorf("there is no page called %q. It comes up most in %q", topic, r.spell("help "+page))
	}
	if near := plaintext.Nearest(topic, helpTopics(root)); near != "" {
		return fmt.Errorf("there is no help on %q. Did you mean %s?", topic, near)
	}
	return fmt.Errorf("there is no help on %q. Name a command, or one of: %s", topic, strings.Join(topics(root), ", "))
}

func (r *Runner) writeHelp(cmd *cobra.Command) {
	if !cmd.HasParent() {
		r.writeOverview(cmd)
		return
	}
	writeLines(r.Out, r.Out.Paint(term.Bold, r.spell(strings.TrimPrefix(cmd.Parent().CommandPath()+" "+cmd.Use, "mazelab "))), "")
	if cmd.GroupID == "" && cmd.Long != "" { // cobra's own, which is laid out already
		writeLines(r.Out, cmd.Long)
	} else {
		r.writeWrapped(strings.TrimSpace(cmd.Short + ". " + cmd.Long))
	}
	if cmd.Example != "" {
		writeLines(r.Out, "", "  "+r.spell(cmd.Example))
	}
	var rows [][2]string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			rows = append(rows, [2]string{sub.Name(), sub.Short})
		}
	}
	if rows = append(rows, flagRows(cmd)...); len(rows) > 0 {
		writeLines(r.Out, "")
		manual.WriteTable(r.Out, rows)
	}
}

// flagRows returns each flag of a command as it is written, with its meaning.
func flagRows(cmd *cobra.Command) (rows [][2]string) {
	cmd.Flags().VisitAll(func(f *pflag.Flag) {
		if f.Hidden || f.Name == "help" {
			return
		}
		value, usage := pflag.UnquoteUsage(f)
		written := strings.TrimSpace("--" + f.Name + " " + value)
		if f.Shorthand != "" {
			written = "-" + f.Shorthand + ", " + written
		}
		if !slices.Contains([]string{"", "false", "0", "[]"}, f.DefValue) {
			usage += " (default " + f.DefValue + ")"
		}
		rows = append(rows, [2]string{written, usage})
	})
	return rows
}

// writeOverview lists the commands, on one screen.
func (r *Runner) writeOverview(root *cobra.Command) {
	if !r.atPrompt {
		r.writeWrapped(root.Short + `. With no verb, mazelab opens a prompt, which is the best place to begin, ` +
			`and "mazelab FILE.lua [MAZE]" opens it on a script. ` +
			`A STRATEGY is a Lua file or a bundled name. A MAZE is a file, a bundled name, or - for standard input.`)
		writeLines(r.Out, "")
	} else {
		r.writeWrapped("Verbs work on the current strategy and maze, unless you name others.")
	}
	verbs, rare := r.groupRows(root, verbGroup), [][2]string(nil)
	if first := slices.IndexFunc(verbs, func(row [2]string) bool { return row[0] == ":learn" }); first >= 0 {
		verbs, rare = verbs[:first+1], verbs[first+1:] // those for teachers follow it
	}
	manual.WriteTable(r.Out, verbs)
	r.writeNames("For teachers", rare)
	for _, group := range root.Groups()[1:] {
		r.writeNames("The "+group.ID, r.groupRows(root, group.ID))
	}
	if !r.atPrompt {
		writeLines(r.Out, "")
	}
	r.writeWrapped(fmt.Sprintf("%q explains a command and its flags, maze or lab or a function of theirs, or one of these topics: %s.",
		r.spell("help NAME"), strings.Join(topics(root), ", ")))
	if !r.atPrompt {
		r.writeWrapped(`"mazelab completion" sets up Tab completion in your shell, and "mazelab --version" names this build.`)
	} else {
		r.writeWrapped("A line with no colon is Lua, and a definition alters the strategy.")
	}
}

// writeNames lists some commands, if there are any, by their names alone.
func (r *Runner) writeNames(title string, rows [][2]string) {
	if len(rows) == 0 {
		return
	}
	text := title + ":"
	for _, row := range rows {
		text += " " + strings.Fields(row[0])[0]
	}
	writeLines(r.Out, plaintext.Wrap(text, manual.Width(r.Out), "  ")...)
}

// groupRows returns each command of a group as it is written, with what it does.
func (r *Runner) groupRows(root *cobra.Command, group string) (rows [][2]string) {
	for _, cmd := range root.Commands() {
		if cmd.GroupID != group || cmd.Hidden {
			continue
		}
		use := cmd.Use
		if r.atPrompt && group == verbGroup {
			use = cmd.Name()
		}
		rows = append(rows, [2]string{strings.TrimPrefix(r.spell(use), "mazelab "), cmd.Short})
	}
	return rows
}

func (r *Runner) writeWrapped(text string) {
	writeLines(r.Out, plaintext.Wrap(text, manual.Width(r.Out), "")...)
}
