package lua

import (
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
)

func baseLoad(c *Call) {
	reader := c.functionArg(0)
	var source strings.Builder
	for source.Len() <= syntax.MaxSource {
		piece, _ := c.Call1(reader).(String)
		if piece == "" {
			break
		}
		piece = piece[:min(len(piece), syntax.MaxSource+1)]
		c.Allocate(len(piece))
		source.WriteString(string(piece))
	}
	c.loadSource(source.String())
}

// loadSource returns source to Lua as a function, or nil and a message.
func (c *Call) loadSource(source string) {
	const stepsPerLoad, stepsPerByte = 2000, 20
	if len(source) > syntax.MaxSource {
		c.Return(Nil, String("the source is over the limit of 1 MiB"))
		return
	}
	c.Charge(stepsPerLoad + stepsPerByte*len(source) + len(source)*len(source)/2048) // constants take quadratic time
	title := source
	if c.Has(1) {
		title = c.StringArg(1)
	}
	firstLine, _, _ := strings.Cut(Clip(title, longString), "\n")
	name := fmt.Sprintf(`[string "%.40s"]`, firstLine)
	chunk, err := compile.Script(name, source)
	if err != nil && err.Internal {
		panic(&Error{Limit: Internal, Message: err.Message, Hint: err.Hint})
	}
	if err != nil {
		c.Return(Nil, String(fmt.Sprintf("%s:%d: %s", name, err.Line, err.Message)))
		return
	}
	c.Return(c.load(chunk))
}

func baseGetfenv(c *Call) {
	if fn := c.environmentOwner(); fn != nil {
		c.Return(fn.Env)
		return
	}
	c.Return(c.Globals())
}

func baseSetfenv(c *Call) {
	fn := c.environmentOwner()
	if fn == nil {
		panic(Errorf("'setfenv' cannot change environment of given object"))
	}
	fn.Env = c.TableArg(1)
	c.Return(fn)
}

// environmentOwner returns the Lua function that the first argument gives,
// itself or by its level on the stack. It returns nil for a builtin.
func (c *Call) environmentOwner() *glua.LFunction {
	if fn, ok := c.Arg(0).(*glua.LFunction); ok {
		if fn.IsG {
			return nil
		}
		return fn
	}
	levels := c.OptionalInt(0, 1)
	if levels == 0 {
		return nil
	}
	for _, f := range c.frames() {
		c.Charge(1)
		if levels--; levels == 0 {
			return f.Fn
		}
	}
	panic(c.BadArg(0, "a function or a level of the stack"))
}
