package page

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

// This file writes one web page, which needs no other file, that shows a
// teacher how a class did and why.

// A Class is what the page shows.
type Class struct {
	Title    string
	Parts    []Part
	Students []*Student
	Groups   []Group // the largest first
}

// A Part is one of the rubric's.
type Part struct {
	Name   string
	Points float64
}

// A Student is one submission, and how it fared.
type Student struct {
	Name, ID string
	Late     bool
	Score    *float64 // nil if there is none
	Parts    []string // for each, "passed", "failed" or "not graded"
	Result   string   // in a few words
	Source   string
	Remarks  []Remark // the most telling first
	Exhibit  Exhibit
}

// A Remark is a fault, or a line that may be its cause.
type Remark struct {
	Label, Text string
	Lines       []int
	IsCause     bool
}

// A Group is the students whose scripts fail for one reason.
type Group struct {
	Title    string
	Proved   bool // whether that is a cause, and not only a symptom
	Students []*Student
}

var (
	//go:embed class.html
	pageHTML string
	//go:embed class.css
	pageCSS string
	//go:embed class.js
	pageJS string
)

// WriteClass writes the page.
func WriteClass(w io.Writer, class Class) error {
	page, err := template.New("page").Funcs(template.FuncMap{
		"number": term.FormatNumber, "count": term.Count, "safe": term.SafeLine,
		"style": func() template.CSS { return template.CSS(pageCSS) }, "script": func() template.JS { return template.JS(pageJS) },
		"index_of": func(s *Student) int { return slices.Index(class.Students, s) },
	}).Parse(pageHTML)
	if err != nil {
		return err
	}
	return page.Execute(w, class)
}

// A Bar is a count of students, and its share of the longest bar, in percent.
type Bar struct {
	Label        string
	Count, Share int
}

// Points returns the most that a student can earn.
func (c Class) Points() (total float64) {
	for _, p := range c.Parts {
		total += p.Points
	}
	return total
}

// A Summary counts the students who passed every part, were late, have a score, and have none.
type Summary struct {
	Passed, Late, Judged, Unjudged int
	Mean                           float64
}

// Summary sums up the class.
func (c Class) Summary() (sum Summary) {
	for _, s := range c.Students {
		if s.Late {
			sum.Late++
		}
		if s.Passed() {
			sum.Passed++
		}
		if s.Score == nil {
			sum.Unjudged++
		} else {
			sum.Judged++
			sum.Mean += *s.Score
		}
	}
	sum.Mean /= float64(max(1, sum.Judged))
	return sum
}

// PartBars returns how many passed each part.
func (c Class) PartBars() []Bar {
	bars := make([]Bar, len(c.Parts))
	for i, p := range c.Parts {
		for _, s := range c.Students {
			if s.Parts[i] == "passed" {
				bars[i].Count++
			}
		}
		bars[i].Label, bars[i].Share = p.Name, 100*bars[i].Count/len(c.Students)
	}
	return bars
}

// ScoreBars returns how many earned each score, the highest first. Many scores are put into ten bands.
func (c Class) ScoreBars() (bars []Bar) {
	const bands = 10
	var scores []float64
	for _, s := range c.Students {
		if s.Score != nil {
			scores = append(scores, *s.Score)
		}
	}
	slices.Sort(scores)
	banded := len(slices.Compact(slices.Clone(scores))) > bands
	for _, score := range slices.Backward(scores) {
		label := term.FormatNumber(score)
		if width := c.Points() / bands; banded && score < c.Points() {
			label = term.FormatNumber(width*float64(int(score/width))) + "+"
		}
		if len(bars) == 0 || bars[len(bars)-1].Label != label {
			bars = append(bars, Bar{Label: label})
		}
		last := &bars[len(bars)-1]
		last.Count++
		last.Share = 100 * last.Count / len(c.Students)
	}
	return bars
}

