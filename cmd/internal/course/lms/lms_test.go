package lms_test

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	gocmp "github.com/google/go-cmp/cmp"

	"github.com/mazelab/mazelab/cmd/internal/course/lms"
)

type tree = map[string]string

func zipOf(files tree) string {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		w, _ := z.Create(name) // a Buffer cannot fail
		fmt.Fprint(w, files[name])
	}
	z.Close()
	return b.String()
}

func deflate64() string {
	var b bytes.Buffer
	z := zip.NewWriter(&b)
	_, _ = z.CreateRaw(&zip.FileHeader{Name: "a.lua", Method: 9}) // a Buffer cannot fail
	z.Close()
	return b.String()
}

func save(t testing.TB, files tree) string {
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func readZip(t testing.TB, archive, wanted string) (*lms.Download, error) {
	return lms.Read(filepath.Join(save(t, tree{"class.zip": archive}), "class.zip"), wanted)
}

// rows returns each student, with the text of their script or what is wrong.
func rows(d *lms.Download) (rows []string) {
	for _, s := range d.Submissions {
		row := fmt.Sprintf("%s|%s|%s%s", s.Name, s.ID, s.Script.Source, s.Script.Problem)
		if s.Number != "" {
			row += "|" + s.Number
		}
		if s.Late {
			row += "|late"
		}
		rows = append(rows, row)
	}
	return rows
}

func TestEachRealStudentHasOneRow(t *testing.T) {
	for name, c := range map[string]struct {
		system   lms.System
		wanted   string
		files    tree
		want     []string
		feedback string // of the first
	}{
		"Canvas": {lms.Canvas, "", tree{
			"leeann_11_501_solution.lua":        "old",
			"leeann_11_999_solution-1.lua":      "new",
			"leeann_LATE_12_502_my_2_3.lua.txt": "namesake",
			"ngbo_13_503_work.zip":              zipOf(tree{"work/a.lua": "zipped", "__MACOSX/work/._a.lua": "\x00"}),
			"ngbo_13_504_report.pdf":            "%PDF-",
			"ozcy_14_505_answer.docx":           "PK",
			"parts_17_508_part-1.lua":           "one",
			"parts_17_509_part-2.lua":           "two",
			"typist_15_text.html":               "<p>",
			"王芳_16_506_迷宫.lua":                  "chinese",
			"王芳_16_507_ends.task.lua":           "task",
			"model.lua":                         "no student's",
		}, []string{
			"leeann|11|new", "leeann|12|namesake|late", "ngbo|13|zipped", "ozcy|14|missing", "parts|17|ambiguous",
			"typist|15|missing", "王芳|16|chinese",
		}, "leeann_11_999_feedback"},
		"Canvas, with a newer file": {lms.Canvas, "", tree{
			"ozcy_14_501_a.zip": zipOf(tree{"a.lua": "a"}), "ozcy_14_502_report.pdf": "",
		}, []string{"ozcy|14|a"}, "ozcy_14_501_feedback"},
		"Canvas, with groups": {lms.Canvas, "", tree{
			"lab_1_41_901_a.lua": "a", "team_1_43_902_2_b.lua": "b", "team_2_45_text.html": "",
		}, []string{"lab_1|41|a", "team_1|43|b", "team_2|45|missing"}, "lab1_41_901_feedback"},
		"Canvas, with numbers on both sides": {lms.Canvas, "", tree{
			"7_40_900_a.lua": "a", "cs_2027_41_901_b.lua": "b", "leeann_43_902_2027_c.lua": "c",
			"t_3_LATE_45_903_d.lua": "d",
		}, []string{"7|40|a", "cs_2027|41|b", "leeann|43|c", "t_3|45|d|late"}, "40_900_feedback"},
		"Canvas, with numbered files": {lms.Canvas, "", tree{
			"leeann_11_501_2_a.lua": "a", "ngbo_4103_9002_20271234_b.lua": "b",
		}, []string{"leeann|11|a", "ngbo|4103|b"}, "leeann_11_501_feedback"},
		"Moodle, with groups": {lms.Moodle, "", tree{
			"Ramp;D_12_assignsubmission_file/a.lua": "a", "Standard_assignsubmission_file/a.lua": "b",
		}, []string{"R&D|12|a", "Standard||b"}, "R&D_12_assignsubmission_file_feedback"},
		"Blackboard, with renamed files": {lms.Blackboard, "", tree{
			"HW_al_attempt_2027-03-01-09-00-00.txt": "Naam: Al (al)\r\n\r\nBestanden:\r\n" +
				"\tOorspronkelijk: é.pdf\r\n\tBestandsnaam: 1a.pdf\r\n\r\n" +
				"\tOorspronkelijk: é.lua\r\n\tBestandsnaam: 2b\r\n\r\n",
			"1a.pdf": "", "2b": "renamed", "model.lua": "no student's",
			"HW_bo_attempt_2027-03-01-09-00-00.txt": "Name: Bo (bo)\n\nComments:\n" +
				"\tOriginal filename: a.lua\n\tFilename: model.lua\n\nFiles:\nNo files were attached.\n",
		}, []string{"Al|al|renamed", "Bo|bo|missing"}, "al"},
		"Brightspace, with numbers": {lms.Brightspace, "", tree{
			"1-9 - N0101 - Ann Lee- 5 March 2027 926 PM - a.lua":  "a",
			"2-9 - Bo Ng - 2027 - Mar 5, 2027 926 PM - a.lua":     "b",
			"3-9 - coz - Cy Oz-Day - Mar 5, 2027 926 PM/a.lua":    "c",
			"4-9 - Di Roy (27-0104) - Mar 5, 2027 926 PM - a.lua": "d",
			"5-9 - 0105 Ed Wu - Mar 5, 2027 926 PM - a.lua":       "e",
		}, []string{"Ann Lee|1|a|N0101", "Bo Ng|2|b|2027", "Cy Oz-Day|3|c|coz", "Di Roy|4|d|27-0104", "Ed Wu|5|e|0105"},
			"1-9 - N0101 - Ann Lee - 5 March 2027 926 PM - feedback"},
		"Canvas, anonymous": {lms.Canvas, "", tree{"anon_aB3dE_7_a.lua": "a", "LATE_anon_12345_8_a.lua": "b"},
			[]string{"anon|12345|b|late", "anon|aB3dE|a"}, "anon_12345_8_feedback"},
		"Moodle": {lms.Moodle, "main.lua", tree{
			"Ann Lee_21_assignsubmission_file/Main (1).lua":           "a",
			"Ann Lee_21_assignsubmission_file/scratch.lua":            "x",
			"Ann Lee_21_assignsubmission_onlinetext/onlinetext.html":  "<p>",
			"Ann Lee_22_assignsubmission_file_/main.txt":              "b",
			"Bo_Ng_23_assignsubmission_file_main.lua":                 "flat",
			"Zoe\u0308_24_assignsubmission_onlinetext/onlinetext.htm": "<p>",
		}, []string{"Ann Lee|21|a", "Ann Lee|22|b", "Bo Ng|23|flat", "Zo\u00eb|24|missing"},
			"Ann Lee_21_assignsubmission_file_feedback"},
		"Moodle, with a second copy": {lms.Moodle, "main.lua", tree{
			"Ann_21_assignsubmission_file/main.lua": "starter", "Ann_21_assignsubmission_file/main.lua.txt": "work",
			"Bo_22_assignsubmission_file/main.lua": "old", "Bo_22_assignsubmission_file/main (1).lua": "new",
			"Cy_23_assignsubmission_file/main.lua": "same", "Cy_23_assignsubmission_file/main-1.lua": "same",
			"Cy_23_assignsubmission_file/main.txt": "its output",
		}, []string{"Ann|21|ambiguous", "Bo|22|ambiguous", "Cy|23|same"}, "Ann_21_assignsubmission_file_feedback"},
		"Blackboard": {lms.Blackboard, "", tree{
			"HW_3_a_lee_attempt_2027-03-01-09-00-00.txt":   "Name: Ann Lee (a_lee)\r\nAssignment: HW_3\r\n",
			"HW_3_a_lee_attempt_2027-03-01-09-00-00_a.lua": "first",
			"HW_3_a_lee_attempt_2027-03-02-08-00-00.txt":   "Name: Ann Lee (a_lee)\r\n",
			"HW_3_a_lee_attempt_2027-03-02-08-00-00_b.lua": "second",
			"HW_3_b_lee_attempt_2027-03-01-09-00-00_a.lua": "no receipt",
			"HW_3_cy_attempt_2027-03-01-09-00-00_a.lua":    "withdrawn",
			"HW_3_cy_attempt_2027-03-01-10-00-00.txt":      "Name: Cy (Si) Oz (cy)\n",
		}, []string{"Ann Lee|a_lee|second", "b_lee|b_lee|no receipt", "Cy (Si) Oz|cy|missing"}, "a_lee"},
		"Brightspace": {lms.Brightspace, "", tree{
			"index.html": "",
			"31-900 - Ann Lee - Mar 29, 2027 1205 PM - a.lua":       "march",
			"31-900 - Ann Lee - Apr 2, 2027 1205 AM - a.lua":        "midnight",
			"31-900 - Ann Lee - Apr 2, 2027 905 AM - a - final.lua": "morning",
			"32-900 - Ann Lee - 2 April, 2027 14_05/src/a.lua":      "namesake",
			"33-900 - Jean-Luc Roy- 2 avril 2027 1405 - a.lua":      "one",
			"33-900 - Jean-Luc Roy- 30 mars 2027 1405 - a.lua":      "or other",
			"34-900 - Mo Ali - Sep 1, 2027 1159 PM - solution.lua":  "{\\rtf1",
			"35-900 - Zed Zee - Sep 1, 2027 1159 PM - solution.zip": "cut short",
		}, []string{
			"Ann Lee|31|morning", "Ann Lee|32|namesake", "Jean-Luc Roy|33|ambiguous", "Mo Ali|34|unreadable",
			"Zed Zee|35|unreadable",
		},
			"31-900 - Ann Lee - Apr 2, 2027 905 AM - feedback"},
		"plain": {lms.Plain, "", tree{
			"ann.lua": "a", "ann.pdf": "", "bo.lua.txt": "b",
			"cy.zip": zipOf(tree{"in.zip": zipOf(tree{"c.lua": "c"})}), "di.docx": "",
			"ed/e.lua": "e", "ed/backup.zip": zipOf(tree{"e.lua": "old"}), "flo/f.lua": "f", "flo/copy/f (1).lua": "f",
			"ends.task.lua": "", ".DS_Store": "",
		}, []string{"ann||a", "bo||b", "cy||c", "di||missing", "ed||e", "flo||f"}, "ann"},
		"plain, with dates": {lms.Plain, "", tree{"ann_2027_3_a.lua": "a", "bo_2027_4_a.lua": "b"},
			[]string{"ann_2027_3_a||a", "bo_2027_4_a||b"}, "ann_2027_3_a"},
		"plain, with numbers": {lms.Plain, "", tree{"hw_3_1_ann.lua": "a", "hw_3_1_bo.lua": "b"},
			[]string{"hw_3_1_ann||a", "hw_3_1_bo||b"}, "hw_3_1_ann"},
	} {
		t.Run(name, func(t *testing.T) {
			wrapped := tree{"__MACOSX/week 3/._x.lua": ""}
			for name, text := range c.files {
				wrapped["week 3/"+name] = text
			}
			zips := save(t, tree{
				"a.zip": zipOf(c.files), "b.ZIP": zipOf(wrapped),
				"c.zip": zipOf(tree{"submissions.zip": zipOf(c.files)}),
			})
			for _, path := range []string{save(t, c.files), save(t, wrapped), zips + "/a.zip", zips + "/b.ZIP",
				zips + "/c.zip"} {
				d, err := lms.Read(path, c.wanted)
				if err != nil {
					t.Fatal(err)
				}
				if diff := gocmp.Diff(c.want, rows(d)); diff != "" || d.System != c.system ||
					d.Submissions[0].Feedback != c.feedback {
					t.Errorf("%s is from %q, with the feedback %q\n%s", path, d.System, d.Submissions[0].Feedback, diff)
				}
			}
		})
	}
}

func TestAStudentsBadFileCostsOnlyThemAndGetsAReason(t *testing.T) {
	deep, many := zipOf(tree{"a.lua": "a"}), tree{}
	for range 3 {
		deep = zipOf(tree{"in.zip": deep})
	}
	for i := range 10_001 {
		many[fmt.Sprint(i)] = ""
	}
	for name, c := range map[string]struct{ text, want string }{
		"a.docx": {"", "a.docx is a Word file"},
		"a.rar":  {"", "but not a zip"},
		"a.lua":  {"%PDF-1.7", "a.lua is really a PDF"},
		"b.lua":  {strings.Repeat("-", 1<<20+1), "longer than 1 MiB"},
		"a.zip":  {deep, "a zip within 3 others"},
		"b.zip":  {zipOf(many), "more than 10000 files"},
		"c.zip":  {zipOf(tree{"in.zip": strings.Repeat("\x00", 65<<20)}), "more than 64 MiB"},
		"e.zip":  {deflate64(), "a kind of compression"},
		"d.zip":  {deep[:50], "damaged or cut short"},
	} {
		d, err := readZip(t, zipOf(tree{"ann/" + name: c.text, "bo.lua": "b"}), "")
		if err != nil || !strings.Contains(d.Submissions[0].Script.Reason, c.want) || rows(d)[1] != "bo||b" {
			t.Errorf("%s: got %+v, %v", name, d, err)
		}
	}
}

func TestABadDownloadIsRefused(t *testing.T) {
	whole, many := zipOf(tree{"ann.lua": "return true", "bo.lua": ""}), tree{}
	for i := range 100_001 {
		many[fmt.Sprint(i, "/")] = ""
	}
	for want, archive := range map[string]string{
		"a kind of compression":      deflate64(),
		"cut short":                  whole[:len(whole)-30],
		"not a zip":                  "<html>Please log in",
		"ann.lua cannot be unpacked": whole[:40] + "\xff" + whole[41:],
		"more than 100000 files":     zipOf(many),
	} {
		if _, err := readZip(t, archive, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestNamesInAZipLeadNowhere(t *testing.T) {
	d, err := readZip(t, zipOf(tree{"../../ann.lua": "a", "/bo.lua": "b", `cy\src\c.lua`: "c", "zo\x89.lua": "z"}), "")
	if want := []string{"ann||a", "bo||b", "cy||c", "zoë||z"}; err != nil || !slices.Equal(rows(d), want) {
		t.Errorf("got %+v, %v", d, err)
	}
}

func TestANameThatIsNotUTF8IsReadAndReported(t *testing.T) {
	paths := []string{filepath.Join(save(t, tree{"a.zip": zipOf(tree{"\xbc\xd7/a.lua": "a", "bo.lua": "b"})}), "a.zip")}
	if runtime.GOOS == "linux" { // where a disk takes such a name
		paths = append(paths, save(t, tree{"\xbc\xd7/a.lua": "a", "bo.lua": "b"}))
	}
	for _, path := range paths {
		d, err := lms.Read(path, "")
		if err != nil || filepath.Base(d.Garbled) != "a.lua" || string(d.Submissions[1].Script.Source) != "a" {
			t.Errorf("got %+v, %v", d, err)
		}
	}
}

func TestALinkInAZipIsNoScript(t *testing.T) {
	var b bytes.Buffer
	z, header := zip.NewWriter(&b), &zip.FileHeader{Name: "ann.lua"}
	header.SetMode(fs.ModeSymlink)
	w, _ := z.CreateHeader(header)
	fmt.Fprint(w, "../model.lua")
	z.Close()
	if d, err := readZip(t, b.String(), ""); err != nil || rows(d)[0] != "ann||unreadable" {
		t.Errorf("got %+v, %v", d, err)
	}
}

func FuzzNames(f *testing.F) {
	f.Add("a_1_2_b.lua", "x/HW_a_attempt_2027-03-01-09-00-00.txt")
	f.Add("1-2 - A - Mar 1, 2027 105 PM/", "A_1_assignsubmission_file/a.zip")
	f.Fuzz(func(t *testing.T, a, b string) {
		if len(a)+len(b) > 1000 {
			t.Skip()
		}
		if d, err := readZip(t, zipOf(tree{a: "", b: ""}), "a.lua"); err == nil && len(d.Submissions) > 2 {
			t.Errorf("two files made %q", rows(d))
		}
	})
}

func TestOneStudentsCopiesAreNoClass(t *testing.T) {
	d, err := lms.Read(save(t, tree{"ann/main.lua": "old", "ann/main (1).lua": "new", "ann/helper.lua": ""}),
		"main.lua")
	if err != nil {
		t.Fatal(err)
	}
	if diff := gocmp.Diff([]string{"ann||ambiguous"}, rows(d)); diff != "" {
		t.Error(diff)
	}
}
