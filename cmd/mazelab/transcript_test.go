package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestTranscripts runs the examples in the README, the manual and
// testdata/transcripts. Each page has a folder of its own to work in.
//
//   - In a console block, a line that begins with "$ " goes to sh.
//   - In a repl block, what follows each prompt is typed at one REPL.
//   - The other lines are the output, in which a line "..." stands for any lines.
//   - A comment <!-- file: NAME --> writes the block below it to NAME.
func TestTranscripts(t *testing.T) {
	if testing.Short() {
		t.Skip("the examples start hundreds of processes")
	}
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("the examples need sh")
	}
	for _, pattern := range []string{"README.md", "docs/*.md", "testdata/transcripts/*.md"} {
		pages, _ := filepath.Glob(filepath.Join(root, pattern))
		if len(pages) == 0 {
			t.Errorf("no page matches %s", pattern)
		}
		for _, path := range pages {
			t.Run(strings.TrimPrefix(filepath.ToSlash(path), root+"/"), func(t *testing.T) {
				t.Parallel()
				page := readFile(t, path)
				tr := &transcript{T: t, dir: t.TempDir()}
				if result := block.ReplaceAllStringFunc(page, tr.runBlock); *update && result != page {
					writeFile(t, path, result)
				}
			})
		}
	}
}

var (
	block       = regexp.MustCompile("(?ms)^(?:<!-- file: (\\S+) -->\n+)?```(\\w*)\n(.*?)^```$")
	shellPrompt = regexp.MustCompile(`(?m)^\$ (.*)\n`)
	replPrompt  = regexp.MustCompile(`(?m)^(?:\S+ on \S+|\.\.\.)>(?: (.*))?\n`)
)

type transcript struct {
	*testing.T
	dir    string
	status int // of the last command, for $?
}

// runBlock runs a block, and returns it with the output that it really has.
func (tr *transcript) runBlock(text string) string {
	parts := block.FindStringSubmatch(text)
	file, language, want := parts[1], parts[2], parts[3]
	var got strings.Builder
	prompt := shellPrompt
	switch {
	case file != "":
		writeFile(tr.T, filepath.Join(tr.dir, file), want)
		return text
	case language == "console":
		for _, typed := range shellPrompt.FindAllStringSubmatch(want, -1) {
			got.WriteString(typed[0] + tr.run(command(tr.dir, "sh", "-c",
				fmt.Sprintf("(exit %d); %s", tr.status, typed[1]))))
		}
	case language == "repl":
		var input strings.Builder
		for _, typed := range replPrompt.FindAllStringSubmatch(want, -1) {
			input.WriteString(typed[1] + "\n")
		}
		cmd := command(tr.dir, "mazelab", "--echo")
		cmd.Stdin, prompt = strings.NewReader(input.String()), replPrompt
		got.WriteString(tr.run(cmd))
	default:
		return text
	}
	return "```" + language + "\n" + tr.compare(exchanges(prompt, want), exchanges(prompt, got.String())) + "```"
}

func (tr *transcript) run(cmd *exec.Cmd) string {
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState == nil {
		tr.Fatal(err)
	}
	tr.status = cmd.ProcessState.ExitCode()
	return string(output)
}

// exchanges cuts a transcript before each prompt, and drops spaces at the ends of lines.
func exchanges(prompt *regexp.Regexp, text string) []string {
	text = regexp.MustCompile(`(?m) +$`).ReplaceAllString(text, "")
	return strings.Split(prompt.ReplaceAllString(text, "\x00$0"), "\x00")
}

// compare returns the wanted exchanges where they hold, and the real ones elsewhere.
func (tr *transcript) compare(want, got []string) string {
	for i := range max(len(want), len(got)) {
		switch {
		case i >= len(want) || i >= len(got):
			tr.Errorf("there were %d prompts, not %d:\n%s", len(got)-1, len(want)-1, strings.Join(got, ""))
			return strings.Join(want, "")
		case matches(want[i], got[i]):
			got[i] = want[i]
		case !*update:
			tr.Errorf("got:\n%s\nwant:\n%s", got[i], want[i])
		}
	}
	return strings.Join(got, "")
}

func matches(want, got string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(want), "\n"+`\.\.\.`+"\n", "\n(?:.*\n)*")
	return regexp.MustCompile(`\A` + pattern + `\z`).MatchString(got)
}
