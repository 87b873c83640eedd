package verb

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/manual"
	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// An Output is where a verb's result goes. The help tag of its field says what -o writes.
type Output struct {
	Path string `flag:"output,o" lab:"-" help:"write %s to <FILE>"`
	JSON bool   `flag:"json" lab:"-" help:"print one JSON object"`
}

func (to Output) claim(e *Env, verb string) error {
	if _, err := exportKindOf(to.Path); err != nil {
		return e.Library.Files.Claim("-o", to.Path)
	}
	if !hasPictures {
		return errNoPictures
	}
	return fmt.Errorf("%s writes text, so give -o a name such as %[1]s.txt. For a page or a picture, see %q",
		verb, e.Spell("help export"))
}

// save writes to the file, if there is one, what write would put on a screen.
func (to Output) save(e *Env, write func(*term.Screen)) error {
	if to.Path == "" {
		return nil
	}
	var text bytes.Buffer
	write(term.Plain(&text))
	return e.Library.Files.WriteFile(to.Path, text.Bytes())
}

// saveMaze writes a maze to the file, if there is one.
func (to Output) saveMaze(e *Env, m workspace.SavedMaze) error {
	return to.save(e, func(s *term.Screen) { fmt.Fprint(s, mazefile.Text(m.Maze)) })
}

func isPicture(path string) bool { return files.HasEnding(path, ".svg", ".png") }

// savePicture writes a drawing as the kind of picture that a path names.
func (e *Env) savePicture(path string, d *picture.Drawing) error {
	if files.HasEnding(path, ".png") {
		return e.saveFile(path, d.PNG)
	}
	return e.saveFile(path, d.SVG)
}

// saveFile writes a file whole or not at all, and says so.
func (e *Env) saveFile(path string, write func(io.Writer) error) error {
	var file bytes.Buffer
	if err := write(&file); err != nil {
		return err
	}
	if err := e.Library.Files.WriteFile(path, file.Bytes()); err != nil {
		return err
	}
	e.Note("Wrote %s.", path)
	return nil
}

// WriteJSON writes an object on one line.
func WriteJSON(w io.Writer, object any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(object)
}

// WriteLines writes each line with its end.
func WriteLines(w io.Writer, lines ...string) { fmt.Fprintln(w, strings.Join(lines, "\n")) }

// WriteWrapped writes a paragraph as wide as the manual's.
func (e *Env) WriteWrapped(text string) {
	WriteLines(e.Out, plaintext.Wrap(text, manual.Width(e.Out), "")...)
}

// say writes a line of prose, wrapped on a terminal.
func (e *Env) say(format string, args ...any) {
	writeSentence(e.Out, term.SafeLine(fmt.Sprintf(format, args...)))
}

// writeSentence writes a line of prose, wrapped if the screen is a terminal.
func writeSentence(screen *term.Screen, text string) {
	text = term.Safe(text)
	if cols, _ := screen.Size(); screen.IsTerminal() && !strings.Contains(text, "\n") {
		WriteLines(screen, plaintext.Wrap(text, cols, "")...)
	} else {
		WriteLines(screen, text)
	}
}

// A scriptOutput passes on what a script prints, and keeps a terminal from obeying
// it. Between the lines it may count the calls of lab, in place of the progress of each.
type scriptOutput struct {
	screen  *term.Screen
	midLine bool // part of a line has been printed, which progress would write over

	labCalls int
	set      func(done, total int)
	stop     func() // nil unless their count is shown
}

func (o *scriptOutput) Write(text []byte) (int, error) {
	if len(text) > 0 {
		o.hideProgress()
		o.midLine = text[len(text)-1] != '\n'
	}
	shown := string(text)
	if o.screen.IsTerminal() {
		shown = term.Safe(shown)
	}
	fmt.Fprint(o.screen, shown) // a failure is the program's to report, and not the script's
	return len(text), nil
}

func (o *scriptOutput) countLabCall(library *workspace.Library) {
	if o.stop == nil && !o.midLine {
		o.set, o.stop = library.Progress("lab calls")
	}
	if o.stop != nil {
		o.set(o.labCalls, 0)
	}
	o.labCalls++
}

func (o *scriptOutput) hideProgress() {
	if o.stop != nil {
		o.stop()
		o.stop = nil
	}
}

// end is called when a script has ended. It ends the last line, if the script did not.
func (o *scriptOutput) end() {
	o.hideProgress()
	o.labCalls = 0
	if o.midLine {
		fmt.Fprintln(o)
	}
}

// Eval is [workspace.Workspace.Eval], and leaves the screen at the start of a line.
func (e *Env) Eval(ctx context.Context, input string, from bindings.Origin) (workspace.EvalResult, error) {
	defer e.printed.end()
	return e.Workspace.Eval(ctx, input, from)
}
