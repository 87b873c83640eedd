// Package files is how shared code reaches a user's files, wherever they are
// kept. Its [Guard] decides which of them a command may replace.
package files

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
)

// An FS holds a user's files. Unlike most file systems of package fs, it takes
// a name as the user typed it, which may be absolute or hold "..".
type FS interface {
	fs.StatFS
	// WriteFile replaces the contents of a file whole, or not at all. Its error names the file.
	WriteFile(name string, data []byte) error
	// MkdirAll makes a folder, with those above it. Its error names the folder.
	MkdirAll(name string) error
	// ID returns text that is the same for all names of one file, whether or not
	// it exists yet. For a device or a pipe, which hold nothing, it is "".
	ID(name string) string
}

// Same reports whether two names lead to one file. The name "" leads to none.
func Same(fsys FS, a, b string) bool {
	if a == "" || b == "" {
		return false
	}
	id := fsys.ID(a)
	return id != "" && id == fsys.ID(b)
}

// HasEnding reports whether a name, in any case, has one of some endings such as ".zip".
func HasEnding(name string, endings ...string) bool {
	return slices.Contains(endings, strings.ToLower(filepath.Ext(name)))
}

// Exists reports whether a name is that of something other than a folder.
func Exists(fsys fs.FS, name string) bool {
	info, err := fs.Stat(fsys, name)
	return err == nil && !info.IsDir()
}

// Differs reports whether a name is that of a regular file which holds something other than data.
func Differs(fsys fs.FS, name string, data []byte) bool {
	info, err := fs.Stat(fsys, name)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	if info.Size() != int64(len(data)) {
		return true
	}
	old, err := fs.ReadFile(fsys, name)
	return err != nil || !bytes.Equal(old, data)
}

// checkWritable refuses a name that is a folder's, or is in no folder.
func checkWritable(fsys FS, name string) error {
	if info, err := fsys.Stat(name); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", name)
	}
	if info, err := fsys.Stat(filepath.Dir(name)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write %s: there is no folder %s", name, filepath.Dir(name))
	}
	return nil
}

// A Folder is what a folder holds. Unlike the result of [fs.Sub], it lets a name lead out, as "../mazes/a.txt" does.
type Folder struct {
	fsys fs.FS
	dir  string
}

// Sub returns a folder of fsys.
func Sub(fsys fs.FS, dir string) Folder { return Folder{fsys, dir} }

// Open implements [fs.FS].
func (f Folder) Open(name string) (fs.File, error) { return f.fsys.Open(f.Path(name)) }

// Stat implements [fs.StatFS].
func (f Folder) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.fsys, f.Path(name)) }

// Path returns what a name in the folder is called outside it.
func (f Folder) Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.dir, name)
}

// Reason returns an error without the name of the system call or the path.
func Reason(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
