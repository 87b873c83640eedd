package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

type autograderFlags struct {
	output, program string
	timeout         time.Duration
}

func (p *program) autograderCommand() *cobra.Command {
	var flags autograderFlags
	cmd := &cobra.Command{
		Use:   "autograder RUBRIC FILE",
		Short: "Make the zip that Gradescope grades with",
		Long: "The zip holds mazelab, the rubric and every file that the rubric refers to. It is tried on FILE, " +
			"your model answer, and is written only if that earns every point.",
		Example: "autograder rubric.toml model.lua -o autograder.zip",
		Args:    p.Takes(0, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) < 2 {
				return errors.New("name the rubric, and an answer to try it on, as in: autograder rubric.toml model.lua")
			}
			return p.makeAutograder(cmd.Context(), args[0], args[1], flags)
		},
	}
	cmd.Flags().StringVarP(&flags.output, "output", "o", "autograder.zip", "write the zip to `FILE`")
	cmd.Flags().StringVar(&flags.program, "program", "", "put in this `FILE`, a mazelab for Linux on amd64 (default this program, if it is one)")
	command.AddFlag(cmd, &flags.timeout, "timeout", "give up on a part of a script after this many `SECONDS` (default a share of Gradescope's ten minutes)", parseSeconds)
	return cmd
}

func (p *program) makeAutograder(ctx context.Context, rubricPath, modelPath string, f autograderFlags) error {
	if err := errors.Join(p.Files.Claim("-o", f.output), p.Files.Protect(modelPath)); err != nil {
		return err
	}
	read := &recorder{p.Files, filepath.Dir(rubricPath), map[string][]byte{}}
	r, err := rubric.Open(read, filepath.Base(rubricPath))
	if err != nil {
		return err
	}
	p.warnOfMazes(r)
	if err := r.Vet(ctx, rubric.Conditions{}); err != nil {
		return fmt.Errorf("%s: %w", rubricPath, err)
	}
	model, err := lms.ReadOne(modelPath, r.File)
	if err != nil {
		return err
	} else if script := model.Submissions[0].Script; script.Problem != "" {
		return fmt.Errorf("%s: %s", modelPath, script.Reason)
	}
	a, err := grading.NewAutograder(rubricPath, read.files)
	if err != nil {
		return err
	}
	if a.Program, err = p.linuxProgram(f.program); err != nil {
		return err
	}
	const allParts = 9 * time.Minute // of Gradescope's ten, after which there would be no results
	a.Flags = []string{"--timeout", fmt.Sprint(max(1, int(cmp.Or(f.timeout, allParts/time.Duration(len(r.Parts))).Seconds())))}
	return p.tryAndWrite(ctx, a, model.Submissions[0].Script, f.output)
}

func (p *program) tryAndWrite(ctx context.Context, a *grading.Autograder, model lms.Script, output string) error {
	archive, err := a.Zip()
	if err != nil {
		return err
	}
	results, err := a.Try(ctx, archive, model)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return err
	}
	if shortfall := results.Shortfall(); shortfall != "" {
		fmt.Fprintf(p.Out, "%s\n\n%s does not earn every point, so %s was not written.\n", shortfall, term.SafeLine(model.Path), term.SafeLine(output))
		return command.FailIf(true)
	}
	if err := p.Files.WriteFile(output, archive); err != nil {
		return err
	}
	fmt.Fprintf(p.Out, "Wrote %s, with mazelab and:\n", term.SafeLine(output))
	for _, name := range a.Names() {
		fmt.Fprintln(p.Out, " ", term.SafeLine(strings.TrimPrefix(name, "course/")))
	}
	fmt.Fprintf(p.Out, "Tried on %s, it gives %s/%[2]s.\n", term.SafeLine(model.Path), term.FormatNumber(*results.Score))
	return nil
}

// linuxProgram returns the mazelab in a file, or else this one.
func (p *program) linuxProgram(path string) (program []byte, err error) {
	if path == "" && !grading.RunsHere {
		return nil, errors.New("this mazelab cannot run on Gradescope, which is Linux: unpack mazelab-linux-amd64.tar.gz, and add --program mazelab-linux-amd64/mazelab")
	} else if path == "" {
		if path, err = os.Executable(); err != nil {
			return nil, err
		}
	}
	if program, err = fs.ReadFile(p.Files, path); err == nil {
		err = grading.CheckProgram(program)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, files.Reason(err))
	}
	return program, nil
}

// A recorder opens files by their paths from a folder, and keeps what each holds.
type recorder struct {
	fsys  fs.FS
	dir   string
	files map[string][]byte
}

func (r *recorder) Open(name string) (fs.File, error) {
	path := name
	if !filepath.IsAbs(name) {
		path = filepath.Join(r.dir, name)
	}
	if files.Exists(r.fsys, path) {
		data, err := fs.ReadFile(r.fsys, path)
		if err != nil {
			return nil, err
		}
		r.files[filepath.Clean(name)] = data
	}
	return r.fsys.Open(path)
}
