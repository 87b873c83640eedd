package page

import (
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Class is what a teacher's page shows: how the students did, and why.
type Class struct {
	Title    string
	Parts    []rubric.Part
	Students []*Student
	Groups   []Group // the largest first
}

// A Student is one submission, and its result.
type Student struct {
	Name, ID string
	Late     bool
	Score    *float64 // nil if there is none
	Parts    []string // for each, "passed", "failed" or "not graded"
	Result   string   // in a few words
	Source   string
	Remarks  []Remark // the most important first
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
	classHTML string
	//go:embed class.css
	classCSS string
	//go:embed class.js
	classJS string
)

// WriteClass writes a class's page, which needs no other file.
func WriteClass(w io.Writer, class Class) error {
	page, err := template.New("page").Funcs(template.FuncMap{
		"number":   term.FormatNumber,
		"count":    plaintext.Count,
		"safe":     term.SafeLine,
		"style":    func() template.CSS { return template.CSS(classCSS) },
		"script":   func() template.JS { return template.JS(classJS) },
		"index_of": func(s *Student) int { return slices.Index(class.Students, s) },
	}).Parse(classHTML)
	if err != nil {
		return err
	}
	return page.Execute(w, class)
}

// A bar is a count of students, and its share of the longest bar, in percent.
type bar struct {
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

// A summary counts the students who passed every part, were late, have a score, and have none.
type summary struct {
	Passed, Late, Judged, Unjudged int
	Mean                           float64
}

// Summary sums up the class.
func (c Class) Summary() (sum summary) {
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
func (c Class) PartBars() []bar {
	bars := make([]bar, len(c.Parts))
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
func (c Class) ScoreBars() (bars []bar) {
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
		if banded && score < c.Points() {
			width := c.Points() / bands
			label = term.FormatNumber(width*float64(int(score/width))) + "+"
		}
		if len(bars) == 0 || bars[len(bars)-1].Label != label {
			bars = append(bars, bar{Label: label})
		}
		last := &bars[len(bars)-1]
		last.Count++
		last.Share = 100 * last.Count / len(c.Students)
	}
	return bars
}

// Replays returns what class.js needs: the style and the script that all replays share,
// each distinct replay once, and the index of each student's.
func (c Class) Replays() any {
	var pages [][]byte
	indexes := map[string]int{}
	students := make([]int, len(c.Students))
	for i, s := range c.Students {
		page := string(s.Exhibit.Replay)
		if _, ok := indexes[page]; !ok {
			indexes[page] = len(pages)
			pages = append(pages, s.Exhibit.Replay)
		}
		students[i] = indexes[page]
	}
	return map[string]any{"shared": compress(style() + script()), "pages": pages, "students": students}
}

// groupsShown is how many groups are shown at first.
const groupsShown = 6

// Commonest returns the first groups.
func (c Class) Commonest() []Group { return c.Groups[:min(len(c.Groups), groupsShown)] }

// Others returns the rest.
func (c Class) Others() []Group { return c.Groups[len(c.Commonest()):] }

// Example returns the student who shows a group's fault most plainly: at a line,
// on a maze that is small but more than a cell or two, in a short script.
func (g Group) Example() *Student {
	cost := func(s *Student) []int {
		const idealCells = 6
		if s.Exhibit.Picture == "" {
			return []int{2}
		}
		lacksLine := 1 - min(1, len(s.Remarks[0].Lines))
		size := max(s.Exhibit.Cells, 2*idealCells-s.Exhibit.Cells)
		return []int{lacksLine, size, len(s.Remarks), len(s.Source)}
	}
	return slices.MinFunc(g.Students, func(a, b *Student) int { return slices.Compare(cost(a), cost(b)) })
}

// Passed reports whether the student passed every part.
func (s *Student) Passed() bool {
	return !slices.ContainsFunc(s.Parts, func(status string) bool { return status != "passed" })
}

// MainRemarks returns the first remark and, if that is a cause, the fault that comes of it.
func (s *Student) MainRemarks() []Remark {
	if i := slices.IndexFunc(s.Remarks, func(r Remark) bool { return !r.IsCause }); i > 0 {
		return []Remark{s.Remarks[0], s.Remarks[i]}
	}
	return s.Remarks[:min(1, len(s.Remarks))]
}

// Picture returns the exhibit's as an address, from which a browser runs nothing.
func (s *Student) Picture() template.URL {
	return template.URL("data:image/svg+xml;base64," + base64.StdEncoding.EncodeToString([]byte(s.Exhibit.Picture)))
}

// A sourceLine is one of a script. Its Class is "cause", "fault" or "".
type sourceLine struct {
	Number      int
	Text, Class string
}

// Lines returns the script, cut to a size that a person would read.
func (s *Student) Lines() []sourceLine { return s.linesOf(s.Source) }

func (s *Student) linesOf(source string) (lines []sourceLine) {
	const most, widest = 400, 200
	for text := range strings.Lines(strings.TrimRight(source, " \t\n")) {
		if len(lines) == most {
			return append(lines, sourceLine{Number: most + 1, Text: "… and more"})
		}
		text = strings.ReplaceAll(strings.TrimRight(text[:min(len(text), 4*widest)], " \t\n"), "\t", "    ")
		line := sourceLine{Number: len(lines) + 1, Text: term.Cut(term.SafeLine(text), widest)}
		for _, r := range s.Remarks {
			switch {
			case !slices.Contains(r.Lines, line.Number):
			case r.IsCause:
				line.Class = "cause"
			case line.Class == "":
				line.Class = "fault"
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// Excerpt returns the line of the first remark, and one on each side, without their comments or common indent.
func (s *Student) Excerpt() []sourceLine {
	lines := s.linesOf(bindings.WithoutComments(s.Source))
	if len(s.Remarks) == 0 || len(s.Remarks[0].Lines) == 0 || s.Remarks[0].Lines[0] > len(lines) {
		return nil
	}
	at := s.Remarks[0].Lines[0]
	lines = lines[max(0, at-2):min(len(lines), at+1)]
	lines = slices.DeleteFunc(lines, func(l sourceLine) bool { return l.Text == "" })
	for len(lines) > 0 && !slices.ContainsFunc(lines, func(l sourceLine) bool { return l.Text[0] != ' ' }) {
		for i := range lines {
			lines[i].Text = lines[i].Text[1:]
		}
	}
	return lines
}
