package native

import (
	"runtime/debug"
	"sync"

	"github.com/mazelab/mazelab/engine"
)

// prepareStack readies the goroutine for a deep recursion on m.
func prepareStack(m *engine.Maze) {
	const large = 100_000 // open cells
	allowDeepStacks()
	if m.OpenCells() >= large {
		growStack(nil)
	}
}

// allowDeepStacks lets a goroutine's stack reach the 1 GiB that
// [engine.MaxDepth] calls can need. Go's default stops just short of it.
var allowDeepStacks = sync.OnceFunc(func() {
	const needed = 1 << 30
	if before := debug.SetMaxStack(needed); before > needed {
		debug.SetMaxStack(before)
	}
})

// padding only takes up room.
type padding [4 << 20]byte

// growStack, given nil, enlarges the stack at one go. Go would otherwise double it
// again and again, and copy every open call to fresh pages each time. An argument,
// unlike a variable, has its room in the frame however large it is. As the call
// is never made, that room is never touched.
//
//go:noinline
func growStack(b *padding) {
	if b != nil {
		takePadding(*b)
	}
}

//go:noinline
func takePadding(padding) {}
