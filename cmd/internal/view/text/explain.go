// Package text writes faults and errors out for a beginner: what happened,
// where, and what to try.
package text

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/shell"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// Diagnosis writes the faults of a run, then the script's warnings if there
// were any faults, and then the notes. With no run, it writes only the words.
func Diagnosis(screen *term.Screen, rec *engine.Record, d judge.Diagnosis) {
	var script *bindings.Script
	name, source := "", ""
	if rec != nil {
		name = rec.Strategy.Name()
		script, _ = rec.Strategy.(*bindings.Script)
	}
	if script != nil {
		source = script.Source()
	}
	for _, fault := range shell.Faults(d.Faults) {
		fmt.Fprintln(screen)
		Paragraph(screen, term.Bad, string(fault.Code), place(name, fault.Line)+fault.Message)
		Source(screen, source, fault.Line, fault.Column)
		if fault.Cell != nil && rec != nil {
			spot(screen, rec, fault)
		}
		if fault.Cycle != nil {
			lap(screen, fault.Stack)
		} else {
			stack(screen, fault.Stack)
		}
		Paragraph(screen, term.Accent, "hint", fault.Hint)
	}
	if script != nil && len(d.Faults) > 0 {
		for _, warning := range script.Warnings() {
			if warning.Line != d.Faults[0].Line || d.Faults[0].Code != judge.ScriptError {
				Paragraph(screen, term.Warning, "warning", place(script.Name(), warning.Line)+warning.Message)
			}
		}
	}
	Notes(screen, d.Notes)
}

// Notes writes what is worth knowing, but no fault.
func Notes(screen *term.Screen, notes []judge.Note) {
	for _, note := range shell.Notes(notes) {
		Paragraph(screen, term.Accent, "note", note.Message)
	}
}

// Stop writes an error in Lua source that has no run to show. With no name, it
// is an error in what was just typed.
func Stop(screen *term.Screen, name, source string, stop *engine.Stop) {
	where := place(name, stop.Line)
	isOneLine := name == "" && !strings.Contains(source, "\n")
	if isOneLine {
		where = ""
	}
	Paragraph(screen, term.Bad, "error", where+shell.WithFlag(stop.Message, stop.Option))
	if !isOneLine || stop.Column > 0 {
		Source(screen, source, stop.Line, stop.Column)
	}
	stack(screen, stop.Stack)
	Paragraph(screen, term.Accent, "hint", stop.Hint)
}

// Paragraph writes text after a coloured label, wrapped if the screen is a
// terminal. It writes nothing for empty text.
func Paragraph(screen *term.Screen, style term.Style, label, text string) {
	if text == "" {
		return
	}
	var lines []string
	for line := range strings.SplitSeq(label+": "+term.Safe(text), "\n") {
		if cols, _ := screen.Size(); screen.IsTerminal() && term.Width(line) >= cols {
			lines = append(lines, term.Hang(line, min(cols-1, 100), "  ")...)
		} else {
			lines = append(lines, line)
		}
	}
	rest, _ := strings.CutPrefix(strings.Join(lines, "\n"), label+":")
	fmt.Fprintln(screen, screen.Paint(style.With(term.Bold), label+":")+rest)
}

func place(name string, line int) string {
	switch {
	case line == 0 && name == "":
		return ""
	case line == 0:
		return name + ": "
	case name == "":
		return fmt.Sprintf("line %d: ", line)
	}
	return fmt.Sprintf("%s:%d: ", name, line)
}
