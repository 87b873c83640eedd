package command

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/bindings/debug"
	"github.com/mazelab/mazelab/cmd/internal/verb"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file holds what the prompt does with Lua.

// feedLua adds a line to the block, and runs that if it is whole. A person who
// types hears of a mistake at once; in a paste or a pipe, the block goes on to its end.
func (p *Prompt) feedLua(ctx context.Context, line Line) error {
	p.block.Add(line.Text)
	ahead := line.Piped || line.More
	if ahead && p.block.NeedsMore() || !ahead && debug.IsUnfinished(p.block.String()) {
		return nil
	}
	return p.evalBlock(ctx, line.More)
}

// evalBlock runs the block. If it fails in a paste that goes on, the rest of that is skipped.
func (p *Prompt) evalBlock(ctx context.Context, pasteGoesOn bool) error {
	input := p.block.String()
	p.block = nil
	p.remember(input)
	err := p.eval(ctx, input, p.blockLine)
	if err != nil && pasteGoesOn {
		p.skipped = new(0)
	}
	return err
}

func (p *Prompt) skip(line Line) {
	if strings.TrimSpace(line.Text) != "" {
		*p.skipped++
	}
	if line.More {
		return
	}
	if *p.skipped > 0 {
		p.Note("Skipped the %s pasted after the error.", plaintext.Count(*p.skipped, "line"))
	}
	p.skipped = nil
}

// eval runs Lua whose first line has a number, or 0, and says what came of it.
func (p *Prompt) eval(ctx context.Context, input string, number int) error {
	last := p.Workspace.Current().Strategy.Name()
	wasAtStop := p.Workspace.AtStop()
	file := sourceFile{text: input}
	if n := len(p.sources); n > 0 {
		file = p.sources[n-1]
	}
	result, err := p.Eval(ctx, input, bindings.Origin{File: file.name, Line: number})
	if len(result.Values) > 0 {
		verb.WriteLines(p.Out, p.Out.Lua(strings.Join(result.Values, "\t")))
	}
	if err != nil {
		return err
	}
	if stop := result.Stop; stop != nil {
		if stop.Option != "" && !wasAtStop {
			stop.Hint = fmt.Sprintf("Does it ever end? If it does, start mazelab with a larger --%s.", stop.Option)
		}
		if file.name == "" && number > 0 { // put it on its own line of a longer text
			file.text = strings.Repeat("\n", number-1) + input + "\n"
		}
		p.explainStop(file, *stop)
	}
	p.tellAlteration(result, last)
	if wasAtStop && !p.Workspace.AtStop() {
		p.Note("The stepper is back at the start.")
	}
	return verb.FailIf(result.Stop != nil)
}

// explainStop explains an error of some Lua. If it happened in a function from
// another file, it shows that file's line.
func (p *Prompt) explainStop(in sourceFile, stop engine.Stop) {
	script := p.Workspace.Current().Strategy
	texts := map[string]string{script.Name(): replay.SourceOf(script)}
	maps.Copy(texts, p.sourced)
	for i, frame := range stop.Stack {
		if text, isFile := texts[frame.Chunk]; isFile {
			stop.Stack[i].Call += " of " + frame.Chunk
			if i == 0 {
				in, stop.Line = sourceFile{frame.Chunk, text}, frame.Line
			}
		}
	}
	text.LuaError(p.Err, in.name, in.text, &stop)
}

func (p *Prompt) tellAlteration(result workspace.EvalResult, last string) {
	text.Paragraph(p.Err, term.Accent, "note", text.WithAdvice(result.Note))
	if result.Adopted {
		name := p.Workspace.Current().Strategy.Name()
		back := ":use " + term.JoinCommand(last)
		if name == last {
			back = ":undo"
		}
		p.Note("Your search is now the strategy, called %s: :run, :check, :step and :save work on it. %s goes back.",
			name, back)
	}
	var parts []string
	for _, change := range result.Changes {
		if change.Added {
			parts = append(parts, "added "+change.Name)
		} else {
			parts = append(parts, "replaced "+change.Name)
		}
	}
	if parts != nil {
		p.Note("Altered %s: %s. :undo takes it back.", last, strings.Join(parts, ", "))
	}
}

// missingColon returns a line as a command, if it reads as one and not as Lua.
func (p *Prompt) missingColon(ctx context.Context, line string) string {
	line = strings.TrimSpace(line)
	if line == "?" {
		return "help"
	}
	line = strings.TrimPrefix(strings.TrimSuffix(line, "()"), "mazelab ")
	word, rest, _ := strings.Cut(line, " ")
	rest = strings.TrimSpace(rest)
	v, isVerb := p.find(word)
	if strings.IndexAny(rest, "=(,[{") == 0 || word != "help" && (!isVerb || v.Hidden) {
		return ""
	}
	isBuiltin := word == "load" || word == "next"
	if !isBuiltin && slices.Contains(p.Workspace.Names(ctx, ""), word) {
		return ""
	}
	return strings.TrimSpace(fmt.Sprint(word, " ", rest))
}
