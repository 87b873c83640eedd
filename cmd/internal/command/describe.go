package command

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/engine/plaintext"
)

var question = plaintext.Regexp(`^(?::?([\w.-]+)(?:\(\))? ?\?\??|\?\?? ?([\w.-]+))$`)

// askedName returns the name in a line such as "maze.visit?", ":run?" or "?ORDER", and "" for any other line.
func askedName(line string) string {
	if !strings.Contains(line, "?") || strings.HasPrefix(line, "--") {
		return ""
	}
	match := question().FindStringSubmatch(line)
	if match == nil {
		return ""
	}
	return match[1] + match[2]
}

// describe says what a name stands for: a definition or a variable, one of Lua's own, or else a topic of the help.
func (p *Prompt) describe(ctx context.Context, name string) error {
	d := p.Workspace.Describe(ctx, name)
	table, _, _ := strings.Cut(name, ".")
	switch own := bindings.Signatures(name); {
	case d.Line > 0:
		p.WriteWrapped(fmt.Sprintf("%s defines %s on line %d:", p.Workspace.Current().Strategy.Name(), name, d.Line))
		verb.WriteLines(p.Out, p.Out.Lua(d.Definition))
	case d.Definition != "" && d.Type == "function":
		verb.WriteLines(p.Out, name+" was typed here:", p.Out.Lua(d.Definition))
	case d.Definition == "" && own != nil:
		verb.WriteLines(p.Out, own...)
		if _, isVerb := p.find(name); isVerb {
			p.Note("That is Lua's own. :help %s explains the command of that name.", name)
		} else {
			p.Note("That is part of Lua 5.1. :help lua says what differs here.")
		}
	case d.Type != "nil" && table != "maze" && table != "lab":
		verb.WriteLines(p.Out, fmt.Sprintf("%s is a %s: %s", name, d.Type, p.Out.Lua(d.Value)))
	case d.Type == "nil" && p.Workspace.AtStop() && slices.Contains(p.Workspace.Names(ctx, ""), name):
		return p.eval(ctx, name, 0) // a variable of the run
	default:
		err := p.help(name)
		if near := plaintext.Nearest(name, p.Workspace.Names(ctx, "")); err != nil && near != "" && near != name {
			return fmt.Errorf("there is no variable %s, and no help on it. Did you mean %s?", name, near)
		}
		return err
	}
	return nil
}
