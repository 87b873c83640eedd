package lua

import (
	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// An instruction costs one step, which is fair until a string, a list of values
// or a chain of metatables is long. Looking at every instruction for that would
// slow every search. So the hook begins to meter the instructions that such a
// thing makes dear only once a script may have one.
const (
	longString = 256 // bytes
	longList   = 32  // values passed or returned
	longChain  = 8   // calls of setmetatable

	comparing   compile.OpSet = 1<<glua.OP_EQ | 1<<glua.OP_LT | 1<<glua.OP_LE
	calculating compile.OpSet = 1<<glua.OP_ADD | 1<<glua.OP_SUB | 1<<glua.OP_MUL | 1<<glua.OP_DIV | 1<<glua.OP_POW | 1<<glua.OP_UNM
	indexing    compile.OpSet = 1<<glua.OP_GETTABLE | 1<<glua.OP_GETTABLEKS | 1<<glua.OP_SELF | 1<<glua.OP_GETGLOBAL |
		1<<glua.OP_SETTABLE | 1<<glua.OP_SETTABLEKS | 1<<glua.OP_SETGLOBAL
)

// meter has the hook pay for some instructions by their work, from now on.
func (s *State) meter(ops compile.OpSet) {
	s.metered |= ops
	s.watched |= ops
}

// noteString is told the length of each string that a script gets.
func (s *State) noteString(length int) {
	if length > longString {
		s.meter(comparing | calculating | indexing)
	}
}

// noteMetatable is told of each metatable that a script sets.
func (s *State) noteMetatable() {
	if s.metatables++; s.metatables > longChain {
		s.meter(indexing)
	}
}

// payForList pays for passing on a list of values.
func (s *State) payForList(length int) {
	if length > longList {
		s.meter(1 << glua.OP_RETURN)
		s.Charge(length)
	}
}

// payFor pays for what a metered instruction is about to do.
func (t *thread) payFor(f *frame, i compile.Instruction) {
	s := t.state
	switch i.Op() {
	case glua.OP_RETURN:
		s.payForList(len(t.results(f, i)))
	case glua.OP_EQ, glua.OP_LT, glua.OP_LE:
		s.payToCompare(t.operand(f, i.B()), t.operand(f, i.C()))
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
		s.payToIndex(t.register(f, i.B()), t.operand(f, i.C()), "__index")
	case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
		s.payToIndex(t.register(f, i.A()), t.operand(f, i.B()), "__newindex")
	case glua.OP_GETGLOBAL:
		s.payToIndex(f.Fn.Env, f.Fn.Proto.Constants[i.Bx()], "__index")
	case glua.OP_SETGLOBAL:
		s.payToIndex(f.Fn.Env, f.Fn.Proto.Constants[i.Bx()], "__newindex")
	default: // The library reads the numbers itself if a script has removed [stringOperators].
		s.Charge(max(0, textLength(t.operand(f, i.B()))+textLength(t.operand(f, i.C()))-longString))
	}
}

// textLength returns the length of a string, and 0 for any other value.
func textLength(v Value) int {
	text, _ := v.(String)
	return len(text)
}

func (s *State) payToCompare(a, b Value) { s.Charge(min(textLength(a), textLength(b)) / BytesPerStep) }

func (s *State) payToHash(key Value) { s.Charge(textLength(key) / BytesPerStep) }

// payToIndex pays for looking a key up in each table to which an event may lead.
func (s *State) payToIndex(object, key Value, event string) {
	last, links := s.follow(object, event)
	s.Charge(2*max(0, links-2) + (links+1)*textLength(key)/BytesPerStep)
	if last.Type() != glua.LTTable && textLength(key) > longString {
		s.Allocate(4 * textLength(key)) // for the library's message, which quotes the key
	}
}

// follow returns the value to which __index or __newindex leads in the end,
// short of a function, and the number of links on the way.
func (s *State) follow(v Value, event string) (last Value, links int) {
	for ; links < glua.MaxTableGetLoop; links++ {
		if table, ok := v.(*Table); ok && table.Metatable == Nil {
			break
		}
		next := s.metafield(v, event)
		if next == Nil || next.Type() == glua.LTFunction {
			break
		}
		v = next
	}
	return v, links
}

// Index returns object[key], as an instruction would.
func (s *State) Index(object, key Value) Value {
	s.payToIndex(object, key, "__index")
	return s.thread.lua.GetTable(object, key)
}
