// Package stdlib is the standard library of a script. gopher-lua's own gives wrong
// results for everyday calls, counts no steps, and reaches outside.
package stdlib

import (
	"slices"
	"sync"

	"github.com/mazelab/mazelab/bindings/internal/lua"
)

// Modules returns the whole standard library, which every state shares.
var Modules = sync.OnceValue(func() []*lua.Module {
	core := []*lua.Module{baseLibrary(), stringLibrary(), tableLibrary(), mathLibrary(), coroutineLibrary()}
	return slices.Clip(append(core, sandboxLibraries()...))
})
