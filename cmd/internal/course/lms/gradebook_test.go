package lms_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/mazelab/mazelab/cmd/internal/course/lms"
)

// class makes a download of students written as "name|id|number". The first earned
// three quarters, the second all, and the third was not judged.
func class(system lms.System, students ...string) (*lms.Download, []lms.Mark) {
	d, marks := &lms.Download{System: system}, make([]lms.Mark, max(3, len(students)))
	for _, s := range students {
		parts := strings.Split(s+"||", "|")
		student := lms.Student{Name: parts[0], ID: parts[1], Number: parts[2], Anonymous: parts[0] == "anon"}
		d.Submissions = append(d.Submissions, lms.Submission{Student: student})
	}
	marks[0].Share, marks[1].Share, marks[2].Withheld = 0.75, 1, "too slow"
	return d, marks[:len(students)]
}

func fill(book, column string, system lms.System, students ...string) (string, lms.Report, error) {
	d, marks := class(system, students...)
	b, err := lms.ReadGradebook(strings.NewReader(book), column, d)
	if err != nil {
		return "", lms.Report{}, err
	}
	points, err := b.Points()
	if points == 0 {
		points = 10
	}
	data, report := b.Fill(marks, points)
	return string(data), report, err
}

// In these books, {old>new} is some text before and after.
var change = regexp.MustCompile(`(?s)\{(.*?)>(.*?)\}`)

var books = map[string]struct {
	system       lms.System
	column, book string
	students     []string
	left         string // changed, not judged, excused, ambiguous, not in the book, no submission
}{
	"Canvas": {lms.Canvas, "mazes",
		`Student,ID,SIS Login ID,Section,{Notes,Quiz (76),>}Mazes (77){,Mazes 2 (78),Current Score>}
,,,,{,,>}Manual Posting{,,>}
    Points Possible,,,,{,1,>}30.00{,5.00,(read only)>}
"Lee, Ann",12,al2,"A
B",{"a, b",1,>}{>30}{,007,=1+1>}
{"Oz, Cy",13,co,A,,,4.00,,
>}"Lee, Ann",11,al1, A ,{,,3.00,,>22.5}
{"Ng, Bo",14,bn,A,,,EX,,
"Student, Test",15,t,A,,,,,
>}
`, []string{"leeann|11", "leeann|12", "ozcy|13", "ngbo|14", "studenttest|99"}, "1 1 1 0 1 1"},
	"Canvas in Spanish": {lms.Canvas, "Mazes", `Student;ID;Section;Mazes (77)
    Puntos posibles;;;2,00
Lee, Ann;11;A;{>1,5}
`, []string{"leeann|11"}, "0 0 0 0 0 0"},
	"Canvas, saved again with semicolons": {lms.Canvas, "Mazes", "ID;Mazes (77)\n;2\n11;{>1,5}\n",
		[]string{"leeann|11"}, "0 0 0 0 0 0"},
	"Canvas, with a short row": {lms.Canvas, "Mazes", "Student,ID,Section,{Quiz (76),>}Mazes (77)\nAnn,11{>,,7.5}",
		[]string{"ann|11"}, "0 0 0 0 0 0"},
	"Canvas without names": {lms.Canvas, "Mazes", "ID,Mazes (77)\n,Manual Posting\n,2.00\n11,{>1.5}\n",
		[]string{"leeann|11"}, "0 0 0 0 0 0"},
	"Moodle": {lms.Moodle, "Grade", `Identifier,"Full name",Grade,"Maximum grade","Last modified (grade)"
"Participant 21","Zoë ""Z"" Lee",{>75},100.00,-
"Participant 2",Bo,{"">"100"},100.00,-`, []string{"Zoë|21", "Participant|2"}, "0 0 0 0 0 0"},
	"Moodle in German": {lms.Moodle, "Bewertung", `ID,"Vollständiger Name",Status,Bewertung,Bestwertung
Teilnehmer/in21,Ann,x,{>"7,5"},"10,00"
Teilnehmer/in22,Bo,x,{>10},"10,00"
`, []string{"Ann|21", "Bo|22"}, "0 0 0 0 0 0"},
	"Blackboard": {lms.Blackboard, "Mazes", strings.ReplaceAll(
		`"Last Name" "First Name" "Username" {"Quiz [Total Pts: 1] |5" >}"Mazes [Total Pts: 2 Score] |664617"
"Lee" "Ann" "ALee" {"1" "Needs Grading">"1.5"}
"Lee" "Ann" "alee2" {"" "">"2"}
{"Ng" "Bo" "bng" "1" "2"
>}`, `" `, "\"\t"), []string{"Ann Lee|alee", "Ann Lee|alee2"}, "0 0 0 0 0 1"},
	"Brightspace": {lms.Brightspace, "Mazes", "OrgDefinedId,Last Name,First Name," +
		`Mazes Points Grade <Numeric MaxPoints:20 Weight:5>,{Quiz Text Grade,>}End-of-Line Indicator
#1,de la Peña,José,{,good>15},#
{#2,Lee,Ann,,,#
#3,Lee,Ann,,,#
#4,Ng,Bo,,,#
>}`, []string{"Jose\u0301 de la Peña|1", "Ann Lee|2", "Cy Oz|3", "Bo Ng|8", "Bo Ng|9"}, "0 0 0 3 1 0"},
	"a teacher's own": {lms.Plain, "Mazes", `sep=;
Week 3;;
Name;Email;Quiz;Mazes
Ann "Al" Lee;ann@school.example;1,5;{>7,5}
Ng, Bo{>;;;10}
`, []string{"ann", "bo_ng"}, "0 0 0 0 0 0"},
}

