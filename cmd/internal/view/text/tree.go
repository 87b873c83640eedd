package text

import (
	"bufio"
	"fmt"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file writes the calls of a traced run as a tree.

const (
	// maxTreeRows bounds every tree but an unfolded one that goes to a file or a pipe.
	maxTreeRows = 1000
	// maxPrintedLines bounds the printed text under the tree of a plain script.
	maxPrintedLines = 40
	// callWidth is the room that indents leave for the margin and a call.
	callWidth = 40
	// derivationWidth is how much more they leave in a recursion on values.
	derivationWidth = 20
	// leastLevels is how many indents even a narrow screen gets.
	leastLevels = 6
)

// Tree writes the tree of a run, and then notes on how to read it and on all
// that it leaves out. The screen decides opts.Rows.
func Tree(screen *term.Screen, r *replay.Replay, opts replay.TreeOptions) error {
	opts.Rows = maxTreeRows
	if opts.Unfold && !screen.IsTerminal() {
		opts.Rows = 0
	}
	tree := r.Tree(opts)
	cols, _ := screen.Size()
	room := cols - callWidth
	if tree.Derivations.Any() {
		room -= derivationWidth
	}
	w := &treeWriter{Tree: tree, replay: r, screen: screen, out: bufio.NewWriter(screen)}
	w.maxLevels = max(leastLevels, room/2)
	w.flat = tree.Levels > w.maxLevels
	w.writeRows()
	if !r.HasMaze() && r.Record.Output != "" {
		fmt.Fprintln(w.out, strings.Join(printedPane(screen, r, r.End(), maxPrintedLines), "\n")+"\n")
	}
	for _, note := range w.notes() {
		fmt.Fprintln(w.out, screen.Paint(term.Dim, strings.Join(plaintext.Wrap(term.Safe(note), cols, ""), "\n")))
	}
	return w.out.Flush()
}

type treeWriter struct {
	*replay.Tree
	replay    *replay.Replay
	screen    *term.Screen
	out       *bufio.Writer
	maxLevels int  // of indents
	flat      bool // whether a call's last callee stands under it, and not indented

	// indents[n] goes before the rows that are inside the latest row of level n.
	indents []string

	folded, shortIndent bool // whether any row was folded, or short of its indent
}

func (w *treeWriter) writeRows() {
	if w.Calls == 0 {
		return
	}
	fmt.Fprintln(w.out, w.screen.Paint(term.Dim, w.margin("depth", "stack")+"   call -> result"))
	for r := range w.Rows() {
		w.writeRow(r)
	}
	fmt.Fprintln(w.out)
}

// margin returns the columns before a row. That of the stack is only for a run with tail calls.
func (w *treeWriter) margin(depth, stack string) string {
	width := max(len("depth"), len(strconv.Itoa(w.replay.Record.MaxDepth)))
	if w.replay.HasTailCalls() {
		return fmt.Sprintf("%*s %*s", width, depth, width, stack)
	}
	return fmt.Sprintf("%*s", width, depth)
}

func (w *treeWriter) writeRow(r replay.Row) {
	call := w.replay.Call(r.Event)
	star := " "
	style := term.Style("")
	if call.OnPath {
		star, style = w.screen.Paint(term.Good, "*"), term.Bold
	}
	var depth, stack, text string
	if r.Corridor > 0 {
		text = w.screen.Paint(term.Dim, corridorText(r))
	} else {
		depth = strconv.Itoa(r.Depth)
		stack = strconv.Itoa(r.Frames)
		text = w.callText(r, call, style)
	}
	w.folded = w.folded || r.Corridor+r.BaseCases+r.Helpers > 0
	margin := w.screen.Paint(term.Dim, w.margin(depth, stack))
	fmt.Fprintln(w.out, margin, star, w.screen.Paint(term.Dim, w.branches(r))+text)
}

// branches returns the lines that join a row to the tree.
func (w *treeWriter) branches(r replay.Row) string {
	if r.Level == 0 {
		w.indents = append(w.indents[:0], "")
		return ""
	}
	outer := w.indents[r.Level-1]
	joint, indent := "├ ", outer+"│ "
	switch {
	case r.Last && w.flat:
		joint, indent = "", outer
	case r.Last:
		joint, indent = "└ ", outer+"  "
	}
	if term.Width(indent) > 2*w.maxLevels {
		indent, w.shortIndent = outer, true
	}
	w.indents = append(w.indents[:r.Level], indent)
	return outer + joint
}

func corridorText(r replay.Row) string {
	text := "⋮ " + plaintext.Count(r.Corridor, "nested call")
	if r.AllTail {
		text = "⋮ " + plaintext.Count(r.Corridor, "tail call")
	}
	if r.From != r.To && r.From != engine.Nowhere {
		text += fmt.Sprintf(", from %v to %v", r.From, r.To)
	}
	if r.Result != "" {
		text += " -> " + term.SafeLine(r.Result)
	}
	return text
}

func (w *treeWriter) callText(r replay.Row, call replay.Call, style term.Style) string {
	result := "never returned"
	if call.Result != "" {
		result = "-> " + term.SafeLine(call.Result)
	} else if call.Tone != replay.Alarm {
		result = "left suspended"
	}
	text := w.screen.Paint(style, term.SafeLine(call.Name)) + " " + w.screen.Paint(toneStyles[call.Tone], result)
	if r.How != "" && !(r.Repeat && r.Inside > 0) {
		text += ", " + term.SafeLine(r.How)
	}
	if remark := r.Remark(); remark != "" {
		text += w.screen.Paint(term.Special.With(term.Bold), "  ["+remark+"]")
	} else if r.CellNote != "" {
		text += w.screen.Paint(term.Accent, "  ("+r.CellNote+")")
	}
	text += printedNote(w.screen, "prints", w.replay.PrintedBy(r.Event, w.replay.End()))
	if r.Yields == 1 {
		text += w.screen.Paint(term.Accent, "  yields "+term.SafeLine(r.Yielded))
	} else if r.Yields > 1 {
		text += w.screen.Paint(term.Accent, fmt.Sprintf("  yields %d times", r.Yields))
	}
	count := func(n int, noun, after string) {
		if n > 0 {
			text += w.screen.Paint(term.Dim, "  +"+plaintext.Count(n, noun)+after)
		}
	}
	count(r.Inside, "call", " inside")
	if !r.Whole {
		count(r.BaseCases, "base case", "")
	}
	count(r.Helpers, "helper call", "")
	return text
}

// notes sums up the run, and explains whatever the written rows need explained.
func (w *treeWriter) notes() []string {
	ending := w.replay.Ending().Sentence
	if w.Calls == 0 {
		name := w.replay.Record.Strategy.Name()
		return []string{name + " called no function of its own, so there is no tree.", ending}
	}
	notes := []string{fmt.Sprintf("%s. %s", plaintext.Count(w.Calls, "call"), ending)}
	note := func(needed bool, text string) {
		if needed {
			notes = append(notes, text)
		}
	}
	note(w.replay.Input() != "", "The input is "+w.replay.Input()+".")
	note(w.Derivations.Forms() != "", "In this run the recursion is: "+w.Derivations.Forms()+".")
	note(w.Derivations.Repeats > 0, w.Derivations.Summary())
	note(w.replay.HasPath(), "* marks the successful path: the calls that were open when the walker got there.")
	note(w.replay.HasTailCalls(), fmt.Sprintf("Where the depth grows and the stack does not, a tail call has taken "+
		"its caller's frame, which is gone. The longest chain is %s, and the stack holds at most %s.",
		plaintext.Count(w.replay.Deepest(), "call"), plaintext.Count(w.replay.MostFrames(), "frame")))
	note(w.flat, "To save width, each call's last callee stands straight under it: go by depth.")
	note(w.shortIndent, "The deepest branches are not indented further: go by their depth.")
	note(w.folded, "Corridors, base cases and helpers are folded: --unfold shows every call.")
	note(w.HidesDeadEnds, "The tree is long, so each dead end is folded into its first call.")
	note(w.Omitted > 0, fmt.Sprintf("The tree stops after %d lines, with %s to go. Use --depth for less of it, "+
		"or --unfold with the output sent to a file for all of it.", maxTreeRows, plaintext.Count(w.Omitted, "call")))
	return notes
}
