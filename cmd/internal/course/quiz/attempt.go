package quiz

import (
	"fmt"
	"strings"
)

// An Attempt is a quiz that is being taken. The same quiz and the same Answers make the same attempt.
type Attempt struct {
	*Quiz
	Answers []int `json:"answers"` // the index of the choice for each question so far
	IsAsked bool  `json:"asked"`   // whether the current question has been put
}

// Current returns the question that is to be answered next, or nil after the last.
func (a *Attempt) Current() *Question {
	if len(a.Answers) == len(a.Questions) {
		return nil
	}
	return &a.Questions[len(a.Answers)]
}

// Choice returns the index of the current question's choice that a letter names, in either case.
func (a *Attempt) Choice(letter string) (int, error) {
	choices := a.Current().Choices
	for i := range choices {
		if strings.EqualFold(strings.TrimRight(letter, ".)"), Letter(i)) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("%q is not one of the choices: type a letter from a to %s", letter, Letter(len(choices)-1))
}

// Answer takes one of the current question's choices, and goes on to the next question.
func (a *Attempt) Answer(choice int) Feedback {
	feedback := a.Current().Feedback[choice]
	a.Answers = append(a.Answers, choice)
	a.IsAsked = false
	return feedback
}

// Score returns how many of the answers are right.
func (a *Attempt) Score() (right int) {
	for i, choice := range a.Answers {
		if a.Questions[i].Feedback[choice].IsRight {
			right++
		}
	}
	return right
}
