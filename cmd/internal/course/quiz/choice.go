package quiz

import (
	"slices"
	"strings"
)

// A Misconception is a wrong idea of how recursion works.
type Misconception string

// The misconceptions.
const (
	BaseCaseEndsAll  Misconception = "base-case-ends-all"
	NothingAfterCall Misconception = "nothing-after-call"
	SharedVariables  Misconception = "shared-variables"
)

var explanations = map[Misconception]struct{ belief, truth string }{
	BaseCaseEndsAll:  {"the first base case ended everything", "A return ends only one call."},
	NothingAfterCall: {"nothing ran after a recursive call", "A caller waits for its call, and then goes on."},
	SharedVariables:  {"all calls shared their variables", "Each call has its own parameters and locals."},
}

// A draft is a question whose choices are being gathered. It is not asked if a guess would do.
type draft struct {
	text, answer string
	event        int // that shows the answer
	wrong        []choice
}

type choice struct {
	text           string
	misconceptions []Misconception
	remark         string // on one that no misconception leads to
	event          int    // that shows it to be wrong
}

const mostWrong = 3

// add adds a choice, unless it is right, known already or one too many.
func (d *draft) add(c choice) {
	switch i := slices.IndexFunc(d.wrong, func(old choice) bool { return old.text == c.text }); {
	case i >= 0:
		d.wrong[i].misconceptions = append(d.wrong[i].misconceptions, c.misconceptions...)
	case c.text != d.answer && c.text != "" && len(d.wrong) < mostWrong:
		d.wrong = append(d.wrong, c)
	}
}

// believe adds the choice that a misconception leads to. Those come before any other distractors.
func (d *draft) believe(m Misconception, text string, event int) {
	d.add(choice{text: text, misconceptions: []Misconception{m}, event: event})
}

// distractor adds a choice that is nearly right. The event that shows the answer shows it to be wrong.
func (d *draft) distractor(text, remark string) {
	d.add(choice{text: text, remark: remark, event: d.event})
}

// worth is greater if a misconception gets the question wrong, and if it has all its choices.
func (d draft) worth() int {
	if len(d.wrong) > 0 && len(d.wrong[0].misconceptions) > 0 {
		return mostWrong + len(d.wrong)
	}
	return len(d.wrong)
}

func (c choice) explanation() string {
	if len(c.misconceptions) == 0 {
		return c.remark
	}
	var beliefs, truths []string
	for _, m := range c.misconceptions {
		beliefs = append(beliefs, explanations[m].belief)
		truths = append(truths, explanations[m].truth)
	}
	return "That would be so if " + strings.Join(beliefs, ", or if ") + ". " + strings.Join(truths, " ")
}
