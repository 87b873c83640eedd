package replay

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// An Ending says how a run ended, in a form for each use.
type Ending struct {
	Caption  string // stands by itself, with no full stop: "Hansel found at location (1,5)"
	Sentence string // goes among others: "Outcome: Hansel found at location (1,5)."
	Figures  string // sums the run up: "visits 7 · deepest stack 5"
	Fault    string // the message of the run's fault, unless that is the stop which the caption tells of
	Stopped  bool   // whether the strategy was stopped before it could return

	story Story
}

// Ending says how the run ended.
func (r *Replay) Ending() Ending {
	rec, outcome := r.Record, r.Record.Ending()
	if rec.Setup.WantsValue() && rec.Stop == nil && !rec.Answer.IsNil() {
		outcome = "returned " + Brief(rec.Answer)
	}
	e := Ending{
		Caption: capital(outcome),
		Figures: fmt.Sprint("deepest stack ", rec.MaxStack),
		Stopped: rec.Stop != nil,
	}
	if rec.MaxDepth > rec.MaxStack {
		e.Figures = fmt.Sprintf("depth %d · %s", rec.MaxDepth, e.Figures)
	}
	if r.walks {
		e.Figures = fmt.Sprintf("visits %d · %s", rec.Visits, e.Figures)
	}
	switch stop := rec.Stop; {
	case rec.Lap != nil:
		e.Sentence = fmt.Sprintf("The run is cut after one lap: %s.", outcome)
		e.Figures = "cut after one lap"
		text := fmt.Sprintf("the walker is back on %v, and this lap repeats for ever.", rec.Lap.Cell)
		e.story = Story{"Loop", Alarm, text}
	case stop != nil:
		e.Sentence = fmt.Sprintf("Stopped%s: %s.", atLine(stop.Line), stop.Message)
		e.story = Story{"Stopped" + atLine(stop.Line), Alarm, strings.TrimSuffix(stop.Message, ".") + "."}
	case r.builds && rec.Answer.IsNil():
		e.Caption, e.Sentence = "Finished building", "The script finished building."
		e.story = Story{"End", Plain, r.Name + " has finished building."}
	case rec.Setup.WantsAnswer:
		e.Sentence = fmt.Sprintf("The script %s.", outcome)
		e.story = Story{"End", Plain, fmt.Sprintf("%s %s.", r.Name, outcome)}
	default:
		e.Sentence = fmt.Sprintf("Outcome: %s.", outcome)
		e.story = Story{"End", Plain, fmt.Sprintf("%s. %s returned %v.", outcome, r.Name, rec.Answer)}
	}
	tellsOfStop := e.Stopped && rec.Outcome != engine.Loop
	if tellsOfStop && rec.Outcome.Solved() {
		e.Caption += ", then stopped"
	}
	if tellsOfStop {
		e.Caption += ": " + rec.Stop.Message
	}
	if f := r.Fault; f != nil && !(tellsOfStop && (f.Code == judge.Limit || f.Code == judge.Code(rec.Stop.Cause))) {
		e.Fault = f.Message
	}
	return e
}

// endStory tells of the end, which is the present moment.
func (r *Replay) endStory() Story {
	story := r.Ending().story
	if stop := r.Record.Stop; stop != nil {
		story.Text += r.duplicateNote()
		if r.Record.Lap == nil {
			story.Text += "\n" + stop.Hint
		}
	}
	return story
}
