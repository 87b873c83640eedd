package bindings_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/mazelab/mazelab/bindings"
	"github.com/mazelab/mazelab/engine"
	"github.com/mazelab/mazelab/engine/judge"
)

const areaTask = `local function area(r, c)
  if not maze.is_free(r, c) then return 0 end
  maze.mark(r, c)
  return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1)
end
local function model() return area(maze.start()) end
local function pair() return { model(), 0 } end
return { format = 1, markers = "start", %s }`

func readTask(t *testing.T, source string) *engine.Rules {
	t.Helper()
	rules, err := bindings.ReadTask("t", "t.task.lua", strings.NewReader(source))
	if err != nil {
		t.Fatal(err)
	}
	return &rules
}

func TestATaskIsVettedBeforeAnyStudent(t *testing.T) {
	const withModel = "answer = model, verify = function(x, want) %s end"
	with := func(body string) string { return fmt.Sprintf(withModel, body) }
	for keys, want := range map[string]string{
		"answer = model":         "",
		with("return x == want"): "",

		// Slips in verify.
		with("return x == wnat"):                                   "wnat is never given a value",
		with("if x ~= want then return false end"):                 "It must end with: return true",
		with("return x == want + 1"):                               "which answer itself gives",
		with("return x == want and x > 1"):                         "verify rejects 1,",
		with("return not x or x == want"):                          "a script that did nothing would pass",
		with("return x ~= want"):                                   "would pass",
		with("return x == want and x == model()"):                  "if the script has left marks",
		"verify = function(x) return x == model() end":             "only marked every cell and returned 0",
		"answer = pair, verify = function(x, w) return x == w end": "which answer itself gives",
		"answer = function() kept = model() return kept end, verify = function(x) return x == kept end": "would pass",
		with(`if type(x) ~= "number" then return false, "no: " .. tostring(x) end
			return x == 2 * want`): "itself gives",

		"want = model, verify = function(x, want) if x ~= want then return false end end":   "accepts nothing",
		`verify = function() if maze.get(0, 0) ~= "*" then return false, "no star" end end`: "accepts nothing",
		"answer = function() return model() + math.random(2) end":                           "by chance",
		"answer = function() return model() + 0 * math.random() end":                        "",

		// Tasks whose verify wants something other than what answer gives.
		with(`return type(x) == "table" and #x == want`):                      "",
		with("return x == tostring(want)"):                                    "",
		with(`return x == true and maze.get(maze.start()) == tostring(want)`): "",
		"answer = pair, verify = function(x, all) return x == all[1] end":     "",
		"want = model, verify = function(x, want) return x == 2 * want end":   "",

		// Walls that are drawn as tiles.
		`answer = model,
		make = function(r) return { "G01", ("0"):rep(3), r > 3 and "111" or nil } end`: "no case has a wall",
	} {
		err := judge.Vet(t.Context(), judge.Options{Rules: readTask(t, fmt.Sprintf(areaTask, keys)), Mazes: 100})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", keys, err, want)
		}
	}
}

func TestFalseIsRightWhereTheTaskGivesNil(t *testing.T) {
	rules := readTask(t, fmt.Sprintf(areaTask, "answer = function() if model() > 3 then return true end end"))
	script := compile(t, strings.Replace(areaTask, `{ format = 1, markers = "start", %s }`, "model() > 3", 1))
	if v, err := judge.Check(t.Context(), script, judge.Options{Rules: rules}); !v.Passed {
		t.Errorf("got %+v, %v", v.Faults, err)
	}
}

func TestACheckBlamesNoScriptForItsTask(t *testing.T) {
	rules := readTask(t, fmt.Sprintf(areaTask,
		"answer = model, verify = function(x, want) return x == want and x ~= 9 end"))
	script := compile(t, strings.Replace(areaTask, `{ format = 1, markers = "start", %s }`, "model()", 1))
	if v, err := judge.Check(t.Context(), script, judge.Options{Rules: rules}); err == nil {
		t.Errorf("got the verdict %+v, want the task's error", v)
	}
}

func TestATasksOwnCasesHaveEverySize(t *testing.T) {
	const grid = `answer = model, make = function(rows, cols)
	  %s
	  local grid = {}
	  for r = 1, rows do grid[r] = (" "):rep(cols):gsub(".", function() return math.random(5) == 1 and "#" end) end
	  grid[1] = "G" .. grid[1]:sub(2)
	  return grid
	end`
	const script = `local rows, cols = maze.size()
	local function area(depth, r, c)
	  if not maze.is_free(r, c) or %s then return 0 end
	  maze.mark(r, c)
	  local n = 1
	  for angle = 0, 270, 90 do n = n + area(depth + 1, maze.neighbor(r, c, angle)) end
	  return n
	end
	return area(0, maze.start())`
	passes := func(guard, slip string) bool {
		rules := readTask(t, fmt.Sprintf(areaTask, fmt.Sprintf(grid, guard)))
		v, err := judge.Hunt(t.Context(), compile(t, fmt.Sprintf(script, slip)), judge.Options{Rules: rules})
		if err != nil {
			t.Fatal(err)
		}
		return v.Passed
	}
	for _, slip := range []string{"rows * cols == 1", "rows < 9 and c > 20", "cols < 9 and r > 20", "depth > 2000"} {
		if passes("", slip) {
			t.Errorf("a script passes that stops where %s", slip)
		}
	}
	if !passes("assert(rows > 1 and cols > 1) while rows > 17 do end", "false") {
		t.Error("a right script fails, where make copes with only the usual sizes")
	}
}
