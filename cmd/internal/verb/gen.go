package verb

import (
	"cmp"
	"context"
	"fmt"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
)

var genVerb = Verb{
	Name:    "gen",
	Summary: "Make a maze",
	Help:    "The same flags and seed give the same maze on every machine. In the REPL it becomes the current maze.",
	Example: "gen --size 21x31 --algorithm prim --loops 3 --seed 1 -o maze.txt",
	Request: GenRequest{Size: defaultSize},
	lab: inLab(bindings.TakesOptions, GenRequest.load,
		"Generates a maze, makes it the current one, and gives its rows."),
}

const defaultSize = "15x31"

// A GenRequest describes a maze to generate. What it leaves out takes a default.
type GenRequest struct {
	Output    `help:"the maze"`
	Size      string             `flag:"size" help:"make it <ROWSxCOLS> characters, walls included"`
	Algorithm generate.Algorithm `flag:"algorithm" help:"lay it out by this <NAME>"`

	Loops  int    `flag:"loops" kind:"loops" help:"open <N> more walls, each of which makes an island"`
	Closed bool   `flag:"closed" help:"leave out the entrance and the exit"`
	Seed   *int64 `flag:"seed" help:"fix all chance with the number <N>"`
}

// Do implements [Request].
func (req GenRequest) Do(ctx context.Context, e *Env) error {
	r, err := req.Result(e)
	if err == nil {
		err = req.saveMaze(e, r.Maze)
	}
	if err == nil && e.Workspace != nil {
		err = e.Workspace.LoadGenerated(r.Name, r.Maze.Maze, *r.Seed)
	}
	switch {
	case err != nil:
		return err
	case req.JSON:
		return WriteJSON(e.Out, r)
	case e.Workspace != nil:
		return showRequest{}.Do(ctx, e)
	case req.Path == "":
		fmt.Fprint(e.Out, mazefile.Text(r.Maze.Maze))
	}
	return nil
}

// Result generates the maze. It changes nothing.
func (req GenRequest) Result(e *Env) (MazeResult, error) {
	opts, err := req.options()
	if err != nil {
		return MazeResult{}, err
	}
	opts.Seed = *cmp.Or(req.Seed, new(e.Library.Seed()))
	m, err := generate.New(opts)
	if err != nil {
		return MazeResult{}, err
	}
	if req.Seed == nil {
		e.Library.NoteSeed(opts.Seed)
	}
	r := describe(fmt.Sprint(opts.Algorithm, "-", opts.Seed), &mazefile.File{Maze: m}, m)
	r.Seed = &opts.Seed
	return r, nil
}

func (req GenRequest) options() (generate.Options, error) {
	rows, cols, err := generate.ParseSize(cmp.Or(req.Size, defaultSize))
	if err != nil {
		return generate.Options{}, optionError{"size", err}
	}
	algorithm := cmp.Or(req.Algorithm, generate.Algorithms()[0])
	return generate.Options{Rows: rows, Cols: cols, Algorithm: algorithm, Loops: req.Loops, Closed: req.Closed}, nil
}

func (req GenRequest) load(ctx context.Context, e *Env) ([]string, error) {
	r, err := req.Result(e)
	if err != nil {
		return nil, err
	}
	if err := e.Workspace.LoadGenerated(r.Name, r.Maze.Maze, *r.Seed); err != nil {
		return nil, err
	}
	return showRequest{}.rows(ctx, e)
}
