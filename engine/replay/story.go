package replay

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Story is a moment in plain words.
type Story struct {
	Label string // a word or two, such as "Call"
	Tone  Tone
	Text  string // a line end comes before a remark, where it is best broken
}

// A Tone is the kind of a story or a result, which decides its colour.
type Tone string

// The tones.
const (
	Plain   Tone = "plain"
	Calling Tone = "calling"
	Success Tone = "success" // a call returned neither false nor nil
	Failure Tone = "failure" // it returned false, nil or nothing
	Alarm   Tone = "alarm"   // the run was stopped, or a call never returned
)

// Story tells what has just happened.
func (r *Replay) Story() Story {
	switch {
	case r.atEvent():
		return r.eventStory(r.event)
	case r.now.Line != 0:
		return Story{"Line", Plain, fmt.Sprintf("%s is about to run line %d.", r.frameName(r.Depth()), r.now.Line)}
	case r.Ended():
		return r.endStory()
	}
	text := "nothing has run yet."
	if at := r.cursor.Position(); at != engine.Nowhere && r.walks {
		text = fmt.Sprintf("the walker is on %v%s, and %s", at, r.facing(), text)
	}
	if input := r.Input(); input != "" {
		text += "\nThe input is " + input + "."
	}
	return Story{"Start", Plain, text}
}

func (r *Replay) eventStory(e engine.Event) Story {
	who := r.frameName(r.Depth())
	switch e.Kind {
	case engine.Call:
		caller := r.frameName(r.Depth() - 1)
		if e.Tail {
			return Story{"Tail call", Calling, fmt.Sprintf("%s %scalls %s, which takes over its frame.%s",
				caller, r.priorActions(), who, r.aboutCall(e))}
		}
		return Story{"Call", Calling, fmt.Sprintf("%s %scalls %s.%s", caller, r.priorActions(), who, r.aboutCall(e))}
	case engine.Return:
		caller := r.Depth() - 1
		if e.Tail {
			return Story{"Return", resultTone(e.Values), fmt.Sprintf(
				"%s %sreturns %s.\nThat is also the result of %s, whose frame is gone.",
				who, r.priorActions(), results(e.Values), r.frameName(caller))}
		}
		return Story{"Return", resultTone(e.Values), fmt.Sprintf("%s %sreturns %s, so %s resumes%s.",
			who, r.priorActions(), results(e.Values), r.frameName(caller), atLine(r.Line(caller)))}
	case engine.Suspend:
		resumer := r.Depth() - e.Calls
		return Story{"Yield", Plain, fmt.Sprintf("%s %syields %s.\nThat suspends %s, and %s goes on%s.",
			who, r.priorActions(), results(e.Values), plaintext.Count(e.Calls, "call"),
			r.frameName(resumer), atLine(r.Line(resumer)))}
	case engine.Resume:
		given := ""
		if len(e.Values) > 0 {
			given = " with " + e.Values.Join(Brief)
		}
		return Story{"Resume", Calling, fmt.Sprintf("%s %sresumes the coroutine%s.\n%s goes on%s, with %s open again.",
			r.frameName(r.Depth()-e.Calls), r.priorActions(), given, who, atLine(e.Line),
			plaintext.Count(e.Calls, "call"))}
	case engine.Move:
		return Story{"Move", Plain, fmt.Sprintf("%s %smoves the walker to %v%s.",
			who, r.priorActions(), e.Cell, r.aboutCell(e.Cell))}
	case engine.Turn:
		return Story{"Turn", Plain, fmt.Sprintf("%s turns the walker to angle %d%s.", who, e.Angle, r.facing())}
	case engine.Mark:
		return Story{"Mark", Plain, fmt.Sprintf("%s %s.", who, marking(e))}
	case engine.Label:
		return Story{"Label", Plain, fmt.Sprintf("%s %s%s.", who, r.priorActions(), labelling(e))}
	case engine.Iteration:
		return Story{"Iteration", Plain, fmt.Sprintf("%s %sends an iteration of the loop at line %d.",
			who, r.priorActions(), e.Line)}
	case engine.Build:
		return Story{"Build", Plain, fmt.Sprintf("%s %s%s.", who, r.priorActions(), r.wallText())}
	case engine.Carve:
		return Story{"Carve", Plain, fmt.Sprintf("%s %s%s.", who, r.priorActions(), r.wallText())}
	case engine.Sight:
		return Story{"Look", Plain, fmt.Sprintf("%s looks at %v%s.", who, e.Cell, r.aboutCell(e.Cell))}
	}
	return Story{"Print", Plain, who + " prints."}
}

