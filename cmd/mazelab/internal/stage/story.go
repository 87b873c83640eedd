package stage

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/mazelab/internal/term"
	"github.com/mazelab/mazelab/engine"
)

// A story is a moment in plain words. Its text is a user's in part, and not yet safe.
type story struct {
	label string
	style term.Style
	text  string
}

func (s *Stage) story() story {
	if e, ok := s.Event(); ok {
		return s.eventStory(e)
	}
	switch {
	case s.now.Line != 0:
		return story{"Line", term.Bold, fmt.Sprintf("%s is about to run line %d.", s.Frame(s.Depth()).Name, s.now.Line)}
	case s.now == s.End():
		return s.endStory()
	}
	return story{"Start", term.Bold, fmt.Sprintf("the walker is on %v%s, and nothing has run yet.", s.cursor.Position(), s.facing())}
}

func (s *Stage) eventStory(e engine.Event) story {
	who := s.Frame(s.Depth()).Name
	switch e.Kind {
	case engine.Call:
		return story{"Call", term.Accent, s.callText(e)}
	case engine.Return:
		return story{"Return", resultStyle(e.Values), s.returnText(e)}
	case engine.Move:
		return story{"Move", term.Bold, fmt.Sprintf("the walker goes to %v%s.", e.Cell, s.aboutCell(e.Cell))}
	case engine.Turn:
		return story{"Turn", term.Bold, fmt.Sprintf("the walker turns to angle %d%s.", e.Angle, s.facing())}
	case engine.Mark:
		return story{"Mark", term.Bold, fmt.Sprintf("%s marks %v with %q.", who, e.Cell, string(e.Mark))}
	case engine.Sight:
		return story{"Look", term.Bold, fmt.Sprintf("%s looks at %v%s.", who, e.Cell, s.aboutCell(e.Cell))}
	}
	return story{"Print", term.Bold, who + " prints."}
}

func (s *Stage) callText(e engine.Event) string {
	caller := s.Frame(s.Depth() - 1)
	return fmt.Sprintf("%s calls %s%s, and waits for its answer.", caller.Name, e.Signature(), atLine(caller.Line))
}

func (s *Stage) returnText(e engine.Event) string {
	callee, caller := s.Frame(s.Depth()), s.Frame(s.Depth()-1)
	return fmt.Sprintf("%s returns %s, so %s resumes%s.", callee.Name, results(e.Values), caller.Name, atLine(caller.Line))
}

func (s *Stage) endStory() story {
	rec := s.rec
	switch {
	case rec.Lap != nil:
		return story{"Loop", term.Bad, fmt.Sprintf(
			"the walker is back on %v and goes round the same circle for ever. The record ends after one lap.", rec.Lap.Cell)}
	case rec.Stop != nil:
		return story{"Stopped" + atLine(rec.Stop.Line), term.Bad, strings.TrimSuffix(rec.Stop.Message, ".") + "."}
	case rec.Setup.Task == engine.Explore:
		return story{"End", term.Bold, fmt.Sprintf("%s %s.", rec.Strategy.Name(), rec.Ending())}
	}
	return story{"End", term.Bold, fmt.Sprintf("%s. %s returned %v.", rec.Ending(), rec.Strategy.Name(), rec.Answer)}
}

func (s *Stage) aboutCell(c engine.Cell) string {
	switch goal, hasGoal := s.rec.Maze().Goal(); {
	case hasGoal && c == goal:
		return ", which is the goal"
	case s.rec.Maze().IsOutside(c):
		return ", which is outside the maze"
	}
	return ""
}

// facing names the heading, in a run where it matters.
func (s *Stage) facing() string {
	if !s.turns {
		return ""
	}
	return ", facing " + [...]string{"right", "up", "left", "down"}[s.cursor.Heading()/90&3]
}

// printed returns the end of what the strategy has printed since the step before this one.
func (s *Stage) printed() string {
	const enough = 200 // bytes, for one line of the screen
	last, exactly := s.lastStep()
	if exactly {
		last = max(0, last-1)
	}
	text := ""
	for i := s.cursor.Index() - 1; i >= int(s.steps[last]) && len(text) < enough; i-- {
		if s.rec.Kind(i) == engine.Print {
			text = s.rec.Event(i).Text + text
		}
	}
	return strings.TrimSuffix(text[max(0, len(text)-enough):], "\n")
}

func atLine(line int) string {
	if line == 0 {
		return ""
	}
	return fmt.Sprint(" at line ", line)
}

func results(values engine.Values) string { return cmp.Or(values.String(), "nothing") }

func resultStyle(values engine.Values) term.Style {
	if values.First().IsTrue() {
		return term.Good
	}
	return term.Warning
}
