// Package disk is the files of the operating system: the user's, and those that
// mazelab keeps for them.
package disk

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"github.com/natefinch/atomic"

	"github.com/mazelab/mazelab/cmd/internal/files"
)

// FS is the disk as a [files.FS].
type FS struct{}

// Open implements [files.FS].
func (FS) Open(name string) (fs.File, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	return file, nil
}

// Stat implements [files.FS].
func (FS) Stat(name string) (fs.FileInfo, error) { return os.Stat(name) }

// MkdirAll implements [files.FS].
func (FS) MkdirAll(name string) error { return mkdirAll(name, 0o777) }

func mkdirAll(name string, mode fs.FileMode) error {
	if err := os.MkdirAll(name, mode); err != nil {
		return fmt.Errorf("cannot make the folder %s: %w", name, files.Reason(err))
	}
	return nil
}

// WriteFile implements [files.FS]. A link stays a link, and a device such as
// /dev/stdout is simply written to.
func (FS) WriteFile(name string, data []byte) error {
	if err := write(name, data); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, files.Reason(err))
	}
	return nil
}

func write(name string, data []byte) error {
	old, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return err
	case !old.Mode().IsRegular():
		return os.WriteFile(name, data, 0o666)
	default:
		file, err := os.OpenFile(name, os.O_WRONLY, 0) // a rename would not ask for permission
		if err != nil {
			return err
		}
		file.Close()
	}
	target := resolve(name)
	dir, err := os.MkdirTemp(filepath.Dir(target), fmt.Sprintf(tempFolder, os.Getpid()))
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no folder %s", filepath.Dir(name))
	} else if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	temp := filepath.Join(dir, tempFile)
	if err := writeTemp(temp, data, old); err != nil {
		return err
	}
	return atomic.ReplaceFile(temp, target)
}

// A file is written in a folder that is named for the process, and moved into place once it is whole.
const (
	tempFolder = ".mazelab-%d-"
	tempFile   = "new"
)

// writeTemp gives a file the usual mode, or that of the old one if that is not nil.
func writeTemp(name string, data []byte, old fs.FileInfo) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if old != nil {
		_ = file.Chmod(old.Mode())     // some disks have no modes
		err = cmp.Or(err, file.Sync()) // or a power cut could lose both the old and the new
	}
	return cmp.Or(err, file.Close())
}

// RemoveTemporary removes from a folder the temporary files of processes that were
// killed as they wrote. It does what it can, and leaves everything else.
func RemoveTemporary(dir string) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		var pid int
		if _, err := fmt.Sscanf(entry.Name(), tempFolder, &pid); err == nil && entry.IsDir() && !isRunning(pid) {
			os.Remove(filepath.Join(dir, entry.Name(), tempFile))
			os.Remove(filepath.Join(dir, entry.Name()))
		}
	}
}

// isRunning reports whether another process has an id.
func isRunning(pid int) bool {
	process, err := os.FindProcess(pid)
	if err != nil {
		return false
	}
	defer process.Release()
	return pid != os.Getpid() && !errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone)
}

// ID implements [files.FS].
func (FS) ID(name string) string {
	if info, err := os.Stat(name); err == nil {
		if !info.Mode().IsRegular() && !info.IsDir() {
			return ""
		}
		if id, ok := inode(info); ok {
			return id
		}
	}
	path := resolve(name)
	if runtime.GOOS == "windows" { // which has no inodes, but reads ".." as it is written
		path, _ = filepath.Abs(path)
	}
	dir, base := filepath.Split(path)
	if runtime.GOOS == "windows" || runtime.GOOS == "darwin" {
		base = strings.ToLower(base)
	}
	if base == "" || base == "." {
		return dir
	}
	return FS{}.ID(filepath.Clean(dir)) + "/" + base
}

// resolve returns a path, with no links in it, to a file that need not exist.
func resolve(name string) string {
	const longestChain = 40
	for range longestChain {
		dir, base := filepath.Split(name)
		if real, err := filepath.EvalSymlinks(cmp.Or(dir, ".")); err == nil {
			dir = real
		}
		name = filepath.Join(dir, base)
		target, err := os.Readlink(name)
		if err != nil {
			break
		}
		name = target
		if !filepath.IsAbs(target) {
			name = dir + string(filepath.Separator) + target // not cleaned, since ".." may follow a link
		}
	}
	return name
}
