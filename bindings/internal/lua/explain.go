package lua

import (
	"fmt"
	"strings"

	glua "github.com/yuin/gopher-lua"
)

// explainFault turns one of the library's messages into the one that PUC Lua
// gives, which names the variable, by looking at the instruction that failed.
func (s *State) explainFault(message string) *Error {
	t := s.thread
	message = strings.TrimPrefix(message, s.where(1))
	f := t.currentFrame
	switch {
	case message == "stack overflow":
		return tooNested()
	case f == nil || f.Fn.IsG:
		if message == "attempt to call a non-function object" {
			return Errorf("attempt to call a %s value", t.reg.array[t.reg.top-2].Type())
		}
		return Errorf("%s", message)
	case strings.HasPrefix(message, "attempt to compare"):
		return s.badComparison(f)
	}
	action, operand, ok := t.blame(f)
	if !ok {
		return Errorf("%s", message)
	}
	from, value := originOf(f.Fn.Proto, f.Pc-1, operand), t.operand(f, operand)
	err := Errorf("attempt to %s a %s value", action, value.Type())
	if from.kind != "" {
		err = Errorf("attempt to %s %s '%s' (a %s value)", action, from.kind, from.name, value.Type())
	}
	s.hintLater(err, f, from, value)
	return err
}

// blame returns what an instruction was trying to do, and the operand that did not allow it.
func (t *thread) blame(f *frame) (action string, operand int, ok bool) {
	i := f.instruction()
	isNumeric := func(operand int) bool { _, ok := toNumber(t.operand(f, operand)); return ok }
	isTable := func(operand int) bool { return t.operand(f, operand).Type() == glua.LTTable }
	switch i.op() {
	case glua.OP_CALL, glua.OP_TFORLOOP:
		return "call", i.a(), true
	case glua.OP_GETTABLE, glua.OP_GETTABLEKS, glua.OP_SELF:
		return "index", i.b(), !isTable(i.b())
	case glua.OP_SETTABLE, glua.OP_SETTABLEKS:
		return "index", i.a(), !isTable(i.a())
	case glua.OP_LEN:
		return "get length of", i.b(), true
	case glua.OP_ADD, glua.OP_SUB, glua.OP_MUL, glua.OP_DIV, glua.OP_MOD, glua.OP_POW, glua.OP_UNM:
		if isNumeric(i.b()) {
			return "perform arithmetic on", i.c(), true
		}
		return "perform arithmetic on", i.b(), true
	case glua.OP_CONCAT:
		// Lua joins from the right, a pair at a time, and blames the left of a pair first.
		operand = i.c()
		for operand > i.b() && glua.LVCanConvToString(t.register(f, operand)) {
			operand--
		}
		if operand == i.c() && !glua.LVCanConvToString(t.register(f, operand-1)) {
			operand--
		}
		return "concatenate", operand, true
	}
	return "", 0, false
}

func (s *State) badComparison(f *frame) *Error {
	t, i := s.thread, f.instruction()
	left, right := t.operand(f, i.b()), t.operand(f, i.c())
	err := Errorf("attempt to compare %s with %s", left.Type(), right.Type())
	if left.Type() == right.Type() {
		err = Errorf("attempt to compare two %s values", left.Type())
	}
	culprit := i.b()
	if right == Nil || left.Type() == glua.LTNumber {
		culprit = i.c()
	}
	s.hintLater(err, f, originOf(f.Fn.Proto, f.Pc-1, culprit), t.operand(f, culprit))
	return err
}

func (s *State) badLoopBound(f *frame, register int, name string) *Error {
	err := Errorf("'for' %s must be a number", name)
	s.hintLater(err, f, originOf(f.Fn.Proto, f.Pc-1, register), s.thread.register(f, register))
	return err
}

// hintLater arranges advice on a value that was wrong for its use. It is
// worked out only if nothing catches the error, while the frame still stands.
func (s *State) hintLater(err *Error, f *frame, from origin, value Value) {
	t, pc := s.thread, f.Pc
	err.hint = func() string {
		if t.stack.sp <= f.Idx || f.Pc != pc {
			return "" // the error came out of a coroutine
		}
		return t.advise(f, from, value)
	}
}

