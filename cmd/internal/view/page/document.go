package page

import (
	"context"
	"reflect"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Document is all that the views show of a run, or of two. The types of its JSON are generated, as
// web/document.ts. Cells are numbered as by [replay.Grid.Index], so -1 is no cell.
type Document struct {
	Title string   `json:"-"`
	Notes []string `json:"-"` // say what was thinned

	Plain   bool          `json:"plain"` // whether there is no maze to show
	Rows    int           `json:"rows"`
	Cols    int           `json:"cols"`
	MinCell int           `json:"minCell"` // the fewest pixels in which shapes can be made out
	Looks   []look        `json:"looks"`
	Figures figures       `json:"figures"`
	Markers []int         `json:"markers"` // the cells of the start and the goal
	Parting int           `json:"parting"` // the cell where two walks part
	Remark  string        `json:"remark"`  // says where they part, or that they do not
	Legend  []picture.Key `json:"legend"`
	Walks   []*walk       `json:"walks"`

	lookIDs map[picture.Look]int
}

type figures struct {
	Call    []picture.Shape `json:"call"`
	Cross   []picture.Shape `json:"cross"`
	Parting []picture.Shape `json:"parting"`
}

type look struct {
	Ground picture.Colour  `json:"ground"`
	Tint   picture.Colour  `json:"tint"`
	Shapes []picture.Shape `json:"shapes,omitempty"`
}

func drawnLook(l picture.Look) look { return look{l.Ground(), l.Tint(), l.Shapes()} }

type walk struct {
	Source [][]token    `json:"-"`
	Fault  *judge.Fault `json:"-"`

	Name      string             `json:"name"`
	Ending    string             `json:"ending"`
	Failed    bool               `json:"failed"`  // whether it was stopped, or has a fault
	Repeats   string             `json:"repeats"` // sums up the calls that repeat others
	Pins      []pin              `json:"pins"`
	Moves     int                `json:"moves"`
	Deepest   int                `json:"deepest"`   // the most calls open at once
	Frames    int                `json:"frames"`    // the most frames held at once, which tail calls make fewer
	Unreached string             `json:"unreached"` // what to say of a cell that plays no part
	Broken    int                `json:"broken"`    // the cell that a broken rule is about
	Walkers   [4][]picture.Shape `json:"walkers"`   // for each heading
	Cells     []int              `json:"cells"`     // each cell's look at the start
	Changes   []int              `json:"changes"`   // pairs of a cell and its next look
	Labels    []label            `json:"labels,omitempty"`
	Keyframes []keyframe         `json:"keyframes"`
	Calls     []call             `json:"calls"` // each after its caller, and before that one's next callee
	Output    []string           `json:"output"`
	Diagram   *picture.Diagram   `json:"diagram,omitempty"` // if the subject asks for it

	moments []replay.Moment // of the keyframes
}

// A pin marks a landmark on the page's timeline. That of a fault has its line and its cell, if they are known.
type pin struct {
	Kind     replay.LandmarkKind `json:"kind"`
	Keyframe int                 `json:"keyframe"`
	Line     int                 `json:"line,omitempty"`
	Cell     int                 `json:"cell"`
}

// A label heads the text of many keyframes.
type label struct {
	Text string      `json:"text"`
	Tone replay.Tone `json:"tone"`
}

// A keyframe is a moment that the page can show: a step, or a landmark or a breakpoint between two.
// A long walk has only some of its steps.
type keyframe struct {
	Step    int    `json:"step"`            // the number of the latest
	Label   int    `json:"label,omitempty"` // an index in the walk's Labels
	Text    string `json:"text,omitempty"`
	Line    int    `json:"line,omitempty"`
	Call    int    `json:"call"`              // the innermost, or -1
	Cell    int    `json:"cell"`              // the walker's, or -1
	Heading int    `json:"heading,omitempty"` // in quarter turns
	Moves   int    `json:"moves"`             // how many there have been
	Changes int    `json:"changes"`           // how much of the walk's Changes has happened
	Output  int    `json:"output,omitempty"`  // and how much of its Output
	Break   bool   `json:"break,omitempty"`   // whether a breakpoint stops the run here

	Moment *replay.Moment `json:"moment,omitempty"` // in a live document, unless it is a step

	Depth    int `json:"depth,omitempty"`    // how many calls are open, unless that is the depth of Call
	Gone     int `json:"gone,omitempty"`     // how many of them have given their frames to tail calls
	Yielding int `json:"yielding,omitempty"` // how many of them are being suspended
	// Resumers has, for each open call that is not above its own caller, the call that resumed it, or -1.
	Resumers map[int]int `json:"resumers,omitempty"`
}

// A call is one that is open at some keyframe.
type call struct {
	Name   string `json:"name"`
	Depth  int    `json:"depth"` // from 1
	Cell   int    `json:"cell"`
	Line   int    `json:"line,omitempty"` // of its caller
	From   int    `json:"from"`           // the keyframe by which it has begun
	To     int    `json:"to,omitempty"`   // and that by which it has returned, if it does
	Gone   int    `json:"gone,omitempty"` // that by which a tail call has taken its frame, if one does
	Result string `json:"result,omitempty"`
	Path   bool   `json:"path,omitempty"`   // whether it was open at the goal, and did not return false
	Minor  bool   `json:"minor,omitempty"`  // whether it is a base case or a helper
	How    string `json:"how,omitempty"`    // how its result came from those of its calls
	Remark string `json:"remark,omitempty"` // that it repeats an earlier call, or how often it is worked out
	Repeat bool   `json:"repeat,omitempty"` // whether it repeats one

	Prints []printout `json:"prints,omitempty"`
}

// A printout is what a call has printed by a keyframe.
type printout struct {
	From int    `json:"from"`
	Text string `json:"text"`
}

// NewDocument plays a subject through.
func NewDocument(ctx context.Context, subject Subject) (*Document, error) {
	maze := subject.Replay.Record.Maze()
	grid := replay.GridOf(maze)
	d := &Document{
		Title:   subject.Replay.Title(subject.MazeName),
		Plain:   !subject.Replay.HasMaze(),
		Rows:    grid.Rows,
		Cols:    grid.Cols,
		MinCell: picture.MinCell,
		Figures: figures{picture.CallFrame(), picture.Cross(), picture.Diamond()},
		Markers: []int{},
		Parting: -1,
		Legend:  []picture.Key{},
		lookIDs: map[picture.Look]int{},
	}
	for _, c := range picture.Markers(maze) {
		d.Markers = append(d.Markers, grid.Index(c))
	}
	if subject.Against != nil {
		return d, d.addPair(ctx, subject)
	}
	return d, d.addWalk(ctx, subject, subject.Replay.Name, subject.Replay.Landmarks())
}

// keyframeAt returns the first keyframe that is not before a moment of the run.
func (w *walk) keyframeAt(m replay.Moment) int {
	i, _ := slices.BinarySearchFunc(w.moments, m, replay.Moment.Compare)
	return i
}

func (d *Document) addPair(ctx context.Context, subject Subject) error {
	pair := replay.NewPair(subject.Replay, subject.Against)
	a, b := pair.Replays[0], pair.Replays[1]
	if a.Record.Setup.Prints {
		pair = partByPrinting(ctx, a, b)
	}
	d.Title = a.Title(subject.MazeName) + ", against " + b.Name
	d.Remark = pair.Remark
	for i, r := range []*replay.Replay{subject.Replay, subject.Against} {
		landmarks := r.Landmarks()
		if pair.Parting[i] != (replay.Landmark{}) {
			landmarks = append(landmarks, pair.Parting[i])
		}
		one := subject
		one.Replay = r
		one.Progress = func(done, _ int) { subject.Progress(i*a.Record.Len()+done, a.Record.Len()+b.Record.Len()) }
		if err := d.addWalk(ctx, one, pair.Replays[i].Name, landmarks); err != nil {
			return err
		}
	}
	if pair.Parted && pair.From != engine.Nowhere {
		d.Parting = replay.GridOf(a.Record.Maze()).Index(pair.From)
		d.addKeys(picture.FigureKey("parting", picture.Diamond()))
	}
	return nil
}

// partByPrinting returns a pair that parts where the first run prints otherwise than the second, whatever their moves.
func partByPrinting(ctx context.Context, a, b *replay.Replay) replay.Pair {
	pair := replay.Pair{Replays: [2]*replay.Replay{a, b}, Remark: "Both print the same text."}
	if f := judge.ComparePrinted(ctx, a.Record, b.Name, b.Record.Output); f != nil {
		pair.Remark = a.WithoutFolder(a.Name + ": " + f.Message + ".")
		pair.Parting[0] = replay.Landmark{Kind: replay.AtParting, Moment: replay.After(min(f.Event, a.Record.Len()))}
	}
	return pair
}

// addKeys adds to the legend the signs that it lacks.
func (d *Document) addKeys(keys ...picture.Key) {
	for _, k := range keys {
		same := func(old picture.Key) bool { return reflect.DeepEqual(old.Shapes, k.Shapes) }
		if !slices.ContainsFunc(d.Legend, same) {
			d.Legend = append(d.Legend, k)
		}
	}
}

// lookID returns a look's index in Looks.
func (d *Document) lookID(l picture.Look) int {
	id, known := d.lookIDs[l]
	if !known {
		id = len(d.Looks)
		d.lookIDs[l] = id
		d.Looks = append(d.Looks, drawnLook(l))
	}
	return id
}
