package export_test

import (
	_ "embed"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/testkit"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

var screenshots = flag.String("screenshots", "", "save how each visit to a page ends in this `folder`")

//go:embed testdata/viewer.js
var viewerScript string

type screen struct {
	width, height, scale int
	scheme               string
}

var (
	projector = screen{1280, 720, 1, "light"}
	phone     = screen{390, 844, 2, "light"}
)

func (s screen) dark() screen {
	s.scheme = "dark"
	return s
}

// A viewer looks at pages in Chromium, with the eyes of testdata/viewer.js.
type viewer struct{ *testkit.Browser }

func newViewer(t *testing.T) viewer {
	v := viewer{testkit.OpenBrowser(t)}
	v.Do(t, "Page.addScriptToEvaluateOnNewDocument", testkit.Params{"source": viewerScript}, nil)
	return v
}

// visit opens a page and goes through a session. Each of its lines is an action
// and, after "=>", what that should see. The first may be the address's fragment.
func (v viewer) visit(t *testing.T, page []byte, on screen, session string) {
	t.Helper()
	v.Do(t, "Emulation.setDeviceMetricsOverride", testkit.Params{"width": on.width, "height": on.height, "deviceScaleFactor": on.scale, "mobile": on.width == phone.width}, nil)
	v.Do(t, "Emulation.setEmulatedMedia", testkit.Params{"features": []testkit.Params{{"name": "prefers-color-scheme", "value": on.scheme}}}, nil)
	fragment := ""
	if rest, ok := strings.CutPrefix(strings.TrimSpace(session), "#"); ok {
		fragment, session, _ = strings.Cut(rest, "\n")
	}
	v.Load(t, page, fragment)
	v.Eval(t, "painted()", nil)
	for line := range strings.Lines(strings.TrimSpace(session)) {
		action, want, _ := strings.Cut(line, "=>")
		verb, argument, _ := strings.Cut(strings.TrimSpace(action), " ")
		if got, want := v.act(t, verb, argument), strings.TrimSpace(want); got != want {
			t.Errorf("%s %s: saw %q, want %q", verb, argument, got, want)
		}
	}
	if *screenshots != "" {
		var shot struct{ Data []byte }
		v.Do(t, "Page.captureScreenshot", nil, &shot)
		scriptstest.Check(t, os.WriteFile(filepath.Join(*screenshots, filepath.Base(t.Name())+".png"), shot.Data, 0o644))
	}
}

func (v viewer) act(t *testing.T, verb, argument string) (seen string) {
	t.Helper()
	switch verb {
	case "key":
		down := testkit.Params{"type": "keyDown", "key": argument}
		if argument == "Space" {
			down = testkit.Params{"type": "keyDown", "key": " ", "text": " ", "windowsVirtualKeyCode": ' '}
		}
		v.Do(t, "Input.dispatchKeyEvent", down, nil)
		down["type"] = "keyUp"
		v.Do(t, "Input.dispatchKeyEvent", down, nil)
	case "click":
		var at [2]float64
		v.Eval(t, fmt.Sprintf("aim(%q)", argument), &at)
		for _, kind := range []string{"mousePressed", "mouseReleased"} {
			v.Do(t, "Input.dispatchMouseEvent", testkit.Params{"type": kind, "x": at[0], "y": at[1], "button": "left", "clickCount": 1}, nil)
		}
		v.Eval(t, "painted()", nil)
	default:
		v.Eval(t, fmt.Sprintf(`Promise.resolve(sights.%s(%q)).then((seen) => seen ?? "")`, verb, argument), &seen)
	}
	return seen
}
