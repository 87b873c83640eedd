package lua

import (
	"slices"
	"sync"

	glua "github.com/yuin/gopher-lua"
)

// A world is the part of a [State] that costs more to make than a short run does:
// the globals with the standard library in them, and the first segment of the
// stack. A check makes hundreds of states, so a recycled one's world is wiped and used again.
type world struct {
	root     *glua.LState // owns the globals, and runs nothing
	modules  []*Module
	pristine []snapshot   // of every table that a script can reach from the start
	segment  *glua.LState // an empty one, or nil
	isShared bool         // with a [State.Aside], through which its tables may outlive the state
	kept     struct {     // the first that [State.Open] was given, which the next state will want too
		module *Module
		table  *Table
	}
}

var spareWorlds sync.Pool

func worldWith(modules []*Module) *world {
	if w, ok := spareWorlds.Get().(*world); ok && slices.Equal(w.modules, modules) {
		return w
	}
	w := &world{root: glua.NewState(glua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128}), modules: modules}
	for _, table := range w.openLibraries() {
		w.pristine = append(w.pristine, snapshotOf(table))
	}
	return w
}

// release wipes a world, with the first segment of its stack, for another state.
// One that has grown or is shared is left to the collector.
func (w *world) release(first *thread) {
	const mostKeys = 256
	if w.isShared || first.below != nil || len(first.reg.array) != first.Options.RegistrySize ||
		slices.ContainsFunc(w.pristine, func(s snapshot) bool { return len(s.keys) > mostKeys }) {
		return
	}
	first.cut(height{})
	clear(first.reg.array)
	clear(first.stack.array)
	first.lua.RemoveContext()
	w.segment = first.lua
	for _, s := range w.pristine {
		s.restore()
	}
	spareWorlds.Put(w)
}

// A snapshot is a table, with its metatable and the values of its first keys, which are strings.
type snapshot struct {
	*tableParts
	meta   Value
	values []Value
}

func snapshotOf(t *Table) snapshot {
	s := snapshot{tableParts: partsOf(t), meta: t.Metatable}
	for _, key := range s.keys {
		s.values = append(s.values, t.RawGetH(key))
	}
	return s
}

// restore relies on gopher-lua's never taking a key out of keys.
func (s snapshot) restore() {
	for _, key := range s.keys[len(s.values):] {
		if name, ok := key.(String); ok {
			delete(s.strdict, string(name))
		}
		delete(s.k2i, key)
	}
	s.Metatable, s.array, s.dict, s.keys = s.meta, nil, nil, slices.Delete(s.keys, len(s.values), len(s.keys))
	for i, value := range s.values {
		s.strdict[string(s.keys[i].(String))] = value
	}
}
