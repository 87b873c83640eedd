package view_test

import (
	"bytes"
	"encoding/xml"
	"image"
	"image/draw"
	"image/gif"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/view/picture"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func TestSVGMatchesGolden(t *testing.T) {
	file, _ := write(t, picture.SVG, trace(t, native.FindPath, parse(t, fork)), options{MazeName: "fork"})
	t.Run("fork.svg", func(t *testing.T) { scriptstest.Golden(t, string(file)) })
}

func TestSVGKeepsTextAsText(t *testing.T) {
	r := trace(t, crasher(t), parse(t, fork))
	r.Name, r.Fault = markup, &judge.Fault{Message: "<b>look first</b>"}
	file, _ := write(t, picture.SVG, r, options{MazeName: "a\x00\xff"})
	svg := decodeSVG(t, file)
	if !strings.HasPrefix(svg.Title, markup) || !slices.Contains(svg.Lines, r.Fault.Message) {
		t.Errorf("the title is %q and the lines are %q", svg.Title, svg.Lines)
	}
}

func TestAWalkerIsDrawnOnlyIfItPlaysAPart(t *testing.T) {
	script := lua(t, "a.lua", "print(maze.size())")
	for _, prints := range []bool{false, true} {
		setup, err := script.Task().Rules().Place(parse(t, fork), engine.Placement{})
		scriptstest.Check(t, err)
		setup.Prints = prints
		for _, kind := range []kind{picture.PNG, picture.GIF} {
			file, _ := write(t, kind, replay.New(engine.Trace(t.Context(), script, setup)), options{})
			c := picture.Walker.RGBA()
			drawn := bytes.Contains(lastPicture(t, kind, file).(*image.RGBA).Pix, []byte{c.R, c.G, c.B, c.A})
			if drawn == prints {
				t.Errorf("%v, with Prints %t: the walker is drawn: %t", kind, prints, drawn)
			}
		}
	}
}

type svgText struct {
	Title string   `xml:"title"`
	Lines []string `xml:"text"`
}

func decodeSVG(t *testing.T, file []byte) (svg svgText) {
	t.Helper()
	scriptstest.Check(t, xml.Unmarshal(file, &svg))
	return svg
}

// lastPicture decodes a PNG, or a GIF as it stands at its end.
func lastPicture(t *testing.T, kind kind, file []byte) image.Image {
	t.Helper()
	if kind == picture.PNG {
		img, err := png.Decode(bytes.NewReader(file))
		scriptstest.Check(t, err)
		return img
	}
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	scriptstest.Check(t, err)
	screen := image.NewRGBA(animation.Image[0].Rect)
	for _, frame := range animation.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
	}
	return screen
}

// coloursOf reads a picture of a maze of 5 by 5 cells that has walls all round.
// It returns the colour near the middle of each cell, clear of letters and arrows.
func coloursOf(img image.Image) map[engine.Cell]picture.Colour {
	pixels := img.(*image.RGBA)
	colourAt := func(x, y int) picture.Colour {
		for colour := range picture.Colours {
			if colour.RGBA() == pixels.RGBAAt(x, y) {
				return colour
			}
		}
		return picture.Colours
	}
	var maze image.Rectangle
	for y := range img.Bounds().Dy() {
		for x, run := 0, 0; x < img.Bounds().Dx(); x++ {
			if run++; pixels.RGBAAt(x, y) != picture.Wall.RGBA() {
				run = 0
			} else if run > 100 {
				maze = maze.Union(image.Rect(x+1-run, y, x+1, y+1))
			}
		}
	}
	colours, size := map[engine.Cell]picture.Colour{}, maze.Dx()/5
	for i := range 25 {
		c := engine.Cell{Row: i / 5, Col: i % 5}
		colours[c] = colourAt(maze.Min.X+c.Col*size+size*17/100, maze.Min.Y+c.Row*size+size/2)
	}
	return colours
}

var (
	deadEnd = engine.Cell{Row: 3, Col: 1}
	onPath  = engine.Cell{Row: 1, Col: 2}
)

func TestPNGShowsTheFinishedWalk(t *testing.T) {
	file, _ := write(t, picture.PNG, trace(t, native.FindPath, parse(t, fork)), options{})
	colours := coloursOf(lastPicture(t, picture.PNG, file))
	for c, want := range map[engine.Cell]picture.Colour{
		{Row: 1, Col: 1}: picture.Start, {Row: 1, Col: 3}: picture.Goal, {Row: 2, Col: 2}: picture.Wall,
		onPath: picture.Path, deadEnd: picture.Seen,
	} {
		if colours[c] != want {
			t.Errorf("%v has colour %d, want %d (%[3]v)", c, colours[c], want)
		}
	}
}

func TestPNGShowsAPathThatOnlyArrowsTell(t *testing.T) {
	for arrow, want := range map[string]picture.Colour{"maze.RIGHT": picture.Path, "maze.LEFT": picture.Seen} {
		source := "maze.mark(1, 1, 0) maze.visit(1, 2) maze.mark(1, 2, " + arrow + ") maze.visit(1, 3)"
		file, _ := write(t, picture.PNG, trace(t, lua(t, "loop", source), parse(t, fork)), options{})
		if got := coloursOf(lastPicture(t, picture.PNG, file))[onPath]; got != want {
			t.Errorf("with the last arrow %s the colour is %d, want %d (%[3]v)", arrow, got, want)
		}
	}
}

