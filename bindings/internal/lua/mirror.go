package lua

import (
	"errors"
	"reflect"
	"sync"
	"unsafe"

	glua "github.com/yuin/gopher-lua"
)

// gopher-lua has no debug hook and no cheap way to see its stack, so this file
// mirrors the leading fields of its private types. It is the only one that uses
// unsafe, and no script runs unless checkLayout finds the mirrors true.

// machine mirrors glua.LState.
type machine struct {
	G            *glua.Global
	Parent       *glua.LState
	Env          *glua.LTable
	Panic        func(*glua.LState)
	Dead         bool
	Options      glua.Options
	stop         int32
	reg          *registry
	stack        stackInterface
	alloc        unsafe.Pointer
	currentFrame *frame
	wrapped      bool
	uvcache      *upvalue
	hasErrorFunc bool
}

// stackInterface mirrors an interface value that holds a *fixedCallFrameStack.
type stackInterface struct {
	itab unsafe.Pointer
	*frameStack
}

// frameStack mirrors glua.fixedCallFrameStack.
type frameStack struct {
	array []frame
	sp    int
}

// frame mirrors glua.callFrame.
type frame struct {
	Idx        int
	Fn         *glua.LFunction
	Parent     *frame
	Pc         int
	Base       int
	LocalBase  int
	ReturnBase int
	NArgs      int
	NRet       int
	TailCall   level // free for our use, since no tail call survives patching
}

// registry mirrors glua.registry, the stack of values.
type registry struct {
	array []Value
	top   int
}

// upvalue mirrors glua.Upvalue.
type upvalue struct {
	next  *upvalue
	reg   *registry
	index int
}

// tableParts mirrors glua.LTable.
type tableParts struct {
	Metatable Value
	array     []Value
	dict      map[Value]Value
	strdict   map[string]Value
	keys      []Value // of both maps, in the order they were first set
	k2i       map[Value]int
}

func machineOf(l *glua.LState) *machine { return (*machine)(unsafe.Pointer(l)) }

func partsOf(t *Table) *tableParts { return (*tableParts)(unsafe.Pointer(t)) }

func (u *upvalue) close() { (*glua.Upvalue)(unsafe.Pointer(u)).Close() }

// quickBuiltin returns the builtin that a value is, if it is a [Quick] one, and otherwise nil.
func quickBuiltin(v Value) *Builtin {
	if fn, ok := v.(*glua.LFunction); ok && fn.Proto == &quickMark {
		return (*Builtin)(unsafe.Pointer(fn))
	}
	return nil
}

// checkLayout compares the mirrors with the gopher-lua that is linked in, since
// a program that imports this module may choose another version.
var checkLayout = sync.OnceValue(func() error {
	l := glua.NewState(glua.Options{SkipOpenLibs: true, CallStackSize: 1, RegistrySize: 128})
	defer l.Close()
	state, stack := reflect.TypeOf(l).Elem(), reflect.ValueOf(l).Elem().FieldByName("stack")
	if !mirrors(reflect.TypeFor[machine](), state, true) || !mirrors(reflect.TypeFor[*frameStack](), stack.Elem().Type(), false) ||
		!mirrors(reflect.TypeFor[tableParts](), reflect.TypeFor[glua.LTable](), true) {
		return errors.New("it was built with a gopher-lua whose layout is not that of v1.1.2")
	}
	return nil
})

// mirrors reports whether memory of the original type can be read as the
// mirror. A partial struct may leave out fields at its end, as any may that is
// only pointed to.
func mirrors(mirror, original reflect.Type, partial bool) bool {
	return matcher{}.mirrors(mirror, original, partial)
}

// A matcher holds the pairs of types that are being compared, as they may be recursive.
type matcher map[[2]reflect.Type]bool

func (m matcher) mirrors(mirror, original reflect.Type, partial bool) bool {
	switch {
	case mirror == original:
		return true
	case mirror == reflect.TypeFor[stackInterface]():
		return original.Kind() == reflect.Interface
	case mirror.Kind() == reflect.UnsafePointer:
		return original.Kind() == reflect.Pointer
	case mirror.Kind() != original.Kind(), !partial && mirror.Size() != original.Size():
		return false
	case m[[2]reflect.Type{mirror, original}]:
		return true
	}
	m[[2]reflect.Type{mirror, original}] = true
	switch mirror.Kind() {
	case reflect.Pointer, reflect.Slice:
		return m.mirrors(mirror.Elem(), original.Elem(), mirror.Kind() == reflect.Pointer)
	case reflect.Struct:
		return m.mirrorsFields(mirror, original)
	}
	return mirror.Kind() == reflect.Int
}

func (m matcher) mirrorsFields(mirror, original reflect.Type) bool {
	if mirror.NumField() > original.NumField() {
		return false
	}
	for i := range mirror.NumField() {
		got, want := mirror.Field(i), original.Field(i)
		if got.Name != want.Name || got.Offset != want.Offset || !m.mirrors(got.Type, want.Type, false) {
			return false
		}
	}
	return true
}
