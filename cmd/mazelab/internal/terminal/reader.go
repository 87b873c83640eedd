package terminal

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file reads the lines of the REPL: through readline from a
// terminal, and plainly from anything else.

// ErrDropped is returned for a line that the user dropped with Ctrl-C.
var ErrDropped = errors.New("the line was dropped")

// A Reader is a source of lines.
type Reader interface {
	// ReadLine returns the next line without its end, or io.EOF.
	ReadLine(prompt string) (string, error)
	// More reports whether the last line came in a paste of which more is
	// waiting. Lines that were typed ahead count as a paste.
	More() bool
	// Remember adds a line to the history, if there is one.
	Remember(line string)
}

// maxLine is the size in bytes of the longest piped line.
const maxLine = 1 << 20

// Pipe returns a reader of the lines in r, which end in LF, CRLF or CR. Each
// prompt and line is copied to echo, as if it had been typed there.
func Pipe(r io.Reader, echo io.Writer) Reader {
	lines := bufio.NewScanner(plaintext.NewReader(r))
	lines.Buffer(nil, maxLine)
	lines.Split(splitLines())
	return pipe{lines, echo}
}

// splitLines returns a function that gives a line as soon as its end is seen,
// without waiting to learn whether LF follows CR.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		if afterCR && bytes.HasPrefix(data, []byte("\n")) {
			advance = 1
		}
		line = data[advance:]
		switch end := bytes.IndexAny(line, "\r\n"); {
		case end >= 0:
			afterCR = line[end] == '\r'
			return advance + end + 1, line[:end], nil
		case atEOF && len(line) > 0:
			return len(data), line, nil
		}
		return 0, nil, nil
	}
}

type pipe struct {
	lines *bufio.Scanner
	echo  io.Writer
}

func (p pipe) ReadLine(prompt string) (string, error) {
	switch {
	case p.lines.Scan():
		fmt.Fprintln(p.echo, prompt+p.lines.Text())
		return p.lines.Text(), nil
	case errors.Is(p.lines.Err(), bufio.ErrTooLong):
		return "", errors.New("a line of the input is over the limit of 1 MiB")
	case p.lines.Err() != nil:
		return "", p.lines.Err()
	}
	return "", io.EOF
}

func (pipe) More() bool      { return false }
func (pipe) Remember(string) {}
