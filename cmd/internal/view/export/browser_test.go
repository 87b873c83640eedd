package export_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/cmd/internal/view/export"
	"github.com/mazelab/mazelab/engine/judge"
	"github.com/mazelab/mazelab/engine/native"
	"github.com/mazelab/mazelab/engine/replay"
	"github.com/mazelab/mazelab/scripts/scriptstest"
)

// dropsResult takes no notice of what the call on line 7 returns, which shows
// only when its caller returns, on line 9.
const dropsResult = `function find(row, col)
  if not maze.is_free(row, col) then return false end
  maze.visit(row, col)
  if maze.is_goal(row, col) then return true end
  maze.mark(row, col, ".")
  for angle = 0, 270, 90 do
    find(maze.neighbor(row, col, angle))
  end
  return false
end
return find(maze.start())`

const withSelf = `local Solver = { name = "a solver with a long name", seen = {}, tries = 0 }
function Solver:go(row, col)
  maze.visit(row, col)
  return maze.is_goal(row, col) or self:go(row, col + 1)
end
return Solver:go(maze.start())`

func TestPageInABrowser(t *testing.T) {
	t.Parallel()
	page := func(r, against *replay.Replay) []byte {
		file, _ := write(t, export.HTML, r, export.Options{MazeName: "/home/me/fork", Against: against})
		return file
	}
	small, forest := parse(t, fork), scriptstest.Maze(t, "forest")
	search, script := trace(t, native.FindPath, small), scriptstest.Script(t, "find-path")
	faulty := diagnosed(t, lua(t, "/home/me/bo/find.lua", dropsResult), forest)
	hostile := trace(t, crasher(t), small)
	hostile.Name, hostile.Fault = markup, &judge.Fault{Code: markup, Line: 2, Event: 1, Message: markup, Hint: markup}
	long := trace(t, native.FindPath, scriptstest.Maze(t, "151x151 spiral"))
	start, goal := long.Record.Maze().Markers()
	distance, _ := long.Record.Maze().Distance(*start, *goal)

	faultSession := fmt.Sprintf(`
		text .code, .place, .message, .hint => ignored-result|find.lua:7|%s|%s
		click #pins .alarm
		line #source .current => 7
		line #source .faulty => 7
		overflow => 0
		faint =>`, faulty.Fault.Message, faulty.Fault.Hint)

	v := newViewer(t)
	for name, c := range map[string]struct {
		page    []byte
		on      screen
		session string
	}{
		"walls": {page(mason(t), nil), projector, `
			picture start => same
			key ArrowRight
			text #story => Build test.lua builds a wall from (2,1) to (2,3).
			text #count => step 1 of 3
			picture start => different
			key ArrowLeft
			picture start => same`},
		"values": {page(replay.New(scriptstest.TraceOn(t, "function f(n) if n < 2 then return n end return f(n - 1) + f(n - 2) end return f(4)", ".")), nil), projector, `
			text #tree .how =>
			key End
			text #tree .how => from 2 + 1|from 1 + 1|from 1 + 0|from 1 + 0
			text #tree .remark => worked out 2 times|repeat
			overflow => 0
			faint =>`},
		"controls": {page(search, nil), projector, `
			text h1 => go:find-path on fork
			text #story => Start the walker is on (1,1), and nothing has run yet.
			picture start => same
			key ArrowRight
			text #story => Call go:find-path calls find_path(1, 1).
			click 3,1
			text #story => Move find_path(3, 1) moves the walker to (3,1).
			text #stack .call => find_path(3, 1)|find_path(2, 1)|find_path(1, 1)
			text #depth => now 3 · peak 4
			picture start => different
			picture deep => same
			text #tree .future .call => find_path(1, 2)|find_path(1, 3)
			click #tree .future
			text #story => Call find_path(1, 1) marks (1,1) with ">", then calls find_path(1, 2).
			text #tree .returned .result => → false|→ false
			click #tree .current
			text #story => Return find_path(1, 2) returns true, so find_path(1, 1) resumes.
			text #tree .path .call => find_path(1, 2)|find_path(1, 3)
			click #pins button
			text #story => Move find_path(1, 3) moves the walker to (1,3), which is the goal.
			key End
			text #story => End Hansel found at location (1,3). go:find-path returned true.
			click 3,1
			picture deep => same
			key ArrowRight
			text #tree .current .call => find_path(3, 1)
			click #base
			text #tree .current .call => find_path(4, 1)
			click 4,4
			text #story => (4,4) go:find-path never gets there.
			key Home
			picture start => same
			click #scrubber
			text #count => step 18 of 35 · move 2 of 4
			key +
			text option:checked => 10/s
			click #pins button
			click #play
			until #text[title^=Hansel]
			text #kind, #play => End|Play`},
		"space": {page(search, nil), projector, `
			focus #next
			key Space
			text #play, #count => Play|step 1 of 35 · move 0 of 4
			click #first
			key -
			key -
			key Space
			text #play => Pause
			key Space
			text #play => Play`},
		"address": {page(trace(t, script, scriptstest.Maze(t, "fork")), nil), projector.dark(), `#step=33
			text #count => step 33 of 49 · move 4 of 6
			line #source .current => 16
			key ArrowRight
			key ArrowRight
			address => #step=35
			link #step=9999
			text #kind => End
			link #step=nonsense
			text #kind => Start
			link #at=goal
			text #kind => Move
			key ArrowRight
			faint =>`},
		"fault":            {page(faulty, nil), projector, faultSession},
		"fault-dark":       {page(faulty, nil), projector.dark(), faultSession},
		"fault-phone":      {page(faulty, nil), phone, faultSession},
		"fault-phone-dark": {page(faulty, nil), phone.dark(), faultSession},
		"two-walks": {page(diagnosed(t, lua(t, "/home/me/al/find.lua", script.Source()), forest), faulty), projector, `
			text figure label, .place => bo/find.lua:7|al/find.lua|bo/find.lua
			text #pins button => ★ Goal|◇ Parting
			text #depth => now 0 · peak 28
			click .fault button
			text label:has(:checked) => bo/find.lua
			text #pins button => ✕ Fault|★ Goal|◇ Parting
			line ol:not([hidden]) .current => 7
			click #pins .pin:not(.alarm)
			text #text => find(1, 9) moves the walker to (1,9), which is the goal.
			text #depth => now 30 · peak 30
			address => #step=138&walk=2&at=goal
			faint =>`},
		"tree-on-a-phone": {page(trace(t, script, forest), nil), phone, `
			link #step=100
			scroll #tree
			click #tree button:nth-child(2)
			click #tree button:nth-child(10)
			text #kind => Call
			click #tree button:nth-child(10)
			text #kind => Return
			scrolled => false
			faint =>`},
		"numbers-on-a-phone": {page(trace(t, script, scriptstest.Maze(t, "21x41")), nil), phone, `#at=goal
			numbers => rows 0 2 4 6 8 10 12 14 16 18 20, columns 0 5 10 15 20 25 30 35 40`},
		"self": {page(trace(t, lua(t, "solver", withSelf), small), nil), phone, `#at=goal
			text #stack .call => go(self, 1, 3)|go(self, 1, 2)|go(self, 1, 1)
			clipped .call => 0`},
		"text-stays-text": {page(hostile, nil), phone, strings.ReplaceAll(`
			text #output pre => <pre>
			click #pins .alarm
			text .code, .message, .hint, #output pre => MARKUP|MARKUP|MARKUP|MARKUP
			text title, h1 => MARKUP on fork|MARKUP on fork
			text #source .current => b ]] print(text) maze.mark(1, 2, '&')
			text #source .waiting => go([=[MARKUP]=])
			text #source .comment => --[[ a|b ]]
			text #source .keyword => function|end
			text img, #stack .call * =>
			key End
			text #kind => Stopped at line 3
			text #source .current => maze.visit(0, 1)
			overflow => 0`, "MARKUP", markup)},
		"thinned": {page(long, nil), projector, fmt.Sprintf(`
			text .note => Note: go:find-path takes %d steps, so the page shows one in every 2, and only the calls that are open at those.
			key End
			text #stack .call =>
			click #pins button
			text #text => find_path(%d, %d) moves the walker to %v, which is the goal.
			text #stack .current .depth => %d`, long.Steps(), goal.Row, goal.Col, goal, distance+1)},
	} {
		t.Run(name, func(t *testing.T) { v.visit(t, c.page, c.on, c.session) })
	}
}
