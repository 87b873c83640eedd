package text

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings"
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
	for _, fault := range FaultsWithFlags(d.Faults) {
		fmt.Fprintln(screen)
		Paragraph(screen, term.Bad, string(fault.Code), Location(name, fault.Line)+fault.Message)
		Source(screen, source, fault.Line, fault.Column)
		if fault.Printed != nil && rec != nil {
			PrintedAt(screen, rec.Output, *fault.Printed, 6)
		}
		if fault.Cell != nil && rec != nil {
			writeFaultPicture(screen, rec, fault)
		}
		if fault.Cycle != nil {
			writeLap(screen, fault.Stack)
		} else {
			writeFrames(screen, fault.Stack)
		}
		Paragraph(screen, term.Accent, "hint", fault.Hint)
	}
	if script != nil && len(d.Faults) > 0 {
		for _, warning := range script.Warnings() {
			if warning.Line != d.Faults[0].Line || d.Faults[0].Code != judge.ScriptError {
				Paragraph(screen, term.Warning, "warning", Location(script.Name(), warning.Line)+warning.Message)
			}
		}
	}
	Notes(screen, d.Notes)
}

// LuaError writes an error in Lua source that has no run to show. With no name, it
// is an error in what was just typed.
func LuaError(screen *term.Screen, name, source string, stop *engine.Stop) {
	where := Location(name, stop.Line)
	isOneLine := name == "" && !strings.Contains(source, "\n")
	if isOneLine {
		where = ""
	}
	Paragraph(screen, term.Bad, "error", where+WithFlag(stop.Message, stop.Option))
	if !isOneLine || stop.Column > 0 {
		Source(screen, source, stop.Line, stop.Column)
	}
	writeFrames(screen, stop.Stack)
	Paragraph(screen, term.Accent, "hint", stop.Hint)
}

// Location returns what goes before a message about a line of a file. Either may be unknown.
func Location(name string, line int) string {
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
