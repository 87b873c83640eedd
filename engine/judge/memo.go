package judge

import (
	"context"
	"fmt"
	"reflect"
	"sync"

	"github.com/mazelab/mazelab/engine"
)

// A Memo keeps the work of a check that does not depend on the strategy: its
// cases, their right answers, and the runs of [Options.Against] on them. Any checks
// may share one, at the same time too, and no verdict depends on it. It stops
// growing at about 32 MiB. The zero Memo is empty, and a nil one keeps nothing.
type Memo struct {
	mu    sync.Mutex
	known map[any]any
	bytes int
}

// The keys of a memo. One that is only a maze says that the maze is a case, and
// not one of the many that are cut from it.
type (
	caseKey struct {
		rules    engine.Rules
		families string
		count    int
		seed     int64
		anywhere bool
		number   int
	}
	vetKey    struct{ caseKey }
	answerKey struct{ engine.Setup }
	runKey    struct {
		engine.Setup
		engine.Strategy
	}
)

func (m *Memo) get(key any) (any, bool) {
	if m == nil {
		return nil, false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	value, ok := m.known[key]
	return value, ok
}

func (m *Memo) put(key, value any, bytes int) {
	const most, overhead = 32 << 20, 256
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.known == nil {
		m.known = map[any]any{}
	}
	if _, ok := m.known[key]; !ok && m.bytes+bytes < most {
		m.known[key], m.bytes = value, m.bytes+bytes+overhead
	}
}

func (m *Memo) isCase(maze *engine.Maze) bool {
	_, ok := m.get(maze)
	return ok
}

func bytesOf(maze *engine.Maze) int {
	if maze == nil {
		return 0
	}
	return 8 * int(area(maze))
}

// given returns a setup that a check was given, which is a case too.
func (m *Memo) given(setup engine.Setup) engine.Setup {
	if m != nil {
		m.put(setup.Maze, nil, 0)
	}
	return setup
}

func (s mazeSource) key(i int) caseKey {
	return caseKey{s.rules, fmt.Sprint(s.families, len(s.frozen)), s.count, s.seed, s.anywhere, i}
}

// once calls try, unless that has been done under the same key without an error.
func (m *Memo) once(key any, try func() error) error {
	if _, ok := m.get(key); ok {
		return nil
	}
	err := try()
	if err == nil && m != nil {
		m.put(key, nil, 0)
	}
	return err
}

// setup is like [mazeSource.setup].
func (m *Memo) setup(ctx context.Context, s mazeSource, i int) (engine.Setup, error) {
	if m == nil {
		return s.setup(ctx, i)
	}
	key := s.key(i)
	if known, ok := m.get(key); ok {
		setup := known.(engine.Setup)
		setup.Limits = s.limits
		return setup, nil
	}
	setup, err := s.setup(ctx, i)
	if err == nil && ctx.Err() == nil {
		m.put(key, m.given(setup), bytesOf(setup.Maze))
	}
	return setup, err
}

// solve is like [Solve].
func (m *Memo) solve(ctx context.Context, setup engine.Setup) (engine.Solution, error) {
	key := answerKey{setup}
	key.Limits = engine.Limits{} // which decide only whether there is an answer
	if known, ok := m.get(key); ok {
		return known.(engine.Solution), nil
	}
	solution, err := Solve(ctx, setup)
	if err == nil && ctx.Err() == nil && m.isCase(setup.Maze) {
		m.put(key, solution, 32*len(solution.Answer.String()))
	}
	return solution, err
}

// run is like [engine.Run].
func (m *Memo) run(ctx context.Context, s engine.Strategy, setup engine.Setup) *engine.Record {
	if !m.isCase(setup.Maze) || !reflect.ValueOf(s).Comparable() {
		return engine.Run(ctx, s, setup)
	}
	if known, ok := m.get(runKey{setup, s}); ok {
		return known.(*engine.Record)
	}
	r := engine.Run(ctx, s, setup)
	if r.Stop == nil && ctx.Err() == nil {
		m.put(runKey{setup, s}, r, bytesOf(setup.Maze)+16*r.Len()+len(r.Output)+32*len(r.Answer.String()))
	}
	return r
}
