package rubric

import (
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/transform"

	"github.com/mazelab/mazelab/bindings/config"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// format is the version of the file format.
const format = 1

const visible = "visible"

var (
	topKeys  = []string{"format", "task", "file", "title", "hints", "moral", "reveal", "part"}
	partKeys = []string{
		"name", "points", "advice", "secret", "visibility",
		"families", "count", "seed", "anywhere", "mazes", "rotate", "wall", "format", "start", "goal", "max_steps",
		"path", "recursion", "counters", "efficient", "reference", "same",
	}
	mazeKeys = []string{"rotate", "wall", "format", "start", "goal"} // which apply to the mazes that a part lists
)

// Open reads the rubric in a file, and the files that it names.
func Open(fsys fs.FS, path string) (*Rubric, error) {
	r, err := Read(files.Sub(fsys, filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// Read is like [Open], for a file at the top of dir. Its errors name the line
// but not the file.
func Read(dir fs.FS, name string) (*Rubric, error) {
	top, err := readTable(dir, name)
	if err != nil {
		return nil, err
	}
	r := readTop(top, dir)
	for _, t := range top.Sections("part") {
		part := r.readPart(t, dir)
		if slices.ContainsFunc(r.Parts, func(p Part) bool { return p.Name == part.Name }) {
			t.Refuse("name", "two parts are named %q", part.Name)
		}
		r.Parts = append(r.Parts, part)
	}
	if len(r.Parts) == 0 {
		top.Refuse("part", "nothing is required: add a line [[part]], with a name under it")
	}
	if top.Err() != nil {
		return nil, top.Err()
	}
	return r, nil
}

func readTable(dir fs.FS, name string) (config.Table, error) {
	data, err := fs.ReadFile(dir, name)
	if err == nil {
		data, _, err = transform.Bytes(plainSpaces(), plaintext.Decode(data))
	}
	if err != nil {
		return config.Table{}, files.Reason(err)
	}
	return parseTOML(data)
}

// checkTop checks the format of a file, and its keys as [refuseUnknown] does.
func checkTop(t config.Table, own, strays []string, elsewhere string) {
	if version := config.Value[int64](t, "format", "a number: write format = 1", format); version != format {
		t.Refuse("format", "this mazelab reads format %d, not %d", format, version)
	}
	refuseUnknown(t, own, strays, elsewhere)
	if !t.Has("format") {
		t.Refuse("format", "the file must begin with the line: format = %d", format)
	}
}

func readTop(t config.Table, dir fs.FS) *Rubric {
	checkTop(t, topKeys, partKeys, "under a line [[part]]")
	if name := t.Text("file"); strings.ContainsAny(name, "/\\\n\t\r\b\f") {
		t.Refuse("file", `file is the script's name alone, without a folder, such as "solution.lua"`)
	}
	if !t.Has("task") {
		t.Refuse("task", `the task is missing: add a line such as task = "find" above the first [[part]]`)
	}
	r, task := new(Rubric), t.Text("task")
	if err := r.openTask(dir, engine.Task(task)); err != nil {
		t.Refuse("task", "%v", backslashed(task, err))
		r.Rules = engine.Find.Rules() // by which the parts can still be read
	}
	r.Reveal = config.Choice(t, "reveal", RevealLine, RevealFault, RevealLine, RevealRepair)
	r.File = t.Text("file")
	r.Title = t.Text("title")
	r.Hints = t.Texts("hints")
	r.Moral = t.Text("moral")
	return r
}

// refuseUnknown refuses any key but the table's own, and any empty list. Strays belong elsewhere.
func refuseUnknown(t config.Table, own, strays []string, elsewhere string) {
	for _, key := range t.Keys() {
		if list, isList := t.Values[key].([]any); !slices.Contains(own, key) && slices.Contains(strays, key) {
			t.Refuse(key, "%s belongs %s", key, elsewhere)
		} else if isList && len(list) == 0 {
			t.Refuse(key, "%s is empty: fill it in or leave it out", key)
		}
	}
	t.Allow(own...)
}

func (r *Rubric) readPart(t config.Table, dir fs.FS) Part {
	refuseUnknown(t, partKeys, topKeys, "above the first [[part]]")
	if _, isVersion := t.Values["format"].(int64); isVersion {
		t.Refuse("format", "format belongs above the first [[part]]")
	}
	p := Part{
		Name: t.Text("name"), Points: readPoints(t), Advice: t.Text("advice"),
		Visibility: config.Choice(t, "visibility", visible, visible, "hidden", "after_due_date", "after_published"),
		path:       t.Flag("path"), table: t, reveal: r.Reveal,
	}
	if p.Name == "" {
		t.Refuse("name", `this part needs a name, such as name = "loops"`)
	}
	if p.path && !r.NeedsGoal() {
		t.Refuse("path", "path asks for a way from G to H, and the task %s has no H", r.Task)
	}
	p.noCounter = t.Has("counters") && !t.Flag("counters")
	p.readRecursion(t)
	p.check.Rules = &r.Rules
	p.check.Limits.Steps = t.Whole("max_steps", 1, math.MaxInt64)
	p.check.Efficient = t.Flag("efficient")
	p.check.Seed = t.Whole("seed", 0, math.MaxInt32)
	if t.Has("mazes") {
		r.Warnings = append(r.Warnings, p.readGivenMazes(t, dir)...)
	} else {
		p.readGeneratedMazes(t)
	}
	p.readSecrecy(t)
	p.readReference(t, dir)
	return p
}

func (p *Part) readSecrecy(t config.Table) {
	byDefault := p.mazeFiles != nil || p.Visibility != visible
	switch {
	case t.Values["secret"] == "messages":
		p.secrecy = secretMessages
	case config.Value(t, "secret", config.TrueOrFalse+`, or else "messages"`, byDefault):
		p.secrecy = allSecret
	}
}

func readPoints(t config.Table) float64 {
	const wanted, most = "a number from 0 to 1000000", 1e6
	whole, isWhole := t.Values["points"].(int64)
	points := float64(whole)
	if !isWhole {
		points = config.Value(t, "points", wanted, 1.0)
	}
	if !(points >= 0 && points <= most) { // NaN too
		t.Refuse("points", "points must be %s", wanted)
	}
	return points
}

func (p *Part) readGeneratedMazes(t config.Table) {
	rules := p.check.Rules
	t.Forbid("needs a list of mazes in the same part", mazeKeys...)
	if !rules.MayExit {
		t.Forbid("is only for the task escape: in the others, G always starts anywhere", "anywhere")
	}
	p.check.Mazes = int(t.Whole("count", 1, 100_000))
	p.check.Anywhere = t.Flag("anywhere")
	names := judge.FamiliesOf(*rules)
	if len(names) == 0 {
		t.Forbid("cannot be chosen, as the task makes its own mazes", "families")
	}
	for i, name := range t.Texts("families") {
		if !slices.Contains(names, judge.Family(name)) {
			t.Refuse(config.Item("families", i), "the task %s has no family %q: %s",
				rules.Task, name, plaintext.Suggest(name, names))
		}
		p.check.Families = append(p.check.Families, judge.Family(name))
	}
}

func (p *Part) readReference(t config.Table, dir fs.FS) {
	if !t.Has("reference") {
		t.Forbid("needs a reference in the same part", "same")
		return
	}
	same := "report"
	if p.check.Rules.WantsAnswer {
		same = "ending" // which marks it uses is the script's own business
	}
	same = config.Choice(t, "same", same, "report", "moves", "ending")
	p.check.Exact, p.sameMoves = same == "report", same == "moves"
	if err := p.openReference(dir, t.Text("reference")); err != nil {
		t.Refuse("reference", "%v", backslashed(t.Text("reference"), err))
	}
}
