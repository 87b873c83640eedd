package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/testkit"
)

const (
	ctrlC, ctrlD, ctrlR, ctrlU = "\x03", "\x04", "\x12", "\x15"
	upKey, leftKey, deleteKey  = "\x1b[A", "\x1b[D", "\x1b[3~"
)

// A repl is the program on a pseudo-terminal.
type repl struct {
	*testkit.Terminal
	t       *testing.T
	process *os.Process
}

func startREPL(t *testing.T, dir string, env ...string) repl {
	t.Helper()
	cmd := command(dir, "mazelab")
	cmd.Env = append(cmd.Env, env...)
	r := repl{Terminal: testkit.Start(t, cmd, 100, 200), t: t}
	r.process = cmd.Process
	r.waitForLine("find-path on forest>")
	return r
}

// waitForLine waits until readline is reading, and the last line ends as given.
func (r repl) waitForLine(end string) {
	r.t.Helper()
	r.WaitUntil("a last line that ends in "+end, func() bool { return strings.HasSuffix(r.Screen(), end) && r.IsRaw() })
}

// enter types keys and Enter, waits for the next prompt, and checks what came in between.
func (r repl) enter(keys, want string) {
	r.t.Helper()
	before := len(r.Screen())
	r.Type(keys + "\r")
	r.WaitUntil("the answer to "+keys+" to hold "+want, func() bool {
		screen := r.Screen()
		_, answer, ended := strings.Cut(screen[min(before, len(screen)):], "\n")
		return ended && strings.Contains(answer, want) && strings.HasSuffix(answer, ">") && r.IsRaw()
	})
}

func TestAlterDiffUndoAndInterrupt(t *testing.T) {
	r := startREPL(t, t.TempDir())
	r.WaitFor(":run")
	r.enter(":use find-path", "find-path on forest>")
	r.enter(":load forest --start 1,1 --goal 3,9", "22 steps apart")
	r.enter(":diff", "same")
	r.enter("ORDER = { maze.RIGHT, maze.LEFT, maze.DOWN, maze.UP }", "replaced ORDER")
	r.enter(":diff", "part at (1,4)")
	r.enter(":undo", "find-path on forest>")
	r.enter(":diff", "same")

	// On a maze this large the step limit is far off, so only Ctrl-C ends the loop.
	r.enter(`_ = lab.gen{ size = 2001, algorithm = "room", seed = 1 }`, "room-1>")
	r.Type("print('go' .. 'ing') while true do end\r")
	r.WaitFor("going")
	r.Type(ctrlC)
	r.WaitFor("Interrupted.")
	r.waitForLine("room-1>")
	r.enter("#ORDER * 11", "44")
	r.Type(ctrlD)
	if status := r.ExitStatus(); status != 0 || !r.IsRestored() {
		t.Errorf("status %d, restored %v", status, r.IsRestored())
	}
}

func TestCtrlCDropsALineAndABlock(t *testing.T) {
	r := startREPL(t, t.TempDir())
	r.enter("for i = 1, 3 do", "...>")
	r.Type("error('never')" + ctrlC)
	r.waitForLine("forest>")
	r.Type("maze.\t")
	r.WaitFor("is_outside")
	r.Type(ctrlC)
	r.waitForLine("forest>")
	r.enter("6 * 7", "42")
}

func TestCtrlCOnlyDropsALineAtAPlainPrompt(t *testing.T) {
	cmd := command(t.TempDir(), "mazelab")
	cmd.Env = append(cmd.Env, "TERM=dumb")
	tty := testkit.Start(t, cmd, 100, 200)
	for prompts, keys := range []string{ctrlC, ctrlC, "6 * 7\r", ctrlD} {
		tty.WaitUntil("the next prompt", func() bool { return strings.Count(tty.Screen(), "forest>") > prompts })
		tty.Type(keys)
	}
	if status, screen := tty.ExitStatus(), tty.Screen(); status != 0 || !strings.Contains(screen, "42") ||
		strings.Contains(screen, "Interrupted") {
		t.Errorf("status %d:\n%s", status, screen)
	}
}

func TestKeysThatReadlineWouldTakeForTheEnd(t *testing.T) {
	r := startREPL(t, t.TempDir())
	r.enter(deleteKey+"\x00"+"6 * 77"+leftKey+deleteKey, "42")
}

