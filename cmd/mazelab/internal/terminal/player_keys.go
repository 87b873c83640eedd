package terminal

import (
	"fmt"
	"strconv"

	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine/replay"
)

func quits(key Key) bool {
	return key == 'q' || key == 'Q' || key == Escape || key == Interrupt || key == EndOfFile
}

func (p *player) press(key Key) {
	switch key {
	case ' ', 'p':
		if p.replay.Ended() {
			p.replay.Seek(replay.Moment{})
		}
		p.playing = !p.playing
	case Right, 'l', '.':
		p.stepBy(1)
	case Left, 'h', ',':
		p.stepBy(-1)
	case Home, 'g', '0':
		p.stepBy(-p.replay.Steps())
	case End, 'G', '$':
		p.stepBy(p.replay.Steps())
	case Up, '+', '=':
		p.setSpeed(p.speed * 2)
	case Down, '-', '_':
		p.setSpeed(p.speed / 2)
	}
}

func (p *player) stepBy(n int) {
	p.playing, p.partialStep = false, 0
	p.replay.Step(n)
}

// statusLine shows the state and as many keys as fit, the one that quits first.
func (p *player) statusLine(screen *term.Screen, width int) string {
	state, space := "paused ", "play "
	if p.playing {
		state, space = "playing", "pause"
	} else if p.replay.Ended() {
		state, space = "ended  ", "again"
	}
	line := screen.Paint(term.Reverse, fmt.Sprintf(" %s %s/s ", state, strconv.FormatFloat(p.speed, 'f', -1, 32)))
	keys := [][2]string{{"q", "quit"}, {"space", space}, {"← →", "step"}, {"+ -", "speed"}, {"Home End", "jump"}}
	for _, help := range keys {
		if longer := line + "  " + screen.Paint(term.Bold, help[0]) + " " + help[1]; term.Width(longer) <= width {
			line = longer
		}
	}
	return term.Cut(line, width)
}
