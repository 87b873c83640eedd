package mazefile_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/generate"
	"github.com/mazelab/mazelab/engine/mazefile"
)

var black, white = color.Black, color.White

func encodePNG(m *engine.Maze, wall, floor color.Color) []byte {
	rows, cols := m.Size()
	picture := image.NewNRGBA(image.Rect(0, 0, cols, rows))
	draw.Draw(picture, picture.Bounds(), image.NewUniform(wall), image.Point{}, draw.Src)
	for _, c := range openCells(m) {
		picture.Set(c.Col, c.Row, floor)
	}
	var b bytes.Buffer
	if err := png.Encode(&b, picture); err != nil {
		panic(err)
	}
	return b.Bytes()
}

// claimingPNG returns a small picture whose header claims another size.
func claimingPNG(side uint32) []byte {
	const chunk, size, checksum = 12, 16, 29
	data := encodePNG(courseMaze(1), black, white)
	binary.BigEndian.PutUint32(data[size:], side)
	binary.BigEndian.PutUint32(data[size+4:], side)
	binary.BigEndian.PutUint32(data[checksum:], crc32.ChecksumIEEE(data[chunk:checksum]))
	return data
}

func TestPictures(t *testing.T) {
	m := must(generate.New(generate.Options{Rows: 7, Cols: 11}))
	for _, test := range []struct {
		name        string
		wall, floor color.Color
		flag, warns string
	}{
		{name: "black on white", wall: black, floor: white},
		{name: "black on nothing", wall: black, floor: color.Transparent},
		{name: "white on black", wall: white, floor: black, flag: "white"},
		{name: "grey on white", wall: color.Gray{Y: 90}, floor: white, warns: "grey or coloured"},
	} {
		t.Run(test.name, func(t *testing.T) {
			file := must(mazefile.Parse(encodePNG(m, test.wall, test.floor), mazefile.Options{Wall: test.flag}))
			warnings := fmt.Sprint(file.Warnings)
			warnsRightly := strings.Contains(warnings, test.warns) && (file.Warnings == nil) == (test.warns == "")
			if mazefile.Text(file.Maze) != mazefile.Text(m) || !warnsRightly {
				t.Errorf("got %s", describe(file, nil))
			}
		})
	}
}

func TestAWhiteBorderIsQuestioned(t *testing.T) {
	said := describe(mazefile.Parse(encodePNG(courseMaze(1), white, black), mazefile.Options{}))
	if !strings.Contains(said, "--wall white") {
		t.Errorf("got %s", said)
	}
}
