package files_test

import (
	"io"
	"slices"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/files"
)

// A file in memory has no time, so only its size and its text can show a save.
func TestAwaitSave(t *testing.T) {
	for name, c := range map[string]struct {
		writes []string // one in each pause
		pauses int      // before the save is reported, or 0 if there is none
	}{
		"nothing":          {nil, 0},
		"same size":        {[]string{"return 2"}, 2},
		"in pieces":        {[]string{"", "ret", "return 2"}, 4},
		"written back":     {[]string{"", "return 1"}, 0},
		"emptied for ever": {[]string{""}, 2},
	} {
		t.Run(name, func(t *testing.T) {
			disk := files.NewMemory(map[string]string{"a.lua": "return 1", "m.txt": "GH"})
			guard, names := files.NewGuard(disk), []string{"m.txt", "a.lua"}
			if err := guard.Protect("m.txt"); err != nil {
				t.Fatal(err)
			}
			guard.Watch()
			if err := guard.Protect("a.lua"); err != nil {
				t.Fatal(err)
			}
			pauses := 0
			saved, err := guard.AwaitSave(names, func() error {
				switch pauses++; {
				case pauses <= len(c.writes):
					return disk.WriteFile("a.lua", []byte(c.writes[pauses-1]))
				case pauses > 10:
					return io.EOF
				}
				return nil
			})
			if c.pauses == 0 && err != io.EOF {
				t.Errorf("got %q and %v, want no save", saved, err)
			}
			if c.pauses > 0 && (pauses != c.pauses || !slices.Equal(saved, names[1:])) {
				t.Errorf("got %q after %d pauses, want a.lua after %d", saved, pauses, c.pauses)
			}
		})
	}
}
