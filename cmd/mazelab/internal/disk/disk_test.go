package disk_test

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/disk"
)

// linked enters a folder that holds real/sub/maze.txt, and links to it and near it.
func linked(t *testing.T) (dir string) {
	t.Helper()
	dir = t.TempDir()
	t.Chdir(dir)
	err := errors.Join(os.MkdirAll("real/sub", 0o777), os.WriteFile("real/sub/maze.txt", []byte("#"), 0o666))
	if err != nil {
		t.Fatal(err)
	}
	if err := errors.Join(os.Symlink("real/sub", "folder"), os.Symlink("real/sub/maze.txt", "soft"),
		os.Link("real/sub/maze.txt", "hard"), os.Symlink("real/new.csv", "dangling")); err != nil {
		t.Skip("this system makes no links: ", err)
	}
	return dir
}

func isClash(err error) bool {
	_, ok := errors.AsType[files.Clash](err)
	return ok
}

func TestNoNameOfAnInputCanBeWritten(t *testing.T) {
	dir := linked(t)
	for _, name := range []string{"./real//sub/maze.txt", "soft", "hard", "folder/maze.txt",
		filepath.Join(dir, "soft")} {
		readFirst, claimedFirst := files.NewGuard(disk.FS{}), files.NewGuard(disk.FS{})
		if _, err := fs.ReadFile(files.Sub(readFirst, "real"), "sub/maze.txt"); err != nil {
			t.Fatal(err)
		}
		if !isClash(readFirst.Claim("-o", name)) || !isClash(readFirst.WriteFile(name, nil)) {
			t.Errorf("%s can be written after it was read", name)
		}
		if err := claimedFirst.Claim("-o", name); err != nil {
			t.Fatal(err)
		}
		if _, err := claimedFirst.Open("real/sub/maze.txt"); !isClash(err) {
			t.Errorf("%s can be read after it was claimed: %v", name, err)
		}
	}
}

func TestTwoOutputsCannotBeOneNewFile(t *testing.T) {
	dir := linked(t)
	for name, clashes := range map[string]bool{
		"real/./new.csv": true, "dangling": true, "folder/../new.csv": true, filepath.Join(dir, "real/new.csv"): true,
		"new.csv": false,
	} {
		guard := files.NewGuard(disk.FS{})
		err := errors.Join(guard.ClaimIn("--feedback", "real", "new.csv"), guard.Claim("--csv", name))
		if isClash(err) != clashes {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestWritingKeepsLinksAndLeavesNothingBehind(t *testing.T) {
	linked(t)
	for link, target := range map[string]string{"soft": "real/sub/maze.txt", "dangling": "real/new.csv"} {
		if err := (disk.FS{}).WriteFile(link, []byte(link)); err != nil {
			t.Fatal(err)
		}
		if data, _ := os.ReadFile(target); string(data) != link {
			t.Errorf("%s holds %q", target, data)
		}
	}
	if entries, _ := os.ReadDir("real"); len(entries) != 2 {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestOnlyADeadProcessLosesItsTemporaryFiles(t *testing.T) {
	dead := exec.Command(os.Args[0], "-test.run=^$")
	if err := dead.Run(); err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	stays := map[string]bool{
		fmt.Sprintf(".mazelab-%d-1/new", dead.Process.Pid):   false,
		fmt.Sprintf(".mazelab-%d-2/notes", dead.Process.Pid): true,
		fmt.Sprintf(".mazelab-%d-3/new", os.Getppid()):       true,
		".mazelab-notes/new":                                 true,
	}
	for name := range stays {
		if err := errors.Join(os.Mkdir(filepath.Dir(name), 0o777), os.WriteFile(name, nil, 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	disk.RemoveTemporary(".")
	for name, want := range stays {
		if _, err := os.Stat(filepath.Dir(name)); (err == nil) != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAFileKeepsItsMode(t *testing.T) {
	name := filepath.Join(t.TempDir(), "marks.csv")
	if err := os.WriteFile(name, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	before, _ := os.Stat(name)
	if err := (disk.FS{}).WriteFile(name, []byte("new")); err != nil {
		t.Fatal(err)
	}
	if after, _ := os.Stat(name); after.Mode() != before.Mode() {
		t.Errorf("the mode %v became %v", before.Mode(), after.Mode())
	}
}
