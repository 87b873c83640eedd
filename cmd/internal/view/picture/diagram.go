package picture

import (
	"cmp"
	"fmt"
	"image"
	"sort"
	"strings"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/plaintext"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file lays out the calls of a run as nodes and edges, for every view that draws them. It needs no font.

// A Diagram is a call tree that has been laid out, in pixels from the top left.
type Diagram struct {
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Em     int      `json:"em"`    // the size of its type
	Calls  int      `json:"calls"` // how many the run made
	Nodes  []Node   `json:"nodes"` // each after its parent
	Edges  []Branch `json:"edges"`
	Notes  []string `json:"notes"` // say what was folded or left out
}

// A Node is a call, or a corridor of calls.
type Node struct {
	ID      int    `json:"id"` // its index
	Call    string `json:"call"`
	Result  string `json:"result"`  // "" if it never returns
	Printed string `json:"printed"` // by the call itself, with each line in quotes
	Depth   int    `json:"depth"`
	Calls   int    `json:"calls"` // how many it stands for, with those that are folded into it
	Tail    bool   `json:"tail"`
	Repeat  bool   `json:"repeat"`
	Memo    bool   `json:"memo"`

	Begins  int `json:"begins"`            // the number of that step
	Returns int `json:"returns,omitempty"` // and of that one, if it does

	X      int        `json:"x"`
	Y      int        `json:"y"`
	Width  int        `json:"width"`
	Height int        `json:"height"`
	Fill   Colour     `json:"fill"`   // once it has returned
	Border Colour     `json:"border"` // likewise
	Lines  []NodeLine `json:"lines"`
}

// A NodeLine is a centred line of text in a node.
type NodeLine struct {
	Text   string `json:"text"`
	Colour Colour `json:"colour"`
	Y      int    `json:"y"`    // of its baseline, from the top of the node
	Step   int    `json:"step"` // from which it is shown
}

// A Branch is an edge from a caller to a call. That of a tail call is dashed.
type Branch struct {
	From int  `json:"from"`
	To   int  `json:"to"`
	Tail bool `json:"tail"`
	X1   int  `json:"x1"`
	Y1   int  `json:"y1"`
	X2   int  `json:"x2"`
	Y2   int  `json:"y2"`
}

// A Room is the most that a diagram may take before it is folded.
type Room struct {
	em, nodes     int
	width, height int // in ems
}

// The rooms.
var (
	Slide     = Room{slideEm, 100, 110, 56}
	Scrolling = Room{16, 300, 400, 600}
	Paper     = Room{12, 100, 75, 56}
	animated  = Room{14, 32, 80, 50}
)

// maxNodes is the most that even an unfolded diagram has.
const maxNodes = 10_000

// NewDiagram lays out the calls of a run, as deep as the options allow. It shows every call if they ask for
// that, or if all fit a slide. Otherwise it folds them as a [replay.Tree] does, and then from the deepest up.
func NewDiagram(r *replay.Replay, opts replay.TreeOptions, room Room) (*Diagram, error) {
	mustUnfold := opts.Unfold
	opts.Unfold, opts.Rows = true, room.nodes
	if mustUnfold {
		opts.Rows = maxNodes
	}
	tree := r.Tree(opts)
	d := layOut(r, tree, room.em)
	switch {
	case mustUnfold && tree.Omitted > 0:
		return nil, fmt.Errorf("the run makes %d calls, and a drawn tree has at most %d: "+
			"leave out --unfold, or add --depth", tree.Calls, maxNodes)
	case mustUnfold, tree.Omitted == 0 && d.fits(room) && d.fits(Slide):
		return d, nil
	}
	fits := func(depth, rows int) bool {
		folded := tree.Refolded(replay.TreeOptions{Depth: depth, Rows: rows})
		d = layOut(r, folded, room.em)
		return d.fits(room) && (folded.Omitted == 0 || depth == 1)
	}
	depth := cmp.Or(opts.Depth, r.Deepest())
	if fits(opts.Depth, room.nodes) || fits(opts.Depth, len(d.Nodes)-1) { // to save a row, dead ends are folded
		return d, nil
	}
	depth = max(1, sort.Search(depth, func(i int) bool { return !fits(i+1, room.nodes) }))
	rows := room.nodes
	for !fits(depth, rows) && rows > 1 {
		rows = min(rows, len(d.Nodes)) - 1
	}
	return d, nil
}

func (d *Diagram) fits(room Room) bool {
	return d.Width <= room.width*d.Em && d.Height <= room.height*d.Em
}

func layOut(r *replay.Replay, tree *replay.Tree, em int) *Diagram {
	d := &Diagram{Em: em, Calls: tree.Calls, Nodes: []Node{}, Edges: []Branch{}, Notes: []string{}}
	var parents, widths, levels []int
	latest := []int{-1}                // by level plus one, the latest node
	tops := make([]int, tree.Levels+2) // of each level; at first the height of the one above
	for row := range tree.Rows() {
		n := newNode(r, tree, row)
		n.ID = len(d.Nodes)
		n.measure(em)
		d.Nodes = append(d.Nodes, n)
		parents = append(parents, latest[row.Level])
		widths = append(widths, n.Width)
		levels = append(levels, row.Level)
		latest = append(latest[:row.Level+1], n.ID)
		tops[row.Level+1] = max(tops[row.Level+1], n.Height)
	}
	middles, width := tidy(parents, widths, em*2/3)
	drops := make([]int, len(tops)) // above each level. Edges that reach far across need more, to stay apart
	for i, parent := range parents {
		if parent >= 0 {
			across := max(middles[i]-middles[parent], middles[parent]-middles[i])
			drop := min(em+across/8, 4*em)
			if d.Nodes[i].Tail {
				drop = max(drop, 2*em) // for its dashes to be seen
			}
			drops[levels[i]] = max(drops[levels[i]], drop)
		}
	}
	for level := 1; level < len(tops); level++ {
		tops[level] += tops[level-1] + drops[level]
	}
	d.Width, d.Height = width, tops[len(tops)-1]
	for i, parent := range parents {
		n := &d.Nodes[i]
		n.X, n.Y = middles[i]-n.Width/2, tops[levels[i]]
		if parent >= 0 {
			bottom := d.Nodes[parent].box().Max.Y
			d.Edges = append(d.Edges, Branch{parent, i, n.Tail, middles[parent], bottom, middles[i], n.Y})
		}
	}
	if shown := len(d.Nodes); shown < tree.Calls-tree.Omitted {
		d.Notes = append(d.Notes, fmt.Sprintf("the %d calls are folded into %s", tree.Calls-tree.Omitted,
			plaintext.Count(shown, "node")))
	}
	if tree.Omitted > 0 {
		d.Notes = append(d.Notes, fmt.Sprintf("the last %d calls are left out", tree.Omitted))
	}
	return d
}

func newNode(r *replay.Replay, tree *replay.Tree, row replay.Row) Node {
	event := cmp.Or(row.First, row.Event)
	call, own := r.Call(event), max(1, row.Corridor)
	n := Node{
		Call: r.WithoutFolder(call.Name), Result: r.WithoutFolder(call.Result),
		Depth: row.Depth - own + 1, Tail: call.Tail, Repeat: row.Repeat, Memo: row.Memo,
		Calls: tree.CallsIn(row), Begins: r.StepOf(event), Fill: Floor, Border: Trail,
	}
	if call.Result != "" {
		n.Returns = r.StepOf(call.Match)
	}
	add := func(wanted bool, step int, colour Colour, text string) {
		const longest = 30 // columns
		if wanted {
			text = term.Cut(term.SafeLine(text), longest)
			n.Lines = append(n.Lines, NodeLine{Text: text, Colour: colour, Step: step})
		}
	}
	end := cmp.Or(n.Returns, r.Steps())
	add(true, n.Begins, Text, n.Call)
	if outs := r.Printouts(event); outs != nil {
		last := outs[len(outs)-1]
		n.Printed = r.WithoutFolder(last.Text)
		add(true, r.StepOf(last.Passed-1), Start, "prints "+n.Printed)
	}
	add(row.Yields == 1, end, Start, "yields "+r.WithoutFolder(row.Yielded))
	add(row.Yields > 1, end, Start, fmt.Sprintf("yields %d times", row.Yields))
	add(own > 1, r.StepOf(row.Event), Dim, fmt.Sprintf("+%d, along a chain", n.Calls-1))
	add(own == 1 && n.Calls > 1, end, Dim, fmt.Sprintf("+%d inside", n.Calls-1))
	add(call.Result != "" && len(r.Record.Event(call.Match).Values) > 0, end, Text, "→ "+n.Result)
	add(call.Tone == replay.Alarm, end, Goal, "never returns")
	add(call.Tone == replay.Plain, end, Dim, "left suspended")
	add(row.Repeat, end, Walker, "repeat")
	add(row.Memo, end, Start, "memo")
	switch {
	case call.Tone == replay.Alarm:
		n.Border = Goal
	case call.FromGoal:
		n.Border = Path
	case row.Repeat:
		n.Fill, n.Border = Seen, Walker
	case row.Memo:
		n.Border = Start
	}
	return n
}

// measure sizes a node to its lines, at the width of a character of a monospaced font.
func (n *Node) measure(em int) {
	for i, line := range n.Lines {
		n.Lines[i].Y = (i + 1) * em * 5 / 4
		n.Width = max(n.Width, (term.Width(line.Text)*em*3/10+em/3)*2) // an even width has a middle
	}
	n.Height = len(n.Lines)*em*5/4 + em/2
}

func (n Node) box() image.Rectangle { return image.Rect(n.X, n.Y, n.X+n.Width, n.Y+n.Height) }

// DOT returns the diagram in the language of Graphviz, which lays it out anew.
func (d *Diagram) DOT() string {
	var b strings.Builder
	b.WriteString("digraph calls {\n  ordering=out;\n")
	b.WriteString("  node [shape=box, style=\"rounded,filled\", fontname=\"Helvetica\"];\n")
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;")
	for _, n := range d.Nodes {
		var lines []string
		for _, line := range n.Lines {
			lines = append(lines, quote.Replace(line.Text))
		}
		fmt.Fprintf(&b, "  n%d [label=\"%s\", color=%q, fillcolor=%q];\n",
			n.ID, strings.Join(lines, `\n`), n.Border.Light(), n.Fill.Light())
	}
	for _, e := range d.Edges {
		fmt.Fprintf(&b, "  n%d -> n%d", e.From, e.To)
		if e.Tail {
			b.WriteString(` [style=dashed, label="tail call"]`)
		}
		b.WriteString(";\n")
	}
	return b.String() + "}\n"
}
