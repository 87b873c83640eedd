package page

import (
	"html/template"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course/quiz"
	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file writes a quiz for printing: a sheet to answer on, or its key.

type sheet struct {
	Name    string
	Seed    int64
	IsKey   bool
	Listing [][]token
	Parts   []*sheetPart
}

// A sheetPart is a case with its questions. Only a key has its Steps and its Tree.
type sheetPart struct {
	Letter, Given string
	Maze          grid
	Questions     []sheetQuestion
	Steps         []sheetStep
	Tree          template.HTML
}

// A sheetQuestion has no choices, since one of them would be the answer. Only a key has its Answer and its Mistakes.
type sheetQuestion struct {
	Number   int
	Text     string
	IsList   bool // whether its answer may take several lines
	Blank    grid // to draw its answer on, or nil
	Answer   sheetAnswer
	Mistakes []sheetAnswer
}

type sheetAnswer struct {
	Text, Why string
	Map       grid // in place of the text
	Step      int
}

type sheetStep struct {
	Number, Indent int
	Text           string
}

// A grid is the characters of a map, by row and column.
type grid [][]string

func gridOf(text string) (g grid) {
	for row := range strings.SplitSeq(text, "\n") {
		g = append(g, strings.Split(row, ""))
	}
	return g
}

// WriteSheet writes a page with the script, the mazes, the questions and room to work. It holds no answer.
func WriteSheet(w io.Writer, q *quiz.Quiz) error { return writeSheet(w, q, false) }

// WriteKey writes the answers to a sheet, with the mistakes to expect and a worked trace of each case.
func WriteKey(w io.Writer, q *quiz.Quiz) error { return writeSheet(w, q, true) }

func writeSheet(w io.Writer, q *quiz.Quiz, isKey bool) error {
	s := sheet{Name: filepath.Base(q.Strategy), Seed: q.Seed, IsKey: isKey, Listing: highlighted(q.Source)}
	var part *sheetPart
	for i, question := range q.Questions {
		if c := question.Case; i == 0 || c != q.Questions[i-1].Case {
			part = newSheetPart(c, len(s.Parts), isKey)
			s.Parts = append(s.Parts, part)
		}
		entry := sheetQuestion{Number: i + 1, Text: question.Text}
		entry.IsList = slices.Contains([]quiz.Kind{quiz.Output, quiz.CallOutput, quiz.Stack}, question.Kind)
		if question.Kind == quiz.Map {
			entry.Blank = part.Maze
		}
		if isKey {
			entry.addAnswers(question)
		}
		part.Questions = append(part.Questions, entry)
	}
	funcs := template.FuncMap{"next": func(i int) int { return i + 1 }}
	return template.Must(template.New("sheet.html").Funcs(funcs).ParseFS(templates, "web/sheet.html")).Execute(w, s)
}

func newSheetPart(c *quiz.Case, index int, isKey bool) *sheetPart {
	part := &sheetPart{Letter: strings.Repeat(string(rune('A'+index%26)), 1+index/26), Given: c.Given}
	if c.HasMaze() {
		part.Maze = gridOf(c.Map(0))
	}
	if !isKey {
		return part
	}
	run := c.Fresh()
	for i, e := range c.Record.Events() {
		run.Seek(replay.After(i))
		step := sheetStep{Indent: run.Depth(), Text: run.Headline()}
		if run.IsStep(run.Now()) {
			step.Number = run.StepOf(i)
		}
		switch e.Kind {
		case engine.Call, engine.Return:
			step.Indent--
		case engine.Print:
			step.Text = "Prints " + strings.TrimSuffix(e.Text, "\n")
		case engine.Turn:
			step.Text = "Turns to face " + engine.Direction(e.Angle)
		case engine.Mark:
			step.Text += ` with "` + engine.MarkText(e.Mark) + `"`
		}
		if step.Text != "" {
			part.Steps = append(part.Steps, step)
		}
	}
	var svg strings.Builder
	d, _ := picture.NewDiagram(run, replay.TreeOptions{}, picture.Paper)            // only options can be wrong
	_ = picture.Tree(picture.Subject{Replay: run, Title: "The calls"}, d).SVG(&svg) // a Builder cannot fail
	part.Tree = template.HTML(svg.String())
	return part
}

func (s *sheetQuestion) addAnswers(q quiz.Question) {
	for i, f := range q.Feedback {
		answer := sheetAnswer{Text: q.Choices[i], Why: f.Text, Step: f.Step}
		if q.Kind == quiz.Map {
			answer.Map = gridOf(answer.Text)
		}
		if f.IsRight {
			s.Answer = answer
		} else if f.Misconceptions != nil {
			s.Mistakes = append(s.Mistakes, answer)
		}
	}
}
