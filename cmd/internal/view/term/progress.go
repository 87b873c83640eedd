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

// A Progress is a line that shows that long work is going on. It is safe for
// concurrent use.
type Progress struct {
	done, total atomic.Int64
	stop        func()
}

// Progress starts a progress line with a label such as "recording". The line
// appears only on a terminal, and only once the work has taken half a second.
// Call [Progress.Stop] before writing anything else to the terminal.
func (s *Screen) Progress(label string) *Progress {
	p := &Progress{stop: func() {}}
	if s.CanRedraw() {
		var showing sync.WaitGroup
		stopped := make(chan struct{})
		showing.Go(func() { p.show(s, SafeLine(label), stopped) })
		p.stop = sync.OnceFunc(func() {
			close(stopped)
			showing.Wait()
		})
	}
	return p
}

// Set says how much of the work is done, of a total that is 0 if it is unknown.
// Until it is called, the line counts seconds.
func (p *Progress) Set(done, total int) {
	p.total.Store(int64(total))
	p.done.Store(int64(done))
}

// Stop erases the line. It may be called more than once.
func (p *Progress) Stop() { p.stop() }

func (p *Progress) show(s *Screen, label string, stopped <-chan struct{}) {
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

func (p *Progress) amount(elapsed time.Duration) string {
	if total := p.total.Load(); total > 0 {
		return fmt.Sprintf("%d%%", 100*p.done.Load()/total)
	}
	if done := p.done.Load(); done > 0 {
		return fmt.Sprintf("%d in %.1f s", done, elapsed.Seconds())
	}
	return fmt.Sprintf("%.1f s", elapsed.Seconds())
}
