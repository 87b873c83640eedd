package rubric

import (
	"fmt"
	"io/fs"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/transform"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// format is the version of the file format.
const format = 1

const visible = "visible"

func topKeys() []string {
	return []string{"format", "task", "file", "title", "hints", "moral", "reveal", "part"}
}

func partKeys() []string {
	return []string{
		"name", "points", "advice", "secret", "visibility",
		"families", "count", "seed", "anywhere", "mazes", "rotate", "wall", "format", "start", "goal", "max_steps",
		"path", "recursion", "counters", "efficient", "reference", "same",
	}
}

// Open reads the rubric in a file, and the files that it names.
func Open(fsys fs.FS, path string) (*Rubric, error) {
	r, err := Read(folder{fsys, filepath.Dir(path)}, filepath.Base(path))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

// A folder is like [files.Sub], but lets a name lead out of it, as "../mazes/a.txt" does.
type folder struct {
	fsys fs.FS
	dir  string
}

func (f folder) Open(name string) (fs.File, error) { return f.fsys.Open(f.path(name)) }

func (f folder) path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(f.dir, name)
}

// Read is like [Open], for a file at the top of dir. Its errors name the line
// but not the file.
func Read(dir fs.FS, name string) (*Rubric, error) {
	top, err := readTable(dir, name)
	if err != nil {
		return nil, err
	}
	r := readTop(top, dir)
	for _, t := range top.sections("part") {
		part := readPart(t, dir, r.Rules)
		part.reveal = r.Reveal
		if slices.ContainsFunc(r.Parts, func(p Part) bool { return p.Name == part.Name }) {
			t.refuse("name", "two parts are named %q", part.Name)
		}
		r.Parts = append(r.Parts, part)
	}
	if len(r.Parts) == 0 {
		top.refuse("part", "nothing is required: add a line [[part]], with a name under it")
	}
	if top.err != nil {
		return nil, top.err
	}
	r.warnOfNamesake(dir)
	return r, nil
}

func readTable(dir fs.FS, name string) (table, error) {
	data, err := fs.ReadFile(dir, name)
	if err == nil {
		data, _, err = transform.Bytes(plainSpaces(), plaintext.Decode(data))
	}
	if err != nil {
		return table{}, files.Reason(err)
	}
	return parseTOML(data)
}

// checkTop checks the format of a file, and its keys as [refuseUnknown] does.
func checkTop(t table, own, strays []string, elsewhere string) {
	if version := value[int64](t, "format", "a number: write format = 1", format); version != format {
		t.refuse("format", "this mazelab reads format %d, not %d", format, version)
	}
	refuseUnknown(t, own, strays, elsewhere)
	if !t.has("format") {
		t.refuse("format", "the file must begin with the line: format = %d", format)
	}
}

func readTop(t table, dir fs.FS) *Rubric {
	checkTop(t, topKeys(), partKeys(), "under a line [[part]]")
	if name := t.text("file"); strings.ContainsAny(name, "/\\\n\t\r\b\f") {
		t.refuse("file", `file is the script's name alone, without a folder, such as "solution.lua"`)
	}
	if !t.has("task") {
		t.refuse("task", `the task is missing: add a line such as task = "find" above the first [[part]]`)
	}
	return &Rubric{
		Rules:  readTask(t, dir),
		Reveal: choice(t, "reveal", RevealLine, RevealFault, RevealLine, RevealRepair),
		File:   t.text("file"), Title: t.text("title"), Hints: t.texts("hints"), Moral: t.text("moral"),
	}
}

func readTask(t table, dir fs.FS) engine.Rules {
	name := engine.Task(t.text("task"))
	rules, err := openTask(dir, name)
	if err != nil {
		t.refuse("task", "%v", backslashed(string(name), err))
		return engine.Find.Rules()
	}
	return rules
}

// refuseUnknown refuses any key but the table's own. Strays belong elsewhere.
func refuseUnknown(t table, own, strays []string, elsewhere string) {
	if key, found := t.unknown(own); found && slices.Contains(strays, key) {
		t.refuse(key, "%s belongs %s", key, elsewhere)
	} else if found {
		t.refuse(key, "there is no key %q: %s", key, plaintext.Suggest(key, own))
	}
}

func readPart(t table, dir fs.FS, rules engine.Rules) Part {
	refuseUnknown(t, partKeys(), topKeys(), "above the first [[part]]")
	if _, isVersion := t.values["format"].(int64); isVersion {
		t.refuse("format", "format belongs above the first [[part]]")
	}
	p := Part{
		Name: t.text("name"), Points: readPoints(t), Advice: t.text("advice"),
		Visibility: choice(t, "visibility", visible, visible, "hidden", "after_due_date", "after_published"),
		path:       t.flag("path"),
	}
	if p.Name == "" {
		t.refuse("name", `this part needs a name, such as name = "loops"`)
	}
	if p.path && (rules.MayExit || rules.NoGoal) {
		t.refuse("path", "path asks for a way from G to H, and the task %s has no H", rules.Task)
	}
	p.noCounter = t.has("counters") && !t.flag("counters")
	p.readRecursion(t)
	p.check.Rules, p.line = &rules, t.line("reference")
	p.check.Limits.Steps = t.whole("max_steps", 1, math.MaxInt64)
	p.check.Efficient = t.flag("efficient")
	p.check.Seed = t.whole("seed", 0, math.MaxInt32)
	if t.has("mazes") {
		p.readGivenMazes(t, dir)
	} else {
		p.readGeneratedMazes(t)
	}
	p.readSecrecy(t)
	p.readReference(t, dir)
	return p
}

func (p *Part) readSecrecy(t table) {
	switch {
	case t.values["secret"] == "messages":
		p.secrecy = secretMessages
	case value(t, "secret", trueOrFalse+`, or else "messages"`, p.secrecy == allSecret || p.Visibility != visible):
		p.secrecy = allSecret
	default:
		p.secrecy = nothingSecret
	}
}

func readPoints(t table) float64 {
	const wanted, most = "a number from 0 to 1000000", 1e6
	whole, isWhole := t.values["points"].(int64)
	points := float64(whole)
	if !isWhole {
		points = value(t, "points", wanted, 1.0)
	}
	if !(points >= 0 && points <= most) { // NaN too
		t.refuse("points", "points must be %s", wanted)
	}
	return points
}

func (p *Part) readGeneratedMazes(t table) {
	rules := p.check.Rules
	t.forbid("needs a list of mazes in the same part", "rotate", "wall", "format", "start", "goal")
	if !rules.MayExit {
		t.forbid("is only for the task escape: in the others, G always starts anywhere", "anywhere")
	}
	p.check.Mazes, p.check.Anywhere = int(t.whole("count", 1, 100_000)), t.flag("anywhere")
	names := judge.FamiliesOf(*rules)
	if len(names) == 0 {
		t.forbid("cannot be chosen, as the task makes its own mazes", "families")
	}
	for i, name := range t.texts("families") {
		if !slices.Contains(names, judge.Family(name)) {
			t.refuse(item("families", i), "the task %s has no family %q: %s",
				rules.Task, name, plaintext.Suggest(name, names))
		}
		p.check.Families = append(p.check.Families, judge.Family(name))
	}
}

func (p *Part) readReference(t table, dir fs.FS) {
	if !t.has("reference") {
		t.forbid("needs a reference in the same part", "same")
		return
	}
	same := "report"
	if p.check.Rules.WantsAnswer {
		same = "ending" // which marks it uses is the script's own business
	}
	same = choice(t, "same", same, "report", "moves", "ending")
	p.check.Exact, p.sameMoves = same == "report", same == "moves"
	var err error
	if p.check.Against, err = openReference(dir, t.text("reference")); err != nil {
		t.refuse("reference", "%v", backslashed(t.text("reference"), err))
	}
}
