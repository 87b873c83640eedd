package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/mazelab/internal/terminal"
	"github.com/mazelab/mazelab/engine/replay"
)

func (p *program) playCommand() *cobra.Command {
	var speed float64
	cmd := &cobra.Command{
		Use:     "play STRATEGY [MAZE]",
		Short:   "Animate a run in the terminal",
		Long:    "Keys pause it, step it either way, change its speed and quit. The last line of the screen lists them.",
		Example: "play wall-follower islands",
		PreRunE: func(*cobra.Command, []string) error {
			if !p.canAnimate() {
				return terminal.ErrNoTerminal
			}
			return nil
		},
	}
	command.AddFlag(cmd, &speed, "speed", "begin at `N` steps a second", parseSpeed)
	p.AddView(cmd, func(ctx context.Context, run *replay.Replay) error {
		return terminal.Play(ctx, p.Out, p.keyboard, run.Record, speed)
	})
	return cmd
}

func parseSpeed(text string) (float64, error) {
	if speed, err := strconv.ParseFloat(text, 64); err == nil && speed >= 0.1 && speed <= 1e9 {
		return speed, nil
	}
	return 0, fmt.Errorf("%q is not a speed: write a number of steps a second, from 0.1 up", text)
}
