package lms

import (
	"bytes"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file finds the one script among the files that a student handed in.

// The codes of the reasons why a submission has no script to run.
const (
	Missing    judge.Code = "missing"    // it holds none
	Ambiguous  judge.Code = "ambiguous"  // it holds several
	Unreadable judge.Code = "unreadable" // it is no plain text file, or is too long
)

// IsProblem reports whether a code is one of those.
func IsProblem(code judge.Code) bool {
	return code == Missing || code == Ambiguous || code == Unreadable
}

// A Script is a student's Lua file, or the reason why there is none.
type Script struct {
	Name   string // as the student gave it, without a folder
	Path   string // where it was found, with each zip as a folder
	Source []byte
	Rival  string // another script, by a name that was not asked for, which may be the one that was meant

	Problem judge.Code // or ""
	Reason  string
}

func problem(code judge.Code, format string, args ...any) Script {
	return Script{Problem: code, Reason: fmt.Sprintf(format, args...)}
}

var (
	scriptEnding = plaintext.Regexp(`(?i)\.lua(\.txt)?$`)
	// What editors, browsers and course systems add to a name, with its ending.
	decoration = plaintext.Regexp(`(?i)(\.lua)?(-\d+| ?\(\d+\))*(\.lua|\.txt)+$`)
)

// isScript leaves out a task and an editor's stubs, which students hand back with their work.
func isScript(name string) bool {
	return scriptEnding().MatchString(name) && !files.HasEnding(undecorated(name), ".task", ".d")
}

func isZip(name string) bool { return files.HasEnding(name, ".zip") }

func undecorated(name string) string { return strings.ToLower(decoration().ReplaceAllString(name, "")) }

// isCopyOf reports whether a name is what became of another: "a-1.lua" or "a.lua.txt" of "a.lua".
func isCopyOf(name, original string) bool {
	stem := strings.ToLower(scriptEnding().ReplaceAllString(original, ""))
	rest, ok := strings.CutPrefix(strings.ToLower(name), stem)
	return ok && stem != "" && rest != "" && undecorated(rest) == ""
}

const otherArchive = "an archive, but not a zip"

// describe says what a file is that students hand in by mistake, or returns "".
func describe(name string) string {
	switch {
	case files.HasEnding(name, ".doc", ".docx"):
		return "a Word file"
	case files.HasEnding(name, ".pdf"):
		return "a PDF"
	case files.HasEnding(name, ".rtf", ".odt", ".pages"):
		return "a word processor's file"
	case files.HasEnding(name, ".7z", ".rar", ".tar", ".tgz", ".gz", ".xz", ".bz2"):
		return otherArchive
	}
	return ""
}

// signatures are the first bytes of such files, for those that were renamed.
var signatures = map[string]string{
	"%PDF-": "a PDF", `{\rtf`: "rich text", "PK\x03\x04": "a Word file or a zip", "\xd0\xcf\x11\xe0": "a Word file",
}

const handInText = "hand in the script itself, as plain text in a file whose name ends in .lua"

// The ranks of a file as the script that was asked for, the best first.
const (
	wantedName   = iota // or what became of it
	wantedAsText        // such as solution.txt, which beside solution.lua is no script
	anyScript
	noScript
)

func rank(name, wanted string) int {
	switch {
	case strings.HasSuffix(name, "/"):
		return noScript
	case strings.EqualFold(path.Base(name), wanted), isCopyOf(path.Base(name), wanted) && isScript(name):
		return wantedName
	case isCopyOf(path.Base(name), wanted):
		return wantedAsText
	case isScript(name):
		return anyScript
	}
	return noScript
}

// candidates returns the files of the best rank. Of several with one name, a
// loose one outranks those in a zip.
func candidates(work []file, wanted string) (best []file, bestRank int) {
	bestRank = noScript
	for _, f := range work {
		if r := rank(f.name, wanted); r < bestRank {
			best, bestRank = []file{f}, r
		} else if r == bestRank && r != noScript {
			best = append(best, f)
		}
	}
	shallowest := map[string]int{}
	for _, f := range best {
		if depth, ok := shallowest[f.base()]; !ok || f.depth < depth {
			shallowest[f.base()] = f.depth
		}
	}
	return slices.DeleteFunc(best, func(f file) bool { return f.depth > shallowest[f.base()] }), bestRank
}

// choose returns the script of one student that was asked for, or else their only one.
func (r *reader) choose(work []file) Script {
	r.student = usage{}
	work, unopened := r.unzipAll(work)
	best, bestRank := candidates(work, r.wanted)
	switch {
	case unopened != nil && (bestRank == noScript || r.wanted != "" && bestRank > wantedAsText):
		return problem(Unreadable, "%v", unopened)
	case bestRank == noScript:
		return whyNone(work)
	}
	script := r.loadOnly(best)
	script.Rival = nearerTheTop(work, best[0])
	return script
}

// nearerTheTop returns the name of a script that is in fewer folders than the chosen one, or "".
func nearerTheTop(work []file, chosen file) string {
	for _, f := range work {
		if isScript(f.name) && strings.Count(f.name, "/") < strings.Count(chosen.name, "/") {
			return f.name
		}
	}
	return ""
}

// loadOnly returns the script of which all the files are copies.
func (r *reader) loadOnly(copies []file) Script {
	script := r.load(copies[0])
	for _, f := range copies[1:] {
		other := r.load(f)
		if undecorated(other.Name) != undecorated(script.Name) || !bytes.Equal(other.Source, script.Source) {
			return ambiguous(copies, f, r.wanted)
		}
	}
	return script
}

// unzipAll adds what the zips hold. Its error is about one that would not open.
func (r *reader) unzipAll(work []file) (all []file, unopened error) {
	all = slices.Clone(work)
	for i := 0; i < len(all); i++ {
		archive := all[i]
		if !isZip(archive.name) {
			continue
		}
		inner, err := r.unzip(archive)
		if err != nil && unopened == nil {
			unopened = fmt.Errorf("%s cannot be opened: %w", archive.base(), err)
		}
		for _, f := range inner {
			f.name = archive.name + "/" + f.name
			all = append(all, f)
		}
	}
	return all, unopened
}

func (r *reader) load(f file) (script Script) {
	var err error
	if f.size > longestScript {
		script = problem(Unreadable, "the script is longer than %d MiB", longestScript>>20)
	} else if script.Source, err = r.read(f); err != nil {
		script = problem(Unreadable, "%v", err)
	}
	for start, kind := range signatures {
		if bytes.HasPrefix(script.Source, []byte(start)) {
			script = problem(Unreadable, "%s is really %s: %s", f.base(), kind, handInText)
		}
	}
	script.Name, script.Path = f.base(), f.path
	return script
}

func ambiguous(scripts []file, other file, wanted string) Script {
	s := problem(Ambiguous, "there are %d scripts, such as %s and %s: hand in just one",
		len(scripts), scripts[0].name, other.name)
	if wanted != "" {
		s.Reason += " named " + wanted
	}
	return s
}

func whyNone(work []file) Script {
	for _, f := range work {
		if kind := describe(f.name); kind != "" {
			return problem(Missing, "%s is %s: %s", f.base(), kind, handInText)
		}
	}
	if i := slices.IndexFunc(work, func(f file) bool { return !strings.HasSuffix(f.name, "/") }); i >= 0 {
		return problem(Missing, "there is no script, only such files as %s: %s", work[i].base(), handInText)
	}
	return problem(Missing, "there is no file whose name ends in .lua")
}
