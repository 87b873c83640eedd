package manual

import (
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
)

// WriteReference shows the help on the table maze or lab, or on one of their
// fields, and reports whether a name is one of those. A field may go without its table.
func WriteReference(screen *term.Screen, reference []bindings.Entry, name string) bool {
	name, _, _ = strings.Cut(name, "(")
	var rows [][2]string
	for _, e := range reference {
		if table, field, _ := strings.Cut(e.Name, "."); name == e.Name || name == table || name == field {
			rows = append(rows, [2]string{e.Signature(), strings.ReplaceAll(e.Help, "`", "")})
		}
	}
	WriteTable(screen, rows)
	return rows != nil
}

// ReferenceNames returns the names that [WriteReference] knows, each field with its table.
func ReferenceNames(reference []bindings.Entry) []string {
	names := []string{"maze", "lab"}
	for _, e := range reference {
		names = append(names, e.Name)
	}
	return names
}
