package cli

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/mazefile"
)

// A parsedValue is a flag whose text goes to a function.
type parsedValue struct{ parse func(string) error }

func (v *parsedValue) Set(text string) error { return v.parse(text) }
func (v *parsedValue) String() string        { return "" }
func (v *parsedValue) Type() string          { return "value" }

// addFlag adds a flag that stores what parse makes of its text. A word of the
// usage in back quotes names the value in the help.
func addFlag[T any](cmd *cobra.Command, target *T, name, usage string, parse func(string) (T, error)) {
	cmd.Flags().Var(&parsedValue{func(text string) (err error) {
		*target, err = parse(text)
		return err
	}}, name, usage)
}

// addChoice adds a flag that takes one of a few words, and completes them.
func addChoice[T ~string](cmd *cobra.Command, target *T, name, usage string, choices ...T) {
	words := make([]string, len(choices))
	for i, choice := range choices {
		words[i] = string(choice)
	}
	addFlag(cmd, target, name, usage+": "+strings.Join(words, ", "), func(text string) (T, error) {
		for _, choice := range choices {
			if strings.EqualFold(text, string(choice)) {
				return choice, nil
			}
		}
		return "", fmt.Errorf("%q is not one of: %s", text, strings.Join(words, ", "))
	})
	completeFlag(cmd, name, cobra.FixedCompletions(words, cobra.ShellCompDirectiveNoFileComp))
}

// optional makes a parser return a pointer, so that nil can mean a flag was left out.
func optional[T any](parse func(string) (T, error)) func(string) (*T, error) {
	return func(text string) (*T, error) {
		value, err := parse(text)
		return &value, err
	}
}

// whole returns a parser of the whole numbers from least to most.
func whole[T int | int64](least, most T) func(string) (T, error) {
	return func(text string) (T, error) {
		n, err := strconv.ParseInt(strings.NewReplacer(",", "", "_", "").Replace(text), 10, 64)
		switch {
		case err != nil:
			return 0, fmt.Errorf("%q is not a whole number", text)
		case n < int64(least):
			return 0, fmt.Errorf("%s is too small: the least is %d", text, least)
		case n > int64(most):
			return 0, fmt.Errorf("%s is too large: the most is %d", text, most)
		}
		return T(n), nil
	}
}

// parseMemory reads a number of MiB, or of GiB if it ends in G, as bytes.
func parseMemory(text string) (int64, error) {
	number, shift := strings.TrimRight(strings.ToUpper(text), "IB "), 20
	if strings.HasSuffix(number, "G") {
		shift = 30
	}
	n, err := whole[int64](1, 1<<30)(strings.TrimRight(number, "MG "))
	if err != nil {
		return 0, fmt.Errorf("%q is not an amount of memory: write a number of MiB, such as 512, or 2G", text)
	}
	return n << shift, nil
}

func parseAngle(text string) (int, error) {
	named := map[string]int{"right": engine.Right, "up": engine.Up, "left": engine.Left, "down": engine.Down}
	if angle, ok := named[strings.ToLower(text)]; ok {
		return angle, nil
	}
	return whole(math.MinInt32, math.MaxInt32)(text)
}

// strategyFlags change a strategy for one command.
type strategyFlags struct {
	task    engine.Task
	defines []string
}

func (f *strategyFlags) add(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&f.defines, "define", nil, "alter the strategy with a definition in `LUA`; may be repeated")
	addTaskFlag(cmd, &f.task, "use this `TASK` and not the script's own")
}

func addTaskFlag(cmd *cobra.Command, task *engine.Task, usage string) {
	addChoice(cmd, task, "task", usage, engine.Escape, engine.Find, engine.Explore)
}

// placementFlags put the walker and the goal on a maze.
type placementFlags struct {
	start, goal *engine.Cell
	angle       *int
	random      bool
	seed        *int64
}

func (f *placementFlags) add(cmd *cobra.Command) {
	addFlag(cmd, &f.start, "start", "start on the cell `ROW,COL`, counted from 0", optional(engine.ParseCell))
	addFlag(cmd, &f.goal, "goal", "put the goal on the cell `ROW,COL`", optional(engine.ParseCell))
	addFlag(cmd, &f.angle, "angle", "start facing `A`: 0 right, 90 up, 180 left, -90 down", optional(parseAngle))
	cmd.Flags().BoolVar(&f.random, "random", false, "choose the start and the goal by chance")
	addSeedFlag(cmd, &f.seed)
}

func addSeedFlag(cmd *cobra.Command, seed **int64) {
	addFlag(cmd, seed, "seed", "fix all chance with the number `N`", optional(whole[int64](math.MinInt64, math.MaxInt64)))
}

// mazeFlags say how to read a maze file, and where to start on it.
type mazeFlags struct {
	placementFlags
	reading mazefile.Options
}

func (f *mazeFlags) add(cmd *cobra.Command) {
	f.placementFlags.add(cmd)
	cmd.Flags().StringVar(&f.reading.Wall, "wall", "", "read these `CHARS` of the maze file as walls")
	addChoice(cmd, &f.reading.Format, "format", "read the maze file as this `KIND`", mazefile.Formats()...)
}

func addLimitFlags(cmd *cobra.Command, limits *engine.Limits) {
	addFlag(cmd, &limits.Depth, "max-depth", "allow `N` calls to be open at once", whole(1, engine.MaxDepth))
	addFlag(cmd, &limits.Steps, "max-steps", "allow `N` steps of the script", whole[int64](1, 1<<60))
	addFlag(cmd, &limits.Memory, "max-memory", "allow this many `MiB` of memory", parseMemory)
}

// jobFlags are the flags of every verb that runs one strategy on one maze.
type jobFlags struct {
	strategyFlags
	mazeFlags
	limits engine.Limits
}

// add also gives the command its arguments, STRATEGY [MAZE].
func (f *jobFlags) add(a *app, cmd *cobra.Command) {
	cmd.Args = a.takes(1, 2)
	cmd.ValidArgsFunction = completeInTurn(completeStrategy, completeMaze)
	f.strategyFlags.add(cmd)
	f.mazeFlags.add(cmd)
	addLimitFlags(cmd, &f.limits)
}
