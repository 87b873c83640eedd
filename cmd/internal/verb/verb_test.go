package verb

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/cmd/internal/files"
	"github.com/mazelab/mazelab/cmd/internal/view/term"
	"github.com/mazelab/mazelab/cmd/internal/workspace"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

func newEnv(texts map[string]string) *Env {
	return NewEnv(workspace.Host{Disk: files.NewMemory(texts)}, term.Plain(io.Discard), term.Plain(io.Discard))
}

func TestEveryParamCanBeRead(t *testing.T) {
	for _, v := range table() {
		if v.TakesLuaCall && !v.NewCall().request.FieldByName("LuaCall").CanSet() {
			t.Errorf("%s has no field for a Lua call", v.Name)
		}
		for _, p := range slices.Concat(v.Args(), v.Flags(), v.params().options) {
			if p.parse == nil {
				t.Errorf("%s: the %v of %s%s has no kind", v.Name, p.typ, p.Name, p.option)
			}
		}
	}
}

func TestTheHelpHasTheRealDefaults(t *testing.T) {
	for _, c := range []struct {
		verb       Verb
		flag, want string
	}{
		{checkVerb, "mazes", fmt.Sprint("not ", judge.DefaultMazes)},
		{compareVerb, "mazes", fmt.Sprintf("(default %d)", defaultCompared)},
		{compareVerb, "size", "(default " + defaultSize + ")"},
	} {
		flags := c.verb.Flags()
		help := flags[slices.IndexFunc(flags, func(p Param) bool { return p.Name == c.flag })].Help
		if !strings.HasSuffix(help, c.want) {
			t.Errorf("%s --%s: %q does not end in %q", c.verb.Name, c.flag, help, c.want)
		}
	}
}

func TestAnErrorNamesItsOptionAsItsUserWritesIt(t *testing.T) {
	e := newEnv(nil)
	if err := e.OpenWorkspace(engine.Limits{}); err != nil {
		t.Fatal(err)
	}
	defer e.Workspace.Close()
	req := GenRequest{Size: "big"}
	_, plain := req.Result(e)
	flag := Verb{Request: req}.NewCall().Do(t.Context(), e)
	lab, _ := e.Eval(t.Context(), `lab.gen{ size = "big" }`, bindings.Origin{})
	if flag.Error() != "--size: "+plain.Error() || lab.Stop.Message != "the option size: "+plain.Error() {
		t.Errorf("for a page %q, for a flag %q, for lab %q", plain, flag, lab.Stop.Message)
	}
}
