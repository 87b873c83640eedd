package files

import (
	"io"
	"slices"
)

// A stamp tells one save of a file from the next. It is zero for what is no file.
type stamp struct {
	id         string
	size, time int64
	head       string // the first bytes, if the guard is watching
}

func (g *Guard) stamp(name string) stamp {
	info, err := g.Stat(name)
	if err != nil || info.IsDir() {
		return stamp{}
	}
	s := stamp{id: g.ID(name), size: info.Size(), time: info.ModTime().UnixNano()}
	if g.watching && info.Mode().IsRegular() {
		s.head = g.head(name)
	}
	return s
}

// head returns as much of a file as a script may hold, or what can be read of that.
func (g *Guard) head(name string) string {
	file, err := g.FS.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	contents, ok := file.(io.ReaderAt) // which leaves alone the offset that /dev/stdin may share
	if !ok {
		return ""
	}
	text, _ := io.ReadAll(io.NewSectionReader(contents, 0, 1<<20))
	return string(text)
}

// Watch readies the guard for [Guard.AwaitSave]. From now on it keeps the text of
// its inputs too, since a save may leave a file's size and time as they were.
func (g *Guard) Watch() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.watching = true
	for name := range g.found {
		g.found[name] = g.stamp(name)
	}
}

// AwaitSave polls some files, with a call of pause between two polls, and returns
// those that have been saved, made or removed since they became inputs. It waits
// until two polls agree, since an editor may empty a file and then fill it, or
// move it away and put another in its place.
func (g *Guard) AwaitSave(names []string, pause func() error) ([]string, error) {
	var last []stamp
	for {
		now, saved := g.poll(names)
		if saved != nil && slices.Equal(now, last) {
			return saved, nil
		}
		last = now
		if err := pause(); err != nil {
			return nil, err
		}
	}
}

func (g *Guard) poll(names []string) (stamps []stamp, changed []string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, name := range names {
		now := g.stamp(name)
		stamps = append(stamps, now)
		if now != g.found[name] {
			changed = append(changed, name)
		}
	}
	return stamps, changed
}
