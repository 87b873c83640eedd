package command

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/manual"
)

func (r *Runner) stubsCommand() *cobra.Command {
	var dir string
	cmd := &cobra.Command{
		Use:   "stubs",
		Short: "Give your editor completion and help for maze and lab",
		Long: "It writes definitions for the Lua Language Server, and a .luarc.json, into the folder of your scripts. " +
			"It replaces only definitions that it wrote before.",
		Example: "stubs -o mazelab-lessons",
		Args:    r.Takes(0, 0),
		RunE:    func(*cobra.Command, []string) error { return r.writeStubs(dir) },
	}
	cmd.Flags().StringVarP(&dir, "output", "o", ".", "write them in `DIR`")
	return cmd
}

func (r *Runner) writeStubs(dir string) error {
	definitions := manual.Stubs()
	for _, file := range definitions {
		path := filepath.Join(dir, file.Name)
		if old, err := fs.ReadFile(r.Disk, path); files.Exists(r.Disk, path) && (err != nil || !manual.IsStub(string(old))) {
			return fmt.Errorf("%s exists, and stubs did not write it: move it, or choose another folder", path)
		}
	}
	if err := r.Disk.MkdirAll(dir); err != nil {
		return err
	}
	settings := manual.StubSettings()
	if path := filepath.Join(dir, settings.Name); !files.Exists(r.Disk, path) {
		definitions = append(definitions, settings)
	} else if old, _ := fs.ReadFile(r.Disk, path); string(old) != settings.Text {
		defer r.Note("Your own %s is as it was. These settings suit mazelab:\n%s", path, strings.TrimSpace(settings.Text))
	}
	var names []string
	for _, file := range definitions {
		if err := r.Disk.WriteFile(filepath.Join(dir, file.Name), []byte(file.Text)); err != nil {
			return err
		}
		names = append(names, filepath.Join(dir, file.Name))
	}
	r.Note("Wrote %s. Open that folder in an editor that has the Lua Language Server.", strings.Join(names, ", "))
	return nil
}
