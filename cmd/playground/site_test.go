package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestBuildSaysThatNodeIsMissing(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	_, err := buildSite(t.Context(), nil, io.Discard)
	if err == nil || !strings.Contains(err.Error(), "needs Node.js") {
		t.Errorf("got %v, want an error that names Node.js", err)
	}
}

func TestWriteReplacesOnlyAPlayground(t *testing.T) {
	for name, c := range map[string]struct {
		before site
		want   string
	}{
		"a playground": {site{"core.bin": nil, "index.html": []byte("old")}, "new"},
		"another site": {site{"index.html": []byte("old")}, "old"},
	} {
		dir := filepath.Join(t.TempDir(), "www")
		if err := c.before.write(dir); err != nil {
			t.Fatal(err)
		}
		err := site{"core.bin": nil, "index.html": []byte("new")}.write(dir)
		got, _ := os.ReadFile(filepath.Join(dir, "index.html"))
		if string(got) != c.want || (err != nil) != (c.want == "old") {
			t.Errorf("over %s: the page is %q (%v), want %q", name, got, err, c.want)
		}
	}
}
