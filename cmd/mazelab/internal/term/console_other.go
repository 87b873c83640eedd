//go:build !windows

package term

import (
	"io"
	"os"
)

func enableEscapes(*os.File) bool { return true }

func keySource(terminal *os.File) io.Reader { return terminal }