func TestPastedTabsAndLineEnds(t *testing.T) {
	r := startREPL(t, t.TempDir())
	r.enter("\x1b[200~function twice(n)\r\n\tlocal\tm = n\r\n\treturn m + n\r\nend\x1b[201~", "forest>")
	r.enter("twice(21)", "42")
}

func TestAPasteStopsAtItsFirstError(t *testing.T) {
	r := startREPL(t, t.TempDir())
	r.Type("\x1b[200~function go(n)\r  if n = 0 then return end\r  maze.forward()\rend\rmaze.forward()\r\x1b[201~")
	r.WaitFor("Skipped the 1 line")
	r.waitForLine("forest>")
	r.enter("table.concat({ maze.position() }, '/')", "1/1")
	if errors := strings.Count(r.Screen(), "error:"); errors != 1 {
		t.Errorf("there were %d errors:\n%s", errors, r.Screen())
	}
}

func TestCompletion(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "my work", "first try.lua"), "return false")
	r := startREPL(t, dir)
	for keys, want := range map[string]string{
		":dif":                ":diff",
		":load isl":           ":load islands",
		":run --max-d":        ":run --max-depth",
		":use go:sh":          ":use go:shortest",
		":gen --algorithm wi": ":gen --algorithm wilson",
		":use my\t":           `:use my\ work/first\ try.lua`,
		":help stra":          ":help strategies",
		"if maze.is_f":        "if maze.is_free",
		"#ORD":                "#ORDER",
	} {
		r.Type(keys + "\t")
		r.waitForLine("> " + want)
		r.Type(ctrlU)
		r.waitForLine("forest>")
	}
}

func TestLuaIsHighlightedUnlessColourIsOff(t *testing.T) {
	for noColor, want := range map[string]bool{"": true, "1": false} {
		r := startREPL(t, t.TempDir(), "NO_COLOR="+noColor)
		r.enter("not nil", "true")
		if got := strings.Contains(r.Received(), "mnot\x1b["); got != want {
			t.Errorf("with NO_COLOR=%s, highlighted is %v", noColor, got)
		}
	}
}

func TestHistoryLastsAndIsSearched(t *testing.T) {
	dir := t.TempDir()
	first := startREPL(t, dir)
	first.enter("6 * 7", "42")
	first.enter("5 + 5", "10")
	first.Type(ctrlD)
	first.ExitStatus()
	if got := readFile(t, filepath.Join(dir, ".mazelab", "history")); got != "6 * 7\n5 + 5\n" {
		t.Errorf("the history file holds %q", got)
	}
	second := startREPL(t, dir)
	second.enter(upKey, "10")
	second.enter(ctrlR+"6 *", "42")
}

func TestTheEditorGetsTheKeyboard(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "editor"), `echo "your line?"; read line; echo "$line" > "$1"`)
	r := startREPL(t, dir, "EDITOR=sh editor")
	r.Type(":edit\r")
	r.WaitFor("your line?")
	r.enter("print(6 * 7)", "with your edit")
	r.enter(":run --seed 1", "42")
}

func TestAClosedWindowKeepsUnsavedWork(t *testing.T) {
	dir := t.TempDir()
	r := startREPL(t, dir)
	r.enter("ORDER = { 0 }", "replaced ORDER")
	if err := r.process.Signal(syscall.SIGHUP); err != nil {
		t.Fatal(err)
	}
	r.ExitStatus()
	r.WaitFor("are kept in")
	kept, _ := filepath.Glob(filepath.Join(dir, ".mazelab", "unsaved", "find-path-*.lua"))
	if len(kept) != 1 || !strings.Contains(readFile(t, kept[0]), "ORDER = { 0 }") || !r.IsRestored() {
		t.Errorf("kept %v, restored %v", kept, r.IsRestored())
	}
}

func TestPlayHandsTheKeyboardBack(t *testing.T) {
	r := startREPL(t, t.TempDir())
	r.Type(":play\r")
	r.WaitFor("── find-path")
	r.Type("q")
	r.waitForLine("forest>")
	r.enter("6 * 7", "42")
}

func TestPlayRefusesAPipeAndABadSpeed(t *testing.T) {
	for speed, want := range map[string]string{"1": "needs a terminal", "-1": "not a speed", "NaN": "not a speed"} {
		said, err := command(t.TempDir(), "mazelab", "play", "find-path", "--speed", speed).CombinedOutput()
		if err == nil || !strings.Contains(string(said), want) {
			t.Errorf("at speed %s: %v\n%s", speed, err, said)
		}
	}
}
