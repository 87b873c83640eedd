package grading

import (
	"bytes"
	"cmp"
	"context"
	"encoding/gob"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
)

// A worker has one script after another graded by a child, to spare the cost of
// starting one. It replaces the child after a timeout, a crash or a large heap.
type worker struct {
	Grader
	rubric *rubric.Rubric
	effort float64

	child    *exec.Cmd // or nil
	requests *gob.Encoder
	replies  *gob.Decoder
	stderr   bytes.Buffer
}

// grade asks about each part in turn, so one on which a child is lost costs no other.
// It asks for the explanation last, so no failure in finding that can cost a mark.
func (w *worker) grade(ctx context.Context, s lms.Submission) (Grade, error) {
	g := newGrade(s, w.rubric)
	for i, part := range w.rubric.Parts {
		if s.Script.Problem != "" {
			g.add(part, unrunnable(s.Script.Problem, s.Script.Reason))
			continue
		}
		answer, err := w.ask(ctx, request{Script: s.Script, Part: i, Parts: len(w.rubric.Parts)})
		if err != nil {
			return g, err
		}
		g.add(part, answer.Result)
	}
	if w.child == nil { // it was lost, or never needed
		return g, nil
	}
	answer, err := w.ask(ctx, request{Explain: true, Effort: w.effort})
	g.explain(answer.Explanation)
	return g, err
}

// ask returns a child's reply. If the child is lost, the result of that says why.
func (w *worker) ask(ctx context.Context, req request) (answer reply, err error) {
	if w.child == nil {
		if err := w.startChild(ctx); err != nil {
			return answer, cmp.Or(ctx.Err(), fmt.Errorf("cannot start a process to grade in: %w", err))
		}
	}
	timeout := cmp.Or(w.Timeout, DefaultTimeout)
	process := w.child.Process
	clock := time.AfterFunc(timeout, func() { _ = process.Kill() }) // or it has ended
	_ = w.requests.Encode(req)                                      // if the child has died, it gives no reply
	lost := w.replies.Decode(&answer)
	switch isInTime := clock.Stop(); {
	case !isInTime:
		w.stopChild()
		answer = reply{Result: notJudged(Timeout, fmt.Sprintf(
			"a part was still being checked after %v seconds (the limit that --timeout sets)", timeout.Seconds()))}
	case lost != nil:
		answer = reply{Result: notJudged(Crashed, "its process died: "+w.stopChild())}
	case answer.Failure != "":
		err = fmt.Errorf("grading cannot go on: %s", answer.Failure)
	case answer.IsLarge:
		w.stopChild()
	}
	return answer, cmp.Or(ctx.Err(), err)
}

// startChild starts a child, which lasts until it is stopped or ctx ends.
func (w *worker) startChild(ctx context.Context) error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	child := exec.CommandContext(ctx, program, ChildVerb)
	w.stderr.Reset()
	child.Stderr = &w.stderr
	// The other cores have children of their own, and each run leaves little alive for the collector.
	child.Env = append(os.Environ(), "GOMAXPROCS=1", "GOGC=400")
	stdin, inErr := child.StdinPipe()
	stdout, outErr := child.StdoutPipe()
	if err := cmp.Or(inErr, outErr); err != nil {
		return err
	}
	if err := child.Start(); err != nil {
		return err
	}
	w.child = child
	w.requests = gob.NewEncoder(stdin)
	w.replies = gob.NewDecoder(stdout)
	_ = w.requests.Encode(w.Grader) // if the child has died, it gives no reply
	return nil
}

// stopChild ends the child, if there is one, and returns why it had died if it had.
func (w *worker) stopChild() string {
	if w.child == nil {
		return ""
	}
	_ = w.child.Process.Kill() // or it has ended
	death := w.child.Wait()
	w.child = nil
	reason, _, _ := strings.Cut(w.stderr.String(), "\n")
	return cmp.Or(reason, fmt.Sprint(death))
}
