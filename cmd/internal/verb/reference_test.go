package verb

import (
	"flag"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the manual's tables from the reference")

func TestTheManualsTablesAreTheReference(t *testing.T) {
	for section, page := range map[string]string{"Constants": "api", "Looking": "api", "Acting": "api", "Lab": "repl"} {
		path, marker := "../../../docs/"+page+".md", "<!-- reference: "+section+" -->\n"
		want := marker + "| Name | Does |\n| --- | --- |\n"
		for _, e := range newEnv(nil).Reference() {
			if e.Section == section {
				want += fmt.Sprintf("| `%s` | %s |\n", e.Signature(), e.Help)
			}
		}
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		switch got := regexp.MustCompile(marker + `(\|.*\n)*`).FindString(string(data)); {
		case got == want:
		case got != "" && *update:
			if err := os.WriteFile(path, []byte(strings.Replace(string(data), got, want, 1)), 0o666); err != nil {
				t.Fatal(err)
			}
		default:
			t.Errorf("%s.md lacks this table, which -update writes below its first line:\n%s", page, want)
		}
	}
}
