package grading

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"strings"
	"time"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/course/rubric"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/view/text"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

// ChildVerb is the argument on which this program must call [Serve].
const ChildVerb = "grade-child"

// A request is what a child reads from its standard input, after the [Grader]. A script
// gets one for each part, and then one for its explanation.
type request struct {
	Script      lms.Script
	Part, Parts int // which one, and how many the rubric has
	Explain     bool
	Effort      float64 // to spend on the cause, as in [cause.Options]
}

// A reply is what a child writes to its standard output, for each request.
type reply struct {
	Result      partResult
	Explanation explanation
	IsLarge     bool   // the child has taken so much memory that it should get no more scripts
	Failure     string // with the rubric, which is no fault of the submission
}

// A child grades one script after another by one rubric.
type child struct {
	Grader
	rubric     *rubric.Rubric
	conditions rubric.Conditions

	script     *bindings.Script // the one in hand, or nil
	mostUseful rubric.Result    // of its results so far
}

// Serve is the child's side: it reads the [Grader], and serves each request. What a
// script prints stays in its run's record, so it cannot pass for a reply.
//
// Serve ends the process when its input closes, as it does if the parent is killed,
// or when the process passes its memory cap.
func Serve(ctx context.Context, fsys fs.FS, stdin io.Reader, stdout, stderr io.Writer) error {
	var c child
	input, output := gob.NewDecoder(stdin), gob.NewEncoder(stdout)
	if err := input.Decode(&c.Grader); err != nil {
		return err
	}
	quit := func(reason string) {
		fmt.Fprintln(stderr, reason)
		os.Exit(1)
	}
	requests := make(chan request)
	go func() {
		for req := (request{}); input.Decode(&req) == nil; req = (request{}) {
			requests <- req
		}
		quit("the grader has gone")
	}()
	go func() {
		awaitMemory(c.memoryCap())
		quit(fmt.Sprintf("it took more than %d MiB of memory (--max-memory raises that)", c.memoryCap()>>20))
	}()
	var err error
	c.conditions = rubric.Conditions{Limits: c.Limits, Workers: 1, Memo: new(judge.Memo)}
	for c.rubric, err = c.OpenRubric(fsys); err == nil; {
		var answer reply
		if answer, err = c.serve(ctx, <-requests); err == nil {
			err = output.Encode(answer)
		}
	}
	return output.Encode(reply{Failure: err.Error()})
}

func (c *child) serve(ctx context.Context, req request) (answer reply, err error) {
	if !req.Explain {
		if len(c.rubric.Parts) != req.Parts {
			return answer, fmt.Errorf("the parts of %s have changed", c.Rubric)
		}
		answer.Result, err = c.judgePart(ctx, req.Script, &c.rubric.Parts[req.Part])
		return answer, err
	}
	if c.script != nil && c.Detail > MarksAlone {
		answer.Explanation, _ = c.explain(ctx, req.Effort) // the marks stand, with as much as was found
	}
	c.script, c.mostUseful = nil, rubric.Result{}
	const large = 128 << 20 // which would blur the next script's budget of memory
	answer.IsLarge = memoryHeld() > large
	return answer, nil
}

// openScript returns a script that can be run, or else what every part must say of it.
func openScript(s lms.Script) (*bindings.Script, partResult) {
	script, err := readScript(s)
	switch {
	case err != nil:
		return nil, unrunnable(lms.Unreadable, err.Error())
	case strings.TrimSpace(script.Source()) == "":
		return nil, unrunnable(Empty, "the file is empty: was it saved before it was handed in?")
	}
	if stop := script.SyntaxError(); stop != nil && stop.Cause == engine.Internal {
		return nil, notJudged(Crashed, stop.Message)
	} else if stop != nil {
		var out strings.Builder
		text.LuaError(term.Plain(&out), script.Name(), script.Source(), stop)
		return nil, newPartResult([]judge.Fault{{Code: judge.ScriptError, Line: stop.Line, Message: stop.Message}},
			out.String())
	}
	return script, partResult{}
}

// judgePart fails only if the rubric does, or ctx ends.
func (c *child) judgePart(ctx context.Context, s lms.Script, part *rubric.Part) (found partResult, err error) {
	if c.script == nil {
		if c.script, found = openScript(s); c.script == nil {
			return found, nil
		}
	}
	result, err := part.Apply(ctx, c.script, c.conditions)
	if stop, ok := errors.AsType[*engine.Stop](err); ok && stop.Cause == engine.Internal {
		return notJudged(Crashed, stop.Message), nil
	} else if _, ok := errors.AsType[*bindings.TaskError](err); ok {
		return notJudged(TaskError, err.Error()), nil
	} else if err != nil {
		return found, err
	} else if result.TooSlow {
		return tooSlow(result), nil
	}
	if usefulness(result) > usefulness(c.mostUseful) {
		c.mostUseful = result
	}
	return newPartResult(result.Faults, c.feedback(result)), nil
}

// tooSlow leaves a part unjudged, since a script that may be right ran out of steps on one of its mazes.
func tooSlow(result rubric.Result) partResult {
	found := notJudged(TooSlow, fmt.Sprintf("it ran out of steps on a maze of the part %q, which asks for no speed "+
		"(--max-steps allows more)", result.Part.Name))
	found.Feedback = fmt.Sprintf("%s: the script ran out of steps before it could be judged, "+
		"so this part has no score yet. Does it go over the same ground again and again?", TooSlow)
	return found
}

// awaitMemory returns once the process holds more than limit bytes. It has the
// collector work hard before then, so that garbage does not count.
func awaitMemory(limit int64) {
	debug.SetMemoryLimit(limit * 2 / 3)
	for range time.Tick(10 * time.Millisecond) {
		if memoryHeld() > limit {
			return
		}
	}
}

func memoryHeld() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}
