// Package page writes runs as one web page that needs no other file. The page
// holds a replay's data, and its script only moves through that and draws it.
//
// The playground shows the same views: a [Document] in the markup of [Views],
// by web/viewer.js and web/views.css.
package page

import (
	"bufio"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"io/fs"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine/lazy"
	"github.com/mazelab/mazelab/engine/replay"
)

//go:embed web
var web embed.FS

// A Subject is a run to be shown. Its replays are not moved.
type Subject struct {
	Replay   *replay.Replay
	Against  *replay.Replay // a second run of the same setup, or nil
	MazeName string
	Breaks   []replay.Moment       // in order: where playing a single run pauses
	Progress func(done, total int) // not nil
}

// Write writes the page. Its notes, which the page repeats, say what was thinned.
func Write(ctx context.Context, w io.Writer, subject Subject) (notes []string, err error) {
	d, err := NewDocument(ctx, subject)
	if err != nil {
		return nil, err
	}
	page, err := Views().Funcs(template.FuncMap{"style": style}).ParseFS(web, "web/page.html")
	if err != nil {
		return nil, err
	}
	if err := page.ExecuteTemplate(w, "page.html", d); err != nil {
		return nil, err
	}
	return d.Notes, writeScripts(w, d)
}

// writeScripts ends the page. Its data is most of it, which a template would copy
// several times. The encoder escapes "<", so nothing in it can end its element.
func writeScripts(w io.Writer, d *Document) error {
	out := bufio.NewWriter(w) // which keeps the first error
	out.WriteString(`<script id="data" type="application/json">`)
	err := json.NewEncoder(out).Encode(d)
	fmt.Fprintf(out, "</script>\n<script type=\"module\">%s</script>\n</body>\n</html>\n", script())
	return cmp.Or(err, out.Flush())
}

// Views returns the markup of the views, as the templates mazes, story, stack, tree and controls.
func Views() *template.Template { return template.Must(template.ParseFS(web, "web/views.html")) }

func style() template.CSS {
	return template.CSS(Inks() + string(read("web/views.css")) + string(read("web/page.css")))
}

// Inks returns a style sheet that makes each ink a variable.
func Inks() string {
	var light, dark []byte
	for ink := range picture.Inks {
		light = fmt.Appendf(light, "--%s:%s;", ink, ink.Light())
		dark = fmt.Appendf(dark, "--%s:%s;", ink, ink.Dark())
	}
	return fmt.Sprintf(":root{%s}\n@media (prefers-color-scheme:dark){:root{%s}}\n", light, dark)
}

var linkage = lazy.Regexp(`(?m)^(import .*\n|export )`)

// script joins the modules into one, so that no bundler is needed. That asks
// three things of them: an import takes one line and renames nothing, no two
// declare the same name, and only the entry does anything as it loads.
func script() []byte {
	const entry = "web/page.js"
	names, _ := fs.Glob(web, "web/*.js") // the pattern is well formed
	var joined []byte
	for _, name := range slices.DeleteFunc(names, func(name string) bool { return name == entry }) {
		joined = append(joined, read(name)...)
	}
	return linkage().ReplaceAll(append(joined, read(entry)...), nil)
}

func read(name string) []byte {
	text, _ := web.ReadFile(name) // it is embedded
	return text
}
