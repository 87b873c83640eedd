package command

import (
	"context"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// completeArgs completes each argument by the kind of the param in its place.
func (r *Runner) completeArgs(params []verb.Param) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, word string) ([]string, cobra.ShellCompDirective) {
		last := len(params) - 1
		if last < 0 || len(args) > last && !params[last].IsList() {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return r.complete(params[min(len(args), last)].Kind, word)
	}
}

// complete offers the names of a kind, with any files that suit it. Where no
// name fits, it leaves the word to be completed as a path.
func (r *Runner) complete(kind verb.Kind, word string) (names []string, _ cobra.ShellCompDirective) {
	if kind.Names != nil {
		names = slices.DeleteFunc(kind.Names(), func(name string) bool { return !strings.HasPrefix(name, word) })
	}
	if kind.AnyPath || kind.Files && len(names) == 0 {
		return names, cobra.ShellCompDirectiveDefault
	}
	for _, path := range r.paths(word) {
		if kind.Files && files.Exists(r.Library.Disk, path) && strings.HasSuffix(path, kind.Ending) {
			names = append(names, path)
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}

var endsInLua = plaintext.Regexp(`^ *:(display|undisplay|break .*\bif) `)

// Complete returns the word at the end of a line, and the words that it could grow into.
func (p *Prompt) Complete(line string) (word string, candidates []string) {
	if isCommand(line) && !endsInLua().MatchString(line) {
		return p.completeCommand(strings.TrimLeft(line, " ")[1:])
	}
	start := strings.LastIndexFunc(line, func(r rune) bool {
		return r > unicode.MaxASCII || r != '.' && r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
	path, word := "", line[start+1:]
	if dot := strings.LastIndexByte(word, '.'); dot >= 0 {
		path, word = word[:dot], word[dot+1:]
	}
	return word, p.Workspace.Names(context.Background(), path)
}

// completeCommand asks cobra, just as a shell would.
func (p *Prompt) completeCommand(line string) (word string, candidates []string) {
	words, err := term.SplitCommand(line, p.Home)
	if err != nil {
		return "", nil
	}
	if len(words) == 0 || strings.HasSuffix(line, " ") && !strings.HasSuffix(line, `\ `) {
		words = append(words, "")
	}
	word = words[len(words)-1]
	var answer strings.Builder
	root := p.rootCommand(words...)
	root.SetOut(&answer)
	root.SetErr(io.Discard)
	root.SetArgs(append([]string{cobra.ShellCompNoDescRequestCmd}, words...))
	if root.Execute() != nil {
		return "", nil
	}
	lines := strings.Split(strings.TrimSuffix(answer.String(), "\n"), "\n")
	candidates = lines[:len(lines)-1]
	if lines[len(lines)-1] == ":"+strconv.Itoa(int(cobra.ShellCompDirectiveDefault)) {
		candidates = append(candidates, p.paths(word)...)
	}
	for i, candidate := range candidates {
		candidates[i] = escapeSpaces(candidate)
		if !strings.HasSuffix(filepath.ToSlash(candidate), "/") {
			candidates[i] += " "
		}
	}
	return escapeSpaces(word), candidates
}

func escapeSpaces(word string) string { return strings.ReplaceAll(word, " ", `\ `) }

// paths returns the files and folders whose paths begin with a word.
func (r *Runner) paths(word string) []string {
	dir, start := filepath.Split(word)
	entries, _ := fs.ReadDir(r.Library.Disk, filepath.Clean(dir))
	var found []string
	for _, entry := range entries {
		name := entry.Name()
		if !strings.HasPrefix(name, start) || start == "" && strings.HasPrefix(name, ".") {
			continue
		}
		if entry.IsDir() {
			name += string(filepath.Separator)
		}
		found = append(found, dir+name)
	}
	return found
}
