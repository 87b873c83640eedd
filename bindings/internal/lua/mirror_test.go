package lua

import (
	"reflect"
	"testing"
)

func TestLayout(t *testing.T) {
	if err := checkLayout(); err != nil {
		t.Error(err)
	}
}

func TestAChangedLayoutIsNoticed(t *testing.T) {
	type item struct{ A, B int }
	type longer struct{ A, B, C int }
	type mirror struct {
		One  *item
		Many []item
	}
	for name, test := range map[string]struct {
		original any
		want     bool
	}{
		"a longer struct behind a pointer": {struct {
			One  *longer
			Many []item
			More bool
		}{}, true},
		"a longer struct in a slice": {struct {
			One  *item
			Many []longer
		}{}, false},
		"another kind of the same size": {struct {
			One  *struct{ A, B uint }
			Many []item
		}{}, false},
		"another name": {struct {
			First *item
			Many  []item
		}{}, false},
		"a field fewer": {struct{ One *item }{}, false},
	} {
		if got := mirrors(reflect.TypeFor[mirror](), reflect.TypeOf(test.original), true); got != test.want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}
