package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
)

// A plain reader leaves the echo and the editing of a line to the terminal.
type plain struct {
	keyboard *Keyboard
	screen   io.Writer
}

// Plain returns a reader that has no history and no completion.
func Plain(keyboard *Keyboard, screen io.Writer) Reader { return plain{keyboard, screen} }

func (p plain) ReadLine(prompt string) (string, error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	if !p.More() { // or the terminal has shown the line already
		fmt.Fprint(p.screen, prompt)
	}
	var line strings.Builder
	for {
		keys, err := p.keyboard.Next(ctx)
		if err != nil {
			fmt.Fprintln(p.screen)
			if errors.Is(err, context.Canceled) {
				err = ErrDropped
			}
			return "", err
		}
		text := strings.TrimRight(keys, "\r\n")
		line.WriteString(text)
		if text != keys {
			return line.String(), nil
		}
	}
}

func (p plain) More() bool    { return p.keyboard.hasText() }
func (plain) Remember(string) {}
