package flow

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua"
	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// This file follows reads and writes of upvalues, globals and the entries of tables.

// A table is the recorder's side of a Lua table, or of the marks.
type table struct {
	creator  *Call
	entries  map[lua.Value]*Place
	contents *Value   // as it was last asked for, or nil
	writes   []*Value // since then
}

func (r *Recorder) read(p *Place, is lua.Value, via ...*Value) *Value {
	v := r.value(Read, is)
	v.Place, v.Via = p, via
	if p.last != nil {
		v.Operands = []*Value{p.last}
	}
	return v
}

func (r *Recorder) write(p *Place, value *Value, was lua.Value, via ...*Value) *Value {
	v := r.value(Write, value.Is, value)
	v.Place, v.Was, v.Via = p, was, via
	p.last = v
	if p.table != nil {
		p.table.writes = append(p.table.writes, v)
	}
	r.top.Writes = append(r.top.Writes, v)
	return v
}

// capture gives a new closure its upvalues, which makes places of the registers among them.
func (r *Recorder) capture(at lua.Frame, i compile.Instruction) {
	f, closure := r.top, at.Operand(i.A()).(*lua.Function)
	for j, name := range closure.Proto.DbgUpvalues {
		from := compile.InstructionAt(at.Proto(), f.pc+1+j)
		if from.Op() == glua.OP_GETUPVAL {
			r.closures[closure] = append(r.closures[closure], r.upvalue(at, from.B()))
			continue
		}
		if f.captured[from.B()] == nil {
			place := &Place{Storage: Upvalue, Name: name, Creator: f.Call}
			r.write(place, r.get(at, from.B()), lua.Nil)
			if f.captured == nil {
				f.captured = map[int]*Place{}
			}
			f.captured[from.B()] = place
		}
		r.closures[closure] = append(r.closures[closure], f.captured[from.B()])
	}
}

func (r *Recorder) upvalue(at lua.Frame, index int) *Place { return r.closures[at.Function()][index] }

func (r *Recorder) table(t *lua.Table) *table {
	if r.tables[t] == nil {
		r.tables[t] = &table{creator: r.top.Call} // a builtin made it
	}
	return r.tables[t]
}

func (r *Recorder) entry(t *lua.Table, key lua.Value) *Place {
	kept := r.table(t)
	if place := kept.entries[key]; place != nil {
		return place
	}
	place := &Place{Storage: Entry, Creator: kept.creator, table: kept}
	if t == r.state.Globals() {
		place = &Place{Storage: Global, Name: key.String(), table: kept}
	}
	if kept.entries == nil {
		kept.entries = map[lua.Value]*Place{}
	}
	kept.entries[key] = place
	return place
}

// load returns a read of an entry, which may be one that the table inherits.
func (r *Recorder) load(from, key *Value, is lua.Value) *Value {
	t, isTable := from.Is.(*lua.Table)
	if !isTable {
		return r.value(Constant, is) // a method of strings
	}
	for is != lua.Nil && t.RawGet(key.Is) == lua.Nil {
		parent, inherits := r.state.Metafield(t, "__index").(*lua.Table)
		r.room--
		if !inherits || r.room < 0 {
			break
		}
		t = parent
	}
	return r.read(r.entry(t, key.Is), is, from, key)
}

// store records a write that is about to be made to an entry.
func (r *Recorder) store(into, key, value *Value) {
	if t, isTable := into.Is.(*lua.Table); isTable {
		r.write(r.entry(t, key.Is), value, t.RawGet(key.Is), into, key)
	}
}

// storeList follows a batch of the items of a table constructor.
func (r *Recorder) storeList(at lua.Frame, i compile.Instruction) {
	batch := i.C()
	if batch == 0 {
		batch = int(compile.InstructionAt(at.Proto(), at.PC()+1))
	}
	list := r.get(at, i.A())
	for j, item := range r.list(at, i.A()+1, countOf(i.B())) {
		r.store(list, r.index((batch-1)*glua.FieldsPerFlush+j+1), item)
	}
}

func (r *Recorder) index(n int) *Value { return r.value(Constant, r.state.Int(n)) }

func (r *Recorder) contents(t *lua.Table) *Value { return r.contentsOf(r.table(t), lua.Length(t)) }

func (r *Recorder) contentsOf(t *table, length int) *Value {
	if t.contents != nil && t.writes == nil {
		return t.contents
	}
	if t.contents != nil {
		t.writes = append(t.writes, t.contents)
	}
	t.contents = r.value(Contents, r.state.Int(length), t.writes...)
	t.writes = nil
	return t.contents
}

// withContents returns some operands, and then the contents of the first if it is a table.
func (r *Recorder) withContents(operands []*Value) []*Value {
	if t, isTable := operands[0].Is.(*lua.Table); isTable {
		return append(operands, r.contents(t))
	}
	return operands
}
