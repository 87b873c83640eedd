package verb

import (
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file is for the verbs that take a Lua call, such as fib(5), in place of their arguments.

var callAmongFlags = plaintext.Regexp(`^((?:-\S+\s+(?:[\d,]+\s+)?)*)([A-Za-z_][\w.:]*\s*[({].*[)}])(\s+-.*)?$`)

// CutLuaCall finds a Lua call in what follows a verb, and returns it with the flags on either side.
func CutLuaCall(text string) (before, call, after string, found bool) {
	parts := callAmongFlags().FindStringSubmatch(text)
	if parts == nil {
		return text, "", "", false
	}
	return parts[1], parts[2], parts[3], true
}

// IsLuaCall reports whether an argument is a Lua call. Only a prompt knows functions to call.
func (e *Env) IsLuaCall(arg string) bool {
	_, call, _, found := CutLuaCall(arg)
	return found && call == arg && e.Workspace != nil && !files.Exists(e.Library.Disk, arg)
}
