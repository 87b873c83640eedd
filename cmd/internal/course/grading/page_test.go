package grading_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/course/grading"
	"github.com/mazelab/mazelab/cmd/internal/course/lms"
	"github.com/mazelab/mazelab/cmd/internal/testkit"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

func classPage(t *testing.T, scripts [][2]string) []byte {
	g := quick(t)
	g.Detail = grading.WithExhibits
	r, err := g.OpenRubric(osFS{})
	scriptstest.Check(t, err)
	var class []lms.Submission
	for _, s := range scripts {
		class = append(class, lms.Submission{Student: lms.Student{Name: s[0]}, Script: lms.Script{Name: s[0] + ".lua", Source: []byte(s[1])}})
	}
	grades, err := g.Grade(t.Context(), r, class)
	scriptstest.Check(t, err)
	var page bytes.Buffer
	scriptstest.Check(t, grading.NewClass(grades).WritePage(&page, r, class))
	return page.Bytes()
}

func TestAStudentAddsLittleToThePage(t *testing.T) {
	var scripts [][2]string
	for i := range 4 {
		scripts = append(scripts, [2]string{fmt.Sprint(i), fmt.Sprintln("--", i) + scriptstest.NeverMarks})
	}
	if each := (len(classPage(t, scripts)) - len(classPage(t, scripts[:2]))) / 2; each > 8<<10 {
		t.Errorf("each endless recursion adds %d bytes", each)
	}
}

func TestThePageGroupsByCauseAndKeepsTextAsText(t *testing.T) {
	const markup = `</script><img src=x onerror="throw 1">`
	browser, oneWayShort := testkit.OpenBrowser(t), strings.Replace(findPath(), "maze.UP, ", "", 1)
	browser.Load(t, classPage(t, [][2]string{
		{"ann", findPath()}, {markup, "error([[" + markup + "]])"}, {"bo", oneWayShort}, {"cy", "\n\n" + oneWayShort}, {"di", ""},
	}), "")
	for _, c := range []struct{ script, want string }{
		{`all(".group h3")[0].textContent`, "2 a missing or wrong direction proved by a repair"},
		{`all(".group img").length + " of " + all("img").length`, "2 of 2"},
		{`all("#s1 .name, #s1 li").map((e) => e.textContent.trim()).join()`, markup + ",error([[" + markup + "]])"},
		{`all(".names a")[1].click(), String(all("#s3[open] li.cause")[0].value - all("#s2 li.cause")[0].value)`, "2"},
		{`all("#s0 button")[0].click(), new Promise((done) => setInterval(() => all("dialog[open] iframe")[0] && done("open"), 10))`, "open"},
	} {
		var got string
		if browser.Eval(t, `var all = (q) => [...document.querySelectorAll(q)];`+c.script, &got); got != c.want {
			t.Errorf("%s is %q, not %q", c.script, got, c.want)
		}
	}
}

func TestWhatIsShownInALectureHasNoComments(t *testing.T) {
	source := "--[[ by\nAnn Lee ]]\nerror('oops') -- Ann Lee\n"
	browser := testkit.OpenBrowser(t)
	browser.Load(t, classPage(t, [][2]string{{"ann", source}}), "")
	var got []string
	browser.Eval(t, `(async () => {
		const { pieces } = JSON.parse(document.querySelector("#replays").textContent);
		const unpack = (piece) => new Response(new Blob([Uint8Array.from(atob(piece), (char) => char.charCodeAt(0))])
			.stream().pipeThrough(new DecompressionStream("gzip"))).text();
		const replay = (await Promise.all(pieces.map(unpack))).join("");
		return [replay, document.querySelector(".example").textContent, document.querySelector(".work").textContent];
	})()`, &got)
	for i, place := range []string{"the replay", "the group's example", "the teacher's own list"} {
		if !strings.Contains(got[i], "oops") || strings.Contains(got[i], "Ann Lee") != (i == 2) {
			t.Errorf("%s is wrong: %.300s", place, got[i])
		}
	}
}