// Replays returns each distinct piece once, and the numbers of each student's pieces.
func (c Class) Replays() any {
	pieces, numbers, students := []string{}, map[string]int{}, make([][]int, len(c.Students))
	for i, s := range c.Students {
		for _, piece := range s.Exhibit.Replay {
			if _, ok := numbers[piece]; !ok {
				numbers[piece], pieces = len(pieces), append(pieces, piece)
			}
			students[i] = append(students[i], numbers[piece])
		}
	}
	return map[string]any{"pieces": pieces, "students": students}
}

// enoughForALecture is how many groups are shown at first.
const enoughForALecture = 6

// Commonest returns the first groups.
func (c Class) Commonest() []Group { return c.Groups[:min(len(c.Groups), enoughForALecture)] }

// Rarer returns the rest.
func (c Class) Rarer() []Group { return c.Groups[len(c.Commonest()):] }

// Example returns the student who shows a group's trouble most plainly: at a line,
// on a maze that is small but more than a cell or two, in a short script.
func (g Group) Example() *Student {
	cost := func(s *Student) []int {
		const roomy = 6 // cells
		if s.Exhibit.Picture == "" {
			return []int{2}
		}
		return []int{1 - min(1, len(s.Remarks[0].Lines)), max(s.Exhibit.Cells, 2*roomy-s.Exhibit.Cells), len(s.Remarks), len(s.Source)}
	}
	return slices.MinFunc(g.Students, func(a, b *Student) int { return slices.Compare(cost(a), cost(b)) })
}

// Passed reports whether the student passed every part.
func (s *Student) Passed() bool {
	return !slices.ContainsFunc(s.Parts, func(status string) bool { return status != "passed" })
}

// Gist returns the first remark and, if that is a cause, the fault that comes of it.
func (s *Student) Gist() []Remark {
	if i := slices.IndexFunc(s.Remarks, func(r Remark) bool { return !r.IsCause }); i > 0 {
		return []Remark{s.Remarks[0], s.Remarks[i]}
	}
	return s.Remarks[:min(1, len(s.Remarks))]
}

// Picture returns the exhibit's as an address, from which a browser runs nothing.
func (s *Student) Picture() template.URL {
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(s.Exhibit.Picture)))
}

// A Line is one of a script. Its Class is "cause", "fault" or "".
type Line struct {
	Number      int
	Text, Class string
}

// Lines returns the script, cut to a size that a person would read.
func (s *Student) Lines() []Line { return s.linesOf(s.Source) }

func (s *Student) linesOf(source string) (lines []Line) {
	const most, widest = 400, 200
	for text := range strings.Lines(strings.TrimRight(source, " \t\n")) {
		if len(lines) == most {
			return append(lines, Line{Number: most + 1, Text: "… and more"})
		}
		text = strings.ReplaceAll(strings.TrimRight(text[:min(len(text), 4*widest)], " \t\n"), "\t", "    ")
		line := Line{Number: len(lines) + 1, Text: term.Cut(term.SafeLine(text), widest)}
		for _, r := range s.Remarks {
			if slices.Contains(r.Lines, line.Number) && line.Class != "cause" {
				line.Class = map[bool]string{true: "cause", false: "fault"}[r.IsCause]
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Excerpt returns the line of the first remark, and one on each side, without their comments or common indent.
func (s *Student) Excerpt() []Line {
	lines := s.linesOf(bindings.WithoutComments(s.Source))
	if len(s.Remarks) == 0 || len(s.Remarks[0].Lines) == 0 || s.Remarks[0].Lines[0] > len(lines) {
		return nil
	}
	at := s.Remarks[0].Lines[0]
	lines = slices.DeleteFunc(lines[max(0, at-2):min(len(lines), at+1)], func(l Line) bool { return l.Text == "" })
	for len(lines) > 0 && !slices.ContainsFunc(lines, func(l Line) bool { return l.Text[0] != ' ' }) {
		for i := range lines {
			lines[i].Text = lines[i].Text[1:]
		}
	}
	return lines
}
