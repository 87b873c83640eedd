package verb

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
)

// An exportKind is a kind of file that export writes.
type exportKind struct {
	noun    string
	maxSide int            // the most rows or columns that it can show
	format  picture.Format // "" for a page
}

// exportKinds has the kind that each ending of a name stands for.
var exportKinds = map[string]exportKind{
	".html": {"a page", 1001, ""},
	".htm":  {"a page", 1001, ""},
	".svg":  {"an SVG", 501, picture.SVG},
	".png":  {"a PNG", 5001, picture.PNG},
	".gif":  {"a GIF", 1001, picture.GIF},
}

// exportKindOf returns the kind that a path's ending names, in either case.
func exportKindOf(path string) (exportKind, error) {
	kind, ok := exportKinds[strings.ToLower(filepath.Ext(path))]
	if !ok {
		return kind, fmt.Errorf("cannot tell what to export as %q: end the name with .html (a page to step through), "+
			".svg or .png (the finished walk), or .gif (an animation)", path)
	}
	return kind, nil
}

// check refuses what the kind cannot show of so many walks on a maze, and walks
// that may take more memory to record and draw than is allowed, which is at least 1 GiB.
func (k exportKind) check(m *engine.Maze, walks int, memory int64) error {
	// A search of the whole maze takes about this much, with the garbage that it leaves.
	const bytesPerCell, bytesPerOpenCell = 24, 1000
	rows, cols := m.Size()
	needed := int64(walks) * (bytesPerCell*int64(rows*cols) + bytesPerOpenCell*int64(m.OpenCells()))
	switch {
	case walks > 1 && k.format != "":
		return fmt.Errorf("a .%s shows one walk: to see two side by side, export an .html page", k.format)
	case max(rows, cols) > k.maxSide:
		advice := "export a .png instead"
		if max(rows, cols) > exportKinds[".png"].maxSide {
			advice = "use a smaller maze"
		}
		return fmt.Errorf("a %dx%d maze is too large for %s, whose limit is %d rows or columns: %s",
			rows, cols, k.noun, k.maxSide, advice)
	case needed > max(memory, 1<<30):
		return fmt.Errorf("a search of this %dx%d maze may take %d MiB of memory to export: "+
			"use a smaller maze, or add --max-memory %[3]d if this computer has that much", rows, cols, needed>>20+1)
	}
	return nil
}
