package files

import (
	"cmp"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file replaces outputs that people go on to edit, and keeps what they held.

// KeptName returns an unused name beside a file or a folder, such as marks.old-1.csv for marks.csv.
func KeptName(fsys fs.FS, name string) string {
	name = filepath.Clean(name)
	if base := filepath.Base(name); base == "." || base == ".." {
		name = filepath.Join(name, "files")
	}
	ending := filepath.Ext(name)
	for n := 1; ; n++ {
		kept := fmt.Sprint(strings.TrimSuffix(name, ending), ".old-", n, ending)
		if _, err := fs.Stat(fsys, kept); err != nil {
			return kept
		}
	}
}

var keptEnding = plaintext.Regexp(`\.old-\d+(\.[^./\\]*)?$`)

// Unkept undoes [KeptName], and returns any other name as it is.
func Unkept(name string) string { return keptEnding().ReplaceAllString(name, "$1") }

// Rewrite writes a file. If that holds something else, it first copies it to
// another name, and reports that it did.
func (g *Guard) Rewrite(name, kept string, data []byte) (differed bool, err error) {
	if info, err := g.Stat(name); err == nil && info.Size() > 0 && Differs(g.FS, name, data) {
		if err := g.copyFile(name, kept); err != nil {
			return false, fmt.Errorf("%s was left as it is, since no copy of it could be kept: %w", name, err)
		}
		differed = true
	}
	return differed, g.WriteFile(name, data)
}

func (g *Guard) copyFile(from, to string) error {
	data, err := fs.ReadFile(g.FS, from)
	if err != nil {
		return Reason(err)
	}
	return cmp.Or(g.MkdirAll(filepath.Dir(to)), g.WriteFile(to, data))
}
