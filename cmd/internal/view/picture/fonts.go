package picture

import (
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// fonts holds one typeface in the sizes that have been asked for.
type fonts struct {
	typeface *opentype.Font
	faces    map[int]font.Face
}

func newFonts() *fonts {
	typeface, _ := opentype.Parse(gomedium.TTF) // the bundled font is well formed
	return &fonts{typeface, map[int]font.Face{}}
}

// face returns the typeface at a size in pixels.
func (f *fonts) face(size int) font.Face {
	if f.faces[size] == nil {
		options := opentype.FaceOptions{Size: float64(size), DPI: 72}
		f.faces[size], _ = opentype.NewFace(f.typeface, &options) // never fails
	}
	return f.faces[size]
}

func (f *fonts) width(text string, size int) int {
	return font.MeasureString(f.face(size), text).Ceil()
}

// fit returns how many bytes of text fit in a width.
func (f *fonts) fit(text string, size, width int) int {
	room := fixed.I(width)
	for i, r := range text {
		advance, _ := f.face(size).GlyphAdvance(r)
		if room -= advance; room < 0 {
			return i
		}
	}
	return len(text)
}

// clip makes text one line, ending in an ellipsis if it is too wide.
func (f *fonts) clip(text string, size, width int) string {
	text = oneLine(text)
	if f.fit(text, size, width) == len(text) {
		return text
	}
	return text[:f.fit(text, size, width-size)] + "…"
}

// wrap breaks text into a few lines, and clips the last.
func (f *fonts) wrap(text string, size, width int) []string {
	const maxLines = 4
	var lines []string
	for text = oneLine(text); text != ""; {
		end := f.fit(text, size, width)
		if end == len(text) || len(lines) == maxLines-1 {
			return append(lines, f.clip(text, size, width))
		}
		if space := strings.LastIndexByte(text[:end+1], ' '); space > 0 {
			end = space
		}
		lines = append(lines, text[:end])
		text = strings.TrimSpace(text[end:])
	}
	return lines
}

// oneLine replaces each run of white space, line breaks included, with a space.
func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
