package page

import (
	"context"
	"reflect"
	"slices"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// A Document is all that the views show of a run, or of two. Its JSON is
// described in web/data.js. Cells are numbered as [replay.Grid.Index] does.
type Document struct {
	Title string   `json:"-"`
	Notes []string `json:"-"` // say what was thinned

	Rows    int                        `json:"rows"`
	Cols    int                        `json:"cols"`
	MinCell int                        `json:"minCell"`
	Looks   []look                     `json:"looks"`
	Figures map[string][]picture.Shape `json:"figures"`
	Markers []int                      `json:"markers"`
	Parting int                        `json:"parting"`
	Remark  string                     `json:"remark"`
	Legend  []key                      `json:"legend"`
	Walks   []*walk                    `json:"walks"`

	lookIDs map[picture.Look]int
}

type key struct {
	Label  string          `json:"label"`
	Shapes []picture.Shape `json:"shapes"`
	Swatch []picture.Shape `json:"swatch"`
}

type look struct {
	Ground picture.Ink     `json:"ground"`
	Tint   picture.Ink     `json:"tint"`
	Shapes []picture.Shape `json:"shapes,omitempty"`
}

type walk struct {
	Name    string    `json:"name"`
	Ending  string    `json:"ending"`
	Failed  bool      `json:"failed"`
	Source  [][]token `json:"-"`
	Repeats string    `json:"repeats"`

	Fault     *fault             `json:"fault"`
	Pins      []pin              `json:"pins"`
	Moves     int                `json:"moves"`
	Deepest   int                `json:"deepest"`
	Unreached string             `json:"unreached"`
	Broken    int                `json:"broken"`
	Walkers   [4][]picture.Shape `json:"walkers"`
	Cells     []int              `json:"cells"`
	Changes   []int              `json:"changes"`
	Labels    []label            `json:"labels"`
	Stops     []stop             `json:"stops"`
	Calls     []call             `json:"calls"`
	Output    []string           `json:"output"`

	moments []replay.Moment // of the stops
}

type fault struct {
	Code    string `json:"code"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Hint    string `json:"hint"`
	Cell    int    `json:"cell"`
}

type pin struct {
	Kind replay.LandmarkKind `json:"kind"`
	Stop int                 `json:"stop"`
}

// A label heads the story of many stops.
type label struct {
	Text string      `json:"text"`
	Tone replay.Tone `json:"tone"`
}

// A stop is a moment that the page can show: a step, or a landmark between two.
type stop struct {
	Step    int    `json:"step"`
	Label   int    `json:"label"`
	Text    string `json:"text"`
	Line    int    `json:"line,omitempty"`
	Call    int    `json:"call"`
	Cell    int    `json:"cell"`
	Heading int    `json:"heading,omitempty"`
	Moves   int    `json:"moves"`
	Changes int    `json:"changes"`
	Output  int    `json:"output,omitempty"`
	Break   bool   `json:"break,omitempty"`
}

// A call is one that is open at some stop.
type call struct {
	Name   string `json:"name"`
	Depth  int    `json:"depth"`
	Cell   int    `json:"cell"`
	Line   int    `json:"line,omitempty"`
	From   int    `json:"from"`
	To     int    `json:"to,omitempty"`
	Result string `json:"result,omitempty"`
	Path   bool   `json:"path,omitempty"`
	Minor  bool   `json:"minor,omitempty"`
	How    string `json:"how,omitempty"`
	Remark string `json:"remark,omitempty"`
	Repeat bool   `json:"repeat,omitempty"`
}

// NewDocument plays a subject through.
func NewDocument(ctx context.Context, subject Subject) (*Document, error) {
	maze := subject.Replay.Record.Maze()
	grid := replay.GridOf(maze)
	d := &Document{
		Title: subject.Replay.Title(subject.MazeName), Rows: grid.Rows, Cols: grid.Cols, MinCell: picture.MinCell, Parting: -1,
		Figures: map[string][]picture.Shape{"call": picture.CallFrame(), "cross": picture.Cross(), "parting": picture.Diamond()},
		Markers: []int{}, Legend: []key{}, lookIDs: map[picture.Look]int{},
	}
	for _, c := range picture.Markers(maze) {
		d.Markers = append(d.Markers, grid.Index(c))
	}
	if subject.Against != nil {
		return d, d.addPair(ctx, subject)
	}
	return d, d.addWalk(ctx, subject.Replay, subject.Replay.Landmarks(), subject.Breaks, subject.Progress)
}

// Moment returns that of a walk's stop.
func (d *Document) Moment(walk, stop int) replay.Moment { return d.Walks[walk].moments[stop] }

// StopAt returns the first stop of a walk that is not before a moment of its run.
func (d *Document) StopAt(walk int, m replay.Moment) int { return d.Walks[walk].stopAt(m) }

func (w *walk) stopAt(m replay.Moment) int {
	i, _ := slices.BinarySearchFunc(w.moments, m, replay.Moment.Compare)
	return i
}

func (d *Document) addPair(ctx context.Context, subject Subject) error {
	pair := replay.NewPair(subject.Replay, subject.Against)
	a, b := pair.Replays[0], pair.Replays[1]
	d.Title, d.Remark = a.Title(subject.MazeName)+", against "+b.Name, pair.Remark
	done, total := 0, a.Record.Len()+b.Record.Len()
	for i, r := range pair.Replays {
		landmarks := r.Landmarks()
		if pair.Parted {
			landmarks = append(landmarks, pair.Parting[i])
		}
		if err := d.addWalk(ctx, r, landmarks, nil, func(n, _ int) { subject.Progress(done+n, total) }); err != nil {
			return err
		}
		done += r.Record.Len()
	}
	if pair.Parted && pair.From != engine.Nowhere {
		d.Parting = replay.GridOf(a.Record.Maze()).Index(pair.From)
		d.addKeys(picture.Key{Label: "parting", Shapes: picture.Diamond()})
	}
	return nil
}

// addKeys adds to the legend the signs that it lacks.
func (d *Document) addKeys(keys ...picture.Key) {
	for _, k := range keys {
		if !slices.ContainsFunc(d.Legend, func(old key) bool { return reflect.DeepEqual(old.Shapes, k.Shapes) }) {
			d.Legend = append(d.Legend, key{k.Label, k.Shapes, k.Swatch()})
		}
	}
}

// lookID returns a look's index in Looks.
func (d *Document) lookID(l picture.Look) int {
	id, known := d.lookIDs[l]
	if !known {
		id = len(d.Looks)
		d.lookIDs[l] = id
		d.Looks = append(d.Looks, look{l.Ground(), l.Tint(), l.Shapes()})
	}
	return id
}