func TestTheOrderOfASearchsArgumentsChangesNoPicture(t *testing.T) {
	draw := func(params string) []byte {
		source := "local function find(" + params + `)
			if not maze.is_free(y, x) then return false end
			maze.visit(y, x)
			if maze.is_goal(y, x) then return true end
			maze.mark(y, x, ".")
			for angle = 0, 270, 90 do
				local y, x = maze.neighbor(y, x, angle)
				if find(` + params + `) then return true end
			end
			return false
		end
		local y, x = maze.start()
		return find(` + params + ")"
		r := trace(t, lua(t, "find", source), scriptstest.Maze(t, "forest"))
		file, _ := write(t, picture.SVG, r, options{})
		return file
	}
	if !bytes.Equal(draw("x, y"), draw("y, x")) {
		t.Error("find(x, y) is drawn otherwise than find(y, x)")
	}
}

func TestGIFShowsTheSearchAndThenTheUnwinding(t *testing.T) {
	file, _ := write(t, picture.GIF, trace(t, native.FindPath, parse(t, fork)), options{})
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	screen := image.NewRGBA(animation.Image[0].Rect)
	var got [][2]picture.Colour
	for _, frame := range animation.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		if colours := coloursOf(screen); colours[onPath] != picture.Colours { // not under the edge of a figure
			got = append(got, [2]picture.Colour{colours[deadEnd], colours[onPath]})
		}
	}
	want := [][2]picture.Colour{
		{picture.Floor, picture.Floor}, {picture.Seen, picture.Floor},
		{picture.Seen, picture.Open}, {picture.Seen, picture.Path},
	}
	if got = slices.Compact(got); !slices.Equal(got, want) {
		t.Errorf("the dead end and the path go through %d, want %d", got, want)
	}
}

func TestEveryTaskCanBeExported(t *testing.T) {
	for name, rec := range scriptstest.Tasks(t) {
		r := replay.New(rec)
		write(t, webPage, r, options{Against: r})
		write(t, picture.PNG, r, options{})
		if name != "knight" { // which is long
			write(t, picture.GIF, r, options{})
		}
		file, _ := write(t, picture.SVG, r, options{})
		wants := map[string][]string{
			"knight": {">12<"}, "word": {">x<", "given &#34;cats"}, "no-cell": {"(5000 items)"},
		}
		for _, want := range wants[name] {
			if !bytes.Contains(file, []byte(want)) {
				t.Errorf("the SVG of %s lacks %s", name, want)
			}
		}
		if _, hasStart := rec.Maze().Start(); bytes.Contains(file, []byte(">G<")) != hasStart {
			t.Errorf("the SVG of %s is wrong about its start", name)
		}
	}
}

// wallBuilder builds a wall across a room of 5 by 5, and then takes its middle out.
func wallBuilder(t *testing.T) *replay.Replay {
	const source = "for col = 1, 3 do maze.build(2, col) end\nmaze.carve(2, 2)"
	return replay.New(scriptstest.TraceOn(t, source, "#####\n#   #\n#   #\n#   #\n#####"))
}

func TestWallsComeAndGoInAGIF(t *testing.T) {
	file, _ := write(t, picture.GIF, wallBuilder(t), options{})
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	scriptstest.Check(t, err)
	screen := image.NewRGBA(animation.Image[0].Rect)
	var got []picture.Colour
	for _, frame := range animation.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		got = append(got, coloursOf(screen)[engine.Cell{Row: 2, Col: 2}])
	}
	if want := []picture.Colour{picture.Floor, picture.Wall, picture.Floor}; !slices.Equal(slices.Compact(got), want) {
		t.Errorf("the middle goes through %v, want %v", got, want)
	}
}

func TestAPlainScriptIsDrawnAsItsCalls(t *testing.T) {
	countdown := func(from string) *replay.Replay {
		source := "function f(n) print('<' .. n) return n > 0 and 1 + f(n - 1) or 0 end return f(" + from + ")"
		return replay.New(engine.Trace(t.Context(), lua(t, "f.lua", source), engine.Plain(0, engine.Limits{})))
	}
	file, notes := write(t, picture.SVG, countdown("2"), options{MazeName: "fork"})
	if svg := decodeSVG(t, file); svg.Title != "f.lua. Returned 2" || len(notes) > 0 {
		t.Errorf("the title is %q and the notes are %q", svg.Title, notes)
	}
	t.Run("countdown.svg", func(t *testing.T) { scriptstest.Golden(t, string(file)) })
	file, _ = write(t, picture.GIF, countdown("2"), options{})
	animation, err := gif.DecodeAll(bytes.NewReader(file))
	scriptstest.Check(t, err)
	if frames := len(animation.Image); frames != 8 {
		t.Errorf("three calls take %d frames, and not two each and two more", frames)
	}
	file, notes = write(t, picture.PNG, countdown("5000"), options{})
	if height := lastPicture(t, picture.PNG, file).Bounds().Dy(); height > 2000 || len(notes) != 1 {
		t.Errorf("a long run is %d pixels high, with the notes %q", height, notes)
	}
}

func TestLabelsAreDrawn(t *testing.T) {
	source := "maze.label(1, 1, 6) maze.mark(1, 2, 0) maze.label(1, 2, '<b>') maze.label(0, 0, 0) " +
		"maze.label(2, 1, 'gone') maze.label(2, 1, nil)"
	file, _ := write(t, picture.SVG, trace(t, lua(t, "labels.lua", source), parse(t, fork)), options{})
	for text, want := range map[string]bool{">6</text>": true, ">&lt;b&gt;</text>": true, "gone": false} {
		if bytes.Contains(file, []byte(text)) != want {
			t.Errorf("whether the picture has %s is not %v", text, want)
		}
	}
}
