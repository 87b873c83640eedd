package cli

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/verb"
)

func TestTheHelpHasTheRealTimeout(t *testing.T) {
	flags := gradeVerb.Flags()
	help := flags[slices.IndexFunc(flags, func(p verb.Param) bool { return p.Name == "timeout" })].Help
	if want := fmt.Sprintf("(default %v)", grading.DefaultTimeout.Seconds()); !strings.HasSuffix(help, want) {
		t.Errorf("%q does not end in %q", help, want)
	}
}
