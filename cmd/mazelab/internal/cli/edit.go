package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
)

func (p *program) editVerb() verb.Verb {
	return verb.Verb{
		Name:    "edit",
		Group:   verb.Session,
		Follows: "list",
		Summary: "Alter the strategy in your editor",
		Help: "The editor is $VISUAL or $EDITOR, and works on a copy: :save writes the result to a file. " +
			"An edit that does not compile is kept, and the next :edit goes on from it.",
		Request: verb.Action(p.edit),
	}
}

func (p *program) edit(context.Context, *verb.Env) error {
	script, err := p.Workspace.Script()
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "mazelab-")
	if err != nil {
		return err
	}
	path := filepath.Join(dir, strings.TrimSuffix(filepath.Base(script.Name()), ".lua")+".lua")
	text := cmp.Or(p.rejected[script.Name()], script.Source())
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		return err
	}
	editorErr := p.runEditor(path)
	edited, err := readEdit(script.Name(), path)
	if err != nil {
		return fmt.Errorf("%w\n%s is unchanged, and your edit is in %s", err, script.Name(), path)
	}
	if edited.Source() != script.Source() && (editorErr != nil || edited.SyntaxError() != nil) {
		return p.reject(edited, editorErr, path)
	}
	os.RemoveAll(dir)
	delete(p.rejected, script.Name())
	if editorErr != nil {
		return editorErr
	}
	if edited.Source() == script.Source() {
		p.Note("%s is unchanged.", script.Name())
		return nil
	}
	if err := p.Workspace.SetSource(edited.Source()); err != nil {
		return p.reject(edited, err, path)
	}
	p.Note("Altered %s with your edit. :undo takes it back, and :save writes it to a file.", script.Name())
	return nil
}

// reject keeps an edit that cannot be used, and says why and where.
func (p *program) reject(edited *bindings.Script, editorErr error, path string) error {
	p.rejected[edited.Name()] = edited.Source()
	if editorErr != nil {
		p.Warn("%v", editorErr)
	} else {
		text.LuaError(p.Err, edited.Name(), edited.Source(), edited.SyntaxError())
	}
	if kept, err := p.home.Keep(edited.Name(), edited.Source()); err == nil {
		os.RemoveAll(filepath.Dir(path))
		path = kept
	}
	p.Note("%s is unchanged. :edit goes on from your text, which is kept in %s", edited.Name(), path)
	return verb.Failed
}

func readEdit(name, path string) (*bindings.Script, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return bindings.ReadScript(name, file)
}

func (p *program) runEditor(path string) error {
	named := func(variable string) string { return strings.TrimSpace(p.sys.Getenv(variable)) }
	editor := cmp.Or(named("VISUAL"), named("EDITOR"), defaultEditor())
	cmd, err := editorProcess(editor, path)
	if err != nil {
		return fmt.Errorf("the editor %q: %w", editor, err)
	}
	cmd.Stdout, cmd.Stderr = p.sys.Stdout, p.sys.Stderr
	if p.keyboard != nil { // from a pipe, the rest of the input is ours
		cmd.Stdin = p.sys.Stdin
	}
	defer p.ignoreCtrlC()()
	const notFound = 127 // as a shell says it
	switch err := cmd.Run(); {
	case err == nil:
		return nil
	case cmd.ProcessState == nil || cmd.ProcessState.ExitCode() == notFound:
		return fmt.Errorf("the editor %q could not be started: "+
			"set EDITOR to one that you have, such as nano or \"code --wait\"", editor)
	default:
		return fmt.Errorf("the editor %q failed: %w", editor, err)
	}
}

// editorProcess gives an editor that is more than a plain name to the shell, as
// git does. The path is an argument, so the shell reads nothing in it.
func editorProcess(editor, path string) (*exec.Cmd, error) {
	if runtime.GOOS != "windows" && term.JoinCommand(editor) != editor {
		return exec.Command("sh", "-c", editor+` "$@"`, editor, path), nil
	}
	words, err := term.SplitCommand(editor, "")
	if err != nil {
		return nil, err
	}
	return exec.Command(words[0], append(words[1:], path)...), nil
}

// defaultEditor prefers one that a beginner can get out of.
func defaultEditor() string {
	if runtime.GOOS == "windows" {
		return "notepad"
	}
	if _, err := exec.LookPath("nano"); err == nil {
		return "nano"
	}
	return "vi"
}
