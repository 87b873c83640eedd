// Package docs holds the manual, so that the help command can show it.
package docs

import (
	"embed"
	"io/fs"
)

//go:embed *.md
var pages embed.FS

// Pages returns the pages of the manual, in Markdown.
func Pages() fs.FS { return pages }
