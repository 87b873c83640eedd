package mazefile_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// allocated returns the number of bytes that f allocates.
func allocated(f func()) int {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	f()
	runtime.ReadMemStats(&after)
	return int(after.TotalAlloc - before.TotalAlloc)
}

// zeros is an endless binary stream.
type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func hugeFile(t *testing.T) *os.File {
	f := must(os.Create(filepath.Join(t.TempDir(), "huge.txt")))
	t.Cleanup(func() { f.Close() })
	if err := f.Truncate(200 << 20); err != nil {
		t.Fatal(err)
	}
	return f
}

func TestRefusalsTakeLittleMemory(t *testing.T) {
	long, tall := strings.Repeat("--+", 10_000), strings.Repeat("|\n+\n", 1000)
	ragged := strings.Repeat("#  ", 10_000) + strings.Repeat("\n#", 2000)
	for _, test := range []struct {
		name  string
		input io.Reader
		want  string
	}{
		{"endless zeros", zeros{}, "binary"},
		{"binary without a zero", strings.NewReader("\xff\xd8\x02\x11##\n##\n"), "binary"},
		{"a huge file", hugeFile(t), "too large"},
		{"a huge header", strings.NewReader("90000 90000\n###\n"), "25 million cells"},
		{"a huge header alone", strings.NewReader("90000 90000\n"), "25 million cells"},
		{"one long row over many short ones", strings.NewReader(ragged), "25 million cells"},
		{"a drawing of that shape", strings.NewReader("+" + long + "\n" + tall), "25 million cells"},
		{"a picture over the limit", bytes.NewReader(claimingPNG(90_000)), "25 million cells"},
		{"a picture that claims more than it holds", bytes.NewReader(claimingPNG(4000)), "not a whole PNG"},
		{"a picture cut short", bytes.NewReader(encodePNG(courseMaze(1), black, white)[:50]), "not a whole PNG"},
		{"a failing disk", iotest.ErrReader(errors.New("disk on fire")), "disk on fire"},
	} {
		t.Run(test.name, func(t *testing.T) {
			var err error
			most := 2 << 20
			if testing.Short() { // as it is with the race detector, under which regexp does not reuse its buffers
				most *= 2
			}
			if n := allocated(func() { _, err = mazefile.Read(test.input, mazefile.Options{}) }); n > most {
				t.Errorf("allocated %d bytes", n)
			}
			if err == nil || !strings.Contains(err.Error(), test.want) {
				t.Errorf("got %v, want an error that says %q", err, test.want)
			}
		})
	}
}

// largeFiles returns one maze of this side in several forms.
func largeFiles(side int) []sample {
	saved := mazefile.Text(must(generate.New(generate.Options{Rows: side, Cols: side})))
	_, rows, _ := strings.Cut(saved, "\n")
	return []sample{
		{name: "saved", text: saved},
		{name: "bare", text: rows},
		{name: "titled", text: "A large maze\n" + strings.NewReplacer("#", "X", "\n", "\r\n").Replace(trimLines(rows))},
		{name: "dots", text: strings.ReplaceAll(rows, " ", ".")},
		{name: "bits", text: strings.NewReplacer("#", "1", " ", "0").Replace(rows)},
		{name: "blocks", text: strings.ReplaceAll(rows, "#", "█")},
		{name: "spaced", text: strings.NewReplacer("#", "1 ", " ", "0 ").Replace(rows)},
		{name: "commas", text: strings.NewReplacer("#\n", "1\n", " \n", "0\n", "#", "1,", " ", "0,").Replace(rows)},
		{name: "strings", text: eachLine("\"%s\",\n")(rows)},
	}
}

func TestReadingTakesUnderFourBytesACell(t *testing.T) {
	if testing.Short() {
		t.Skip("short runs have the race detector, which empties the pools that regexp reuses")
	}
	const side = 1001
	for _, s := range largeFiles(side) {
		n := allocated(func() { must(mazefile.Read(strings.NewReader(s.text), mazefile.Options{})) })
		if perCell := float64(n-len(s.text)) / (side * side); perCell >= 4 {
			t.Errorf("%s: %.1f bytes a cell beyond the file", s.name, perCell)
		}
	}
}

// BenchmarkRead pairs each reading with a plain read-and-split of the same file.
func BenchmarkRead(b *testing.B) {
	const side = 3163
	for _, s := range largeFiles(side) {
		path := filepath.Join(b.TempDir(), s.name)
		if err := os.WriteFile(path, []byte(s.text), 0o644); err != nil {
			b.Fatal(err)
		}
		b.Run(s.name+"/split", func(b *testing.B) {
			for b.Loop() {
				_ = strings.Split(string(must(os.ReadFile(path))), "\n")
			}
		})
		b.Run(s.name+"/read", func(b *testing.B) {
			read := func() {
				f := must(os.Open(path))
				defer f.Close()
				must(mazefile.Read(f, mazefile.Options{}))
			}
			for b.Loop() {
				read()
			}
			b.ReportMetric(float64(allocated(read)-len(s.text))/(side*side), "B/cell")
		})
	}
}
