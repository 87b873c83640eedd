package cause

// A Kind is a kind of mistake, in a few words. It is a code: a class's mistakes are grouped by it.
type Kind string

// The kinds.
const (
	wrongComparison  Kind = "a wrong comparison"
	wrongLogic       Kind = "a wrong and, or or not"
	bareOr           Kind = "x == a or b"
	numberAsTest     Kind = "a number taken for true or false"
	unequalTypes     Kind = "values of two types compared"
	wrongOffset      Kind = "a wrong offset or number"
	wrongDivision    Kind = "a division that is not rounded"
	wrongValue       Kind = "a wrong value"
	ownLimit         Kind = "a limit that a large maze passes"
	wrongCombination Kind = "a wrong way to combine results"
	swapped          Kind = "two things swapped"
	wrongName        Kind = "a wrong name"
	unusedParameter  Kind = "a parameter that is not used"
	unlikelyLua      Kind = "Lua that does not mean what it seems to"
	textForNumber    Kind = "text taken for a number"
	droppedResult    Kind = "a dropped result"
	printedResult    Kind = "a result that is printed and not returned"
	earlyReturn      Kind = "a return that comes too soon"
	missingReturn    Kind = "a missing return"
	oneBranch        Kind = "only one way tried"
	wrongScope       Kind = "local or shared"
	changedInPlace   Kind = "a variable changed in place"
	copyForOriginal  Kind = "a copy taken for the thing itself"
	wrongKey         Kind = "a key that does not tell cells apart"
	endlessLoop      Kind = "a loop that cannot end"
	noRecursion      Kind = "no recursive call"
	missingEntry     Kind = "a read of an entry that is not there"
	missingMark      Kind = "a missing mark"
	markForLabel     Kind = "a mark that is only for show"
	missingUndo      Kind = "a choice that is not undone"
	missingVisit     Kind = "a missing move"
	missingCall      Kind = "a missing call"
	missingCase      Kind = "a missing base case"
	missingGoal      Kind = "a missing case for the goal"
	wrongDirection   Kind = "a missing or wrong direction"
	wrongTurn        Kind = "a wrong turn"
	wrongOrder       Kind = "a statement in the wrong place"
	extraStatement   Kind = "a statement too many"
)

// Question returns what to ask a student about a line with this kind of mistake. It does not give the edit.
func (k Kind) Question() string { return questions[k] }

var questions = map[Kind]string{
	wrongComparison:  "Work out this test by hand. Is it true exactly when it should be? Try the edge cases too.",
	wrongLogic:       "Must all parts of this test be true, or is one enough? Is each part needed?",
	bareOr:           `What does Lua do with the value after the "or"? Can this test ever be false?`,
	numberAsTest:     "Which number means no here? How can the test compare with it?",
	unequalTypes:     "What does each side hold? Which two values do you mean to compare?",
	wrongOffset:      "Work out this line by hand, with the values that it had. Is each number and each sign right?",
	wrongDivision:    "Which whole number do you want here?",
	wrongValue:       "What should this value be in this case? What does the code that uses it do with it?",
	ownLimit:         "Is this number large enough for every maze? What else already makes the search end?",
	wrongCombination: "Suppose that each call returns the right result. How should the results be combined?",
	swapped:          "Which comes first here, and which second? Is that the same order as in the rest of the script?",
	wrongName:        "Look at each name on this line. Is it the one that you mean? What is its value here?",
	unusedParameter:  "Which names tell this call where it is? Which names does its body use?",
	unlikelyLua:      "What did you mean this line to do?",
	textForNumber:    "Is this a number, or is it text? What value should it have if it is not a digit?",
	droppedResult:    "The call here returns a result. What should happen to it?",
	printedResult:    "print shows a value on the screen. Does it also return the value to the caller?",
	earlyReturn:      "This return ends the whole call. Has every direction been tried? Is anything left to do?",
	missingReturn:    "Should the call go on after this line? What should its caller learn from it?",
	oneBranch:        "When one direction fails or comes to an end, what tries the other directions?",
	wrongScope:       `Should each call have its own variable, or should all share one? What does "local" do here?`,
	changedInPlace:   "What value does the next direction start from?",
	copyForOriginal:  "Does this line use the value itself, or a copy of it? Which other code sees a change to it?",
	wrongKey:         "Does each cell get a key of its own, and the same key every time?",
	endlessLoop:      "What has to change for the loop to end? Which line changes it?",
	noRecursion:      "When none of the base cases applies, which cells should be tried next?",
	missingEntry:     "Which keys does the table have? What should happen for any other?",
	missingMark:      "What stops the search from coming back to a cell that it has been to?",
	markForLabel:     "Is this mark only there to be seen? maze.label shows any value, and the search ignores it.",
	missingUndo:      "Near here the call is done with its cell. What did it change? Should it undo that change?",
	missingVisit:     "Looking at a cell does not move the walker to it. Has the walker moved by this line?",
	missingCall:      "Naming or defining a function does not run it. Where is it called?",
	missingCase:      "In which cases should the call end at once? Is there a test for each, and does it come in time?",
	missingGoal:      "Has the call checked for H by this line? What should happen when it is on H?",
	wrongDirection:   "List the directions that are tried from a cell. Is each allowed one tried once, and no other?",
	wrongTurn:        "Which way does the walker face here, and which way should it look or turn next? Left is 90.",
	wrongOrder:       "What has already happened when this line runs? Should it run earlier, or later?",
	extraStatement:   "What would be different without this line? Do you want what it does?",
}
