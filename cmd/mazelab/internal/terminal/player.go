package terminal

import (
	"cmp"
	"context"
	"errors"
	"io"
	"math"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/replay"
)

// This file animates a traced run in a terminal.

const (
	slowest, fastest = 0.1, 1 << 20 // steps a second
	frameTime        = time.Second / 30
	idleTime         = time.Second / 10 // between looks at the window's size
)

// Play animates a Record that [engine.Trace] made, on the alternate screen of a terminal
// that can be redrawn, until the user quits or ctx ends. It leaves the terminal as it found it.
// The speed is in steps a second. Zero picks one that suits the length of the run.
func Play(ctx context.Context, screen *term.Screen, keyboard *Keyboard, rec *engine.Record, speed float64) error {
	p := &player{replay: replay.New(rec), playing: true}
	p.setSpeed(cmp.Or(speed, suitableSpeed(p.replay.Steps())))
	return p.run(ctx, screen, keyboard)
}

// Step is like [Play], but begins paused, wherever a replay is.
func Step(ctx context.Context, screen *term.Screen, keyboard *Keyboard, r *replay.Replay) error {
	const slowly = 2
	return (&player{replay: r, speed: slowly}).run(ctx, screen, keyboard)
}

// suitableSpeed is slow enough to follow, unless the run would then take minutes.
func suitableSpeed(steps int) float64 {
	const comfortable, longestSeconds = 8, 60
	return max(comfortable, math.Exp2(math.Ceil(math.Log2(float64(steps)/longestSeconds))))
}

type player struct {
	replay      *replay.Replay
	playing     bool
	speed       float64 // steps a second
	partialStep float64 // the part of a step that has fallen due

	data   replay.Data // which are too costly to ask for at every frame
	dataAt replay.Moment
}

func (p *player) run(ctx context.Context, screen *term.Screen, keyboard *Keyboard) error {
	restore, err := keyboard.Raw()
	if err != nil {
		return err
	}
	defer restore()
	d := openDisplay(screen)
	defer d.close()
	for last := time.Now(); ; {
		if err := p.updateData(ctx); err != nil {
			return err
		}
		if err := d.show(p.frame(screen)); err != nil {
			return err
		}
		key, err := keyboard.Key(ctx, time.After(p.pause()))
		if errors.Is(err, io.EOF) || quits(key) {
			return nil
		} else if err != nil {
			return err
		}
		now := time.Now()
		p.advance(now.Sub(last))
		p.press(key)
		last = now
	}
}

func (p *player) updateData(ctx context.Context) (err error) {
	if now := p.replay.Now(); now != p.dataAt {
		p.dataAt = now
		p.data, err = p.replay.Data(ctx)
	}
	return err
}

// pause returns how long the present frame may stand.
func (p *player) pause() time.Duration {
	if !p.playing {
		return idleTime
	}
	untilStep := time.Duration((1 - p.partialStep) / p.speed * float64(time.Second))
	return max(frameTime, min(untilStep, idleTime))
}

// advance takes the steps that have fallen due. A long delay, as from a slow
// connection, holds the animation up and skips nothing.
func (p *player) advance(elapsed time.Duration) {
	if !p.playing {
		return
	}
	steps, part := math.Modf(p.partialStep + p.speed*min(elapsed, 2*idleTime).Seconds())
	p.partialStep = part
	p.replay.Step(int(steps))
	p.playing = !p.replay.Ended()
}

func (p *player) setSpeed(speed float64) { p.speed = max(slowest, min(speed, fastest)) }

// frame returns a line for each row of the screen. The last column stays
// empty, since terminals differ on what writing there does.
func (p *player) frame(screen *term.Screen) []string {
	cols, rows := screen.Size()
	lines := make([]string, rows)
	opts := text.StepOptions{Width: cols - 1, Height: rows - 1, WholeMaze: true, Data: p.data}
	copy(lines, text.StepLines(screen, p.replay, opts))
	lines[rows-1] = p.statusLine(screen, cols-1)
	return lines
}