func TestAnUploadChangesOnlyTheMarksGiven(t *testing.T) {
	must := func(text string, err error) string {
		if err != nil {
			t.Fatal(err)
		}
		return text
	}
	savings := map[string]func(string) string{
		"as it is": func(s string) string { return s },
		"Windows":  func(s string) string { return "\uFEFF" + strings.ReplaceAll(s, "\n", "\r\n") },
		"old Mac":  func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"Excel":    func(s string) string { return must(charmap.Windows1252.NewEncoder().String(s)) },
		"UTF-16": func(s string) string {
			return must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s))
		},
	}
	for name, c := range books {
		for saving, save := range savings {
			got, r, err := fill(save(change.ReplaceAllString(c.book, "$1")), c.column, c.system, c.students...)
			left := fmt.Sprint(len(r.Changed), len(r.NotJudged), len(r.Excused), len(r.Ambiguous), len(r.NotInBook),
				len(r.NoSubmission))
			if want := save(change.ReplaceAllString(c.book, "$2")); err != nil || got != want || left != c.left {
				t.Errorf("%s, %s: %v\n%+v\ngot  %q\nwant %q", name, saving, err, r, got, want)
			}
		}
	}
}

func TestWhatCouldGiveAWrongMarkIsRefused(t *testing.T) {
	for want, book := range map[string]string{
		"2 columns are named":       "Name,Mazes (1),Mazes (2)\nAnn,,",
		"one of these:\n  Maze (1)": "Name,Maze (1)\nAnn,",
		"none of the students":      "Name,Mazes\nAnne,",
		"no column says who":        "Who,Mazes\nAnn,",
		`as "(read only)"`:          "Name,Mazes\nPoints Possible,(read only)\nAnn,",
		`as "up to 10 Score"`:       "Name,Mazes [Total Pts: up to 10 Score] |1\nAnn,",
		"read in two ways":          "Name;Mazes\nPoints Possible;1,000\nAnn;",
		"line 2 has more cells":     "Name,Mazes\nLee, Ann,3\nAnn,",
		"line 2: a quote":           "Name,Mazes\n\"Bo,\nAnn,",
		"not a text file":           "PK\x03\x04\x00",
		"not a gradebook":           "",
	} {
		if _, _, err := fill(book, "Mazes", lms.Plain, "ann"); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// FuzzFill checks that a second filling finds each mark where the first put it.
func FuzzFill(f *testing.F) {
	f.Add("Name,Mazes,x\r\n\"Ann\",\"\", 1\r\n")
	f.Add("Name\tx\tMazes\nAnn\n")
	f.Fuzz(func(t *testing.T, book string) {
		once, _, err := fill(book, "Mazes", lms.Plain, "ann")
		if err != nil {
			return
		}
		if twice, r, err := fill(once, "Mazes", lms.Plain, "ann"); err == nil && (twice != once || len(r.Changed) > 0) {
			t.Errorf("%q became %q, and then %q", book, once, twice)
		}
	})
}
