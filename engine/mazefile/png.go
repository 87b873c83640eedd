package mazefile

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"io"

	"github.com/mazelab/mazelab/engine"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

// readPNG reads a picture at one pixel a cell.
func readPNG(r io.Reader, askedWall string) (*File, error) {
	wall := cmp.Or(askedWall, "black")
	if wall != "black" && wall != "white" {
		return nil, message("the walls of a picture are a colour").
			advise(": use %s or %s", wallOf("black"), wallOf("white"))
	}
	picture, err := decodePNG(r)
	if err != nil {
		return nil, err
	}
	size := picture.Bounds().Size()
	walls, between := threshold(picture, wall == "black")
	m, err := engine.NewMaze(size.Y, size.X, walls)
	if err != nil {
		return nil, err
	}
	p := proposal{reader: reader{format: PNG, subject: "a picture at one pixel a cell"}}
	p.note("%s is a wall", wall)
	switch {
	case askedWall != "":
	case between > 0:
		p.warn("%d of the pixels are grey or coloured, and the darker ones were read as walls", between).
			advise(": use %s to confirm that, and %s if some are markers", wallOf("black"), anyMarkers)
	case isOpenAllRound(m):
		p.warn("black was taken for the walls, though the border is white").
			advise(": use %s if it is the other way round", wallOf("white"))
	}
	return p.file(m), nil
}

// decodePNG checks the size that a picture claims before it makes room for it.
func decodePNG(r io.Reader) (image.Image, error) {
	const bestCompression, bitDepthOffset = 1032, 24
	data, err := io.ReadAll(io.LimitReader(r, maxBytes))
	if err != nil {
		return nil, err
	}
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	if err := engine.CheckSize(config.Height, config.Width); err != nil {
		return nil, err
	}
	if config.Height*config.Width*int(data[bitDepthOffset])/8/bestCompression > len(data) {
		return nil, damaged(fmt.Errorf("%d bytes cannot hold %dx%d pixels", len(data), config.Height, config.Width))
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, damaged(err)
	}
	return picture, nil
}

func damaged(cause error) error {
	return fmt.Errorf("the file is not a whole PNG picture (%w): save or download it again", cause)
}

// threshold sorts the pixels, as seen on white paper, into dark and light. It
// also counts those that are far from both black and white.
func threshold(picture image.Image, darkWalls bool) (walls []bool, between int) {
	const white = 0xffff
	size := picture.Bounds().Size()
	pixels := picture.(image.RGBA64Image) // every type that the decoder returns is one
	walls = make([]bool, 0, size.X*size.Y)
	for y := range size.Y {
		for x := range size.X {
			c := pixels.RGBA64At(x, y)
			light := (int(c.R)+int(c.G)+int(c.B))/3 + white - int(c.A)
			if light > white/5 && light < white*4/5 {
				between++
			}
			walls = append(walls, light < white/2 == darkWalls)
		}
	}
	return walls, between
}

func isOpenAllRound(m *engine.Maze) bool {
	rows, cols := m.Size()
	walls := 0
	for i := range max(rows, cols) {
		for _, at := range [][2]int{{0, i}, {rows - 1, i}, {i, 0}, {i, cols - 1}} {
			if m.IsWall(engine.Cell{Row: at[0], Col: at[1]}) {
				walls++
			}
		}
	}
	return m.OpenCells() < rows*cols && walls*4 < rows+cols
}
