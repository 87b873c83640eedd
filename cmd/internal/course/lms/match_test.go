package lms_test

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/course/lms"
)

const (
	teams = `Identifier,Full name,Status,Group,Grade,Maximum grade,Grade can be changed
Participant 11,Ann Lee,,Team 1.1,,4,Yes
Participant 12,Bo Ng,,Team_11,,4,Yes
Participant 13,Cy Oz,,Team 1.1,,4,Yes
Participant 14,Di Roy,,Team_11,1,4,No
Participant 15,Ed Wu,,Default group,,4,Yes`
	canvas = `Student,ID,Section,Grade (7)
Points Possible,,,4
"Lee, Ann",11,A,
"Ng, Bo",12,A,
"Oz, Cy",13,A,`
	brightspace = `OrgDefinedId,Username,Last Name,First Name,Grade Points Grade <Numeric MaxPoints:4>
#N01,#alee,Lee,Ann,
#N02,#alee2,Lee,Ann,
#N03,#bng,Ng,Bo,`
)

func TestAMarkGoesToItsOwnersAlone(t *testing.T) {
	// Of each class, the first earned 3 and the second 4, and the third was not judged.
	for name, c := range map[string]struct {
		system      lms.System
		book, class string
		want        string // each row with a mark, by its first cell, and then the lengths of some lists
	}{
		"Moodle's groups": {lms.Moodle, teams, "Team 1.1|12, Team 11|13, Default group",
			"Participant 11=3, Participant 12=4, Participant 13=3, Participant 14=1, groups 3, locked 1"},
		"a group that was renamed": {lms.Moodle, teams, "Default group, Red|11",
			"Participant 14=1, Participant 15=3, groups 1, other name 1"},
		"two groups of one name": {lms.Moodle, teams, "Team 1.1|1, Team 1.1|2", "Participant 14=1, ambiguous 2"},
		"one of two groups":      {lms.Moodle, teams, "Team-11|1", "Participant 14=1, ambiguous 1"},
		"older Moodle's groups": {lms.Moodle, teams, "Team 1.1-Ann Lee|11, Team 11-Participant|12",
			"Participant 11=3, Participant 12=4, Participant 14=1"},
		"blind groups": {lms.Moodle, "Identifier,Group,Grade,Maximum grade\nParticipant 1,B,,4\nParticipant 2,A,,4",
			"A|1, C|1", "Participant 2=3, groups 1, other name 1"},
		"groups in German": {lms.Moodle, `ID,Vollständiger Name,Status,Gruppe,Bewerter,Grade,Bestwertung,Änderbar
Teilnehmer/in1,Ann Lee,,Blau,,,4,Ja
Teilnehmer/in2,Bo Ng,,Rot,,,4,Ja
Teilnehmer/in3,Cy Oz,,Rot,,,4,Nein`, "Rot|1, Blau|2", "Teilnehmer/in1=4, Teilnehmer/in2=3, groups 2, locked 1"},
		"blind in German": {lms.Moodle, "ID,Status,Grade,Bestwertung\nTeilnehmer/in1,Neu,,4\nTeilnehmer/in2,Neu,,4",
			"Teilnehmerin|2", "Teilnehmer/in2=3"},
		"blind, in two languages": {lms.Moodle,
			"ID,Status,Grade,Bestwertung\nTeilnehmer/in1,Neu,,4\nTeilnehmer/in2,Neu,,4",
			"Participant|2, Participant|1", "Teilnehmer/in1=4, Teilnehmer/in2=3"},
		"a worksheet that was rearranged": {lms.Moodle,
			"Maximum grade,Grade,Identifier\n,,Participant 1\n4,,Participant 2", "Ann|2", "4=3"},
		"Canvas's groups": {lms.Canvas, canvas, "red|11, boNg|12, team_1|13", "Lee, Ann=3, Ng, Bo=4, groups 2"},
		"a numbered group among students": {lms.Canvas, canvas, "team1|11, ngbo|12",
			"Lee, Ann=3, Ng, Bo=4, groups 1"},
		"a stranger among students": {lms.Canvas, canvas, "roydi|11, ngbo|12", "Ng, Bo=4, other name 1"},
		"a classmate's name":        {lms.Canvas, canvas, "ngbo|11, red|13", "Oz, Cy=4, groups 1, other name 1"},
		"Canvas with a column of groups": {lms.Canvas,
			"Student,ID,Section,Group,Grade (7)\nPoints Possible,,,,4\nAnn,1,,Team 1,\nBo,2,,Team 2,\nCy,3,,Team 1,",
			"team1|3", "Ann=3, Cy=3, groups 1"},
		"Blackboard": {lms.Blackboard,
			"Username,Last Name,First Name,Grade [Total Pts: 4]\nalee,Lee,Ann,\nbng,Ng,Bo,",
			"Al Lee|alee, bng|bng", "bng=4, other name 1"},
		"Brightspace's numbers": {lms.Brightspace, brightspace, "Ann Lee|1|N02, Ann Lee|2|alee", "#N01=4, #N02=3"},
		"another's number, and nobody's": {lms.Brightspace, brightspace, "Ann Lee|1|N01, Bo Ng|2|N09, Cy Oz|3|N02",
			"#N01=3, other name 1"},
		"numbers that the gradebook lacks": {lms.Brightspace, brightspace, "Bo Ng|1|777", "#N03=3"},
		"a teacher's own groups": {lms.Plain, "Name,Team,Grade\nPoints Possible,,4\nAnn,Red,\nBo,Red,\nCy,Di,\nDi,,",
			"red, di", "Ann=3, Bo=3, groups 1, ambiguous 1"},
	} {
		filled, r, err := fill(c.book, "Grade", c.system, strings.Split(c.class, ", ")...)
		rows, _ := csv.NewReader(strings.NewReader(filled)).ReadAll()
		if err != nil || len(rows) == 0 {
			t.Errorf("%s: %q, %v", name, filled, err)
			continue
		}
		var got []string
		column := slices.Index(rows[0], r.Column)
		for _, row := range rows[1:] {
			if row[column] != "" && row[0] != "Points Possible" {
				got = append(got, row[0]+"="+row[column])
			}
		}
		for i, n := range []int{len(r.Groups), len(r.Locked), len(r.OtherName), len(r.Ambiguous)} {
			if n > 0 {
				got = append(got, fmt.Sprint([]string{"groups ", "locked ", "other name ", "ambiguous "}[i], n))
			}
		}
		if got := strings.Join(got, ", "); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", name, got, c.want)
		}
	}
}

