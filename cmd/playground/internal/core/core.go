// Package core answers the requests of the playground's page. It turns each
// into a request to a verb or the workspace, and the result into JSON; it decides
// and words nothing itself. web/src/protocol.ts is generated from its [Messages].
//
// The page draws the workspace. Each request brings a desk, with what the user has typed, painted
// or scrubbed to, and gets back a state. So a core may be ended at any moment, and replaced by a new one.
package core

import (
	"context"
	"encoding/json"
	"fmt"
	"reflect"

	"github.com/mazelab/mazelab/cmd/internal/command"
	"github.com/mazelab/mazelab/cmd/internal/course/lesson"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
)

// The limits that are lower than in a terminal.
const (
	maxSide   = 201       // rows or columns of a maze that is shown
	maxMemory = 512 << 20 // bytes, for a run
)

// A Host hears from a core while that is at work.
type Host struct {
	// Progress is told how far long work has got. A total of 0 is unknown.
	Progress func(label string, done, total int)
	// Early is given a check's reply as soon as it has the verdict, and before it has the cause.
	Early func(reply []byte)
}

// A Core is a workspace with its prompt. It answers one request at a time.
type Core struct {
	prompt    *command.Prompt
	workspace *workspace.Workspace // the prompt's
	disk      *disk
	host      Host

	transcript engine.Excerpt // what the prompt has written
	columns    int            // of its screen
	gesture    string         // what its last command asked of the page
	results    []any          // of its commands, until they are drawn

	lessons    []lesson.Lesson
	comparison *comparison  // or nil
	measured   *measurement // or nil
	drawn      drawn
}

// New returns a core, whose first request must be start.
func New(host Host) (c *Core, err error) {
	c = &Core{disk: newDisk(), host: host}
	size := func() (int, int, error) { return c.columns, 24, nil }
	screen := term.New(&c.transcript, term.Traits{Colour: true, Size: size})
	world := workspace.Host{Disk: c.disk, Progress: c.begin, Assigned: c.assigned}
	runner := command.NewRunner(command.Program{Host: world, Own: c.verbs(), Keyboard: true}, screen, screen)
	runner.Observe = func(result any) { c.results = append(c.results, result) }
	runner.QuizSetups = c.quizSetups
	c.prompt, err = runner.OpenPrompt(engine.Limits{Memory: maxMemory})
	c.workspace = runner.Workspace
	return c, err
}

// begin is a [workspace.Host]'s Progress.
func (c *Core) begin(label string) (set func(done, total int), stop func()) {
	c.host.Progress(label, 0, 0)
	return func(done, total int) { c.host.Progress(label, done, total) }, func() {}
}

func (c *Core) handlers() map[string]handler {
	return map[string]handler{
		"start":     handle(c.start),
		"show":      handle(c.show),
		"toggle":    handle(c.toggle),
		"command":   handle(c.command),
		"closeDiff": handle(c.closeDiff),
		"quiz":      handle(c.quiz),
		"answer":    handle(c.answer),
		"endQuiz":   handle(c.endQuiz),
		"enter":     handle(c.enter),
		"variables": handle(c.variables),
		"complete":  handle(c.complete),
		"check":     handle(c.check),
		"read":      handle(c.read),
		"generate":  handle(c.generate),
		"writeMaze": handle(c.writeMaze),
	}
}

// Messages returns the type of each request and that of its reply, by the request's name.
func Messages() map[string][2]reflect.Type {
	messages := map[string][2]reflect.Type{}
	for name, h := range new(Core).handlers() {
		messages[name] = h.types
	}
	return messages
}

// Answer answers a request. Its error is a sentence for the user.
func (c *Core) Answer(ctx context.Context, method string, request []byte) ([]byte, error) {
	h, ok := c.handlers()[method]
	if !ok {
		return nil, fmt.Errorf("there is no request called %q", method)
	}
	return h.answer(ctx, request)
}

type handler struct {
	answer func(ctx context.Context, request []byte) (reply []byte, err error)
	types  [2]reflect.Type
}

func handle[Request, Reply any](answer func(context.Context, Request) (Reply, error)) handler {
	inJSON := func(ctx context.Context, data []byte) ([]byte, error) {
		var request Request
		if err := json.Unmarshal(data, &request); err != nil {
			return nil, err
		}
		reply, err := answer(ctx, request)
		if err != nil {
			return nil, err
		}
		return json.Marshal(reply)
	}
	return handler{inJSON, [2]reflect.Type{reflect.TypeFor[Request](), reflect.TypeFor[Reply]()}}
}
