package mazefile_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/mazelab/mazelab/engine/mazefile"
)

var update = flag.Bool("update", false, "rewrite the results in testdata")

// A sample is a maze file in an archive under testdata. Its name may end in
// " | --wall CHARS" or " | --format NAME", and a $ guards the spaces at the end
// of a line. The entry after it, named "gives", holds its result.
type sample struct {
	name, text string
	opts       mazefile.Options
}

const resultName = "gives"

func newSample(f txtar.File) sample {
	name, flag, _ := strings.Cut(f.Name, " | ")
	s := sample{name: name, text: strings.ReplaceAll(string(f.Data), "$\n", "\n")}
	if wall, ok := strings.CutPrefix(flag, "--wall "); ok {
		s.opts.Wall = wall
	} else {
		s.opts.Format = mazefile.Format(strings.TrimPrefix(flag, "--format "))
	}
	return s
}

func archives(t testing.TB) map[string]*txtar.Archive {
	t.Helper()
	paths, _ := filepath.Glob("testdata/*.txtar")
	found := map[string]*txtar.Archive{}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		found[path] = archive
	}
	return found
}

func samples(t testing.TB) (all []sample) {
	for _, archive := range archives(t) {
		for _, f := range archive.Files {
			if f.Name != resultName {
				all = append(all, newSample(f))
			}
		}
	}
	return all
}

// withFlags words a message for a user who has flags.
func withFlags(err error) string {
	anyValue := map[string]string{"wall": "CHARS", "start": "ROW,COL", "goal": "ROW,COL"}
	return err.Error() + mazefile.Advice(err, func(o mazefile.Option) string {
		switch {
		case o.Name == mazefile.MarkersOption:
			return "--start ROW,COL and --goal ROW,COL"
		case o.Value == "":
			o.Value = anyValue[o.Name]
		case strings.Contains(o.Value, "|"):
			o.Value = "'" + o.Value + "'"
		}
		return strings.TrimSpace("--" + o.Name + " " + o.Value)
	})
}

// describe returns all that a caller learns from a reading.
func describe(file *mazefile.File, err error) string {
	if err != nil {
		return fmt.Sprintln("refused:", withFlags(err))
	}
	text := fmt.Sprintf("%s: %s\n", file.Format, file.Reading)
	for _, warning := range file.Warnings {
		text += fmt.Sprintln("warning:", withFlags(warning))
	}
	lines := mazefile.Rows(file.Maze)
	if m := file.Maze; m.HasTiles() || !m.Input().IsNil() {
		lines = strings.Split(strings.TrimSuffix(mazefile.Text(m), "\n"), "\n")
	}
	return text + "[" + strings.Join(lines, "]\n[") + "]\n"
}

func TestSamples(t *testing.T) {
	for path, archive := range archives(t) {
		want := string(txtar.Format(archive))
		inputs := slices.DeleteFunc(archive.Files, func(f txtar.File) bool { return f.Name == resultName })
		archive.Files = nil
		for _, f := range inputs {
			s := newSample(f)
			result := describe(mazefile.Parse([]byte(s.text), s.opts))
			archive.Files = append(archive.Files, f, txtar.File{Name: resultName, Data: []byte(result)})
		}
		if got := txtar.Format(archive); *update {
			if err := os.WriteFile(path, got, 0o644); err != nil {
				t.Fatal(err)
			}
		} else if diff := cmp.Diff(want, string(got)); diff != "" {
			t.Errorf("%s (-want +got):\n%s", path, diff)
		}
	}
}
