package verb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/growth"
	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
)

var compareVerb = Verb{
	Name:    "compare",
	Summary: "Compare strategies by visits, calls, depth and path",
	Help: "All get the same maze, start and goal. With --mazes, --size, --algorithm or --loops they get many " +
		"generated mazes, and the figures are means. The path is set against the shortest to the same goal or exit. " +
		"With --sizes it shows how calls, steps and the stack grow, and -o also takes .svg and .png for the plot.",
	Example: "compare find-path nearest-first breadth-first --maze room",
	Request: compareRequest{},
	lab: inLab(bindings.TakesStrategies, compareRequest.result,
		"Gives what `compare --json` prints for a list of strategies, as a table."),
}

const defaultCompared = 100

type compareRequest struct {
	Strategies []string `arg:"STRATEGY..." prompt:"optional"` // the current one joins a lone other, or stands alone

	Vary  []string `flag:"vary" help:"give each strategy a row for this definition in <LUA>"`
	Maze  string   `flag:"maze" help:"run them on this <MAZE>"`
	Mazes int      `flag:"mazes" kind:"compared" help:"run them on <N> generated mazes (default 100)"`
	Size  string   `flag:"size" help:"generate them with <ROWSxCOLS> characters (default 15x31)"`
	Sizes string   `flag:"sizes" kind:"word" help:"plot growth over a <LIST> of sizes, such as 11,21,41"`

	Algorithm generate.Algorithm `flag:"algorithm" help:"lay them out by this <NAME>"`
	Loops     int                `flag:"loops" kind:"loops" help:"open <N> more walls in each"`

	CSV    bool `flag:"csv" lab:"-" help:"print CSV"`
	Output `help:"the result"`
	Task   engine.Task `flag:"task" help:"use this <TASK> and not each script's own"`
	workspace.MazeOptions
	Limits
}

// A CompareResult holds a row of figures for each strategy.
type CompareResult struct {
	Mazes      int          `json:"mazes"`
	Start      *engine.Cell `json:"start"` // of a single maze
	Goal       *engine.Cell `json:"goal"`
	Seed       *int64       `json:"seed"`
	Strategies []Row        `json:"strategies"`

	MazeName   string `json:"-"`
	Rows, Cols int    `json:"-"` // of the largest maze
	SizesVary  bool   `json:"-"`
	Stopped    bool   `json:"-"` // an error or a budget ended some run; with sizes, only an error counts

	solved int  // mazes on which some strategy found a path
	cells  mean // that are open
}

// Curves returns what each strategy took at each size, or nil unless sizes were asked for.
func (r CompareResult) Curves() (curves []growth.Curve) {
	for _, row := range r.Strategies {
		if row.Sizes != nil {
			curves = append(curves, growth.Curve{Name: row.Name, Points: row.Sizes})
		}
	}
	return curves
}

// arrange finds what is named among the strategies, but needs a flag before it.
func (*compareRequest) arrange(e *Env, names []string) ([]string, error) {
	for _, name := range names {
		switch {
		case strings.HasSuffix(name, ".csv"):
			return nil, errors.New("to write a file, use --csv -o " + name)
		case e.IsMaze(name):
			return nil, fmt.Errorf("%s is a maze, and only strategies are compared: write --maze %[1]s", name)
		}
	}
	return names, nil
}

func (req compareRequest) claim(e *Env, verb string) error {
	switch {
	case !hasPictures || !isPicture(req.Path):
		return req.Output.claim(e, verb)
	case req.Sizes == "" || req.CSV || req.JSON:
		return fmt.Errorf("%s would be a plot of growth, which needs --sizes, as in --sizes 11,21,41, "+
			"and neither --csv nor --json", req.Path)
	}
	return e.Library.Files.Claim("-o", req.Path)
}

func (req compareRequest) Do(ctx context.Context, e *Env) error {
	if req.CSV && req.JSON {
		return errors.New("choose one of --csv and --json")
	}
	r, err := req.result(ctx, e)
	if err != nil {
		return err
	}
	e.Observe(r)
	if hasPictures && isPicture(req.Path) {
		return cmp.Or(e.savePicture(req.Path, picture.Growth(r.Curves())), FailIf(r.Stopped))
	}
	write := func(screen *term.Screen) {
		switch {
		case req.JSON || !req.CSV && files.HasEnding(req.Path, ".json"):
			err = WriteJSON(screen, r)
		case req.CSV || files.HasEnding(req.Path, ".csv"):
			fmt.Fprint(screen, comparisonCSV(r))
		default:
			writeComparison(screen, r)
		}
	}
	if req.Path == "" {
		write(e.Out)
	} else if err := req.save(e, write); err != nil {
		return err
	}
	return cmp.Or(err, FailIf(r.Stopped))
}

// result measures the strategies on the same mazes, with the same start and goal.
func (req compareRequest) result(ctx context.Context, e *Env) (r CompareResult, err error) {
	tallies, err := req.openTallies(e)
	if err != nil {
		return r, err
	}
	// If any task needs a goal, the maze gets one, at which the others stop too.
	needsGoal := func(t *tally) bool { return t.rules.NeedsGoal() }
	rules := tallies[max(0, slices.IndexFunc(tallies, needsGoal))].rules
	if i := slices.IndexFunc(tallies, func(t *tally) bool { return !t.rules.NoStart }); rules.NoStart && i >= 0 {
		rules = tallies[i].rules
	}
	mazes, err := req.openSeries(ctx, e, rules)
	if err != nil {
		return r, err
	}
	if r, err = mazes.measure(ctx, e, tallies); err != nil {
		return r, err
	}
	if r.Seed != nil && mazes.first.NewSeed {
		e.Library.NoteSeed(*r.Seed)
	}
	for _, t := range tallies {
		r.Strategies = append(r.Strategies, t.row)
		r.Stopped = r.Stopped || t.stop != nil && (req.Sizes == "" || !t.stop.Cause.IsLimit())
	}
	for i, curve := range r.Curves() {
		r.Strategies[i].Growth = curve.Orders()
	}
	return r, nil
}

func (req compareRequest) openTallies(e *Env) (tallies []*tally, err error) {
	names := req.Strategies
	if len(names) == 0 || len(names) == 1 && e.IsCurrent("") && !e.IsCurrent(names[0]) && req.Vary == nil {
		names = append([]string{""}, names...)
	}
	variants := req.Vary
	if len(variants) == 0 {
		variants = []string{""}
	}
	for _, name := range names {
		for _, definition := range variants {
			t, err := req.openTally(e, name, definition)
			if err != nil {
				return nil, err
			}
			tallies = append(tallies, t)
		}
	}
	return tallies, nil
}

// openTally returns an empty tally of a strategy, as a definition alters it unless that is "".
func (req compareRequest) openTally(e *Env, name, definition string) (*tally, error) {
	strategy, err := e.Strategy(name)
	if err == nil {
		err = workspace.Compiles(strategy)
	}
	if err != nil {
		return nil, err
	}
	label := strategy.Name()
	if definition != "" {
		if strategy, err = e.define(strategy, "vary", definition); err != nil {
			return nil, err
		}
		label += " with " + strings.Join(strings.Fields(definition), " ")
	}
	if script, ok := strategy.(*bindings.Script); ok && req.Sizes != "" && script.IsPlain() {
		return nil, fmt.Errorf("%s uses no maze, so --sizes would not change what it does", label)
	}
	rules, err := e.Library.Rules(strategy, req.Task)
	return &tally{strategy: strategy, rules: rules, row: Row{Name: label}}, err
}
