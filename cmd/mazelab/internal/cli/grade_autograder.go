package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

var autograderVerb = verb.Verb{
	Name:    "autograder",
	Follows: "grade",
	Summary: "Make the zip that Gradescope grades with",
	Help: "The zip holds mazelab, the rubric and every file that the rubric refers to. It is tried on FILE, " +
		"your model answer, and is written only if that earns every point. " +
		"By default, the parts of the rubric share Gradescope's ten minutes.",
	Example: "autograder rubric.toml model.lua -o autograder.zip",
	Request: autograderRequest{Output: "autograder.zip"},
}

type autograderRequest struct {
	Rubric  string `arg:"RUBRIC"`
	Model   string `arg:"FILE"`
	Output  string `flag:"output,o" help:"write the zip to <FILE>"`
	Program string `flag:"program" help:"put in this <FILE>, a mazelab for Linux on amd64, and not this program"`

	Timeout time.Duration `flag:"timeout" help:"give up on a part of a script after this many <SECONDS>"`
}

func (req autograderRequest) Do(ctx context.Context, e *verb.Env) error {
	if err := errors.Join(e.Library.Files.Claim("-o", req.Output), e.Library.Files.Protect(req.Model)); err != nil {
		return err
	}
	r, err := rubric.Open(e.Library.Files, req.Rubric)
	if err != nil {
		return err
	}
	warnOfRubric(e, r)
	if err := r.Vet(ctx, rubric.Conditions{}); err != nil {
		return fmt.Errorf("%s: %w", req.Rubric, err)
	}
	model, err := lms.ReadOne(req.Model, r.File)
	if err != nil {
		return err
	} else if script := model.Submissions[0].Script; script.Problem != "" {
		return fmt.Errorf("%s: %s", req.Model, script.Reason)
	}
	a, err := grading.NewAutograder(e.Library.Files, req.Rubric, r, req.Timeout)
	if err != nil {
		return err
	}
	if a.Program, err = linuxProgram(e, req.Program); err != nil {
		return err
	}
	return tryAndWrite(ctx, e, a, model.Submissions[0].Script, req.Output)
}

func tryAndWrite(ctx context.Context, e *verb.Env, a *grading.Autograder, model lms.Script, output string) error {
	archive, err := a.Zip()
	if err != nil {
		return err
	}
	results, err := a.Try(ctx, archive, model)
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return err
	}
	if failure := results.FirstFailure(); failure != "" {
		fmt.Fprintf(e.Out, "%s\n\n%s does not earn every point, so %s was not written.\n",
			failure, term.SafeLine(model.Path), term.SafeLine(output))
		return verb.Failed
	}
	if err := e.Library.Files.WriteFile(output, archive); err != nil {
		return err
	}
	fmt.Fprintf(e.Out, "Wrote %s, with mazelab and:\n", term.SafeLine(output))
	for _, name := range a.Names() {
		fmt.Fprintln(e.Out, " ", term.SafeLine(strings.TrimPrefix(name, "course/")))
	}
	fmt.Fprintf(e.Out, "Tried on %s, it gives %s/%[2]s.\n",
		term.SafeLine(model.Path), term.FormatNumber(*results.Score))
	return nil
}

// linuxProgram returns the mazelab in a file, or else this one.
func linuxProgram(e *verb.Env, path string) (program []byte, err error) {
	if path == "" && !grading.RunsHere {
		return nil, errors.New("this mazelab cannot run on Gradescope, which is Linux: " +
			"unpack mazelab-linux-amd64.tar.gz, and add --program mazelab-linux-amd64/mazelab")
	} else if path == "" {
		if path, err = os.Executable(); err != nil {
			return nil, err
		}
	}
	if program, err = fs.ReadFile(e.Library.Files, path); err == nil {
		err = grading.CheckProgram(program)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, files.Reason(err))
	}
	return program, nil
}
