package vm

import (
	"cmp"
	"os/exec"
	"reflect"
	"runtime/debug"
	"testing"

	glua "github.com/yuin/gopher-lua"
)

// A test's binary lists no modules, so this asks the go command.
func TestTheLibraryIsTheOneThatIsMirrored(t *testing.T) {
	out, err := exec.Command("go", "list", "-m", libraryPath).Output()
	if want := libraryPath + " " + libraryVersion + "\n"; err != nil || string(out) != want {
		t.Errorf("go.mod gives %q (%v), but package vm is written for %q", out, err, want)
	}
}

func TestAnyOtherVersionIsRefused(t *testing.T) {
	for _, test := range []struct {
		version  string
		replace  *debug.Module
		accepted bool
	}{
		{libraryVersion, nil, true},
		{"v1.1.3", nil, false},
		{"v1.1.3", &debug.Module{Path: libraryPath, Version: libraryVersion}, true},
		{libraryVersion, &debug.Module{Path: libraryPath, Version: "v1.1.1"}, false},
		{libraryVersion, &debug.Module{Path: "../fork", Version: libraryVersion}, false},
	} {
		err := checkModules([]*debug.Module{
			{Path: "golang.org/x/text", Version: "v0.1.0"},
			{Path: libraryPath, Version: test.version, Replace: test.replace},
		})
		if (err == nil) != test.accepted {
			t.Errorf("%s, replaced by %v: got %v", test.version, test.replace, err)
		}
	}
}

func TestMirrorsMatchTheLibrary(t *testing.T) {
	state := reflect.ValueOf(glua.NewState(glua.Options{SkipOpenLibs: true})).Elem()
	frame := state.FieldByName("currentFrame").Type().Elem()
	for mirror, original := range map[reflect.Type]reflect.Type{
		reflect.TypeFor[lState]():     state.Type(),
		reflect.TypeFor[frameStack](): state.FieldByName("stack").Elem().Type().Elem(),
		reflect.TypeFor[callFrame]():  frame,
		reflect.TypeFor[registry]():   state.FieldByName("reg").Type().Elem(),
		reflect.TypeFor[upvalue]():    reflect.TypeFor[glua.Upvalue](),
		reflect.TypeFor[lTable]():     reflect.TypeFor[glua.LTable](),
	} {
		for i := range mirror.NumField() {
			got, want := mirror.Field(i), original.Field(i)
			name := cmp.Or(got.Tag.Get("mirror"), got.Name)
			if name != want.Name || got.Offset != want.Offset || got.Type.Size() != want.Type.Size() {
				t.Errorf("%v.%s does not match %v.%s", mirror, got.Name, original, want.Name)
			}
		}
	}
	if reflect.TypeFor[callFrame]().Size() != frame.Size() {
		t.Error("callFrame must mirror every field, as frames are kept in an array")
	}
}
