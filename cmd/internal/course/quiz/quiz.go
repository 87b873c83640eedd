// Package quiz makes tracing questions from a script. Every answer is read from a trace of the script, and the
// wrong choices are what it would do if some misconception about recursion were true.
package quiz

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// DefaultCount is how many questions a quiz has, unless it is asked for another number.
const DefaultCount = 6

// Options choose the questions. The same options give the same quiz.
type Options struct {
	Count  int // 0 means DefaultCount
	Seed   int64
	Rules  engine.Rules
	Limits engine.Limits
	Setups []engine.Setup // to ask about, in place of small cases of the task
}

// A Quiz is some questions. Those about one case come together.
type Quiz struct {
	Strategy  string     `json:"strategy"`
	Seed      int64      `json:"seed"`
	Questions []Question `json:"questions"`

	Source string `json:"-"` // of the script as it is written, without the comments that might give an answer away
}

// A Question can be answered with its choices or without them.
type Question struct {
	Kind     Kind       `json:"kind"`
	Text     string     `json:"text"`
	Maze     string     `json:"maze"`   // as a file's text, or "" for a plain script
	Script   string     `json:"script"` // as it runs in this case, without its comments
	Given    string     `json:"given"`  // what else there is to know of the case, or ""
	Choices  []string   `json:"choices"`
	Answer   string     `json:"answer"`   // one of the choices
	Feedback []Feedback `json:"feedback"` // on each of them

	Case *Case `json:"-"`
}

// Feedback is what there is to say of a choice.
type Feedback struct {
	IsRight        bool            `json:"right"`
	Misconceptions []Misconception `json:"misconceptions,omitempty"` // that lead to it
	Text           string          `json:"text"`                     // what is wrong with it; may be ""
	Step           int             `json:"step"`                     // of the case's run, that settles it
}

// New makes a quiz. It has fewer questions than were asked for if the script offers no more.
// If the script goes wrong, the error is a [*FaultError].
func New(ctx context.Context, script *bindings.Script, opts Options) (*Quiz, error) {
	const leastPerCase = 3 // since each case has to be traced
	random := rand.New(rand.NewPCG(uint64(opts.Seed), 0))
	runs, err := smallRuns(ctx, script, opts, random)
	if err != nil {
		return nil, err
	}
	q := &Quiz{Strategy: script.Name(), Seed: opts.Seed, Source: bindings.WithoutComments(script.Source())}
	count, asked := cmp.Or(opts.Count, DefaultCount), map[Kind]int{}
	for i, run := range runs {
		left := count - len(q.Questions)
		if left == 0 {
			break
		}
		share := max(leastPerCase, (left+len(runs)-i-1)/(len(runs)-i))
		q.Questions = append(q.Questions, newCase(ctx, script, run).questions(min(left, share), asked, random)...)
	}
	if len(q.Questions) == 0 {
		err = fmt.Errorf("%s does too little to ask about: a quiz needs calls that make other calls", script.Name())
	}
	return q, cmp.Or(ctx.Err(), err)
}

// questions returns at most n about the case, each of the kind that has been asked least.
func (c *Case) questions(n int, asked map[Kind]int, random *rand.Rand) (questions []Question) {
	drafts := map[Kind][]draft{}
	var kinds []Kind
	for _, asker := range askers {
		if drafts[asker.kind] = c.drafts(asker, random); len(drafts[asker.kind]) > 0 {
			kinds = append(kinds, asker.kind)
		}
	}
	for len(questions) < n && len(kinds) > 0 {
		kind := slices.MinFunc(kinds, func(a, b Kind) int { return asked[a] - asked[b] })
		questions = append(questions, c.question(kind, drafts[kind][0], random))
		asked[kind]++
		drafts[kind] = drafts[kind][1:]
		kinds = slices.DeleteFunc(kinds, func(k Kind) bool { return len(drafts[k]) == 0 })
	}
	return questions
}

// drafts returns all that an asker can ask of the case. Those that a misconception gets wrong come first.
func (c *Case) drafts(a asker, random *rand.Rand) (drafts []draft) {
	subjects := c.subjects()
	if a.isOfRun && c.isChanged {
		return nil
	} else if a.isOfRun {
		subjects = []call{c.whole()}
	}
	for _, i := range random.Perm(len(subjects)) {
		if d := a.ask(c, subjects[i]); d.worth() > 1 {
			drafts = append(drafts, d)
		}
	}
	slices.SortStableFunc(drafts, func(a, b draft) int { return b.worth() - a.worth() })
	return drafts
}

func (c *Case) question(kind Kind, d draft, random *rand.Rand) Question {
	q := Question{Kind: kind, Text: d.text, Script: c.Script, Given: c.Given, Answer: d.answer, Case: c}
	if c.HasMaze() {
		q.Maze = mazefile.Text(c.Record.Maze())
	}
	choices := append(d.wrong, choice{text: d.answer, event: d.event})
	for _, i := range random.Perm(len(choices)) {
		choice := choices[i]
		q.Choices = append(q.Choices, choice.text)
		q.Feedback = append(q.Feedback, Feedback{
			choice.text == d.answer, choice.misconceptions, choice.explanation(), c.StepOf(choice.event),
		})
	}
	return q
}

// Letter returns the name of a choice, by its index.
func Letter(choice int) string { return string(rune('a' + choice)) }

// Right returns the index of the answer among the choices.
func (q Question) Right() int { return slices.Index(q.Choices, q.Answer) }
