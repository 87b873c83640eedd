package text

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course/quiz"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

// This file puts the questions of a quiz, and says what came of them.

// Question writes the current question of an attempt. The script and the maze come first, if withCase is set.
func Question(screen *term.Screen, a *quiz.Attempt, withCase bool) {
	q := a.Current()
	cols, _ := screen.Size()
	title := fmt.Sprintf("Question %d of %d", len(a.Answers)+1, len(a.Questions))
	fmt.Fprintln(screen, "\n"+titledRule(screen, screen.Paint(term.Bold, title), min(cols-1, 79)))
	if withCase {
		writeCase(screen, q)
	}
	writeWrapped(screen, term.Bold, q.Text)
	var blocks [][]string
	for i, choice := range q.Choices {
		var lines []string
		head := "  " + screen.Paint(term.Accent, quiz.Letter(i)+")") + " "
		for line := range strings.SplitSeq(term.Safe(choice), "\n") {
			if q.Kind == quiz.Map { // whose edges may be bare
				line = screen.Paint(term.Dim, "░") + line + screen.Paint(term.Dim, "░")
			}
			lines = append(lines, head+strings.ReplaceAll(line, "\t", "  "))
			head = "     "
		}
		blocks = append(blocks, lines)
	}
	if !strings.Contains(strings.Join(q.Choices, ""), "\n") {
		cols = 0 // so that each has a line to itself
	}
	writeBlocks(screen, blocks, cols)
}

// Listing returns the numbered lines of a question's script, but for the empty ones.
func Listing(screen *term.Screen, q *quiz.Question) (listing []string) {
	for i, line := range strings.Split(screen.Lua(strings.ReplaceAll(q.Script, "\t", "  ")), "\n") {
		if strings.TrimSpace(line) != "" {
			listing = append(listing, screen.Paint(term.Dim, fmt.Sprintf("%4d | ", i+1))+line)
		}
	}
	return listing
}

func writeCase(screen *term.Screen, q *quiz.Question) {
	blocks := [][]string{Listing(screen, q)}
	if q.Case.HasMaze() {
		m := q.Case.Record.Maze()
		opts := GridOptions{Square: true, Outside: m.Openings() != nil}
		blocks = append(blocks, Grid(screen, MazeScene(m), opts))
	}
	cols, _ := screen.Size()
	writeBlocks(screen, blocks, cols)
	if q.Given != "" {
		fmt.Fprintln(screen, term.Safe(q.Given))
	}
	fmt.Fprintln(screen)
}

// Feedback says whether a choice is right and, if not, what is wrong with it.
func Feedback(screen *term.Screen, q *quiz.Question, choice int) {
	if q.Feedback[choice].IsRight {
		fmt.Fprintln(screen, screen.Paint(term.Good.With(term.Bold), "Right."))
	} else {
		Paragraph(screen, term.Bad, "wrong", WrongAnswer(q, choice))
	}
}

// WrongAnswer says what is wrong with a choice, and which is right. It follows the label "wrong".
func WrongAnswer(q *quiz.Question, choice int) string {
	chosen := strings.TrimSpace("you chose " + quiz.Letter(choice) + ". " + q.Feedback[choice].Text)
	return chosen + " The answer is " + quiz.Letter(q.Right()) + "."
}

// Score sums up an attempt.
func Score(screen *term.Screen, a *quiz.Attempt) {
	fmt.Fprintf(screen, "\nYou got %d of %d right.\n", a.Score(), len(a.Answers))
}
