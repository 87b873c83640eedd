package lua

import (
	"fmt"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
)

// hintLater arranges advice on a value that was wrong for its use. It is
// worked out only if nothing catches the error, while the frame still stands.
func (s *State) hintLater(err *Error, f *frame, from compile.Origin, value Value) {
	t := s.thread
	err.hint = func() string { return t.advise(f, from, value) }
}

func (t *thread) advise(f *frame, from compile.Origin, value Value) string {
	op := f.instruction().Op()
	switch {
	case op == glua.OP_TFORLOOP:
		return "A for loop cannot walk a value by itself. For a list, write: for _, item in ipairs(list) do"
	case op == glua.OP_ADD && value.Type() == glua.LTString:
		return `Lua joins strings with two dots, not with +: "row " .. row. To add, tonumber(text) gives a number, or nil if the text is none.`
	case op == glua.OP_CONCAT && value != Nil:
		return "Only strings and numbers can be joined. Wrap other values in tostring(...)."
	case (op == glua.OP_LT || op == glua.OP_LE) && value.Type() == glua.LTString:
		return "A string is not a number, even if it holds digits. tonumber(text) makes one of it."
	case value.Type() == glua.LTNumber && from.Kind == "local" && isLoopKey(f, from.Name):
		return fmt.Sprintf("The first name in a for loop gets the position, and the second the item. "+
			"Write: for _, %s in ipairs(list) do", from.Name)
	case value.Type() == glua.LTFunction && from.Kind != "":
		return fmt.Sprintf("%s is a function, and not its result. A call needs brackets, even with nothing between them.", from)
	case value == Nil && from.Callee != nil:
		return t.adviseOnResult(f, from)
	case value != Nil || from.Kind == "":
		return ""
	case from.Kind == "global":
		return t.adviseOnGlobal(f, from.Name)
	case from.Owner != nil:
		return t.adviseOnField(f, from)
	case from.Kind == "local" && slices.Contains(t.state.functions[f.Fn.Proto].Params, from.Name):
		return adviseOnParameter(f, from.Name)
	}
	return fmt.Sprintf("%s is nil here. Where should it have been given a value?", from)
}

// isLoopKey reports whether a local is the only variable of a generic for.
func isLoopKey(f *frame, name string) bool {
	proto := f.Fn.Proto
	register := -1
	for i, local := range compile.LocalsAt(proto, f.Pc-1) {
		if local == name {
			register = i
		}
	}
	for pc, i := range compile.Instructions(proto) {
		if i.Op() == glua.OP_TFORLOOP && i.A()+3 == register && pc >= f.Pc {
			start := pc + 2 + compile.InstructionAt(proto, pc+1).Jump()
			return i.C() == 1 && start < f.Pc
		}
	}
	return false
}

func (t *thread) adviseOnResult(f *frame, call compile.Origin) string {
	if fn, ok := t.lookUp(f, *call.Callee).(*glua.LFunction); ok && fn.IsG {
		return fmt.Sprintf("%s returned nil. Check its result before you use it.", call)
	}
	return fmt.Sprintf(`%s returned nil or nothing. Does every way through it end in "return" and a value?`, call)
}

func adviseOnParameter(f *frame, name string) string {
	if name == "self" {
		return "self is nil. Call a method with a colon, as in walker:step(), and not with a dot."
	}
	if caller := f.Parent; caller != nil && !caller.Fn.IsG && f.NArgs < int(f.Fn.Proto.NumParameters) {
		if cut, ok := cutArgument(caller); ok {
			return fmt.Sprintf("The parameter %s is nil. On line %d, %s passes on only its first result, "+
				"because another argument follows it. Store its results in locals first.", name, caller.line(), cut)
		}
	}
	return fmt.Sprintf("The parameter %s is nil. Did the call leave out an argument?", name)
}

// cutArgument returns an argument of the call that f is making, if it is a
// call itself and is not the last.
func cutArgument(f *frame) (compile.Origin, bool) {
	call := f.instruction()
	for arg := 1; call.Op() == glua.OP_CALL && arg < call.B()-1; arg++ {
		if from := compile.OriginOf(f.Fn.Proto, f.Pc-1, call.A()+arg); from.Callee != nil {
			return from, true
		}
	}
	return compile.Origin{}, false
}

func (t *thread) adviseOnGlobal(f *frame, name string) string {
	if advice := foreignName(name); advice != "" {
		return advice
	}
	found := surveyName(t.state.functions[f.Fn.Proto].Tree(), name, f.line())
	if found.Declared != 0 && found.Declared == f.Fn.Proto.LineDefined && found.IsFunction {
		return fmt.Sprintf("A function that is given to a local with = cannot call itself. Write: local function %s(...)", name)
	}
	if found.Declared != 0 {
		return fmt.Sprintf("The local %s of line %d cannot be seen from here: "+
			"a local exists only below its declaration, and inside its own block.", name, found.Declared)
	}
	if found.Assigned != 0 && found.Assigned != f.line() {
		return fmt.Sprintf("%s gets its value on line %d. That line has not run yet, or gave it nil.", name, found.Assigned)
	}
	if near := Nearest(name, append(found.Visible, Names(t.state.Globals())...)); near != "" {
		return fmt.Sprintf("Nothing is called %s. Did you mean %s?", name, near)
	}
	for _, module := range Names(t.state.Globals()) {
		if table, ok := t.state.Globals().RawGetString(module).(*Table); ok && table.RawGetString(name) != Nil {
			return fmt.Sprintf("Nothing is called %s. Did you mean %s.%s?", name, module, name)
		}
	}
	return fmt.Sprintf("Nothing is called %s. Check its spelling, and that it is set before this line runs.", name)
}

func (t *thread) adviseOnField(f *frame, field compile.Origin) string {
	if near := Nearest(field.Name, t.state.fieldNames(t.lookUp(f, *field.Owner))); near != "" && field.Name != "?" {
		return fmt.Sprintf("%s has no %s. Did you mean %s?", field.Owner, field.Name, near)
	}
	if advice := foreignName("." + field.Name); advice != "" {
		return advice
	}
	if field.Name == "?" {
		return fmt.Sprintf("%s is nil: nothing is stored under that key. "+
			"Lists count from 1, and each row of a grid needs its own {} first.", field)
	}
	return fmt.Sprintf("%s is nil: nothing is stored under that name.", field)
}

// lookUp returns the value that a variable or a field has now.
func (t *thread) lookUp(f *frame, o compile.Origin) Value {
	switch o.Kind {
	case "global":
		return f.Fn.Env.RawGetString(o.Name)
	case "local":
		for register, name := range slices.Backward(compile.LocalsAt(f.Fn.Proto, f.Pc-1)) {
			if name == o.Name {
				return t.register(f, register)
			}
		}
	case "upvalue":
		for i, name := range f.Fn.Proto.DbgUpvalues {
			if name == o.Name {
				return f.Fn.Upvalues[i].Value()
			}
		}
	case "field":
		if table, ok := t.lookUp(f, *o.Owner).(*Table); ok {
			return table.RawGetString(o.Name)
		}
	}
	return Nil
}

// fieldNames returns the names that indexing v can find, through __index tables too.
func (s *State) fieldNames(v Value) (names []string) {
	const longestChain = 10
	for range longestChain {
		if table, ok := v.(*Table); ok {
			names = append(names, Names(table)...)
		}
		v = s.metafield(v, "__index")
	}
	return names
}
