package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// coreFile is the WebAssembly, gzipped. The page unpacks it, so that it is small
// on a host that compresses nothing. A host might unpack a name that ends in .gz.
const coreFile = "core.bin"

const module = "github.com/mazelab/mazelab"

// tools run Go and npm on the playground's source.
type tools struct {
	web    string // the folder of the TypeScript
	goRoot string
	log    io.Writer
}

func findTools(ctx context.Context, log io.Writer) (tools, error) {
	if _, err := exec.LookPath("npm"); err != nil {
		return tools{}, errors.New("building the playground needs Node.js 20 or later, with its npm, " +
			"and there is none on the PATH. Install it from https://nodejs.org/, and try again")
	}
	dir, err := output(exec.CommandContext(ctx, "go", "list", "-f", "{{.Dir}}", module+"/cmd/playground"))
	if err != nil {
		return tools{}, fmt.Errorf("the playground is built from its source, "+
			"so run this in a clone of mazelab: %w", err)
	}
	goRoot, err := output(exec.CommandContext(ctx, "go", "env", "GOROOT"))
	return tools{filepath.Join(dir, "web"), goRoot, log}, err
}

// build returns the files that are compiled, bundled or copied.
func (t tools) build(ctx context.Context) (site, error) {
	if err := t.install(ctx); err != nil {
		return nil, err
	}
	fmt.Fprintln(t.log, "Building the playground...")
	out, err := os.MkdirTemp("", "mazelab-playground")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(out)
	if _, err := output(t.command(ctx, "node", "bundle.js", out, t.goRoot)); err != nil {
		return nil, err
	}
	s, err := readFolder(out)
	if err != nil {
		return nil, err
	}
	s[coreFile], err = t.compile(ctx, filepath.Join(out, "core.wasm"))
	return s, err
}

// install installs the packages that the build needs, unless they are there in the versions that it names.
func (t tools) install(ctx context.Context) error {
	if t.command(ctx, "npm", "ls").Run() == nil {
		return nil
	}
	fmt.Fprintln(t.log, "Installing packages with npm...")
	_, err := output(t.command(ctx, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"))
	return err
}

// compile compiles the worker to a file, and returns that gzipped.
func (t tools) compile(ctx context.Context, path string) ([]byte, error) {
	cmd := t.command(ctx, "go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s", "-o", path, "../worker")
	cmd.Env = append(cmd.Environ(), "GOOS=js", "GOARCH=wasm")
	if _, err := output(cmd); err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // that is a level
	w.Write(wasm)                                              // Close reports any failure
	err = w.Close()
	return packed.Bytes(), err
}

func (t tools) command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Dir = t.web
	return cmd
}

// output runs a command, and returns what it prints. Its error has what the command complained of.
func output(cmd *exec.Cmd) (string, error) {
	var complaints strings.Builder
	cmd.Stderr = &complaints
	text, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s %s: %w\n%s", cmd.Args[0], cmd.Args[1], err, strings.TrimSpace(complaints.String()))
	}
	return strings.TrimSpace(string(text)), nil
}

func readFolder(dir string) (site, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	s := site{}
	for _, entry := range entries {
		if s[entry.Name()], err = os.ReadFile(filepath.Join(dir, entry.Name())); err != nil {
			return nil, err
		}
	}
	return s, nil
}
