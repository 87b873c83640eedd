package judge

import (
	"fmt"

	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// sameValue reports whether two answers are equal, whole. Numbers need agree
// only to the 14 digits that Lua shows, since a sum depends on its order.
func sameValue(a, b engine.Value) bool { return a == b || a.String() == b.String() }

// clipped shows a value, or the start of a long one.
func clipped(v engine.Value) string { return plaintext.Truncate(v.String(), 80, "…") }

// contrast says where two tables first differ, as a further sentence. It returns "" for
// any other values, which speak for themselves.
func contrast(got, want engine.Value) string {
	gotFields, isTable := got.Fields()
	wantFields, isTableToo := want.Fields()
	if !isTable || !isTableToo {
		return ""
	}
	key, found := firstDifference(gotFields, wantFields)
	if !found {
		return ""
	}
	place := "the key " + clipped(key)
	if n, isWhole := key.Int(); isWhole && n > 0 {
		place = fmt.Sprint("item ", n)
	}
	return fmt.Sprintf(". They first differ at %s: %s in place of %s",
		place, fieldAt(gotFields, key), fieldAt(wantFields, key))
}

// firstDifference returns the first key that is not alike in two tables.
func firstDifference(a, b []engine.Field) (key engine.Value, found bool) {
	for i := range max(len(a), len(b)) {
		switch {
		case i == len(a), i < len(b) && a[i].Key != b[i].Key && fieldAt(a, b[i].Key) == noField:
			return b[i].Key, true
		case i == len(b), a[i].Key != b[i].Key, !sameValue(a[i].Value, b[i].Value):
			return a[i].Key, true
		}
	}
	return engine.Value{}, false
}

const noField = "nothing"

func fieldAt(fields []engine.Field, key engine.Value) string {
	for _, f := range fields {
		if f.Key == key {
			return clipped(f.Value)
		}
	}
	return noField
}
