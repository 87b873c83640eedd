package term

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

const (
	progressDelay    = 500 * time.Millisecond
	progressInterval = 100 * time.Millisecond
	eraseLine        = "\r\x1b[K"
)

// A progress is how much of some work is done.
type progress struct{ done, total atomic.Int64 }

// Progress starts a line with a label such as "recording", which shows that long work is going on.
// It appears only on a terminal, and only once the work has taken half a second.
//
// Set says how much is done, of a total that is 0 if it is unknown; until then the line counts seconds.
// Stop erases the line, and must come before anything else is written to the terminal. Both may be
// called at any time, and concurrently.
func (s *Screen) Progress(label string) (set func(done, total int), stop func()) {
	var p progress
	var showing sync.WaitGroup
	stopped := make(chan struct{})
	if s.CanRedraw() {
		showing.Go(func() { p.show(s, SafeLine(label), stopped) })
	}
	set = func(done, total int) {
		p.total.Store(int64(total))
		p.done.Store(int64(done))
	}
	return set, sync.OnceFunc(func() {
		close(stopped)
		showing.Wait()
	})
}

func (p *progress) show(s *Screen, label string, stopped <-chan struct{}) {
	began := time.Now()
	select {
	case <-stopped:
		return
	case <-time.After(progressDelay):
	}
	defer fmt.Fprint(s, eraseLine)
	for frame := 0; ; frame++ {
		cols, _ := s.Size()
		line := fmt.Sprintf("%c %s: %s", `|/-\`[frame%4], label, p.amount(time.Since(began)))
		fmt.Fprint(s, "\r"+Cut(line, cols-1)+"\x1b[K")
		select {
		case <-stopped:
			return
		case <-time.After(progressInterval):
		}
	}
}

func (p *progress) amount(elapsed time.Duration) string {
	if total := p.total.Load(); total > 0 {
		return fmt.Sprintf("%d%%", 100*p.done.Load()/total)
	}
	if done := p.done.Load(); done > 0 {
		return fmt.Sprintf("%d in %.1f s", done, elapsed.Seconds())
	}
	return fmt.Sprintf("%.1f s", elapsed.Seconds())
}
