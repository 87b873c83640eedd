package cli

import (
	"context"
	"os"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/verb"
)

// pollInterval is how often learn and --watch look for a save.
const pollInterval = 200 * time.Millisecond

// awaitPoll waits for the next poll, unless nothing is left to read what a save would bring.
func (p *program) awaitPoll(ctx context.Context) error {
	if p.stdout.hasFailed() {
		return verb.Misused
	}
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pollInterval):
		p.reenterFolder()
		return nil
	}
}

// reenterFolder follows the current folder by its name. If another has taken its
// place, the process would otherwise stay in the old one, where nothing is saved.
func (p *program) reenterFolder() {
	_ = os.Chdir(p.folder) // while there is none of that name, the old one serves
}
