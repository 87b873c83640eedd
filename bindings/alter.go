package bindings

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/edit"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A Change is a definition that went into a script's text. Its Name has the
// names that it defines, with commas between. It was Added if it replaced nothing.
type Change = edit.Change

// Alter puts the definitions of an input into a script's text. One that has the
// name of a top-level definition replaces it. One that the script uses but lacks
// goes in before its first use. The prompt remembers the others, and they go in
// when a later definition names them. A definition that builds on a typed copy of
// the old one, as a wrapper does, goes below the old one.
//
// With no changes, Alter returns s itself.
func (p *Prompt) Alter(s *Script, input string) (*Script, []Change, error) {
	text, changes := p.scratch.Alter(s.text(), edit.Read(input))
	altered, err := s.edited(text)
	if err != nil {
		return s, nil, err
	}
	return altered, changes, nil
}

// WhyUnaltered explains an input that looks like an alteration of the script but
// is none: it changes one of its tables in place, or defines a search that it
// does not use, or the script does not compile. For any other input it returns "".
func (s *Script) WhyUnaltered(input string) string {
	typed := edit.Read(input)
	if s.syntaxError != nil && len(typed.Defined()) > 0 {
		return fmt.Sprintf("%s cannot be altered until its mistake on line %d is mended.", s.name, s.syntaxError.Line)
	}
	if table := s.text().ChangedBy(typed); table != "" {
		return fmt.Sprintf("That changes %s only at the prompt. To alter %s, write it whole: %[1]s = { ... }", table, s.name)
	}
	if function := s.text().Ignored(typed); function != "" {
		return fmt.Sprintf("%s does not call %s. If that is a search of your own, call it, and it becomes the strategy.", s.name, function)
	}
	return ""
}

// Define alters a script as [Prompt.Alter] would for each definition in turn.
// It refuses a statement that is no definition, or that nothing uses.
func (s *Script) Define(definitions ...string) (*Script, error) {
	var typed edit.Scratch
	var changes []Change
	for _, definition := range definitions {
		input := edit.Read(definition)
		if input.Err != nil {
			return nil, fmt.Errorf("%q is not Lua: %s", definition, strings.TrimSpace(input.Err.Message+". "+input.Err.Hint))
		}
		if !input.OnlyDefines() {
			return nil, fmt.Errorf("%q is not a definition: write NAME = VALUE, or function NAME(...) ... end", definition)
		}
		text, more := typed.Alter(s.text(), input)
		altered, err := s.edited(text)
		if err != nil {
			return nil, err
		}
		s, changes = altered, append(changes, more...)
	}
	if name := typed.Unused(changes); name != "" && s.syntaxError == nil {
		return nil, s.unused(name)
	}
	return s, nil
}

func (s *Script) unused(name string) error {
	defined, advice := s.text().Defined(), "It defines nothing at its top level."
	if near := plaintext.Nearest(name, defined); near != "" {
		advice = "Did you mean " + near + "?"
	} else if defined != nil {
		advice = "It defines: " + strings.Join(defined, ", ") + "."
	}
	return fmt.Errorf("%s does not use %s, so defining it would change nothing. %s", s.name, name, advice)
}

// Uncalled names the typed functions that work on the maze but have never been
// part of what a script runs, oldest first.
func (p *Prompt) Uncalled(s *Script) []string { return p.scratch.Uncalled(s.text()) }

// WithUncalled returns the script with the functions of [Prompt.Uncalled] in its
// text, and all that they need. It runs as before.
func (p *Prompt) WithUncalled(s *Script) (*Script, error) {
	if s.syntaxError != nil {
		return s, nil
	}
	return s.edited(p.scratch.WithUncalled(s.text()))
}

// Adopt returns a new script, for the task of s, if an input calls a whole
// search that [Prompt.Uncalled] names. The script holds that call and the
// definitions that it needs, whether typed or taken from s. For any other
// input, Adopt returns nil.
//
// An input that failed counts only if it called the search from maze.start, and
// it leaves the search uncalled.
func (p *Prompt) Adopt(s *Script, name, input string, failed bool) (*Script, error) {
	typed := p.scratch
	if failed {
		typed = typed.With(s.text(), edit.Read(input))
	}
	header := fmt.Sprintf("-- task: %s", s.Task())
	if comments := strings.TrimSpace(s.source); comments != "" && s.IsBlank() {
		header = comments
	}
	text := typed.Adopt(s.text(), edit.Read(input), header+"\n\n", failed)
	if text == nil {
		return nil, nil
	}
	return (&Script{name: name}).edited(text)
}

// IsBlank reports whether the script has nothing but comments.
func (s *Script) IsBlank() bool { return s.text().IsBlank() }

// edited returns a script of the same name with a new text, or s itself if nothing changed.
func (s *Script) edited(text *edit.Text) (*Script, error) {
	if text.Source == s.source {
		return s, nil
	}
	script, err := NewScript(s.name, text.Source)
	if err == nil && script.syntaxError != nil {
		return nil, fmt.Errorf("%s would not compile with that definition: %w", s.name, script.SyntaxError())
	}
	return script, err
}