// Headline tells of a step or a mark in a few words, for a caption that is gone
// in a moment. It is empty for anything else.
func (r *Replay) Headline() string {
	switch e := r.event; {
	case r.At(engine.Mark):
		return fmt.Sprint("Marks ", e.Cell)
	case r.At(engine.Label):
		return capital(labelling(e))
	case r.At(engine.Move):
		return fmt.Sprint("Moves to ", e.Cell)
	case r.At(engine.Return):
		return strings.TrimSpace(r.frameName(r.Depth()) + " returns " + e.Values.Join(Brief))
	case r.At(engine.Call):
		return "Calls " + r.frameName(r.Depth())
	case r.At(engine.Suspend):
		return strings.TrimSpace(r.frameName(r.Depth()) + " yields " + e.Values.Join(Brief))
	case r.At(engine.Resume):
		return "Resumes " + r.frameName(r.Depth())
	case r.At(engine.Build), r.At(engine.Carve):
		return capital(r.wallText())
	}
	return ""
}

// Unreached is what there is to tell of a cell that plays no part in the run.
func (r *Replay) Unreached() string { return r.Name + " never gets there." }

// frameName names the frame at a depth.
func (r *Replay) frameName(depth int) string {
	if depth == 0 {
		return r.Name
	}
	return r.callName(r.Began(depth))
}

// priorActions tells of the marks and turns that led up to this step, which are not
// steps themselves. Unless it is empty, it ends in ", then ".
func (r *Replay) priorActions() string {
	var actions []string
	marks, mark, turned := 0, 0, false
	for i := r.sinceLastStep(); i < r.cursor.Index(); i++ {
		switch r.Record.Kind(i) {
		case engine.Mark:
			marks, mark = marks+1, i
		case engine.Turn:
			turned = true
		}
	}
	if marks == 1 {
		actions = append(actions, marking(r.Record.Event(mark)))
	} else if marks > 1 {
		actions = append(actions, fmt.Sprintf("makes %d marks", marks))
	}
	if turned {
		actions = append(actions, "turns to face "+engine.Direction(r.cursor.Heading()))
	}
	if actions == nil {
		return ""
	}
	return strings.Join(actions, " and ") + ", then "
}

func marking(e engine.Event) string {
	if e.Mark == ' ' {
		return fmt.Sprint("unmarks ", e.Cell)
	}
	return fmt.Sprintf(`marks %v with "%s"`, e.Cell, engine.MarkText(e.Mark))
}

func labelling(e engine.Event) string {
	if e.Text == "" {
		return fmt.Sprint("clears the label of ", e.Cell)
	}
	return fmt.Sprintf("labels %v with %s", e.Cell, e.Text)
}

// aboutCall says what a new call is about to find, which decides whether it is a base case.
func (r *Replay) aboutCall(call engine.Event) string {
	if what := cellNote(r.cursor, call); what != "" {
		return cmp.Or(r.duplicateNote(), fmt.Sprintf("\n%v is %s.", call.Cell, what))
	}
	return r.duplicateNote()
}

func (r *Replay) aboutCell(c engine.Cell) string {
	if what := cellKind(r.cursor, c); what != "" {
		return ", which is " + what
	}
	return ""
}

// facing names the heading, in a run where it matters.
func (r *Replay) facing() string {
	if !r.turns {
		return ""
	}
	return ", facing " + engine.Direction(r.cursor.Heading())
}

// sinceLastStep returns the index of the first event after the step before this moment.
func (r *Replay) sinceLastStep() int {
	last, exactly := r.lastStep()
	if exactly {
		last = max(0, last-1)
	}
	return int(r.steps[last])
}

// Printed returns the end of what the strategy has printed since the step before this one.
func (r *Replay) Printed() string {
	const enough = 200 // bytes, for one line of the screen
	text := ""
	for i, first := r.cursor.Index()-1, r.sinceLastStep(); i >= first && len(text) < enough; i-- {
		if r.Record.Kind(i) == engine.Print {
			text = r.Record.Event(i).Text + text
		}
	}
	return strings.NewReplacer("\n", " | ", "\t", " ").Replace(strings.TrimRight(text, "\n"))
}

func atLine(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprint(" at line ", line)
}

func capital(text string) string { return strings.ToUpper(text[:1]) + text[1:] }
