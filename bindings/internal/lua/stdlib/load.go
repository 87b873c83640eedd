package stdlib

import (
	"fmt"
	"strings"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/syntax"
	"github.com/mazelab/mazelab/engine/plaintext"
)

func baseLoad(c *lua.Call) {
	reader := c.FunctionArg(0)
	var source strings.Builder
	for source.Len() <= syntax.MaxSource {
		piece, _ := c.Call1(reader).(lua.String)
		if piece == "" {
			break
		}
		piece = piece[:min(len(piece), syntax.MaxSource+1)]
		c.Allocate(len(piece))
		source.WriteString(string(piece))
	}
	loadSource(c, source.String())
}

// loadSource returns source to Lua as a function, or nil and a message.
func loadSource(c *lua.Call, source string) {
	const stepsPerLoad, stepsPerByte, longestTitle = 2000, 20, 256
	if len(source) > syntax.MaxSource {
		c.Return(lua.Nil, lua.String("the source is over the limit of 1 MiB"))
		return
	}
	c.Charge(stepsPerLoad + stepsPerByte*len(source) + len(source)*len(source)/2048) // constants take quadratic time
	title := source
	if c.Has(1) {
		title = c.StringArg(1)
	}
	firstLine, _, _ := strings.Cut(plaintext.Truncate(title, longestTitle, "..."), "\n")
	name := fmt.Sprintf(`[string "%.40s"]`, firstLine)
	chunk, err := compile.Script(name, source)
	if err != nil && err.Internal {
		panic(&lua.Error{Limit: lua.Internal, Message: err.Message, Hint: err.Hint})
	}
	if err != nil {
		c.Return(lua.Nil, lua.String(fmt.Sprintf("%s:%d: %s", name, err.Line, err.Message)))
		return
	}
	c.Return(c.Load(chunk))
}

func baseGetfenv(c *lua.Call) {
	if fn := environmentOwner(c); fn != nil {
		c.Return(fn.Env)
		return
	}
	c.Return(c.Globals())
}

func baseSetfenv(c *lua.Call) {
	fn := environmentOwner(c)
	if fn == nil {
		panic(lua.Errorf("'setfenv' cannot change environment of given object"))
	}
	fn.Env = c.TableArg(1)
	c.Return(fn)
}

// environmentOwner returns the Lua function that the first argument gives,
// itself or by its level on the stack. It returns nil for a builtin.
func environmentOwner(c *lua.Call) *lua.Function {
	if fn, ok := c.Arg(0).(*lua.Function); ok {
		if fn.IsG {
			return nil
		}
		return fn
	}
	levels := c.OptionalInt(0, 1)
	if levels == 0 {
		return nil
	}
	for f := range c.Frames() {
		c.Charge(1)
		levels--
		if levels == 0 {
			return f.Function()
		}
	}
	panic(c.BadArg(0, "a function or a level of the stack"))
}
