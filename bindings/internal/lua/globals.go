package lua

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// A globalState is the part of a [State] that costs more to make than a short run
// does: the globals with the standard library in them, and the first segment of the
// stack. A check makes hundreds of states, so that of a recycled one is used again.
type globalState struct {
	root       *glua.LState       // owns the globals, and runs nothing
	spareStack *glua.LState       // or nil
	modules    []*Module          // the standard library
	opened     map[*Module]*Table // by [State.Open], in this state or an earlier one
	snapshots  map[*Table]func()  // restore each table that a script can reach from the start
	isShared   bool               // with an inspector, through which its tables may outlive the state
}

var globalStatePool sync.Pool

func globalStateWith(modules []*Module) *globalState {
	if g, ok := globalStatePool.Get().(*globalState); ok && slices.Equal(g.modules, modules) {
		return g
	}
	root := glua.NewState(glua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})
	g := &globalState{root: root, modules: modules, opened: map[*Module]*Table{}, snapshots: map[*Table]func(){}}
	for _, m := range modules {
		if m.name == "" {
			m.fill(g.Globals())
			continue
		}
		table := m.fill(root.CreateTable(0, len(m.fields)))
		g.Globals().RawSetString(m.name, table)
		g.snapshot(table)
	}
	g.Globals().RawSetString("_G", g.Globals())
	meta := root.NewTable()
	meta.RawSetString("__index", g.Globals().RawGetString("string"))
	root.SetMetatable(String(""), meta)
	g.snapshot(g.Globals(), meta)
	return g
}

func (g *globalState) snapshot(tables ...*Table) {
	if vm.CheckVersion() != nil {
		return // no script will run
	}
	for _, table := range tables {
		g.snapshots[table] = vm.Snapshot(table)
	}
}

// Globals returns the table of global variables.
func (g *globalState) Globals() *Table { return g.root.G.Global }

// Recycle closes the state, and lets a new one have its memory, unless that has grown
// or is shared. Neither it nor any of its tables or functions may be used again.
func (s *State) Recycle() {
	const mostKeys = 256
	s.Close()
	g := s.globalState
	s.globalState = nil
	for table := range g.snapshots {
		if g.isShared || len(vm.HashKeys(table)) > mostKeys {
			return
		}
	}
	if g.spareStack = s.Release(); g.spareStack != nil {
		for table, restore := range g.snapshots {
			if s.reachedModules || table == g.Globals() {
				restore()
			}
		}
		globalStatePool.Put(g)
	}
}

// Open makes a module, which must have a name, a global table. Reading
// a name that the table lacks is an error, which suggests the nearest.
func (s *State) Open(m *Module) {
	if s.opened[m] == nil {
		table := m.fill(s.NewSizedTable(0, len(m.fields)))
		meta := s.NewTable()
		meta.RawSetString("__index", missingField)
		meta.RawSetString("__name", String(m.name))
		table.Metatable = meta
		s.snapshot(table, meta)
		s.opened[m] = table
	}
	s.Globals().RawSetString(m.name, s.opened[m])
}

// missingField is the __index of a module.
var missingField = Define("index(table, name)", func(c *Call) {
	const longestName = 100
	table := c.TableArg(0)
	name := plaintext.Truncate(c.StringArg(1), longestName, "...")
	module := plaintext.Truncate(c.Metafield(table, "__name").String(), longestName, "...")
	all := func() string { return strings.Join(Names(table), ", ") }
	if c.Arg(1).Type() == glua.LTNumber {
		panic(Errorf("there is no %s[%s]", module, name).withLazyHint(func() string {
			return fmt.Sprintf("%s is not a list or a grid. Ask it by name: %s.", module, all())
		}))
	}
	panic(Errorf("there is no %s.%s", module, name).withLazyHint(func() string {
		if near := plaintext.Nearest(name, Names(table)); near != "" {
			return fmt.Sprintf("Did you mean %s.%s?", module, near)
		}
		return fmt.Sprintf("%s has: %s.", module, all())
	}))
}).Function("")

// A Module is a table of builtins and constants, of which each state gets its own copy.
type Module struct {
	name   string // "" for the globals themselves
	fields []Field

	Builtins []*Builtin
}

// A Field is a named value of a module.
type Field struct {
	Name  string
	Value Value
}

// NewModule returns a module with the given builtins and constants.
func NewModule(name string, builtins []*Builtin, constants ...Field) *Module {
	m := &Module{name: name, fields: constants, Builtins: builtins}
	for _, b := range builtins {
		m.fields = append(m.fields, Field{b.Name, b.Function(name)})
	}
	return m
}

func (m *Module) fill(table *Table) *Table {
	for _, field := range m.fields {
		table.RawSetString(field.Name, field.Value)
	}
	return table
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
