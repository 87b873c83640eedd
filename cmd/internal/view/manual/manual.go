// Package manual shows the pages of docs/, and lists what is bundled, in a terminal.
package manual

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/docs"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/scripts"
)

// forContributors are the pages that [Write] shows but [Topics] does not list.
var forContributors = []string{"architecture", "changelog", "performance"}

// Topics returns the topics to offer a student or a teacher, sorted.
func Topics() []string {
	topics := []string{"mazes", "strategies", "tasks"}
	pages, _ := fs.Glob(docs.Pages(), "*.md") // the pattern is well formed
	for _, page := range pages {
		topic := strings.TrimSuffix(page, ".md")
		if !slices.Contains(forContributors, topic) {
			topics = append(topics, topic)
		}
	}
	slices.Sort(topics)
	return slices.Compact(topics)
}

// Write shows a topic, and reports whether there is one of that name.
func Write(screen *term.Screen, topic string) bool {
	switch topic {
	case "mazes":
		WriteTable(screen, mazeRows())
	case "strategies":
		WriteTable(screen, strategyRows())
	case "tasks":
		// The list comes last, so that it is what stays on a student's screen.
		page, _ := fs.ReadFile(docs.Pages(), "tasks.md") // it is embedded
		writeMarkdown(screen, string(page)+"\n## The bundled tasks\n")
		WriteTable(screen, taskRows())
	default:
		page, err := fs.ReadFile(docs.Pages(), topic+".md")
		if err != nil {
			return false
		}
		writeMarkdown(screen, string(page))
	}
	return true
}

// PageOn returns the topic whose page makes the most of a word, or "" if none
// has it. A heading or the name of a table's row counts for more than prose.
func PageOn(word string) string {
	const weightOfHeading = 10
	pattern, err := regexp.Compile(`(?i)\b` + regexp.QuoteMeta(word) + `\b`)
	if err != nil {
		return ""
	}
	best, most := "", 0
	for _, topic := range Topics() {
		page, _ := fs.ReadFile(docs.Pages(), topic+".md") // a list has no page
		score := 0
		for line := range strings.Lines(string(page)) {
			rowName, _, _ := strings.Cut(line, " | ")
			if (strings.HasPrefix(line, "## ") || strings.HasPrefix(line, "| ")) && pattern.MatchString(rowName) {
				score += weightOfHeading
			} else if pattern.MatchString(line) {
				score++
			}
		}
		if score > most {
			best, most = topic, score
		}
	}
	return best
}

func mazeRows() (rows [][2]string) {
	for _, name := range scripts.Mazes.Names() {
		rows = append(rows, [2]string{name, scripts.AboutMaze(name)})
	}
	return rows
}

func taskRows() (rows [][2]string) {
	for _, name := range course.TaskNames() {
		if rules, err := course.BuiltinTask(engine.Task(name)); err == nil {
			rows = append(rows, [2]string{name, course.Brief(rules)})
		}
	}
	return rows
}

func strategyRows() (rows [][2]string) {
	names := scripts.Strategies.Names()
	slices.Sort(names)
	for _, name := range names {
		source, _ := scripts.Strategies.Read(name)
		rows = append(rows, [2]string{name, openingComment(string(source))})
	}
	for _, s := range native.All() {
		about := "The native twin of " + strings.TrimPrefix(s.Name(), "go:") + "."
		if s == native.Shortest {
			about = "Native, breadth first: it draws a shortest path."
		}
		rows = append(rows, [2]string{s.Name(), about})
	}
	return rows
}

// openingComment returns the first line of a script that does not name its task.
func openingComment(source string) string {
	for line := range strings.Lines(source) {
		if !strings.HasPrefix(line, "-- task:") {
			return strings.Trim(line, "- \n")
		}
	}
	return ""
}

// Width returns how wide prose should be on a screen.
func Width(screen *term.Screen) int {
	cols, _ := screen.Size()
	return max(40, min(cols-1, 100))
}

// WriteTable writes names beside their meanings, which wrap. A very long name
// gets a line to itself.
func WriteTable(screen *term.Screen, rows [][2]string) {
	const longest = 26
	width := 0
	for _, row := range rows {
		if w := term.Width(row[0]); w <= longest {
			width = max(width, w)
		}
	}
	for _, row := range rows {
		name := screen.Paint(term.Accent, row[0])
		if term.Width(name) > width {
			fmt.Fprintln(screen, "  "+name)
			name = ""
		}
		for _, line := range plaintext.Wrap(row[1], max(20, Width(screen)-width-4), "") {
			fmt.Fprintln(screen, "  "+term.Pad(name, width)+"  "+line)
			name = ""
		}
	}
}
