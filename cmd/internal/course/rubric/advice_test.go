package rubric_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
)

func TestTheMazeReadersOptionsAreKeys(t *testing.T) {
	for maze, want := range map[string]string{
		"1111\n1001\n1111":    `use wall = "0" if it is the other way round`,
		"XXXXX\nXS TX\nXXXXX": "use the keys start and goal if that is wrong",
		"Not a maze":          `the key wall names other walls, and format = "tiles" reads`,
	} {
		const text = "format = 1\ntask = 'find'\n[[part]]\nname = 'a'\nmazes = ['m.txt']"
		r, err := rubric.Read(files.NewMemory(map[string]string{"r.toml": text, "m.txt": maze}), "r.toml")
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(r.Warnings)
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %s, want %s", maze, got, want)
		}
	}
}
