package lms

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/mazelab/mazelab/cmd/internal/files"
)

// The limits on a download, and on the work of one student in it.
const (
	mostFiles = 100_000
	mostBytes = 1 << 30 // of scripts and inner zips, which are all that is read

	mostInnerFiles = 10_000
	mostInnerBytes = 64 << 20
	mostDepth      = 3 // of zips within zips
	longestScript  = 1 << 20
)

// A file is one on the disk or in a zip.
type file struct {
	name  string // with slashes, from the folder that is being looked at
	path  string // in full, with each zip as a folder
	depth int    // how many of a student's zips it is within
	size  uint64
	open  func() (io.ReadCloser, error)

	isZipped  bool // in the download's own zip, or in a student's
	isGarbled bool // its name was not in UTF-8
}

func (f file) base() string { return path.Base(f.name) }

var (
	errTooLarge    = fmt.Errorf("its scripts and inner zips unpack to more than %d GiB", mostBytes>>30)
	errSpecial     = errors.New("this is a link or a special file: hand in the script itself")
	errPassword    = errors.New("the zip is locked with a password: unpack it, and use the files in it")
	errCompression = errors.New("the zip uses a kind of compression that mazelab cannot read, " +
		"such as Deflate64 or LZMA: unpack it, and use the files in it")
)

// diskFile follows no link, which could lead to a model answer or show a student
// some other file, and opens no pipe or device.
func diskFile(name, path string) file {
	f := file{name: name, path: path, isGarbled: !utf8.ValidString(name)}
	f.open = func() (io.ReadCloser, error) { return os.Open(path) }
	switch info, err := os.Lstat(path); {
	case err != nil: // opening it will say why
	case info.Mode().IsRegular():
		f.size = uint64(info.Size())
	default:
		f.open = func() (io.ReadCloser, error) { return nil, errSpecial }
	}
	return f
}

// listFolder returns the files within a folder, as far as it can be read. A
// folder is listed too, with a slash after its name, since it may be empty.
func listFolder(dir string) (found []file, err error) {
	root := dir + string(filepath.Separator) // so that a link to the folder is followed
	err = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		name, _ := filepath.Rel(dir, path) // the one is within the other
		name = filepath.ToSlash(name)
		switch {
		case name == ".":
			return files.Reason(err)
		case err != nil:
		case isClutter(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isClutter(entry.Name()):
		case len(found) == mostFiles:
			return errTooMany(mostFiles)
		case entry.IsDir():
			found = append(found, file{name: name + "/", path: path})
		default:
			found = append(found, diskFile(name, path))
		}
		return nil
	})
	return found, err
}

func errTooMany(most int) error { return fmt.Errorf("it holds more than %d files", most) }

// listZip is like [listFolder], for a zip that may hold so many files.
func listZip(r io.ReaderAt, size int64, archive file, most int) (found []file, err error) {
	z, err := zip.NewReader(r, size)
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // no name in it is used as a path
		return nil, errors.New("it is not a zip, or it is damaged or cut short")
	}
	if len(z.File) > most {
		return nil, errTooMany(most)
	}
	for _, entry := range z.File {
		name := entryName(entry)
		if name == "" || name == "/" || slices.ContainsFunc(strings.Split(name, "/"), isClutter) {
			continue
		}
		found = append(found, file{
			name: name, path: archive.path + "/" + strings.TrimSuffix(name, "/"), depth: archive.depth,
			size: entry.UncompressedSize64, open: func() (io.ReadCloser, error) { return openEntry(entry) },
			isZipped: true, isGarbled: !utf8.ValidString(entry.Name),
		})
	}
	return found, nil
}

// entryName returns a name that leads nowhere outside its zip.
func entryName(entry *zip.File) string {
	name := entry.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // the format's own, which takes every byte
	}
	name = strings.ReplaceAll(name, `\`, "/")
	clean := path.Clean("/" + name)[1:]
	if strings.HasSuffix(name, "/") {
		return clean + "/"
	}
	return clean
}

func openEntry(entry *zip.File) (io.ReadCloser, error) {
	const encrypted = 1
	switch {
	case entry.Flags&encrypted != 0:
		return nil, errPassword
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		return nil, errCompression
	case !entry.Mode().IsRegular():
		return nil, errSpecial
	}
	return entry.Open()
}

// isClutter picks out what version control, editors and archivers leave about.
func isClutter(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") ||
		slices.Contains([]string{"__MACOSX", "Thumbs.db", "desktop.ini"}, name)
}

// read returns what a file holds. A zip is held to the size that it states. The error is
// one student's, unless it has also refused the download.
func (r *reader) read(f file) ([]byte, error) {
	if f.size > mostInnerBytes-r.student.bytes {
		return nil, fmt.Errorf("it unpacks to more than %d MiB", mostInnerBytes>>20)
	}
	r.student.bytes += f.size
	r.bytes += f.size
	if r.bytes > mostBytes {
		r.refusal = cmp.Or(r.refusal, errTooLarge)
	}
	if r.refusal != nil {
		return nil, r.refusal
	}
	data := bytes.NewBuffer(make([]byte, 0, f.size+bytes.MinRead))
	source, err := f.open()
	if err == nil {
		defer source.Close()
		_, err = data.ReadFrom(io.LimitReader(source, int64(f.size)+1))
	}
	switch {
	case err == nil || err == errSpecial || !f.isZipped || f.depth > 0:
	case err == errPassword || err == errCompression:
		r.refusal = err
	default:
		r.refusal = fmt.Errorf("%s cannot be unpacked (%w): download the zip again", f.base(), err)
	}
	return data.Bytes(), files.Reason(err)
}

// unzip lists a zip that a student handed in.
func (r *reader) unzip(archive file) ([]file, error) {
	if archive.depth == mostDepth {
		return nil, fmt.Errorf("it is a zip within %d others", mostDepth)
	}
	data, err := r.read(archive)
	if err != nil {
		return nil, err
	}
	archive.depth++
	found, err := listZip(bytes.NewReader(data), int64(len(data)), archive, mostInnerFiles)
	r.student.files += len(found)
	if r.student.files > mostInnerFiles {
		return nil, errTooMany(mostInnerFiles)
	}
	return found, err
}
