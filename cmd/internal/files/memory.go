package files

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"testing/fstest"
)

// A Memory is an [FS] that needs no disk. Its root is the current folder.
type Memory struct{ files fstest.MapFS }

// NewMemory returns a file system that holds these texts, by name.
func NewMemory[Text string | []byte](texts map[string]Text) *Memory {
	m := &Memory{fstest.MapFS{}}
	for name, text := range texts {
		m.files[m.ID(name)] = &fstest.MapFile{Data: []byte(text)}
	}
	return m
}

// ID implements [FS].
func (m *Memory) ID(name string) string {
	return path.Clean(strings.TrimPrefix(path.Clean("/"+filepath.ToSlash(name)), "/"))
}

// Open implements [FS].
func (m *Memory) Open(name string) (fs.File, error) { return m.files.Open(m.ID(name)) }

// Stat implements [FS].
func (m *Memory) Stat(name string) (fs.FileInfo, error) { return m.files.Stat(m.ID(name)) }

// WriteFile implements [FS].
func (m *Memory) WriteFile(name string, data []byte) error {
	if err := checkWritable(m, name); err != nil {
		return err
	}
	m.files[m.ID(name)] = &fstest.MapFile{Data: bytes.Clone(data)}
	return nil
}

// Remove removes a file, if it is there.
func (m *Memory) Remove(name string) { delete(m.files, m.ID(name)) }

// MkdirAll implements [FS].
func (m *Memory) MkdirAll(name string) error {
	if Exists(m, name) {
		return fmt.Errorf("cannot make the folder %s: it is a file", name)
	}
	m.files[m.ID(name)] = &fstest.MapFile{Mode: fs.ModeDir}
	return nil
}
