package cli

import (
	"errors"
	"fmt"
	"io"
	"sync/atomic"
	"syscall"

	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/verb"
)

// closedPipe is the status that a shell gives a program whose reader has gone.
const closedPipe verb.Status = 141

// A stdout is standard output. It remembers its first failure, so that no verb
// or view need look at the error of each write.
type stdout struct {
	w        io.Writer
	failure  atomic.Pointer[error]
	reported bool
}

func (o *stdout) Write(text []byte) (int, error) {
	n, err := o.w.Write(text)
	if err != nil {
		o.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}

func (o *stdout) hasFailed() bool { return o.failure.Load() != nil }

// check returns the error of some work, or the output's if that has newly failed
// and the work has nothing else to say. A reader that has gone wants no message.
func (o *stdout) check(err error) error {
	if !o.hasFailed() || o.reported {
		return err
	}
	failure := *o.failure.Load()
	_, explained := errors.AsType[verb.Status](err)
	if err != nil && !explained && files.Reason(err) != files.Reason(failure) {
		return err
	}
	o.reported = true
	if errors.Is(failure, syscall.EPIPE) {
		return closedPipe
	}
	return fmt.Errorf("cannot write to standard output: %w", files.Reason(failure))
}
