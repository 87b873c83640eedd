package testkit

import (
	"bufio"
	"encoding/json"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// A Browser is a headless Chromium with one tab. It is driven by the DevTools
// protocol through a pipe, so its keys, clicks and screen sizes are real ones.
type Browser struct {
	commands, replies *os.File
	reader            *bufio.Reader
	lastID            int
	tab               string
	thrown            []string
}

// Params are the parameters of a DevTools command.
type Params = map[string]any

// OpenBrowser starts a browser that lasts as long as the test. It skips the
// test if there is no Chromium.
func OpenBrowser(t *testing.T) *Browser {
	t.Helper()
	chromium, err := exec.LookPath("chromium")
	if err != nil || runtime.GOOS == "windows" {
		t.Skip("this needs chromium, on a system that can hand it a pipe")
	}
	cmd := exec.Command(chromium, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--remote-debugging-pipe", "--user-data-dir="+t.TempDir())
	if os.Geteuid() == 0 {
		cmd.Args = append(cmd.Args, "--no-sandbox") // Chromium has no sandbox for root
	}
	in, commands, err := os.Pipe()
	scriptstest.Check(t, err)
	replies, out, err := os.Pipe()
	scriptstest.Check(t, err)
	cmd.ExtraFiles = []*os.File{in, out}
	scriptstest.Check(t, cmd.Start())
	in.Close()
	out.Close()
	t.Cleanup(func() {
		commands.Close() // which tells it to quit
		defer time.AfterFunc(time.Minute, func() { cmd.Process.Kill() }).Stop()
		cmd.Wait()
		replies.Close()
	})

	b := &Browser{commands: commands, replies: replies, reader: bufio.NewReader(replies)}
	var tab struct{ TargetID, SessionID string }
	b.Do(t, "Target.createTarget", Params{"url": "about:blank"}, &tab)
	b.Do(t, "Target.attachToTarget", Params{"targetId": tab.TargetID, "flatten": true}, &tab)
	b.tab = tab.SessionID
	b.Do(t, "Page.enable", nil, nil)
	b.Do(t, "Runtime.enable", nil, nil)
	return b
}

// Load shows a page from a file, and waits for it. The test fails if the page
// throws an error before the test ends.
func (b *Browser) Load(t *testing.T, page []byte, fragment string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	scriptstest.Check(t, os.WriteFile(path, page, 0o644))
	b.Do(t, "Page.navigate", Params{"url": (&url.URL{Scheme: "file", Path: path, Fragment: fragment}).String()}, nil)
	b.Eval(t, `new Promise((done) => document.readyState === "complete" ? done() : addEventListener("load", () => done()))`, nil)
	t.Cleanup(func() {
		for _, message := range b.thrown {
			t.Errorf("the page threw %s", message)
		}
		b.thrown = nil
	})
}

// Eval waits for the value of some JavaScript, and decodes it into result unless that is nil.
func (b *Browser) Eval(t *testing.T, script string, result any) {
	t.Helper()
	var reply struct {
		Result           struct{ Value json.RawMessage }
		ExceptionDetails json.RawMessage
	}
	b.Do(t, "Runtime.evaluate", Params{"expression": script, "awaitPromise": true, "returnByValue": true}, &reply)
	if reply.ExceptionDetails != nil {
		t.Fatalf("%.80s threw %s", script, reply.ExceptionDetails)
	}
	if result != nil {
		scriptstest.Check(t, json.Unmarshal(reply.Result.Value, result))
	}
}

// Do carries out a DevTools command, and decodes its reply into result unless that is nil.
func (b *Browser) Do(t *testing.T, method string, params Params, result any) {
	t.Helper()
	b.lastID++
	command, err := json.Marshal(struct {
		ID      int    `json:"id"`
		Method  string `json:"method"`
		Params  Params `json:"params,omitempty"`
		Session string `json:"sessionId,omitempty"`
	}{b.lastID, method, params, b.tab})
	scriptstest.Check(t, err)
	_, err = b.commands.Write(append(command, 0))
	scriptstest.Check(t, err)
	scriptstest.Check(t, b.replies.SetReadDeadline(time.Now().Add(2*time.Minute)))
	for {
		text, err := b.reader.ReadBytes(0)
		scriptstest.Check(t, err)
		var message struct {
			ID                    int
			Method                string
			Params, Result, Error json.RawMessage
		}
		scriptstest.Check(t, json.Unmarshal(text[:len(text)-1], &message))
		switch {
		case message.Method == "Runtime.exceptionThrown":
			b.thrown = append(b.thrown, string(message.Params))
		case message.ID != b.lastID:
		case message.Error != nil:
			t.Fatalf("%s: %s", method, message.Error)
		case result == nil:
			return
		default:
			scriptstest.Check(t, json.Unmarshal(message.Result, result))
			return
		}
	}
}