func (t *thread) advise(f *frame, from origin, value Value) string {
	op := f.instruction().op()
	switch {
	case op == glua.OP_TFORLOOP:
		return "A for loop cannot walk a value by itself. For a list, write: for _, item in ipairs(list) do"
	case op == glua.OP_ADD && value.Type() == glua.LTString:
		return `Lua joins strings with two dots, not with +: "row " .. row`
	case op == glua.OP_CONCAT && value != Nil:
		return "Only strings and numbers can be joined. Wrap other values in tostring(...)."
	case value != Nil || from.kind == "":
		return ""
	case from.kind == "global":
		return t.adviseOnGlobal(f, from.name)
	case from.owner != nil:
		return t.adviseOnField(f, from)
	case isParameter(f.Fn.Proto, from.name):
		return fmt.Sprintf("The parameter %s is nil. Did the call leave out an argument?", from.name)
	}
	return fmt.Sprintf("%s is nil here. Where should it have been given a value?", from)
}

func isParameter(proto *glua.FunctionProto, name string) bool {
	for _, local := range proto.DbgLocals[:proto.NumParameters] {
		if local.Name == name {
			return true
		}
	}
	return false
}

func (t *thread) adviseOnGlobal(f *frame, name string) string {
	if advice := foreignName(name); advice != "" {
		return advice
	}
	chunk := t.state.functions[f.Fn.Proto].chunk
	if line, local := chunk.definition(name); local {
		return fmt.Sprintf("The local %s of line %d cannot be seen from here: "+
			"a local exists only below its declaration, and inside its own block.", name, line)
	} else if line != 0 {
		return fmt.Sprintf("%s gets its value on line %d, which has not run yet.", name, line)
	}
	known := append(localsAt(f.Fn.Proto, f.Pc-1), chunk.topLevelLocals()...)
	if near := Nearest(name, append(known, Names(t.state.Globals())...)); near != "" {
		return fmt.Sprintf("Nothing is called %s. Did you mean %s?", name, near)
	}
	for _, module := range Names(t.state.Globals()) {
		if table, ok := t.state.Globals().RawGetString(module).(*Table); ok && table.RawGetString(name) != Nil {
			return fmt.Sprintf("Nothing is called %s. Did you mean %s.%s?", name, module, name)
		}
	}
	return fmt.Sprintf("Nothing is called %s. Check its spelling, and that it is set before this line runs.", name)
}

func (t *thread) adviseOnField(f *frame, field origin) string {
	if table, ok := t.lookUp(f, *field.owner).(*Table); ok && field.name != "?" {
		if near := Nearest(field.name, Names(table)); near != "" {
			return fmt.Sprintf("%s has no %s. Did you mean %s?", field.owner, field.name, near)
		}
	}
	if advice := foreignName("." + field.name); advice != "" {
		return advice
	}
	if field.name == "?" {
		return fmt.Sprintf("%s is nil: nothing is stored under that key. "+
			"Lists count from 1, and each row of a grid needs its own {} first.", field)
	}
	return fmt.Sprintf("%s is nil: nothing is stored under that name.", field)
}

// lookUp returns the value that a variable or a field has now.
func (t *thread) lookUp(f *frame, o origin) Value {
	switch o.kind {
	case "global":
		return f.Fn.Env.RawGetString(o.name)
	case "local":
		for register, name := range localsAt(f.Fn.Proto, f.Pc-1) {
			if name == o.name {
				return t.register(f, register)
			}
		}
	case "upvalue":
		for i, name := range f.Fn.Proto.DbgUpvalues {
			if name == o.name {
				return f.Fn.Upvalues[i].Value()
			}
		}
	case "field":
		if table, ok := t.lookUp(f, *o.owner).(*Table); ok {
			return table.RawGetString(o.name)
		}
	}
	return Nil
}
