package verb

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/plaintext"
)

// This file writes a Lua table for a spreadsheet or another program.

var tableEndings = []string{".csv", ".json"}

func (req saveRequest) saveTable(ctx context.Context, e *Env) error {
	if !files.HasEnding(req.Path, tableEndings...) {
		return errors.New("give the file a name that ends in .csv or .json, as in :save results.csv")
	}
	if err := e.Library.Files.Claim(":save", req.Path); err != nil {
		return err
	}
	name := req.Table
	if name == "" {
		name = strings.TrimSuffix(filepath.Base(req.Path), filepath.Ext(req.Path))
		if !slices.Contains(e.Workspace.Names(ctx, ""), name) {
			name = bindings.LastValue
		}
	}
	table, err := e.Workspace.Data(ctx, name)
	switch {
	case err != nil:
		return fmt.Errorf("%s cannot be saved: %w", name, err)
	case !table.IsTable && req.Table == "":
		return fmt.Errorf("say which table to save, as in :save --table results %s", req.Path)
	case !table.IsTable:
		return fmt.Errorf("there is no table called %s", name)
	}
	text, err := encodeTable(table, req.Path)
	if err != nil {
		return fmt.Errorf("%s cannot be saved as JSON: %w", name, err)
	}
	if err := e.Workspace.SaveText(req.Path, text, req.Force); err != nil {
		return err
	}
	if name == bindings.LastValue {
		name = "the last value"
	}
	e.Note("Saved %s, with %s, as %s.", name, plaintext.Count(len(table.Items), "item"), req.Path)
	return nil
}

func encodeTable(table bindings.Data, path string) (string, error) {
	if files.HasEnding(path, ".csv") {
		return term.CSV(rowsOf(table)), nil
	}
	data, err := table.MarshalJSON()
	if unsupported, ok := errors.AsType[*json.UnsupportedValueError](err); ok {
		err = fmt.Errorf("that has no way to write the number %s", unsupported.Str)
	}
	return string(data) + "\n", err
}

// rowsOf returns a row for each item of a table, and a column for each key of those items. Unless
// the table is a list, its own keys come first. A list of lists has no headings but its own.
func rowsOf(table bindings.Data) [][]string {
	var headings []string
	hasKeys, hasHeadings := !table.IsList(), !table.IsList()
	if hasKeys {
		headings = []string{"key"}
	}
	columns, rows := map[engine.Value]int{}, [][]string{}
	for _, item := range table.Items {
		cells, row := item.Items, make([]string, len(headings))
		if !item.IsTable {
			cells = []bindings.Item{{Key: engine.String("value"), Data: item.Data}}
		}
		if hasKeys {
			row[0] = bindings.Data{Value: item.Key}.Text()
		}
		for _, cell := range cells {
			if _, known := columns[cell.Key]; !known {
				columns[cell.Key] = len(headings)
				headings = append(headings, bindings.Data{Value: cell.Key}.Text())
				row = append(row, "")
			}
			row[columns[cell.Key]] = cell.Text()
		}
		rows = append(rows, row)
		hasHeadings = hasHeadings || !item.IsList()
	}
	for i, row := range rows {
		rows[i] = append(row, make([]string, len(headings)-len(row))...)
	}
	if hasHeadings {
		return append([][]string{headings}, rows...)
	}
	return rows
}
