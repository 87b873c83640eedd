package lua

import (
	"fmt"
	"slices"
	"strings"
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
	isShared bool         // with a [State.NewInspector], through which its tables may outlive the state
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

// A Module is a table of builtins and constants, of which each state gets its own copy.
type Module struct {
	name   string // "" for the globals themselves
	fields []Field
}

// A Field is a named value of a module.
type Field struct {
	Name  string
	Value Value
}

// NewModule returns a module with the given builtins and constants.
func NewModule(name string, builtins []*Builtin, constants ...Field) *Module {
	m := &Module{name: name, fields: constants}
	for _, b := range builtins {
		m.fields = append(m.fields, Field{b.Name, b.Function(name)})
	}
	return m
}

// Define returns a builtin from a signature such as "visit(row, col)".
func Define(signature string, do func(*Call)) *Builtin {
	name, params, _ := strings.Cut(strings.TrimSuffix(signature, ")"), "(")
	return &Builtin{Name: name, Params: strings.Split(params, ", "), Do: do}
}

// GlobalsOf returns the globals of a state that has these modules open, each
// with the names of its fields if it is one of them.
func GlobalsOf(modules ...*Module) map[string][]string {
	globals := map[string][]string{"_G": nil}
	for _, m := range modules {
		for _, field := range m.fields {
			if m.name == "" {
				globals[field.Name] = nil
			} else {
				globals[m.name] = append(globals[m.name], field.Name)
			}
		}
	}
	return globals
}

func (w *world) open(m *Module) *Table {
	table := w.Globals()
	if m.name != "" {
		table = w.root.CreateTable(0, len(m.fields))
		w.Globals().RawSetString(m.name, table)
	}
	for _, field := range m.fields {
		table.RawSetString(field.Name, field.Value)
	}
	return table
}

// Open makes a module a global table, or its fields globals if it has no name.
// Reading a name that the table lacks is an error, which suggests the nearest.
func (s *State) Open(m *Module) {
	if m.name == "" {
		s.open(m)
		return
	}
	if s.kept.module == m {
		s.Globals().RawSetString(m.name, s.kept.table)
		return
	}
	table, meta := s.open(m), s.NewTable()
	meta.RawSetString("__index", s.library.misspelt)
	meta.RawSetString("__name", String(m.name))
	if table.Metatable = meta; s.kept.module == nil {
		s.kept.module, s.kept.table = m, table
		s.pristine = append(s.pristine, snapshotOf(table), snapshotOf(meta))
	}
}

func misspelt(c *Call) {
	const longestName = 100
	table, name := c.TableArg(0), Clip(c.StringArg(1), longestName)
	module := Clip(c.metafield(table, "__name").String(), longestName)
	if c.Arg(1).Type() == glua.LTNumber {
		err := Errorf("there is no %s[%s]", module, name)
		err.hint = func() string {
			return fmt.Sprintf("%s is not a list or a grid. Ask it by name: %s.", module, strings.Join(Names(table), ", "))
		}
		panic(err)
	}
	err := Errorf("there is no %s.%s", module, name)
	err.hint = func() string {
		if near := Nearest(name, Names(table)); near != "" {
			return fmt.Sprintf("Did you mean %s.%s?", module, near)
		}
		return fmt.Sprintf("%s has: %s.", module, strings.Join(Names(table), ", "))
	}
	panic(err)
}

// The library is the part of the standard library that works on the VM's own
// frames and tables, built once and shared.
type library struct {
	base, table, coroutine, stringOperators *Module

	// Builtins that are used other than by name.
	next, ipairsStep, misspelt *glua.LFunction
}

var coreLibrary = sync.OnceValue(func() *library {
	next := Define("next(table, key)", baseNext)
	return &library{
		base:            NewModule("", append(baseLibrary(), next), Field{"_VERSION", String("Lua 5.1")}),
		table:           tableLibrary(),
		coroutine:       coroutineLibrary(),
		stringOperators: stringOperators(),
		next:            &next.function,
		ipairsStep:      Define("ipairs(table, index)", ipairsStep).Function(""),
		misspelt:        Define("index(table, name)", misspelt).Function(""),
	}
})

// CoreModules returns the standard modules that cannot be written outside the VM.
func CoreModules() (base, table, coroutine *Module) {
	core := coreLibrary()
	return core.base, core.table, core.coroutine
}

// openLibraries returns the tables that it fills.
func (w *world) openLibraries() []*Table {
	methods := w.root.NewTable()
	tables := []*Table{w.Globals(), methods}
	for _, m := range w.modules {
		if table := w.open(m); m.name != "" {
			tables = append(tables, table)
		}
	}
	w.Globals().RawSetString("_G", w.Globals())
	for _, field := range coreLibrary().stringOperators.fields {
		methods.RawSetString(field.Name, field.Value)
	}
	methods.RawSetString("__index", w.Globals().RawGetString("string"))
	w.root.SetMetatable(String(""), methods)
	return tables
}

// metafield returns a field of a value's metatable, or nil.
func (s *State) metafield(v Value, name string) Value { return s.root.GetMetaField(v, name) }
