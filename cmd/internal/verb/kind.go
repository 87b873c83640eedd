package verb

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/course"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
	"github.com/mazelab/mazelab/scripts"
)

// A Kind says how a value is read, and what it may be completed to.
type Kind struct {
	Names   func() []string // that it may be, or nil
	Files   bool            // it may be a path
	Ending  string          // of the files that are offered beside the names
	AnyPath bool            // every path is offered beside the names, and not only the files of one folder
	IsLua   bool            // at the prompt it is the rest of the line, quotes and all

	parse parser
	about string // ends the help, unless it is ""
}

// A parser reads a value. Its error quotes the text, and does not name the option.
type parser func(text string) (any, error)

// kinds holds each kind by the name of a Go type, the name of a value, or a kind tag.
var kinds = map[string]Kind{
	"bool":      {parse: parseBool},
	"int":       {parse: whole(1, math.MaxInt32)},
	"int64":     {parse: whole(math.MinInt64, math.MaxInt64)},
	"string":    {parse: parseText, Files: true},
	"Algorithm": choice(generate.Algorithms()),
	"Cell":      {parse: func(text string) (any, error) { return engine.ParseCell(text) }},
	"Format":    choice(mazefile.Formats()),

	"MAZE":     {parse: parseText, Names: scripts.Mazes.Names, Files: true},
	"MiB":      {parse: parseMemory},
	"POINTS":   {parse: parsePoints},
	"SECONDS":  {parse: parseSeconds},
	"STRATEGY": {parse: parseText, Names: files.Strategy.Names, Files: true, Ending: ".lua"},
	"TASK":     {parse: parseText, Names: course.TaskNames, AnyPath: true, about: aboutTask},
	"TIME":     {parse: parseDeadline, about: "a day, or a minute such as '2027-03-05 23:59'"},

	"angle":      {parse: parseAngle},
	"assignment": {parse: parseText, Names: scripts.AssignmentNames},
	"compared":   {parse: whole(1, 1_000_000)},
	"count":      {parse: whole(0, math.MaxInt32)},
	"depth":      {parse: whole(1, engine.MaxDepth)},
	"jobs":       {parse: whole(1, 1024)},
	"loops":      {parse: whole(0, engine.MaxCells)},
	"lua":        {parse: parseText, IsLua: true},
	"questions":  {parse: whole(1, 100)},
	"speed":      {parse: parseSpeed},
	"steps":      {parse: whole(1, 1<<60)},
	"word":       {parse: parseText},
}

const aboutTask = `a name from "help tasks", or a file`

// choice returns the kind that is one of a few lower-case words, which may be written in any case.
func choice[T ~string](choices []T) Kind {
	var words []string
	for _, choice := range choices {
		words = append(words, string(choice))
	}
	list := strings.Join(words, ", ")
	parse := func(text string) (any, error) {
		if word := strings.ToLower(text); slices.Contains(words, word) {
			return word, nil
		}
		return nil, fmt.Errorf("%q is not one of: %s", text, list)
	}
	return Kind{parse: parse, Names: func() []string { return slices.Clone(words) }, about: list}
}

func whole(least, most int64) parser {
	return func(text string) (any, error) { return parseWhole(text, least, most) }
}

func parseWhole(text string, least, most int64) (int64, error) {
	n, err := strconv.ParseInt(strings.NewReplacer(",", "", "_", "").Replace(text), 10, 64)
	switch {
	case err != nil:
		return 0, fmt.Errorf("%q is not a whole number", text)
	case n < least:
		return 0, fmt.Errorf("%s is too small: the least is %d", text, least)
	case n > most:
		return 0, fmt.Errorf("%s is too large: the most is %d", text, most)
	}
	return n, nil
}

func parseText(text string) (any, error) { return text, nil }

func parseBool(text string) (any, error) {
	on, err := strconv.ParseBool(text)
	if err != nil {
		return nil, fmt.Errorf("%q is neither true nor false", text)
	}
	return on, nil
}

// parseMemory reads a number of MiB, or of GiB if it ends in G, as bytes.
func parseMemory(text string) (any, error) {
	number := strings.TrimRight(strings.ToUpper(text), "IB ")
	shift := 20
	if strings.HasSuffix(number, "G") {
		shift = 30
	}
	n, err := parseWhole(strings.TrimRight(number, "MG "), 1, 1<<30)
	if err != nil {
		return nil, fmt.Errorf("%q is not an amount of memory: write a number of MiB, such as 512, or 2G", text)
	}
	return n << shift, nil
}

// parseAngle reads degrees, or a direction by its name.
func parseAngle(text string) (any, error) {
	named := map[string]int{"right": engine.Right, "up": engine.Up, "left": engine.Left, "down": engine.Down}
	if angle, ok := named[strings.ToLower(text)]; ok {
		return angle, nil
	}
	return parseWhole(text, math.MinInt32, math.MaxInt32)
}

func parseSeconds(text string) (any, error) {
	seconds, err := parseWhole(strings.TrimSuffix(text, "s"), 1, 1_000_000)
	return time.Duration(seconds) * time.Second, err
}

func parsePoints(text string) (any, error) {
	if points, err := strconv.ParseFloat(text, 64); err == nil && points > 0 && points <= 1e6 {
		return points, nil
	}
	return nil, fmt.Errorf("%q is not a number of points, such as 20 or 2.5", text)
}

func parseSpeed(text string) (any, error) {
	if speed, err := strconv.ParseFloat(text, 64); err == nil && speed >= 0.1 && speed <= 1e9 {
		return speed, nil
	}
	return nil, fmt.Errorf("%q is not a speed: write a number of steps a second, from 0.1 up", text)
}

// parseDeadline returns the first moment that is late: the end of the minute, or of the day.
func parseDeadline(text string) (any, error) {
	if day, err := time.Parse(time.DateOnly, text); err == nil {
		return day.Add(24 * time.Hour), nil
	}
	if minute, err := time.Parse("2006-01-02 15:04", strings.Replace(text, "T", " ", 1)); err == nil {
		return minute.Add(time.Minute), nil
	}
	return nil, fmt.Errorf("%q is not a time such as '2027-03-05 23:59', or a day such as 2027-03-05", text)
}