func TestAnIDIsCheckedByItsName(t *testing.T) {
	for _, c := range []struct {
		download, row string
		want          bool
	}{
		{"leeann", "Ann Lee", true},
		{"annanna", "Anna Ann", true},
		{"Lee Ann", "Ann Marie Lee", true},
		{"alee Ann Lee", "Ann Lee", true},
		{"Sean OBrien", "Seán O’Brien", true},
		{"peajos", "José Peña", true},
		{"Łukasz Bąk", "?ukasz B?k", true},
		{"Zoë Roy", "ZoÃ« Roy", true},
		{"王芳", "芳 王", true},
		{"王芳", "??", true},
		{"王芳", "李明", false},
		{"Bo Lee", "Ann Lee", false},
		{"Ann Leeds", "Ann Lee", false},
		{"Team Lee", "Ann Lee", false},
	} {
		book := "Identifier,Full name,Grade\nParticipant 1," + c.row + ","
		if _, _, err := fill(book, "Grade", lms.Moodle, c.download+"|1"); (err == nil) != c.want {
			t.Errorf("%s and %s: %v", c.download, c.row, err)
		}
	}
}

func TestAnAnonymousIDIsNoUsers(t *testing.T) {
	if filled, _, err := fill(canvas, "Grade", lms.Canvas, "anon|11"); err == nil {
		t.Errorf("got %s", filled)
	}
}
