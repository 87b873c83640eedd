package stdlib

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// A conversion is one % of a format: %[flags][width][.precision]verb.
type conversion struct {
	flags, width, precision string // the precision includes its dot
	verb                    byte
}

func stringFormat(c *lua.Call) {
	format, out := c.StringArg(0), &builder{state: c.State}
	c.Charge(len(format) / patternBytesPerStep)
	for arg := 1; format != ""; {
		c.Charge(10)
		text, rest, found := strings.Cut(format, "%")
		out.add(text)
		format = rest
		if strings.HasPrefix(rest, "%") {
			out.add("%")
			format = rest[1:]
		} else if found {
			var conv conversion
			conv, format = cutConversion(rest)
			if conv.verb == 'q' {
				out.addQuoted(c.StringArg(arg))
			} else {
				out.add(convert(c, conv, arg))
			}
			arg++
		}
	}
	c.Return(lua.String(out.String()))
}

var escapes = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", "\\\n", "\r", `\r`, "\x00", `\000`)

// addQuoted adds text as %q writes it. It goes a piece at a time, since the
// result may be four times as long.
func (b *builder) addQuoted(text string) {
	const pieceLength = 4096
	b.add(`"`)
	for start := 0; start < len(text); start += pieceLength {
		piece := text[start:min(start+pieceLength, len(text))]
		b.state.Charge(len(piece) / 4)
		b.add(escapes.Replace(piece))
	}
	b.add(`"`)
}

func cutConversion(format string) (conv conversion, rest string) {
	rest = format
	take := func(chars string) (taken string) {
		end := len(rest) - len(strings.TrimLeft(rest, chars))
		taken, rest = rest[:end], rest[end:]
		return taken
	}
	const digits = "0123456789"
	conv.flags, conv.width = take("-+ #0"), take(digits)
	if strings.HasPrefix(rest, ".") {
		rest = rest[1:]
		conv.precision = "." + take(digits)
	}
	if len(conv.flags) > len("-+ #0") {
		panic(lua.Errorf("invalid format (repeated flags)"))
	}
	if len(conv.width) > 2 || len(conv.precision) > 3 {
		panic(lua.Errorf("invalid format (width or precision too long)"))
	}
	if rest == "" {
		panic(lua.Errorf("invalid option '%%' to 'format'"))
	}
	conv.verb = rest[0]
	return conv, rest[1:]
}

// convert formats an argument as C's printf would.
func convert(c *lua.Call, conv conversion, arg int) string {
	spec := "%" + conv.flags + conv.width + conv.precision
	switch conv.verb {
	case 'd', 'i':
		return fmt.Sprintf(spec+"d", int64(c.NumberArg(arg)))
	case 'u':
		return fmt.Sprintf(spec+"d", uint64(int64(c.NumberArg(arg))))
	case 'o', 'x', 'X':
		return fmt.Sprintf(spec+string(conv.verb), uint64(int64(c.NumberArg(arg))))
	case 'e', 'E', 'f', 'g', 'G':
		n := c.NumberArg(arg)
		if math.IsNaN(n) || math.IsInf(n, 0) {
			return conv.pad(lua.Summary(lua.Number(n)))
		}
		if conv.precision == "" {
			spec += ".6"
		}
		_, exponent := math.Frexp(n)
		c.Charge(max(exponent, -exponent)) // for working out every digit
		return fmt.Sprintf(spec+string(conv.verb), n)
	case 'c':
		return conv.pad(string([]byte{byte(c.IntArg(arg))}))
	case 's':
		text := c.StringArg(arg)
		if conv.precision != "" {
			most, _ := strconv.Atoi(conv.precision[1:]) // no digits mean 0
			text = text[:min(most, len(text))]
		}
		return conv.pad(text)
	}
	panic(lua.Errorf("invalid option '%%%c' to 'format'", conv.verb))
}

// pad fills out the width, counting bytes as C does.
func (conv conversion) pad(text string) string {
	width, _ := strconv.Atoi(conv.width) // no digits mean 0
	padding := strings.Repeat(" ", max(0, width-len(text)))
	if strings.Contains(conv.flags, "-") {
		return text + padding
	}
	return padding + text
}
