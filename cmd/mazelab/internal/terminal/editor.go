package terminal

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/chzyer/readline"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

// A Completer returns the word at the end of a line, and the words that it could grow into.
type Completer func(line string) (word string, candidates []string)

// An editor is readline, with workarounds for its faults.
type editor struct {
	lines    *readline.Instance
	feed     *feed
	screen   *term.Screen
	complete Completer
	history  history
	edit     edit // what the last key has yet to do, if anything
	resized  func()
	restore  func() // ends raw mode; nil outside it
	width    int
}

// An edit changes a line, and moves the cursor in it.
type edit func(line []rune, pos int) ([]rune, int)

// Editor returns a reader that lets the user edit each line on a terminal, with
// history in the file at historyPath. On a screen that cannot be redrawn, the
// terminal does what editing it can, and there is no history or completion.
// It lasts as long as the process, and touches the terminal only while it reads a line.
func Editor(keyboard *Keyboard, screen *term.Screen, historyPath string, complete Completer) (Reader, error) {
	if !screen.CanRedraw() {
		return plain{keyboard, screen}, nil
	}
	e := &editor{feed: newFeed(keyboard), screen: screen, complete: complete, history: history{path: historyPath}}
	config := &readline.Config{
		Stdin: io.NopCloser(e.feed), Stdout: screen, Stderr: screen,
		AutoComplete: e, Painter: e, Listener: e,
		HistoryLimit: historyLines, HistorySearchFold: true, DisableAutoSaveHistory: true,
		InterruptPrompt: "^C", EOFPrompt: "\n",
		FuncIsTerminal:      func() bool { return true },
		FuncMakeRaw:         e.enterRaw,
		FuncExitRaw:         e.exitRaw,
		FuncGetWidth:        e.columns,
		FuncFilterInputRune: e.filter,
		// Readline's own watcher of the window races with its drawing, so filter does the watching.
		FuncOnWidthChanged: func(resized func()) { e.resized = resized },
	}
	e.width = e.columns()
	var err error
	if e.lines, err = readline.NewEx(config); err != nil {
		return nil, err
	}
	for _, line := range e.history.load() {
		e.lines.SaveHistory(line)
	}
	return e, nil
}

func (e *editor) ReadLine(prompt string) (string, error) {
	fmt.Fprint(e.screen, MarkPastes)
	defer fmt.Fprint(e.screen, UnmarkPastes)
	e.lines.SetPrompt(prompt)
	line, err := e.lines.Readline()
	if errors.Is(err, readline.ErrInterrupt) {
		return "", ErrDropped
	}
	return line, err
}

func (e *editor) More() bool { return e.feed.hasText() }

func (e *editor) Remember(line string) {
	if strings.TrimSpace(line) != "" {
		e.lines.SaveHistory(line)
		e.history.add(line)
	}
}

// enterRaw takes the place of readline's own, which leaves virtual-terminal input off on Windows.
func (e *editor) enterRaw() (err error) {
	e.restore, err = e.feed.Raw()
	return err
}

func (e *editor) exitRaw() error {
	if e.restore != nil {
		e.restore()
		e.restore = nil
	}
	return nil
}

// narrowest is the least width that readline is told of. It divides by zero if
// a completion is wider than the terminal.
const narrowest = 20

func (e *editor) columns() int {
	cols, _ := e.screen.Size()
	return max(cols, narrowest)
}

// filter sees each key before readline does. It must never drop one, since
// readline would then read on, and take a key from whatever runs next.
func (e *editor) filter(key rune) (rune, bool) {
	if width := e.columns(); width != e.width {
		e.width = width
		e.resized()
	}
	switch key {
	case DeleteKey: // readline's own is Ctrl-D, which ends the input or reads one key too many
		return e.replaceKey(func(line []rune, pos int) ([]rune, int) {
			return slices.Delete(line, pos, min(pos+1, len(line))), pos
		})
	case textKey:
		text := []rune(<-e.feed.texts)
		return e.replaceKey(func(line []rune, pos int) ([]rune, int) {
			return slices.Insert(line, pos, text...), pos + len(text)
		})
	case readline.CharCtrlZ: // readline would wait for ever to be resumed, if it was never stopped
		e.suspend()
		return e.replaceKey(nil)
	case readline.CharInterrupt:
		e.closeList() // or the key would do no more than that
	}
	return key, true
}

// replaceKey returns a key that does nothing in readline, and has OnChange make an edit after it.
func (e *editor) replaceKey(change edit) (rune, bool) {
	e.closeList()
	if e.lines.Operation.IsSearchMode() {
		e.lines.Operation.ExitSearchMode(false)
	}
	e.edit = change
	return readline.CharBell, true
}

func (e *editor) closeList() {
	if e.lines.Operation.IsInCompleteMode() {
		e.lines.Operation.ExitCompleteMode(false)
	}
}

// suspend gives the terminal back to the shell, in the state that the shell left it in.
func (e *editor) suspend() {
	e.lines.Clean()
	fmt.Fprint(e.screen, UnmarkPastes)
	_ = e.exitRaw() // these fail only if the terminal has gone
	suspendJob()
	_ = e.enterRaw()
	fmt.Fprint(e.screen, MarkPastes)
	e.lines.Refresh()
}

// OnChange implements [readline.Listener].
func (e *editor) OnChange(line []rune, pos int, key rune) ([]rune, int, bool) {
	if key != readline.CharBell || e.edit == nil {
		return nil, 0, false
	}
	line, pos = e.edit(line, pos)
	e.edit = nil
	return line, pos, true
}

// Paint implements [readline.Painter].
func (e *editor) Paint(line []rune, _ int) []rune {
	if text := string(line); !strings.HasPrefix(text, ":") && term.Safe(text) == text {
		return []rune(e.screen.Lua(text))
	}
	return line
}

// Do implements [readline.AutoCompleter]. A tab with nothing before it indents.
func (e *editor) Do(line []rune, pos int) (endings [][]rune, length int) {
	before := string(line[:pos])
	if strings.TrimSpace(before) == "" {
		return [][]rune{[]rune("  ")}, 0
	}
	word, candidates := e.complete(before)
	for _, candidate := range candidates {
		ending, ok := strings.CutPrefix(candidate, word)
		if ok && term.SafeLine(candidate) == candidate {
			endings = append(endings, []rune(ending))
		}
	}
	for _, ending := range endings {
		if len(endings) > 1 && term.Width(word+string(ending))+2 >= e.width {
			common, _ := readline.Runes{}.Aggregate(endings) // they are too wide to list
			return [][]rune{common}, 0
		}
	}
	return endings, len([]rune(word))
}
