package manual

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

var (
	fileComment = plaintext.Regexp(`<!-- file: (\S+) -->`)
	unshown     = plaintext.Regexp(`(?s)<!--.*?-->|!\[[^]]*\]\([^)]*\)`)
	pageLink    = plaintext.Regexp(`\[([^]]*)\]\(([a-z-]+)\.md[^)]*\)`)
	anyLink     = plaintext.Regexp(`\[([^]]*)\]\([^)]*\)`)
	emphasis    = plaintext.Regexp(`\*\*(\w[^*]*)\*\*`)
	nextItem    = plaintext.Regexp(`\n(- |\d+\. )`)
	listItem    = plaintext.Regexp(`^(- |\d+\. )`)
)

// writeMarkdown shows the little Markdown that the manual uses: headings,
// paragraphs, lists, tables and fenced code.
func writeMarkdown(screen *term.Screen, page string) {
	for i, part := range strings.Split("\n"+page, "\n```") {
		if i%2 == 1 {
			writeCode(screen, part)
			continue
		}
		for block := range strings.SplitSeq(plain(part), "\n\n") {
			block = strings.TrimSpace(block)
			if block != "" {
				writeBlock(screen, block)
				fmt.Fprintln(screen)
			}
		}
	}
}

// plain drops comments, pictures, emphasis and the targets of links.
// Backquotes stay, since they show where a command ends and the sentence goes on.
func plain(text string) string {
	text = fileComment().ReplaceAllString(text, "\n$1:")
	text = unshown().ReplaceAllString(text, "")
	text = pageLink().ReplaceAllString(text, "$1 (help $2)")
	text = anyLink().ReplaceAllString(text, "$1")
	return emphasis().ReplaceAllString(text, "$1")
}

func writeCode(screen *term.Screen, fenced string) {
	language, code, _ := strings.Cut(fenced, "\n")
	if language == "lua" {
		code = screen.Lua(code)
	}
	for line := range strings.SplitSeq(code, "\n") {
		fmt.Fprintln(screen, strings.TrimRight("    "+line, " "))
	}
	fmt.Fprintln(screen)
}

func writeBlock(screen *term.Screen, block string) {
	switch block[0] {
	case '#':
		fmt.Fprintln(screen, screen.Paint(term.Bold, strings.TrimLeft(block, "# ")))
	case '|':
		WriteTable(screen, tableRows(block))
	default:
		for item := range strings.SplitSeq(nextItem().ReplaceAllString(block, "\x00$1"), "\x00") {
			separator := "\n"
			if listItem().MatchString(item) {
				separator = "\n  "
			}
			lines := plaintext.Wrap(strings.Join(strings.Fields(item), " "), Width(screen)-2, "")
			fmt.Fprintln(screen, strings.Join(lines, separator))
		}
	}
}

// tableRows returns a table's first column beside the others, each of which
// is named if there are several.
func tableRows(block string) (rows [][2]string) {
	cells := func(line string) []string { return strings.Split(strings.Trim(line, "| "), " | ") }
	unquote := strings.NewReplacer("`", "", `\|`, "|").Replace
	lines := strings.Split(block, "\n")
	heads := cells(lines[0])
	for _, line := range lines[min(2, len(lines)):] {
		row := cells(line)
		for i := 1; i < min(len(row), len(heads)) && len(heads) > 2; i++ {
			row[i] = heads[i] + ": " + strings.TrimSuffix(row[i], ".") + "."
		}
		rows = append(rows, [2]string{unquote(row[0]), unquote(strings.Join(row[1:], " "))})
	}
	return rows
}
