package command

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/session"
	"github.com/mazelab/mazelab/cmd/internal/view/export"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// An output is where a verb's result goes.
type output struct {
	path string
	json bool
}

// addOutputFlags adds -o, which writes the thing named as text, and --json. The
// file is claimed before the command runs.
func (r *Runner) addOutputFlags(cmd *cobra.Command, to *output, what string) {
	cmd.Flags().StringVarP(&to.path, "output", "o", "", "write "+what+" to `FILE`")
	cmd.Flags().BoolVar(&to.json, "json", false, "print one JSON object")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if _, err := export.KindOf(to.path); err == nil {
			return fmt.Errorf("%s writes text, so give -o a name such as %[1]s.txt. For a page or a picture, see %q",
				cmd.Name(), r.spell("help export"))
		}
		return r.Files.Claim("-o", to.path)
	}
}

// save writes to the file of -o, if there is one, what write would put on a screen.
func (r *Runner) save(to output, write func(*term.Screen)) error {
	if to.path == "" {
		return nil
	}
	var text bytes.Buffer
	write(term.Plain(&text))
	return r.Files.WriteFile(to.path, text.Bytes())
}

// saveMaze writes a maze to the file of -o, if there is one.
func (r *Runner) saveMaze(to output, m session.SavedMaze) error {
	return r.save(to, func(s *term.Screen) { fmt.Fprint(s, mazefile.Text(m.Maze)) })
}

// WriteJSON writes an object on one line.
func WriteJSON(w io.Writer, object any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// Note tells the user something that is no part of a report.
func (r *Runner) Note(format string, args ...any) {
	r.tell(session.Note{Text: fmt.Sprintf(format, args...)})
}

// Warn tells the user of something that may be wrong.
func (r *Runner) Warn(format string, args ...any) {
	r.tell(session.Note{Text: fmt.Sprintf(format, args...), Warning: true})
}

func (r *Runner) tell(note session.Note) {
	if note.Warning {
		text.Paragraph(r.Err, term.Warning, "warning", note.Text)
	} else {
		writeSentence(r.Err, note.Text)
	}
}

// offerWhy says where :why goes, if anywhere.
func (r *Runner) offerWhy() {
	if lead := r.Session.Lead(); lead != "" && r.atPrompt {
		r.Note(":why steps to %s.", lead)
	}
}

// A scriptOutput passes on what a script prints. It keeps a terminal from obeying it.
type scriptOutput struct {
	screen  *term.Screen
	midLine bool
}

func (o *scriptOutput) Write(text []byte) (int, error) {
	if len(text) > 0 {
		o.midLine = text[len(text)-1] != '\n'
	}
	shown := string(text)
	if o.screen.IsTerminal() {
		shown = term.Safe(shown)
	}
	fmt.Fprint(o.screen, shown) // a failure is the program's to report, and not the script's
	return len(text), nil
}

// endLine ends the last line, if the script did not.
func (o *scriptOutput) endLine() {
	if o.midLine {
		fmt.Fprintln(o)
	}
}

func writeLines(w io.Writer, lines ...string) { fmt.Fprintln(w, strings.Join(lines, "\n")) }

// writeSentence writes a line of prose, wrapped if the screen is a terminal.
func writeSentence(screen *term.Screen, text string) {
	text = term.Safe(text)
	if cols, _ := screen.Size(); screen.IsTerminal() && !strings.Contains(text, "\n") {
		writeLines(screen, plaintext.Wrap(text, cols, "")...)
	} else {
		writeLines(screen, text)
	}
}
