package judge

import (
	"context"
	"iter"
	"sync"
)

// This file spreads a loop over goroutines, and keeps its order.

// inOrder yields what try makes of each number from first up to end, just as a
// loop would, while several goroutines work ahead. When the caller stops, the
// tries that are under way have their context cancelled, and are waited for.
func inOrder[T any](ctx context.Context, first, end, workers int, try func(context.Context, int) T) iter.Seq[T] {
	if workers == 1 {
		return alone(ctx, first, end, try)
	}
	return func(yield func(T) bool) {
		ctx, cancel := context.WithCancel(ctx)
		var wg sync.WaitGroup
		defer wg.Wait()
		defer cancel()
		ahead := 1 + 16*(workers-1) // so that one long try keeps nobody waiting
		jobs, results := make(chan int, ahead), make([]chan T, ahead)
		defer close(jobs)
		for i := range results {
			results[i] = make(chan T, 1)
		}
		for range workers {
			wg.Go(func() {
				for i := range jobs {
					var result T
					if ctx.Err() == nil {
						result = try(ctx, i)
					}
					results[i%ahead] <- result
				}
			})
		}
		for i, next := first, first; i < end; i++ {
			for ; next < end && next-i < ahead; next++ {
				jobs <- next
			}
			if result := <-results[i%ahead]; ctx.Err() != nil || !yield(result) {
				return
			}
		}
	}
}

// alone is that loop. To wake a goroutine for each try would cost as much as a short one does.
func alone[T any](ctx context.Context, first, end int, try func(context.Context, int) T) iter.Seq[T] {
	return func(yield func(T) bool) {
		for i := first; i < end && ctx.Err() == nil; i++ {
			if result := try(ctx, i); ctx.Err() != nil || !yield(result) {
				return
			}
		}
	}
}
