package grading

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"debug/buildinfo"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
)

// RunsHere is whether this program is one that Gradescope can run.
const RunsHere = runtime.GOOS == "linux" && runtime.GOARCH == "amd64"

const setup = `#!/bin/sh
set -e
cd "${AUTOGRADER:-/autograder}/source"
chmod +x mazelab
./mazelab --version
`

const runner = `#!/bin/sh
cd "${AUTOGRADER:-/autograder}" || exit
echo %s > results/results.json
source/mazelab %s > /dev/null
exit 0 # whatever happened, the results say so
`

// An Autograder is what goes into the zip that Gradescope takes.
type Autograder struct {
	Program []byte // mazelab, as [CheckProgram] accepts it

	arguments []string          // of the mazelab that grades
	files     map[string][]byte // the rubric and those that it names, by their names in the zip
}

// CheckProgram refuses a file that is not mazelab, built for Gradescope's machines.
func CheckProgram(program []byte) error {
	info, err := buildinfo.Read(bytes.NewReader(program))
	if err != nil || !strings.Contains(info.Path, "/cmd/mazelab") {
		return errors.New("this is not the mazelab program: unpack mazelab-linux-amd64.tar.gz, " +
			"and name the file mazelab in it")
	}
	for _, s := range info.Settings {
		if s.Key == "GOOS" && s.Value != "linux" || s.Key == "GOARCH" && s.Value != "amd64" {
			return fmt.Errorf("this mazelab is for %s, and Gradescope needs the one in mazelab-linux-amd64.tar.gz",
				s.Value)
		}
	}
	return nil
}

// allParts is how long they may take, of Gradescope's ten minutes, after which there would be no results.
const allParts = 9 * time.Minute

// NewAutograder returns an autograder for a rubric, which was opened from a file of fsys. With
// no timeout for each part, they share the time that Gradescope allows.
func NewAutograder(fsys fs.FS, file string, r *rubric.Rubric, timeout time.Duration) (*Autograder, error) {
	names := append(r.Files(), filepath.Base(file))
	ups := 0
	for _, name := range names {
		if filepath.IsAbs(name) {
			return nil, fmt.Errorf("%s: Gradescope will have no %s: name it by its path from the rubric's folder",
				file, name)
		}
		ups = max(ups, strings.Count("/"+path.Clean(filepath.ToSlash(name)), "/.."))
	}
	absolute, err := filepath.Abs(file)
	folders := strings.Split(filepath.ToSlash(filepath.Dir(absolute)), "/")
	home := path.Join("course", path.Join(folders[max(0, len(folders)-ups):]...)) // deep enough for each ".."
	timeout = cmp.Or(timeout, allParts/time.Duration(len(r.Parts)))
	a := &Autograder{files: map[string][]byte{}, arguments: []string{
		"grade", "submission", "--rubric", path.Join("source", home, filepath.Base(file)),
		"--gradescope", "results/results.json", "--timeout", fmt.Sprint(max(1, int(timeout.Seconds()))),
	}}
	dir := files.Sub(fsys, filepath.Dir(file))
	for i := 0; i < len(names) && err == nil; i++ {
		a.files[path.Join(home, filepath.ToSlash(names[i]))], err = fs.ReadFile(dir, names[i])
	}
	return a, err
}

// Names returns those of the rubric and its files in the zip.
func (a *Autograder) Names() []string { return slices.Sorted(maps.Keys(a.files)) }

// quote is for sh, whatever this system's shell is.
func quote(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" }

// Zip returns the file to upload.
func (a *Autograder) Zip() ([]byte, error) {
	var words []string
	for _, word := range a.arguments {
		words = append(words, quote(word))
	}
	unstarted, _ := json.Marshal(NoGradescopeResults()) // it holds only text and zeros
	script := fmt.Appendf(nil, runner, quote(string(unstarted)), strings.Join(words, " "))
	programs := map[string][]byte{"setup.sh": []byte(setup), "run_autograder": script, "mazelab": a.Program}
	return zipOf(a.files, programs)
}

// Try unpacks the autograder's zip into a temporary folder, and grades a script
// there as Gradescope would. Unless [RunsHere], this program stands in for the zip's.
func (a *Autograder) Try(
	ctx context.Context, archive []byte, script lms.Script,
) (results GradescopeResults, err error) {
	dir, err := os.MkdirTemp("", "mazelab-autograder-")
	if err != nil {
		return results, err
	}
	defer os.RemoveAll(dir)
	if err := makeFolders(dir, archive, script); err != nil {
		return results, err
	}
	cmd := exec.CommandContext(ctx, "sh", "-c", "sh source/setup.sh > /dev/null && exec sh source/run_autograder")
	if !RunsHere {
		self, _ := os.Executable() // without it, Run says so
		cmd = exec.CommandContext(ctx, self, a.arguments...)
	}
	var stderr bytes.Buffer
	cmd.Dir = dir
	cmd.Env = append(os.Environ(), "AUTOGRADER="+dir)
	cmd.Stderr = &stderr
	cmd.WaitDelay = time.Second
	failure := cmd.Run()
	data, err := os.ReadFile(filepath.Join(dir, "results", "results.json"))
	if err == nil {
		err = json.Unmarshal(data, &results)
	}
	if err != nil || results.Score == nil {
		noScore := fmt.Errorf("the autograder gave no score:\n%s", bytes.TrimSpace(stderr.Bytes()))
		return results, errors.Join(noScore, failure, err)
	}
	return results, nil
}

// makeFolders makes the folders that Gradescope would.
func makeFolders(dir string, archive []byte, script lms.Script) error {
	z, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	if err != nil {
		return err
	}
	return errors.Join(
		os.CopyFS(filepath.Join(dir, "source"), z),
		os.Mkdir(filepath.Join(dir, "results"), fs.ModePerm),
		os.Mkdir(filepath.Join(dir, "submission"), fs.ModePerm),
		os.WriteFile(filepath.Join(dir, "submission", "model.lua"), script.Source, 0o666))
}
