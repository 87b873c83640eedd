package main

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/view/page"
)

// A site is the contents of its files, by name. They all lie in one folder.
type site map[string][]byte

// service is the script that keeps the site for use offline. Browsers take any change in it for a new version.
const service = "service.js"

// buildSite builds the site, with the files of a course. It tells log of each step that takes time.
func buildSite(ctx context.Context, course map[string][]byte, log io.Writer) (site, error) {
	t, err := findTools(ctx, log)
	if err != nil {
		return nil, err
	}
	s, err := t.build(ctx)
	if err != nil {
		return nil, err
	}
	if s["course.json"], err = json.Marshal(course); err != nil {
		return nil, err
	}
	if s["index.html"], err = index(t.web); err != nil {
		return nil, err
	}
	s["style.css"] = append([]byte(page.Palette()), s["style.css"]...)
	s.addVersion()
	return s, nil
}

// index fills in the page with the views that an exported page has too.
func index(web string) ([]byte, error) {
	t, err := page.Views().ParseFiles(filepath.Join(web, "index.html"))
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = t.ExecuteTemplate(&html, "index.html", nil)
	return html.Bytes(), err
}

// addVersion tells the service script the site's files, and a version that changes with any of them.
func (s site) addVersion() {
	hash := sha256.New()
	names := slices.Sorted(maps.Keys(s))
	for _, name := range names {
		fmt.Fprintln(hash, name, len(s[name]))
		hash.Write(s[name])
	}
	names = slices.DeleteFunc(names, func(name string) bool { return name == service })
	list, _ := json.Marshal(names) // strings always encode
	s[service] = fmt.Appendf(nil, "const site = {version: \"%.8x\", files: %s};\n%s", hash.Sum(nil), list, s[service])
}

// write writes the site to a folder, which it makes if need be. It replaces an
// earlier playground there, and nothing else.
func (s site) write(dir string) error {
	if _, err := os.Stat(filepath.Join(dir, coreFile)); errors.Is(err, fs.ErrNotExist) {
		for _, name := range slices.Sorted(maps.Keys(s)) {
			if _, err := os.Lstat(filepath.Join(dir, name)); err == nil {
				return fmt.Errorf("%s has its own %s, which the playground would replace: "+
					"name a new folder, such as %s", dir, name, filepath.Join(dir, "playground"))
			}
		}
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	for name, data := range s {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o666); err != nil {
			return err
		}
	}
	return nil
}
