package core

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course/quiz"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/page"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// A quizCard shows the question that is waiting or, until the next is asked, the one that was last answered.
type quizCard struct {
	Title   string         `json:"title"`
	Listing string         `json:"listing"` // as for a terminal with colour
	Maze    *page.Document `json:"maze"`    // on which nothing has run; nil for a plain script
	Given   string         `json:"given"`
	Text    string         `json:"text"`
	Choices []string       `json:"choices"`
	Marking *marking       `json:"marking"` // nil while the question waits
}

// A marking is what came of an answer.
type marking struct {
	Chosen int    `json:"chosen"`
	Right  int    `json:"right"`
	Text   string `json:"text"`            // to show if the two differ
	Score  string `json:"score,omitempty"` // after the last question
}

// quizCard returns nil if there is no quiz.
func (c *Core) quizCard(ctx context.Context) (card *quizCard, err error) {
	a := c.workspace.Quiz
	if a == nil {
		return nil, nil
	}
	n, isAnswered := len(a.Answers), !a.IsAsked
	if isAnswered {
		n--
	}
	q := &a.Questions[n]
	card = &quizCard{
		Title: fmt.Sprintf("Question %d of %d", n+1, len(a.Questions)),
		Given: q.Given, Text: q.Text, Choices: q.Choices,
		Listing: written(func(s *term.Screen) { fmt.Fprint(s, strings.Join(text.Listing(s, q), "\n")) }),
	}
	if isAnswered {
		card.Marking = &marking{Chosen: a.Answers[n], Right: q.Right(), Text: text.WrongAnswer(q, a.Answers[n])}
	}
	if a.Current() == nil {
		card.Marking.Score = strings.TrimSpace(plain(func(s *term.Screen) { text.Score(s, a) }))
	}
	if q.Case.HasMaze() {
		still := replay.New(engine.Trace(ctx, judge.Guess{}, q.Case.Record.Setup))
		card.Maze, err = page.NewDocument(ctx, page.Subject{Replay: still, Progress: func(int, int) {}})
	}
	return card, err
}

// quizSetups is a [verb.Env]'s QuizSetups. A lesson's script may suit only the lesson's mazes.
func (c *Core) quizSetups(s engine.Strategy) []engine.Setup {
	if l := c.lessonOf(s.Name()); l != nil {
		return l.OpenSetups()
	}
	return nil
}

// quiz does as :quiz does. If the script goes wrong, the stepper goes to the fault.
func (c *Core) quiz(ctx context.Context, d desk) (state, error) {
	return c.act(ctx, d, func() error {
		c.workspace.Quiz = nil
		q, err := verb.QuizRequest{}.Result(ctx, c.prompt.Env)
		if fault, ok := errors.AsType[*quiz.FaultError](err); ok {
			job := &workspace.Job{Strategy: fault.Run.Strategy, Setup: fault.Run.Setup}
			err = fmt.Errorf("%w, as the page now shows. Mend that first", err)
			return errors.Join(err, c.followLead(ctx, workspace.FaultLead(job, fault.Diagnosis.Faults)))
		}
		if err == nil {
			c.workspace.Quiz = &quiz.Attempt{Quiz: q, IsAsked: true}
		}
		return err
	})
}

// A response is a choice for the question that is waiting, by its index.
type response struct {
	desk
	Choice int `json:"choice"`
}

// answer marks a choice. For a wrong one, the stepper goes to the step that settles the question.
func (c *Core) answer(ctx context.Context, r response) (state, error) {
	return c.act(ctx, r.desk, func() error {
		a := c.workspace.Quiz
		if a == nil || !a.IsAsked { // as after a double click
			return nil
		}
		lead, err := c.prompt.Mark(a, quiz.Letter(r.Choice))
		if err != nil {
			return err
		}
		return c.followLead(ctx, lead)
	})
}

// followLead does as :why does, for a lead that may be nil.
func (c *Core) followLead(ctx context.Context, lead *workspace.Lead) error {
	if lead == nil {
		return nil
	}
	c.workspace.SetLead(lead)
	_, err := c.workspace.Follow(ctx, lead)
	return err
}

// endQuiz drops the quiz, and goes back to the run on the user's own maze.
func (c *Core) endQuiz(ctx context.Context, d desk) (state, error) {
	c.workspace.Quiz = nil
	return c.closeDiff(ctx, d)
}
