package judge

import (
	"context"
	"sync"
)

// firstFailure tries the numbers below n on several goroutines. It returns the
// lowest that fails and its verdict, or n, just as trying them in order would.
// A try that can no longer matter has its context cancelled.
func firstFailure(ctx context.Context, n, workers int, try func(context.Context, int) Verdict) (int, Verdict) {
	race := &race{first: n, running: map[int]context.CancelFunc{}}
	var wg sync.WaitGroup
	for range min(workers, n) {
		wg.Go(func() {
			for ctx.Err() == nil {
				tryCtx, cancel := context.WithCancel(ctx)
				i, ok := race.take(cancel)
				if !ok {
					cancel()
					return
				}
				race.finish(i, try(tryCtx, i))
			}
		})
	}
	wg.Wait()
	return race.first, race.verdict
}

// A race hands out numbers in order, and keeps the lowest that failed.
type race struct {
	mu          sync.Mutex
	next, first int
	verdict     Verdict
	running     map[int]context.CancelFunc
}

// take returns the next number to try, and false if none is left that matters.
func (r *race) take(cancel context.CancelFunc) (int, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.next >= r.first {
		return 0, false
	}
	r.running[r.next] = cancel
	r.next++
	return r.next - 1, true
}

func (r *race) finish(i int, v Verdict) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if !v.Passed && i < r.first {
		r.first, r.verdict = i, v
	}
	for j, cancel := range r.running {
		if j == i || j > r.first {
			cancel()
			delete(r.running, j)
		}
	}
}
