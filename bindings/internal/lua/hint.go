package lua

import (
	"fmt"
	"slices"

	glua "github.com/yuin/gopher-lua"

	"github.com/mazelab/mazelab/bindings/internal/lua/compile"
	"github.com/mazelab/mazelab/bindings/internal/lua/vm"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// withOperandHint adds advice on an operand that was wrong for its use.
func (s *State) withOperandHint(err *Error, f vm.Frame, operand int) *Error {
	return s.withValueHint(err, f, operand, f.Operand(operand))
}

// withValueHint is withOperandHint for an operand that may no longer hold its value.
func (s *State) withValueHint(err *Error, f vm.Frame, operand int, value Value) *Error {
	from := s.originOf(f, operand)
	return err.withLazyHint(func() string { return s.hintOn(f, from, value) })
}

func (s *State) hintOn(f vm.Frame, from compile.Origin, value Value) string {
	op := f.Instruction().Op()
	switch {
	case op == glua.OP_TFORLOOP:
		return "A for loop cannot walk a value by itself. For a list, write: for _, item in ipairs(list) do"
	case op == glua.OP_ADD && value.Type() == glua.LTString:
		return `Lua joins strings with two dots, not with +: "row " .. row. ` +
			`To add, tonumber(text) gives a number, or nil if the text is none.`
	case op == glua.OP_CONCAT && value != Nil:
		return "Only strings and numbers can be joined. Wrap other values in tostring(...)."
	case (op == glua.OP_LT || op == glua.OP_LE) && value.Type() == glua.LTString:
		return "A string is not a number, even if it holds digits. tonumber(text) makes one of it."
	case value.Type() == glua.LTNumber && from.Kind == "local" && isLoopKey(f, from.Name):
		return fmt.Sprintf("The first name in a for loop gets the position, and the second the item. "+
			"Write: for _, %s in ipairs(list) do", from.Name)
	case value.Type() == glua.LTFunction && from.Kind != "":
		return fmt.Sprintf("%s is a function, and not its result. "+
			"A call needs brackets, even with nothing between them.", from)
	case value == Nil && from.Callee != nil:
		return hintOnResult(f, from)
	case value != Nil || from.Kind == "":
		return ""
	case from.Kind == "global":
		return s.hintOnGlobal(f, from.Name)
	case from.Owner != nil:
		return s.hintOnField(f, from)
	case from.Kind == "local" && slices.Contains(s.functions[f.Proto()].Params, from.Name):
		return s.hintOnParameter(f, from.Name)
	}
	return fmt.Sprintf("%s is nil here. Where should it have been given a value?", from)
}

// isLoopKey reports whether a local is the only variable of a generic for.
func isLoopKey(f vm.Frame, name string) bool {
	register := localRegister(f.Locals(), name)
	for pc, i := range compile.Instructions(f.Proto()) {
		if i.Op() == glua.OP_TFORLOOP && i.A()+3 == register && pc > f.PC() {
			start := pc + 2 + compile.InstructionAt(f.Proto(), pc+1).Jump()
			return i.C() == 1 && start <= f.PC()
		}
	}
	return false
}

func hintOnResult(f vm.Frame, call compile.Origin) string {
	if fn, ok := lookUp(f, *call.Callee).(*Function); ok && fn.IsG {
		return fmt.Sprintf("%s returned nil. Check its result before you use it.", call)
	}
	return fmt.Sprintf(`%s returned nil or nothing. Does every way through it end in "return" and a value?`, call)
}

func (s *State) hintOnParameter(f vm.Frame, name string) string {
	if name == "self" {
		return "self is nil. Call a method with a colon, as in walker:step(), and not with a dot."
	}
	if caller, ok := s.callerOf(f); ok && f.ArgCount() < int(f.Proto().NumParameters) {
		if cut, ok := cutArgument(caller); ok {
			return fmt.Sprintf("The parameter %s is nil. On line %d, %s passes on only its first result, "+
				"because another argument follows it. Store its results in locals first.", name, caller.Line(), cut)
		}
	}
	return fmt.Sprintf("The parameter %s is nil. Did the call leave out an argument?", name)
}

// callerOf returns the call that made the one in the innermost Lua frame, unless a builtin did.
func (s *State) callerOf(f vm.Frame) (vm.Call, bool) {
	for c := range s.Chain() {
		if c.Frame != f {
			return c, !c.Frame.IsLua() || !f.Caller().IsGo()
		}
	}
	return vm.Call{}, false
}

// cutArgument returns an argument of the call that c is making, if it is a
// call itself and is not the last.
func cutArgument(c vm.Call) (compile.Origin, bool) {
	call := compile.InstructionAt(c.Proto, c.PC)
	for arg := 1; call.Op() == glua.OP_CALL && arg < call.B()-1; arg++ {
		if from := compile.OriginOf(c.Proto, c.PC, call.A()+arg); from.Callee != nil {
			return from, true
		}
	}
	return compile.Origin{}, false
}

func (s *State) hintOnGlobal(f vm.Frame, name string) string {
	if advice := foreignNameHint(name); advice != "" {
		return advice
	}
	found := findName(s.functions[f.Proto()].Tree(), name, f.Line())
	if found.Declared != 0 && found.Declared == f.Proto().LineDefined && found.IsFunction {
		return fmt.Sprintf("A function that is given to a local with = cannot call itself. "+
			"Write: local function %s(...)", name)
	}
	if found.Declared != 0 {
		return fmt.Sprintf("The local %s of line %d cannot be seen from here: "+
			"a local exists only below its declaration, and inside its own block.", name, found.Declared)
	}
	if found.Assigned != 0 && found.Assigned != f.Line() {
		return fmt.Sprintf("%s gets its value on line %d. That line has not run yet, or gave it nil.",
			name, found.Assigned)
	}
	if near := plaintext.Nearest(name, append(found.Visible, Names(s.Globals())...)); near != "" {
		return fmt.Sprintf("Nothing is called %s. Did you mean %s?", name, near)
	}
	for _, module := range Names(s.Globals()) {
		if table, ok := s.Globals().RawGetString(module).(*Table); ok && table.RawGetString(name) != Nil {
			return fmt.Sprintf("Nothing is called %s. Did you mean %s.%s?", name, module, name)
		}
	}
	return fmt.Sprintf("Nothing is called %s. Check its spelling, and that it is set before this line runs.", name)
}

func (s *State) hintOnField(f vm.Frame, field compile.Origin) string {
	known := s.fieldNames(lookUp(f, *field.Owner))
	if near := plaintext.Nearest(field.Name, known); near != "" && field.Name != "?" {
		return fmt.Sprintf("%s has no %s. Did you mean %s?", field.Owner, field.Name, near)
	}
	if advice := foreignNameHint("." + field.Name); advice != "" {
		return advice
	}
	if field.Name == "?" {
		return fmt.Sprintf("%s is nil: nothing is stored under that key. "+
			"Lists count from 1, and each row of a grid needs its own {} first.", field)
	}
	return fmt.Sprintf("%s is nil: nothing is stored under that name.", field)
}

// lookUp returns the value that a variable or a field has now.
func lookUp(f vm.Frame, o compile.Origin) Value {
	switch o.Kind {
	case "global":
		return f.Function().Env.RawGetString(o.Name)
	case "local", "upvalue":
		if v, ok := variable(f, f.Locals(), o.Name); ok {
			return v
		}
	case "field":
		if table, ok := lookUp(f, *o.Owner).(*Table); ok {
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
		v = s.Metafield(v, "__index")
	}
	return names
}
